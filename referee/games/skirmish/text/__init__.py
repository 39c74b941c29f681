"""What is said of the stone game: its terms, verdicts and rulebook."""
