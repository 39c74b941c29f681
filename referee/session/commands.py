"""What can be asked of a session, and who asks it."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from scenarios.game import Finding, Options

CorrectionKind = Literal["amend", "strike", "insert"]
ClockControl = Literal["limit", "chess", "add", "start", "pause", "switch", "off"]
ClockScope = Literal["round", "chess"]  # In an event: the round's time, or one chess clock.


class StepId(NamedTuple):
    """An action's permanent id. Its number, unlike its id, changes with corrections before it."""

    revision: int  # The revision of the entry that added the action.
    place: int  # The action's index in that entry.


class Begin(NamedTuple):
    kind: str
    players: tuple[str, ...]
    variants: tuple[str, ...] = ()
    # If given, used instead of the club's scenario, as for a rematch.
    options: Options | None = None
    doubts: tuple[Finding, ...] = ()  # Warnings about words that may not be meant as names.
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
    instead_of: int | None = None  # The number of a later action that an insertion removes.
    # The ids of the actions that the sender saw as `number` and `instead_of`, if on a screen.
    targets: tuple[StepId, ...] = ()


class Rewind(NamedTuple):
    way: Literal["undo", "redo"]
    target: Any = None  # What the sender expects it to change, if on a screen.


class Roll(NamedTuple):
    purpose: str
    # The players' own dice, in seating order. If empty, the program rolls.
    dice: tuple[int, ...] = ()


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
    phone: str = ""  # A hash that identifies the player's phone.


REFEREE = Role("referee")


def player_role(event: str, phone: str) -> Role:
    return Role("player", event, phone)


class Origin(NamedTuple):
    game: int | None = None  # The sender's game, or None for the session's game in play.
    revision: int | None = None  # The last revision that the sender saw. None skips the check.
    device: str = ""
    request: str = ""  # A unique id, so that a command sent twice is recorded once.
    role: Role = REFEREE
    from_file: bool = False  # If so, likely slips are accepted: an old export may have them.


LOCAL_ORIGIN = Origin()  # The referee at this keyboard, in the game in play.
FROM_FILE = Origin(from_file=True)
