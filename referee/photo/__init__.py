"""From a photograph of a table and the marks made on it to sightings. It knows no game."""

MAX_BYTES = 40_000_000  # Of a picture. It is here for a server to know without loading Pillow.
