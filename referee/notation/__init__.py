"""Reads and writes the notation that all games share, and whole transcripts."""
