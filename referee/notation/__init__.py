"""The words that all games share, and whole transcripts."""
