"""What a session records. Entries are only ever added. These classes are the file format."""

from dataclasses import KW_ONLY, dataclass
from datetime import datetime
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import Field

from referee.session.commands import ClockControl, ClockScope, CorrectionKind
from scenarios.game import Action, Finding, Options

EventAction = TypeVar("EventAction")


@dataclass(frozen=True)
class Step(Generic[Action]):
    """An accepted action, as it was decided."""

    action: Action
    warnings: tuple[Finding, ...] = ()
    unmeasured: bool = False
    overruled: tuple[Finding, ...] = ()
    reason: str | None = None
    # The overruled rule codes, which stay waived if the step is judged again.
    waived: tuple[str, ...] = ()
    device: str = ""


@dataclass(frozen=True)
class Stamp:
    time: datetime
    game: int  # The game's number, from 1, or 0 for an entry of the event.
    _: KW_ONLY
    device: str = ""
    request: str = ""


@dataclass(frozen=True)
class Began(Stamp):
    rules: str
    players: tuple[str, ...]
    options: Options
    kind: Literal["began"] = "began"


@dataclass(frozen=True)
class Resumed(Stamp):
    kind: Literal["resumed"] = "resumed"


@dataclass(frozen=True)
class Played(Stamp, Generic[Action]):
    step: Step[Action]
    kind: Literal["played"] = "played"


@dataclass(frozen=True)
class PlayedAll(Stamp, Generic[Action]):
    steps: tuple[Step[Action], ...]
    kind: Literal["played-all"] = "played-all"


@dataclass(frozen=True)
class Corrected(Stamp, Generic[Action]):
    """A correction. `steps` replaces the game's steps from action `number` onwards."""

    how: CorrectionKind
    number: int
    steps: tuple[Step[Action], ...]
    instead_of: int | None = None
    kind: Literal["corrected"] = "corrected"


@dataclass(frozen=True)
class Rewound(Stamp):
    way: Literal["undo", "redo"]
    kind: Literal["rewound"] = "rewound"


@dataclass(frozen=True)
class Rolled(Stamp):
    purpose: str
    dice: tuple[int, ...]  # In seating order. The highest die is never tied.
    typed: bool
    kind: Literal["rolled"] = "rolled"

    @property
    def winning_seat(self) -> int:
        return self.dice.index(max(self.dice))


@dataclass(frozen=True)
class ClockSet(Stamp):
    control: ClockControl
    minutes: int | None = None
    player: str | None = None
    scope: ClockScope | None = None
    kind: Literal["clock"] = "clock"


@dataclass(frozen=True)
class Organised(Stamp, Generic[EventAction]):
    action: Annotated[EventAction, Field(alias="deed")]
    way: Literal["do", "undo", "redo"] = "do"
    warnings: tuple[Finding, ...] = ()
    along: int = 0  # How many of the next entries were stored with it, such as a round's games.
    kind: Literal["organised"] = "organised"


Entry = (
    Began | Resumed | Played[Any] | PlayedAll[Any] | Corrected[Any] | Rewound | Rolled | ClockSet
    | Organised[Any]
)  # fmt: skip
CHANGING_STEPS = (Played, PlayedAll, Corrected, Rewound)


def is_undo(entry: Entry) -> bool:
    return isinstance(entry, Rewound) and entry.way == "undo"


def own_steps(entry: Entry) -> tuple[Step[Any], ...]:
    """The entry's new actions. A correction's later actions, judged again, are not among them."""
    match entry:
        case Played():
            return (entry.step,)
        case PlayedAll():
            return entry.steps
        case Corrected(how="amend" | "insert"):
            return entry.steps[:1]
    return ()
