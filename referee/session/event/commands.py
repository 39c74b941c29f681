"""What `Organise` can ask of an event. These actions are part of the file format."""

from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple

from referee.catalogue import GAMES, AnyRules
from referee.session.commands import ClockControl
from scenarios.event import actions
from scenarios.game import Action, Options
from scenarios.result_only import Score


@dataclass(frozen=True)
class NewRound(Generic[Action]):
    order: tuple[str, ...] = ()  # Decided, unless the referee gives it.
    layouts: tuple[tuple[Action, ...], ...] = ()  # If any, one for each table.
    beginning: str = ""  # The way that gave the layouts, to be offered again.
    number: int = 0  # Decided.
    kind: Literal["pair"] = "pair"


@dataclass(frozen=True)
class Prepare(Generic[Action]):
    """Actions that games begin with from the next round on: house rules, or a player's warband."""

    player: str | None  # None for every table.
    actions: tuple[Action, ...]
    replacing: bool = False  # Otherwise they follow those that were given before.
    kind: Literal["prepare"] = "prepare"


@dataclass(frozen=True)
class PlayScenario(Generic[Action]):
    """The scenario of the next round, and of those after it."""

    stem: str
    options: Options | None = None  # Decided, unless the line spells them out.
    shortened: tuple[Prepare[Action], ...] = ()  # Decided: without what it has no use for.
    kind: Literal["round-play"] = "round-play"


@dataclass(frozen=True)
class RoundClock:
    control: ClockControl
    minutes: int | None = None
    kind: Literal["round-clock"] = "round-clock"


@dataclass(frozen=True)
class Call:
    """The players call the referee, or no longer do."""

    calling: bool = True
    table: int = 0  # Decided: that of the sender's game.
    kind: Literal["call"] = "call"


@dataclass(frozen=True)
class Claim:
    """A player picks their name on their phone."""

    player: str
    phone: str = ""  # Decided: the sender's fingerprint, which lets nobody in.
    kind: Literal["claim"] = "claim"


@dataclass(frozen=True)
class Release:
    """The referee frees a name, so that another phone can pick it."""

    player: str
    kind: Literal["release"] = "release"


# These have no game's action in them. A `NewRound` stands for the rules' `Pair`.
PlainAction = (
    actions.Open | actions.Join | actions.Leave | actions.SetPoints | actions.Seat | actions.Absent
    | actions.Remove | actions.Rename | actions.SetName | actions.SetDate | actions.CountRounds
    | RoundClock | Call | Claim | Release
)  # fmt: skip
EventAction = PlainAction | NewRound[Any] | Prepare[Any] | PlayScenario[Any]


# These two are stored as the ordinary commands that they stand for.
class ToTable(NamedTuple):
    number: int


class GiveResult(NamedTuple):
    score: Score
    draw: bool = False


def event_rules() -> AnyRules:
    """An event's usual game. Its other scenarios have the same actions and notation."""
    return next(rules for rules in GAMES.values() if rules.result_alone)
