"""What can happen to an event. These classes are part of the file format."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Open:
    players: tuple[str, ...]
    kind: Literal["event"] = "event"


@dataclass(frozen=True)
class Join:
    player: str
    kind: Literal["join"] = "join"


@dataclass(frozen=True)
class Leave:
    player: str
    kind: Literal["leave"] = "leave"


@dataclass(frozen=True)
class Pair:
    # The players in table order. Filled in when judged, unless the referee gives it.
    order: tuple[str, ...] = ()
    kind: Literal["pair"] = "pair"


@dataclass(frozen=True)
class SetPoints:
    win: int | float  # A float only for half points.
    draw: int | float
    loss: int | float
    kind: Literal["points"] = "points"


@dataclass(frozen=True)
class Seat:
    """A late arrival is paired with the player who had this round's bye."""

    player: str
    kind: Literal["seat"] = "seat"


@dataclass(frozen=True)
class Absent:
    """The player with this round's bye did not come. Other absences are recorded in the game."""

    player: str
    kind: Literal["absent"] = "absent"


@dataclass(frozen=True)
class Remove:
    """Someone who never played is taken off the list."""

    player: str
    kind: Literal["remove"] = "remove"


@dataclass(frozen=True)
class Rename:
    old: str
    new: str
    kind: Literal["rename"] = "rename"


@dataclass(frozen=True)
class SetName:
    name: str
    kind: Literal["named"] = "named"


@dataclass(frozen=True)
class SetDate:
    date: str  # As in 2026-12-30.
    kind: Literal["dated"] = "dated"


@dataclass(frozen=True)
class CountRounds:
    count: int | None
    kind: Literal["round-count"] = "round-count"


Action = (
    Open | Join | Leave | Pair | SetPoints | Seat | Absent | Remove | Rename | SetName | SetDate
    | CountRounds
)  # fmt: skip
