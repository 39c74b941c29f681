"""What can be asked of a session, and who asks it."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from scenarios.game import Finding, Options

CorrectionKind = Literal["amend", "strike", "insert"]
ClockControl = Literal["limit", "chess", "add", "start", "pause", "switch", "off"]
ClockScope = Literal["round", "chess"]  # In an event: the round's time, or one chess clock.


class StepId(NamedTuple):
    """An action's permanent id. Its number, unlike its id, changes with corrections before it."""

    revision: int  # Of the entry that brought it.
    place: int  # Among that entry's actions.


class Begin(NamedTuple):
    kind: str
    players: tuple[str, ...]
    variants: tuple[str, ...] = ()
    options: Options | None = None  # In place of the club's scenario, as for a rematch.
    doubts: tuple[Finding, ...] = ()  # Words of its line that may not have been meant as names.
    scenario: str = ""  # The stem after `play`. It decides the kind of game.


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
    # The ids of the actions that the sender saw as `number` and `instead_of`, if on a screen.
    targets: tuple[StepId, ...] = ()


class Rewind(NamedTuple):
    way: Literal["undo", "redo"]
    target: Any = None  # What the sender expects it to change, if on a screen.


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
    revision: int | None = None  # The last revision that the sender saw. None skips the check.
    device: str = ""
    request: str = ""  # Names the command, so that sending it twice records it once.
    role: Role = REFEREE
    from_file: bool = False  # If so, likely slips are accepted: an old export may have them.


HERE = Origin()  # The referee at this keyboard, in the game in play.
FROM_FILE = Origin(from_file=True)
