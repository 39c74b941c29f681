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
    order: tuple[str, ...] = ()  # Filled in when judged, unless the referee gives it.
    layouts: tuple[tuple[Action, ...], ...] = ()  # Each table's opening actions, or empty.
    beginning: str = ""  # The chosen key of `beginnings`, to be the next round's default.
    number: int = 0  # The round's number, filled in when judged.
    kind: Literal["pair"] = "pair"


@dataclass(frozen=True)
class Prepare(Generic[Action]):
    """Actions that games begin with from the next round on: house rules, or a player's warband."""

    player: str | None  # None for every table.
    actions: tuple[Action, ...]
    replacing: bool = False  # If False, the actions are added to the earlier ones.
    kind: Literal["prepare"] = "prepare"


@dataclass(frozen=True)
class PlayScenario(Generic[Action]):
    """The scenario of the next round, and of those after it."""

    stem: str
    options: Options | None = None  # Filled in when judged, unless the line gives them.
    # Filled in when judged: the preparations, less any actions that this scenario lacks.
    shortened: tuple[Prepare[Action], ...] = ()
    kind: Literal["round-play"] = "round-play"


@dataclass(frozen=True)
class RoundClock:
    control: ClockControl
    minutes: int | None = None
    kind: Literal["round-clock"] = "round-clock"


@dataclass(frozen=True)
class Call:
    """The players call the referee, or cancel their call."""

    calling: bool = True
    table: int = 0  # The sender's table, filled in when judged.
    kind: Literal["call"] = "call"


@dataclass(frozen=True)
class Claim:
    """A player picks their name on their phone."""

    player: str
    phone: str = ""  # Filled in when judged: a hash that identifies the phone. It grants no access.
    kind: Literal["claim"] = "claim"


@dataclass(frozen=True)
class Release:
    """The referee frees a name, so that another phone can pick it."""

    player: str
    kind: Literal["release"] = "release"


# These contain no game actions. The rules' `Pair` is absent, since `NewRound` replaces it.
PlainAction = (
    actions.Open | actions.Join | actions.Leave | actions.SetPoints | actions.Seat | actions.Absent
    | actions.Remove | actions.Rename | actions.SetName | actions.SetDate | actions.CountRounds
    | RoundClock | Call | Claim | Release
)  # fmt: skip
EventAction = PlainAction | NewRound[Any] | Prepare[Any] | PlayScenario[Any]


# These two are converted to ordinary commands (`GoTo`, `Play`) before they are judged.
class ToTable(NamedTuple):
    number: int


class GiveResult(NamedTuple):
    score: Score
    draw: bool = False


def event_rules() -> AnyRules:
    """The rules of an event's default game. Other scenarios share its actions and notation."""
    return next(rules for rules in GAMES.values() if rules.result_action)
