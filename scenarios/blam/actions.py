"""What can happen in a game of Blam! These classes are part of the file format."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Put:
    pips: int
    square: str
    player: str | None = None
    by: str | None = None  # The player who moved. Filled in when judged.
    kind: Literal["put"] = "put"


@dataclass(frozen=True)
class Pass:
    player: str | None = None
    kind: Literal["pass"] = "pass"


@dataclass(frozen=True)
class Stop:
    kind: Literal["stop"] = "stop"


@dataclass(frozen=True)
class SetTiebreak:
    value: Literal["none", "pieces"]
    kind: Literal["set"] = "set"


Action = Put | Pass | Stop | SetTiebreak
