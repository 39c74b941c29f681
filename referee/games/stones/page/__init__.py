"""The game on paper and in a browser."""
