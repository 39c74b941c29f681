"""Hints and computer seats. The search runs beside the screen, and can be called off."""

import secrets
import time
from collections.abc import Callable
from threading import Event

from referee.dialogue.front_end import FrontEnd
from referee.dialogue.questions import Flow
from referee.files import home
from referee.games.blam.time_limit import think
from referee.language import mark
from scenarios.blam.board import Move
from scenarios.blam.game import State
from scenarios.blam.search import Level

LEVEL_NAMES: dict[Level, str] = {
    "easy": mark("easy"),
    "medium": mark("medium"),
    "hard": mark("hard"),
}
SECONDS = 1.0
_PREFERENCE = "computer-seats"


class Computer:
    def __init__(self, front_end: FrontEnd, game_id: str, players: int) -> None:
        self._front_end, self._game_id = front_end, game_id
        self._search: tuple[State, Event] | None = None
        # The seats of the latest game are remembered, so that it reopens as it was left.
        saved_id, *saved = home.preferences().get(_PREFERENCE, "").split(" ")
        self.seats: list[Level | None] = [None] * players
        if front_end.on_laptop and saved_id == game_id and len(saved) == players:
            self.seats = [
                next((level for level in LEVEL_NAMES if level == word), None) for word in saved
            ]
        self.paused = False

    @property
    def thinking_about(self) -> State | None:
        return self._search[0] if self._search else None

    def seat(self, seat: int, level: Level | None) -> None:
        self.seats[seat], self.paused = level, False
        home.prefer(_PREFERENCE, " ".join([self._game_id, *(each or "-" for each in self.seats)]))

    def start(self, state: State, level: Level, found: Callable[[Move], Flow | None]) -> None:
        self.cancel()
        cancelled = Event()
        self._search = state, cancelled
        deadline, seed = time.monotonic() + SECONDS, secrets.randbelow(2**32)

        def search() -> Move:
            move = think(state, level, deadline, cancelled, seed)
            cancelled.wait(deadline - SECONDS / 2 - time.monotonic())  # Time to see the last move.
            return move

        def done(move: Move) -> Flow | None:
            if cancelled.is_set():
                return None
            self._search = None
            return found(move)

        self._front_end.in_background(search, done)

    def cancel(self) -> None:
        if self._search:
            self._search[1].set()
        self._search = None
