"""An event as its entries leave it: its rounds' games, the round clock, and who is calling."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, NamedTuple

from referee.session import entries
from referee.session.clock import Clock
from referee.session.entries import ClockSet, Entry, Organised
from referee.session.event.commands import Call, Deed, NewRound, Prepare, RoundClock
from referee.session.game import AnyGame
from referee.session.origin import players_at
from scenarios.event.actions import Pair
from scenarios.event.rules import apply
from scenarios.event.standings import Ranking, standings
from scenarios.event.state import Event
from scenarios.game import Finding


class Plan(NamedTuple):
    """All that an undo puts back."""

    event: Event = Event()
    first_games: tuple[int, ...] = ()  # The number of the game at table 1, round by round.
    prepared: Mapping[str | None, tuple[Any, ...]] = MappingProxyType({})  # As `Prepare` gives it.


class Done(NamedTuple):
    deed: Deed
    warnings: tuple[Finding, ...]
    before: Plan
    device: str
    revision: int  # At which it was done, or taken back.
    in_play: AnyGame | None  # The game to go back to, if a pairing is undone.


class Evening:
    def __init__(self, games: list[AnyGame]) -> None:
        self._games = games  # The session's own list: a pairing that is undone leaves it.
        self.plan = Plan()
        self.done: list[Done] = []
        self.undone: list[Done] = []
        self.calling: list[int] = []  # Tables, the one that called first at the head.
        self.last_in_game: dict[str, int] = {}  # When each device last played or changed game.
        self.removed_at: dict[int, int] = {}  # When a game number was last freed by an undo.
        self.changed_at = 0  # When a deed that can be undone was last done or taken back.
        self.paused = False  # By the referee, for all tables.
        self.new_clock = Clock()  # As each round begins with it.
        self._clocks = [Clock()]  # One from before the first round, and one for each round.
        self._openings: dict[int, tuple[entries.Step[Any], ...]] = {}  # By game.
        self._along_until = 0  # Up to this revision, entries were stored along with a deed.

    @property
    def event(self) -> Event:
        return self.plan.event

    @property
    def round(self) -> int:
        return len(self.event.rounds)

    @property
    def clock(self) -> Clock:
        return self._clocks[-1]

    @property
    def tables(self) -> list[AnyGame]:
        """This round's games, table 1 first."""
        return self.games_of(self.round) if self.round else []

    @property
    def games(self) -> list[AnyGame]:
        return [game for number in range(self.round) for game in self.games_of(number + 1)]

    @property
    def most_tables(self) -> int:
        """How many tables this round or the next one needs."""
        return max(len(self.tables), len(self.event.present) // 2)

    @property
    def reopened(self) -> list[AnyGame]:
        """Games of earlier rounds whose result has been taken back."""
        earlier = self.games[: -len(self.tables)]
        return [game for game in earlier if not game.standing.result]

    def games_of(self, round_number: int) -> list[AnyGame]:
        start = self.plan.first_games[round_number - 1] - 1
        return self._games[start : start + len(self.event.rounds[round_number - 1].tables)]

    def game_at(self, table: int) -> AnyGame | None:
        tables = self.tables
        return tables[table - 1] if 1 <= table <= len(tables) else None

    def place_of(self, game_number: int) -> tuple[int, int] | None:
        """The game's round and table, unless it is no game of the event."""
        for index, first in enumerate(self.plan.first_games):
            if 0 <= game_number - first < len(self.event.rounds[index].tables):
                return index + 1, game_number - first + 1
        return None

    def table_of(self, game_number: int) -> int | None:
        """The game's table, if it is a game of this round."""
        place = self.place_of(game_number)
        return place[1] if place and place[0] == self.round else None

    def standings(self) -> list[Ranking]:
        return standings(self.event, (game.standing for game in self.games))

    def is_played_in(self, game: AnyGame) -> bool:
        return tuple(game.steps) != self._openings.get(game.number, ())

    def record(
        self, entry: Organised[Deed], revision: int, in_play: AnyGame | None
    ) -> AnyGame | None:
        """Take in the entry that makes this revision. Returns the game that is then in play."""
        deed, self._along_until = entry.deed, revision + entry.along
        if isinstance(deed, Call):
            self._hang_up(deed.table)
            if deed.calling:
                self.calling.append(deed.table)
        elif isinstance(deed, RoundClock):
            setting = ClockSet(entry.time, 0, deed.control, deed.minutes)
            self._clocks[-1] = self.clock.after(setting)
            if deed.control in ("start", "pause", "off"):
                self.paused = deed.control == "pause"
            if deed.control in ("limit", "chess", "off"):
                self.new_clock = self.new_clock.after(setting)
        elif entry.way == "undo":
            done = self._take_back(entry.device, revision)
            return done.in_play if isinstance(deed, NewRound) else in_play
        else:
            self.undone = self.undone[:-1] if entry.way == "redo" else []
            self.done.append(Done(deed, entry.warnings, self.plan, entry.device, revision, in_play))
            self.plan, self.changed_at = self._after(deed), revision
        return in_play

    def notice(self, entry: Entry, revision: int) -> bool:
        """Take in an entry of any game, and say whether it makes that the game in play."""
        if revision <= self._along_until:
            if isinstance(entry, entries.PlayedAll):
                self._openings[entry.game] = entry.steps
            return isinstance(entry, entries.Resumed)
        table = self.table_of(entry.game)
        if table and entry.device == players_at(table).name:
            return False
        if not isinstance(entry, ClockSet):
            self.last_in_game[entry.device] = revision
        if isinstance(entry, entries.Resumed):
            self._hang_up(table)
        elif isinstance(entry, entries.Played | entries.PlayedAll | entries.Corrected):
            self.undone.clear()
        return True

    def _after(self, deed: Deed) -> Plan:
        plan = self.plan
        assert not isinstance(deed, Call | RoundClock)
        if isinstance(deed, Prepare):
            kept = () if deed.replacing else plan.prepared.get(deed.player, ())
            return plan._replace(prepared={**plan.prepared, deed.player: (*kept, *deed.actions)})
        if isinstance(deed, NewRound):
            self._clocks.append(self.new_clock)
            self.paused = False
            self.calling.clear()
            first_games = (*plan.first_games, len(self._games) + 1)
            return plan._replace(event=apply(plan.event, Pair(deed.order)), first_games=first_games)
        return plan._replace(event=apply(plan.event, deed))

    def _take_back(self, device: str, revision: int) -> Done:
        done = self.done.pop()
        if isinstance(done.deed, NewRound):
            for game in self.tables:
                self._openings.pop(game.number, None)
                self.removed_at[game.number] = revision
            del self._games[self.plan.first_games[-1] - 1 :], self._clocks[-1]
            self.calling.clear()
        self.undone.append(done._replace(device=device, revision=revision))
        self.plan, self.changed_at = done.before, revision
        return done

    def _hang_up(self, table: int | None) -> None:
        self.calling = [other for other in self.calling if other != table]
