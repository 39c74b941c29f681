"""What `Organise` can ask of an event. These actions are part of the file format."""

from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple

from referee.registry import GAMES, AnyRules
from referee.session.commands import ClockControl
from scenarios.event.actions import Join, Leave, Open, SetPoints
from scenarios.game import Action
from scenarios.reported import Score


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


EventAction = (
    Open | Join | Leave | SetPoints | NewRound[Any] | Prepare[Any] | RoundClock | Call | Claim
    | Release
)  # fmt: skip


# These two are stored as the ordinary commands that they stand for.
class ToTable(NamedTuple):
    number: int


class GiveResult(NamedTuple):
    score: Score
    draw: bool = False


def event_rules() -> AnyRules:
    """The game that an event is played in: the first that can be entered as its result alone."""
    return next(rules for rules in GAMES.values() if rules.result_alone)
