"""A session's games and its event, if any, built from its entries."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from referee.catalogue import GAMES
from referee.session.clock import MonotonicWallClock
from referee.session.commands import REFEREE, Origin, Role
from referee.session.entries import (
    Began,
    Corrected,
    Entry,
    Organised,
    Played,
    PlayedAll,
    Resumed,
    Rewound,
)
from referee.session.event.event_session import EventSession
from referee.session.event.rename import with_names_swapped
from referee.session.game import AnyGame, Change, Game
from scenarios.event.actions import Rename
from scenarios.names import folded

EVENT = "event"  # The kind of an entry that belongs to no game.


class AppliedEntry(NamedTuple):
    """An entry, and what it did to its game at the time."""

    entry: Entry
    change: Change | None
    before: Any
    after: Any


class Notice(NamedTuple):
    """A log entry with no action number: a correction, undo, roll, clock or event entry."""

    revision: int
    happening: AppliedEntry


class Session:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self.games: list[AnyGame] = []
        self.current: AnyGame | None = None  # The game in play.
        self.size = 0  # The number of entries, plus the steps inside batches and corrections.
        self.requests: dict[str, int] = {}  # The revision that each request id produced.
        # The event's notices are under None.
        self.notices = defaultdict[AnyGame | None, list[Notice]](list)
        self._time = MonotonicWallClock()
        # Kept, for a redo, even if the event is undone.
        self.latest_evening: EventSession | None = None
        # The revision just before each game began. Game numbers are reused after an undone pairing.
        self._begun_after: dict[int, int] = {}
        self._revisions: dict[int, int] = {}  # The latest revision of each game.

    @property
    def revision(self) -> int:
        return len(self.entries)

    def now(self) -> datetime:
        """The time for a new entry, or for reading a clock. It never goes back."""
        return self._time.now(self.entries[-1].time if self.entries else None)

    @property
    def evening(self) -> EventSession | None:
        return (
            self.latest_evening
            if self.latest_evening and self.latest_evening.event.players
            else None
        )

    @property
    def entrants(self) -> tuple[str, ...]:
        """The event's players, if there is one."""
        return self.evening.event.players if self.evening else ()

    @property
    def players(self) -> list[str]:
        """Everyone who has played, those of the latest game first, and then the event's others."""
        played = (player for game in reversed(self.games) for player in game.players)
        return list({folded(player): player for player in (*played, *self.entrants)}.values())

    def has_game(self, game: AnyGame | None) -> bool:
        """Whether the game is still in the session. Undoing a pairing removes its games."""
        return game is not None and self.games[game.number - 1 : game.number] == [game]

    def evening_of(self, role: Role) -> EventSession | None:
        """The event, or None if this role's key was for another event."""
        evening = self.evening
        return evening if evening and (role == REFEREE or role.event == evening.id) else None

    def player_of(self, role: Role) -> str | None:
        """The player whose name this phone has picked."""
        evening = self.evening_of(role)
        return evening.player_of(role.phone) if evening else None

    def game_of(self, origin: Origin) -> AnyGame | None:
        if origin.role != REFEREE:
            player = self.player_of(origin.role)
            return self.evening.game_of(player) if self.evening and player else None
        if origin.game is None:
            return self.current
        return self.games[origin.game - 1] if 1 <= origin.game <= len(self.games) else None

    def record(self, entry: Entry) -> None:
        if isinstance(entry, Organised):
            self.latest_evening = self.latest_evening or EventSession(self.games)
            self.current = self.latest_evening.record(entry, self.revision + 1, self.current)
            self.notices[None].append(
                Notice(self.revision + 1, AppliedEntry(entry, None, None, None))
            )
            if isinstance(entry.action, Rename):
                self._swap_names(self.latest_evening, entry.action)
        else:
            if isinstance(entry, Began):
                self.games.append(Game(GAMES[entry.rules], entry))
                self._begun_after[entry.game] = self.revision
            game = self.games[entry.game - 1]
            self._record_in(game, entry, self.revision + 1)
            if self.latest_evening is None or self.latest_evening.record_game_entry(
                entry, self.revision + 1
            ):
                self.current = game
        self.entries.append(entry)
        self._revisions[entry.game] = self.revision
        self.size += 1 + (len(entry.steps) if isinstance(entry, Corrected | PlayedAll) else 0)
        if entry.request:
            self.requests[entry.request] = self.revision

    def _record_in(self, game: AnyGame, entry: Entry, revision: int) -> None:
        if isinstance(entry, Began | Resumed | Played | PlayedAll):
            game.record(entry, revision)
        else:
            self.notices[game].append(Notice(revision, _recorded(game, entry, revision)))

    def _swap_names(self, evening: EventSession, rename: Rename) -> None:
        """Replay the player's games with the two names swapped. Swapping again undoes it."""
        names = {rename.old: rename.new, rename.new: rename.old}
        evening.swap_names(names)
        for game in (game for game in evening.games if names.keys() & set(game.players)):
            self.notices[game].clear()
            for index in range(self._begun_after[game.number], self.revision_of(game.number)):
                if self.entries[index].game == game.number:
                    entry = self.entries[index] = with_names_swapped(self.entries[index], names)
                    if isinstance(entry, Began):
                        game.restart(entry)
                    self._record_in(game, entry, index + 1)

    def with_kinds(self, entries: Sequence[Entry]) -> list[tuple[str, Entry]]:
        """Pair each entry with its game's kind. The entries may themselves begin that game."""
        begun, rows = {0: EVENT}, []
        for entry in entries:
            if isinstance(entry, Began):
                begun[entry.game] = entry.rules
            rows.append((begun.get(entry.game) or self.games[entry.game - 1].rules.kind, entry))
        return rows

    def revision_of(self, game_number: int) -> int:
        """The revision that the game's last entry made. Game 0 is the event."""
        return self._revisions.get(game_number, 0)

    def since(self, revision: int, game_number: int) -> list[Entry]:
        """The game's entries after this revision."""
        start = max(revision, self._begun_after.get(game_number, 0))
        end = self.revision_of(game_number)
        return [entry for entry in self.entries[start:end] if entry.game == game_number]

    def applied_since(self, revision: int, game_number: int) -> Iterator[AppliedEntry]:
        """Like `since`, with what each entry did.

        It replays the game, as past states are not kept.
        """
        if not self.since(revision, game_number):
            return
        start = self._begun_after[game_number]
        for index, entry in enumerate(self.entries[start:], start):
            if entry.game != game_number:
                continue
            if isinstance(entry, Began):
                game = Game(GAMES[entry.rules], entry)
            happening = _recorded(game, entry, index + 1)
            if index >= revision:
                yield happening


def _recorded(game: AnyGame, entry: Entry, revision: int) -> AppliedEntry:
    change, before = game.change_by(entry), game.state
    game.record(entry, revision)
    if change and not isinstance(entry, Rewound):
        change = game.done[-1]  # The same change, now with its ids.
    return AppliedEntry(entry, change, before, game.state)
