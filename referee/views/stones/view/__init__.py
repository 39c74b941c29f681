"""The stone game in the TUI: a map, a panel beside it, and a flow for each quick key."""

from referee.views.stones.view.keys import View

__all__ = ["View"]
