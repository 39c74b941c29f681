"""Blam! in the TUI: the board, the seats beside it, and the computer."""

from referee.views.blam.view.keys import View

__all__ = ["View"]
