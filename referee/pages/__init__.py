"""The match report, and what it shares with the scoreboard. They know no one game."""
