"""The map and its panel, and what every flow needs of them."""

from abc import ABC
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from rich.text import Text
from textual.strip import Strip

from geometry.discs import Point
from referee.games.stones.terminal.overlay import Overlay
from referee.games.stones.terminal.panel import panel
from referee.games.stones.terminal.table_map import draw_map
from referee.games.stones.terminal.viewport import Viewport
from referee.session.commands import Play
from referee.session.game import Game
from referee.session.verdict import Verdict
from referee.tui.desk import Desk
from referee.tui.view import GameView
from scenarios.stones import spots
from scenarios.stones.actions import Action
from scenarios.stones.judging import judge_quickly
from scenarios.stones.state import State


class Board(GameView[State, Action], ABC):
    def __init__(self, desk: Desk, game: Game[State, Action]) -> None:
        super().__init__(desk, game)
        self.overlay = Overlay()
        self.last_spot: Point | None = None  # Where the cursor was left.
        self._size = 43, 16
        self._panel: tuple[tuple[object, ...], list[Text]] = (), []

    @property
    def viewport(self) -> Viewport:
        overlay = self.overlay
        return Viewport.showing(
            self.state.settings.table, *self._size, overlay.zoom, overlay.centre
        )

    @contextmanager
    def showing(self, overlay: Overlay) -> Iterator[Overlay]:
        """Lay the overlay on the map until the flow moves on or is closed."""
        before, self.overlay = self.overlay, overlay
        try:
            yield overlay
        finally:
            self.overlay = before

    def board(self, width: int, height: int) -> list[Strip]:
        self._size = width, height
        overlay = self.overlay
        if (refused := self.desk.refused) and overlay.cursor is None and not overlay.marked:
            overlay = self._marking(refused)
        return draw_map(overlay.proposal or self.state, overlay, self.viewport, self.desk.look)

    def side(self, width: int, height: int) -> list[Text]:
        # The look ahead scores the round several times over, so it is not redone for each key.
        state, look = self.overlay.proposal or self.state, self.desk.look
        key = state, width, height, self.desk.appearance
        if key != self._panel[0]:
            self._panel = key, panel(self.game, state, look, width, height)
        return self._panel[1]

    def _marking(self, refused: Verdict) -> Overlay:
        """The pieces at fault, the spot that was refused and the one that is suggested."""
        findings = (*refused.refusals, *refused.conflicts)
        pins = {}
        if isinstance(refused.command, Play) and refused.game is self.game:
            decided = judge_quickly(self.state, refused.command.action).decided
            if spot := spots.aim(self.state, decided):
                pins[spot] = "✗"
        if refused.advice and isinstance(legal := refused.advice.facts.get("spot"), Point):
            pins = {legal: "✓", **pins}
        return replace(
            self.overlay, marked=[name for f in findings for name in f.pieces], pins=pins
        )
