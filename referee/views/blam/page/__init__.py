"""The game as the report and the scoreboard show it."""

from referee.views.blam.page.chapters import PAGE

__all__ = ["PAGE"]
