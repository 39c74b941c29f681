"""Turns a photograph of a table, and the marks made on it, into sightings. It knows no game."""
