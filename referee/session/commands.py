"""What can be asked of a session, and who asks it."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from scenarios.game import Finding, Options

CorrectionKind = Literal["amend", "strike", "insert"]
ClockControl = Literal["limit", "chess", "add", "start", "pause", "switch", "off"]
ClockScope = Literal["round", "chess"]  # In an event: the round's time, or one chess clock.


class StepId(NamedTuple):
    """Names an action for good. Its number changes when an earlier one is struck or inserted."""

    revision: int  # Of the entry that brought it.
    place: int  # Among that entry's actions.


class Begin(NamedTuple):
    kind: str
    players: tuple[str, ...]
    variants: tuple[str, ...] = ()
    options: Options | None = None  # In place of the club's scenario, as for a rematch.
    doubts: tuple[Finding, ...] = ()  # Words of its line that may not have been meant as names.
    scenario: str = ""  # The stem that `play` named. That then gives the kind of game.


class GoTo(NamedTuple):
    game: int


class Play(NamedTuple):
    action: Any  # One of the current game's actions.
    reason: str | None = None  # For overruling a refusal.


class PlayAll(NamedTuple):
    """Actions that are stored whole or not at all, and that one undo takes back."""

    plays: tuple[Play, ...]


class Correct(NamedTuple):
    kind: CorrectionKind
    number: int
    play: Play | None = None
    instead_of: int | None = None  # A later action that an insertion takes out.
    # The actions that its sender saw under those two numbers. A line of notation has none.
    targets: tuple[StepId, ...] = ()


class Rewind(NamedTuple):
    way: Literal["undo", "redo"]
    target: Any = None  # What its sender saw that it would change. A typed line has none.


class Roll(NamedTuple):
    purpose: str
    dice: tuple[int, ...] = ()  # The players' own, in seating order; none to have them rolled.


class SetClock(NamedTuple):
    control: ClockControl
    minutes: int | None = None
    player: str | None = None
    scope: ClockScope | None = None  # What is started or paused, if not both clocks.


class Organise(NamedTuple):
    action: Any  # Something for the session's event: see `event.commands`.


InGame = Play | PlayAll | Correct | Rewind | Roll | SetClock
Command = Begin | GoTo | InGame | Organise
UNDO, REDO = Rewind("undo"), Rewind("redo")


@dataclass(frozen=True)
class Role:
    name: str
    event: str = ""  # For a player: the id of the event whose code they scanned.
    phone: str = ""  # Their phone's fingerprint, by which the session knows whose it is.


REFEREE = Role("referee")


def players_phone(event: str, phone: str) -> Role:
    return Role("player", event, phone)


class Origin(NamedTuple):
    game: int | None = None  # The sender's own; None for the session's game in play.
    revision: int | None = None  # The last that the sender saw; None to take the game as it is.
    device: str = ""
    request: str = ""  # Names the command, so that sending it twice records it once.
    role: Role = REFEREE
    from_file: bool = False  # What looks like a slip then stands, as an old export may hold it.


HERE = Origin()  # The referee at this keyboard, in the game in play.
FROM_FILE = Origin(from_file=True)
