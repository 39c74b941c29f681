"""The game on a phone."""
