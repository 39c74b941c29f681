"""The games of one table, as their entries leave them."""

from collections.abc import Iterator
from datetime import datetime
from typing import Any, NamedTuple

from referee.registry import GAMES
from referee.session.entries import Began, Corrected, Entry, PlayedAll
from referee.session.game import AnyGame, Change, Game
from referee.session.steady_time import SteadyTime


class Happening(NamedTuple):
    """An entry, and what it did to its game at the time."""

    entry: Entry
    change: Change | None
    before: Any
    after: Any


class Session:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.games: list[AnyGame] = []
        self.current: AnyGame | None = None  # The game in play.
        self.size = 0  # Entries, and the steps of those that hold several.
        self.requests: dict[str, int] = {}  # The revision that each made.
        self._time = SteadyTime()

    @property
    def revision(self) -> int:
        return len(self.entries)

    def now(self) -> datetime:
        """The time for a new entry, or for reading a clock. It never goes back."""
        return self._time.now(self.entries[-1].time if self.entries else None)

    def record(self, entry: Entry) -> None:
        if isinstance(entry, Began):
            self.games.append(Game(GAMES[entry.rules], entry))
        self.current = self.games[entry.game - 1]
        self.current.record(entry)
        self.entries.append(entry)
        self.size += 1 + (len(entry.steps) if isinstance(entry, Corrected | PlayedAll) else 0)
        if entry.request:
            self.requests[entry.request] = self.revision

    def kind_of(self, entry: Entry) -> str:
        return entry.rules if isinstance(entry, Began) else self.games[entry.game - 1].rules.kind

    def since(self, revision: int, game_number: int) -> list[Entry]:
        """The game's entries after this revision."""
        return [entry for entry in self.entries[revision:] if entry.game == game_number]

    def happenings(self, revision: int, game_number: int) -> Iterator[Happening]:
        """The same, with what each did. Past states are not kept, so the game is played again."""
        if not self.since(revision, game_number):
            return
        for index, entry in enumerate(self.entries):
            if entry.game != game_number:
                continue
            if isinstance(entry, Began):
                game = Game(GAMES[entry.rules], entry)
            change, before = game.change_by(entry), game.state
            game.record(entry)
            if index >= revision:
                yield Happening(entry, change, before, game.state)
