"""From a photograph of a table and the marks made on it to sightings. It knows no game."""
