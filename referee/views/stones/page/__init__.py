"""The game as the report and the scoreboard show it."""

from referee.views.stones.page.chapters import PAGE

__all__ = ["PAGE"]
