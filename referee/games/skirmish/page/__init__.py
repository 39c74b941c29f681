"""The game on paper, in the report and on the scoreboard."""
