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
    order: tuple[str, ...] = ()  # Decided, unless the referee gives it.
    kind: Literal["pair"] = "pair"


@dataclass(frozen=True)
class SetPoints:
    win: int
    draw: int
    loss: int
    kind: Literal["points"] = "points"


Action = Open | Join | Leave | Pair | SetPoints
