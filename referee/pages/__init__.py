"""The match report, and what it shares with the scoreboard. Nothing here is game-specific."""
