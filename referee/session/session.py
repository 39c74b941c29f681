"""The games of one table, as their entries leave them."""

from referee.registry import GAMES
from referee.session.entries import Began, Corrected, Entry
from referee.session.game import AnyGame, Game


class Session:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.games: list[AnyGame] = []
        self.current: AnyGame | None = None  # The game in play.
        self.size = 0  # Entries, and the steps that corrections hold.

    def record(self, entry: Entry) -> None:
        if isinstance(entry, Began):
            self.games.append(Game(GAMES[entry.rules], entry))
        self.current = self.games[entry.game - 1]
        self.current.record(entry)
        self.entries.append(entry)
        self.size += 1 + (len(entry.steps) if isinstance(entry, Corrected) else 0)

    def kind_of(self, entry: Entry) -> str:
        return entry.rules if isinstance(entry, Began) else self.games[entry.game - 1].rules.kind
