"""What can be asked of a session, whether it was typed, clicked or read from a file."""

from typing import Any, Literal, NamedTuple

CorrectionKind = Literal["amend", "strike", "insert"]
ClockControl = Literal["limit", "chess", "start", "pause", "switch", "off"]


class Begin(NamedTuple):
    kind: str
    players: tuple[str, ...]
    variants: tuple[str, ...] = ()


class GoTo(NamedTuple):
    game: int


class Play(NamedTuple):
    action: Any  # One of the current game's actions.
    reason: str | None = None  # For overruling a refusal.


class Correct(NamedTuple):
    kind: CorrectionKind
    number: int
    play: Play | None = None


class Rewind(NamedTuple):
    way: Literal["undo", "redo"]


class Roll(NamedTuple):
    purpose: str
    dice: tuple[int, ...] = ()  # The players' own, in seating order; none to have them rolled.


class SetClock(NamedTuple):
    control: ClockControl
    minutes: int | None = None
    player: str | None = None


Command = Begin | GoTo | Play | Correct | Rewind | Roll | SetClock
UNDO, REDO = Rewind("undo"), Rewind("redo")
