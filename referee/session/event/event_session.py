"""An event's state, built from its entries: rounds and games, the clock, phones and calls."""

from collections.abc import Collection, Mapping
from functools import reduce
from hashlib import sha256
from types import MappingProxyType
from typing import Any, NamedTuple

from referee.session import entries
from referee.session.clock import Clock
from referee.session.entries import ClockSet, Entry, Organised
from referee.session.event.commands import (
    Call,
    Claim,
    EventAction,
    NewRound,
    PlayScenario,
    Prepare,
    Release,
    RoundClock,
)
from referee.session.event.rename import with_names_swapped
from referee.session.game import AnyGame
from scenarios.event.actions import Open, Pair, Rename, Seat
from scenarios.event.rules import apply
from scenarios.event.standings import Ranking, standings
from scenarios.event.state import Event
from scenarios.game import Finding, Options


class Claims:
    """A name belongs to one phone at most, and a phone has one name at most."""

    def __init__(self) -> None:
        self._players: dict[str, str] = {}  # By the phone's fingerprint.

    def __contains__(self, player: str) -> bool:
        return player in self._players.values()

    def player_of(self, phone: str) -> str | None:
        return self._players.get(phone)

    def record(self, action: Claim | Release) -> None:
        self._players = {
            phone: name for phone, name in self._players.items() if name != action.player
        }
        if isinstance(action, Claim):
            self._players[action.phone] = action.player

    def swap_names(self, names: Mapping[str, str]) -> None:
        self._players = {phone: names.get(name, name) for phone, name in self._players.items()}

    def keep_only(self, players: Collection[str]) -> None:
        self._players = {phone: name for phone, name in self._players.items() if name in players}


class UndoableState(NamedTuple):
    """The part of an event that an undo restores."""

    event: Event = Event()
    games: tuple[tuple[int, ...], ...] = ()  # Game numbers, by round and table.
    scenario: Options | None = None  # The next round's scenario, if one was chosen.
    # The actions from `Prepare`, by player. The key None is for every table.
    prepared: Mapping[str | None, tuple[Any, ...]] = MappingProxyType({})


class HistoryItem(NamedTuple):
    action: EventAction
    warnings: tuple[Finding, ...]
    before: UndoableState
    device: str
    revision: int  # The revision at which it was done or undone.
    in_play: AnyGame | None  # The game to go back to, if a pairing is undone.


class Trial(NamedTuple):
    """The result of trying prepared actions in a sample game."""

    options: Options
    actions: tuple[Any, ...]
    state: Any


class EventSession:
    def __init__(self, games: list[AnyGame]) -> None:
        self._games = games  # Shared with the session, so that undoing a pairing removes its games.
        self.id = ""  # Tells this event from every other, in any session. It is no secret.
        self.plan = UndoableState()
        self.claims = Claims()
        self.done: list[HistoryItem] = []
        self.undone: list[HistoryItem] = []
        self.calling: list[int] = []  # The tables calling the referee, earliest call first.
        # The revision at which each device last played or changed game.
        self.last_in_game: dict[str, int] = {}
        # The revision at which an undo last freed each game number.
        self.removed_at: dict[int, int] = {}
        self.changed_at = 0  # The revision at which an undoable action was last done or undone.
        self.paused = False  # True if the referee has paused all tables.
        self.new_clock = Clock()  # The clock that each new round starts with.
        self.trials: dict[str | None, Trial] = {}  # A cache, by player as in `Plan.prepared`.
        self._clocks = [Clock()]  # One from before the first round, and one for each round.
        self._openings: dict[int, tuple[entries.Step[Any], ...]] = {}  # By game.
        self._batch_end = 0  # Entries up to this revision were stored with an event's action.

    @property
    def event(self) -> Event:
        return self.plan.event

    @property
    def round(self) -> int:
        return len(self.event.rounds)

    @property
    def is_over(self) -> bool:
        return self.event.is_over(game.standing for game in self.games)

    @property
    def is_between_rounds(self) -> bool:
        """Whether this round has all its results, so that its clock no longer matters."""
        return bool(self.round) and all(game.standing.result for game in self.tables)

    @property
    def winners(self) -> list[str]:
        """The players in first place. Empty until the event is over."""
        places = self.standings() if self.is_over else []
        return [place.player for place in places if place.rank == 1]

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
    def active_players(self) -> list[str]:
        """The players of this round and of the next."""
        return list(dict.fromkeys((*self.event.present, *self.event.last_round.order)))

    @property
    def reopened(self) -> list[AnyGame]:
        """Games of earlier rounds whose result has been taken back."""
        earlier = self.games[: -len(self.tables)]
        return [game for game in earlier if not game.standing.result]

    def games_of(self, round_number: int) -> list[AnyGame]:
        return [self._games[number - 1] for number in self.plan.games[round_number - 1]]

    def begun_by(self, done: HistoryItem) -> list[AnyGame]:
        """The games that the last action began, if it was a pairing or seated someone."""
        if isinstance(done.action, NewRound):
            return self.tables
        return self.tables[-1:] if isinstance(done.action, Seat) else []

    def game_at(self, table: int) -> AnyGame | None:
        tables = self.tables
        return tables[table - 1] if 1 <= table <= len(tables) else None

    def game_of(self, player: str) -> AnyGame | None:
        """The player's game in this round."""
        return next((game for game in self.tables if player in game.players), None)

    def player_of(self, phone: str) -> str | None:
        player = self.claims.player_of(phone)
        # Their joining may have been undone.
        return player if player in self.event.players else None

    def is_by_players(self, game: AnyGame, device: str) -> bool:
        """Whether `device` is a player of this round's game. Format 2 stored `table N` instead."""
        table = self.table_of(game.number)
        return table is not None and device in (*game.players, f"table {table}")

    def place_of(self, game_number: int) -> tuple[int, int] | None:
        """The game's round and table, or None if it is not part of the event."""
        for round_number, numbers in enumerate(self.plan.games, 1):
            if game_number in numbers:
                return round_number, numbers.index(game_number) + 1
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
        self, entry: Organised[EventAction], revision: int, in_play: AnyGame | None
    ) -> AnyGame | None:
        """Apply the entry at this revision. Return the game that is then in play."""
        action, self._batch_end = entry.action, revision + entry.along
        if isinstance(action, Call):
            self._clear_call(action.table)
            if action.calling:
                self.calling.append(action.table)
        elif isinstance(action, RoundClock):
            self._set_clock(ClockSet(entry.time, 0, action.control, action.minutes, scope="round"))
        elif isinstance(action, Claim | Release):
            self.claims.record(action)
        elif entry.way == "undo":
            done = self._take_back(entry.device, revision)
            return done.in_play if isinstance(action, NewRound | Seat) else in_play
        else:
            if entry.way == "redo":
                self.undone.pop()
            else:
                self.undone.clear()
                # A redo can no longer bring back a removed player, so drop their claim.
                self.claims.keep_only(set(self.event.players))
                if isinstance(action, Open):
                    opened = f"{revision} {entry.time.timestamp()}"
                    self.id = sha256(opened.encode()).hexdigest()[:10]
            self.done.append(
                HistoryItem(action, entry.warnings, self.plan, entry.device, revision, in_play)
            )
            self.plan, self.changed_at = self._after(action), revision
        return in_play

    def record_game_entry(self, entry: Entry, revision: int) -> bool:
        """Take note of an entry in any game. Return whether that game becomes the game in play."""
        if revision <= self._batch_end:
            if isinstance(entry, entries.PlayedAll):
                self._openings[entry.game] = entry.steps
            return isinstance(entry, entries.Resumed)
        if self.is_by_players(self._games[entry.game - 1], entry.device):
            return False
        if not isinstance(entry, ClockSet):
            self.last_in_game[entry.device] = revision
        if isinstance(entry, entries.Resumed):
            self._clear_call(self.table_of(entry.game))
        elif isinstance(entry, entries.Played | entries.PlayedAll | entries.Corrected):
            self.undone.clear()
        return True

    def swap_names(self, names: Mapping[str, str]) -> None:
        """Rename players in everything but the plan, which `_after` renames."""
        self.claims.swap_names(names)
        self._openings = {
            game: with_names_swapped(steps, names) for game, steps in self._openings.items()
        }
        self.trials.clear()

    def _set_clock(self, setting: ClockSet) -> None:
        is_length = setting.control in ("limit", "chess")
        if not (is_length and self.is_between_rounds):
            self._clocks[-1] = self.clock.after(setting)
        if setting.control in ("start", "pause", "off"):
            self.paused = setting.control == "pause"
        if is_length or setting.control == "off":
            self.new_clock = self.new_clock.after(setting)

    def _after(self, action: EventAction) -> UndoableState:
        plan, following = self.plan, len(self._games) + 1
        assert not isinstance(action, Call | Claim | Release | RoundClock)
        match action:
            case Prepare():
                return _with_prepared(plan, action)
            case PlayScenario():
                chosen = plan._replace(scenario=action.options)
                return reduce(_with_prepared, action.shortened, chosen)
            case NewRound(order):
                self._clocks.append(self.new_clock)
                self.paused = False
                self.calling.clear()
                games = (*plan.games, tuple(range(following, following + len(order) // 2)))
                return plan._replace(event=apply(plan.event, Pair(order)), games=games)
            case Seat():
                plan = plan._replace(games=(*plan.games[:-1], (*plan.games[-1], following)))
            case Rename(old, new):
                names = {old: new, new: old}
                prepared = {
                    player and names.get(player, player): with_names_swapped(actions, names)
                    for player, actions in plan.prepared.items()
                }
                plan = plan._replace(prepared=prepared)
        return plan._replace(event=apply(plan.event, action))

    def _take_back(self, device: str, revision: int) -> HistoryItem:
        done = self.done.pop()
        for game in reversed(self.begun_by(done)):
            self._clear_call(self.table_of(game.number))
            self._openings.pop(game.number, None)
            self.removed_at[game.number] = revision
            del self._games[game.number - 1]
        if isinstance(done.action, NewRound):
            del self._clocks[-1]
        self.undone.append(done._replace(device=device, revision=revision))
        self.plan, self.changed_at = done.before, revision
        return done

    def _clear_call(self, table: int | None) -> None:
        self.calling = [other for other in self.calling if other != table]


def _with_prepared(plan: UndoableState, action: Prepare[Any]) -> UndoableState:
    kept = () if action.replacing else plan.prepared.get(action.player, ())
    return plan._replace(prepared={**plan.prepared, action.player: (*kept, *action.actions)})
