"""Hints and computer players. The search runs in the background, and can be cancelled."""

import secrets
import time
from collections.abc import Callable, Sequence
from threading import Event

from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow
from referee.files import home
from referee.language import mark, tr
from referee.session.game import AnyGame
from scenarios.blam.board import Move
from scenarios.blam.game import State
from scenarios.blam.search import Level, choose_move

MAX_SECONDS = 600
LEVEL_NAMES: dict[Level, str] = {
    "easy": mark("easy"),
    "medium": mark("medium"),
    "hard": mark("hard"),
}
SECONDS = 1.0
# The prefix of a preference's name. The device's name follows it.
_PREFERENCE_PREFIX = "computer-seats"


def think(
    state: State, level: Level, deadline: float, cancelled: Event | None = None, seed: int = 0
) -> Move:
    """Search for a move until the deadline, which is on the monotonic clock."""
    cancelled = cancelled or Event()
    return choose_move(
        state.position,
        should_stop=lambda: cancelled.is_set() or time.monotonic() >= deadline,
        level=level,
        seed=seed,
        earlier=state.recent,
        tiebreak_pieces=state.tiebreak_pieces,
    )


def seat_choices() -> list[Choice]:
    """The choices for a seat: a person, or the computer at each level."""
    levels = (Choice(level, tr(name), level) for level, name in LEVEL_NAMES.items())
    return [Choice("person", tr("no")), *levels]


def remember_seats(person: Person, game: AnyGame, seats: Sequence[Level | None]) -> None:
    """Save which seats the computer plays, and make this device the one that plays them.

    Each device remembers only its latest game.
    """
    for device in _saved_seats(game).keys() - {person.device}:
        home.save_preference(_preference(device), "")
    words = game.began.isoformat(), *(level or "-" for level in seats)
    home.save_preference(_preference(person.device), " ".join(words))


def _preference(device: str) -> str:
    return f"{_PREFERENCE_PREFIX} {device}".rstrip()


def _saved_seats(game: AnyGame) -> dict[str, list[str]]:
    """Each seat's saved level, by device. There is only one device, so two never both move."""
    saved = ((name, value.split(" ")) for name, value in home.preferences().items())
    wanted = game.began.isoformat(), len(game.players)
    return {
        name.removeprefix(_PREFERENCE_PREFIX).lstrip(): levels
        for name, (id, *levels) in saved
        if name.startswith(_PREFERENCE_PREFIX) and (id, len(levels)) == wanted
    }


class Computer:
    def __init__(self, person: Person, game: AnyGame) -> None:
        self._person, self._game = person, game
        self._search: tuple[State, Event] | None = None
        self.seats = self._saved()
        self.paused = False

    @property
    def plays_elsewhere(self) -> bool:
        return bool(_saved_seats(self._game).keys() - {self._person.device})

    def play_here(self) -> None:
        """Move the computer's seats to this device, if another device was playing them."""
        if self.plays_elsewhere:
            self.seats = self._saved()
            remember_seats(self._person, self._game, self.seats)

    def _saved(self) -> list[Level | None]:
        words = next(iter(_saved_seats(self._game).values()), ["-"] * len(self._game.players))
        return [next((level for level in LEVEL_NAMES if level == word), None) for word in words]

    @property
    def thinking_about(self) -> State | None:
        return self._search[0] if self._search else None

    def set_seat_level(self, seat: int, level: Level | None) -> None:
        self.seats[seat], self.paused = level, False
        remember_seats(self._person, self._game, self.seats)

    def start(self, state: State, level: Level, found: Callable[[Move], Flow | None]) -> None:
        self.cancel()
        cancelled = Event()
        self._search = state, cancelled
        deadline, seed = time.monotonic() + SECONDS, secrets.randbelow(2**32)

        def search() -> Move:
            move = think(state, level, deadline, cancelled, seed)
            # Wait, so that the person has time to see the previous move.
            cancelled.wait(deadline - SECONDS / 2 - time.monotonic())
            return move

        def done(move: Move) -> Flow | None:
            if cancelled.is_set():
                return None
            self._search = None
            return found(move)

        self._person.front_end.in_background(search, done)

    def cancel(self) -> None:
        if self._search:
            self._search[1].set()
        self._search = None
