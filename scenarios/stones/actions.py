"""What can happen in a stone game.

Judging an action returns it *decided*: names in full, and the fields marked below filled in.
A decided action is stored, and is all that `apply` needs. Judging it again keeps its models and
stones, and works out the decided fields afresh. These classes are part of the file format.

A piece with no position has a `tape` reading of the gap that its rule names, or else is placed on
the referee's word. A surveyed piece may be anywhere `within` a margin of its position.
"""

from dataclasses import dataclass, field
from typing import Literal

from geometry.discs import Point
from geometry.footprints import Footprint
from scenarios.reported import Score
from scenarios.stones.settings import Value
from scenarios.stones.state import Cause as Cause
from scenarios.stones.state import Colour, Half, Line, ModelId, Ring, SetUpStep
from scenarios.stones.state import PieceKind as PieceKind

Compass = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
FarEdge = Literal["east", "north"]
Landmark = Literal["edge", "line", "median", "terrain"]  # What a rule measures a piece to.


@dataclass(frozen=True)
class ModelRef:
    name: str
    player: str | None = None
    new: bool = False  # Decided: this action introduces the model.

    @classmethod
    def to(cls, model: ModelId, new: bool = False) -> "ModelRef":
        return cls(model.name, model.player, new)

    @property
    def id(self) -> ModelId:
        assert self.player is not None, "only a decided reference has an id"
        return ModelId(self.player, self.name)


@dataclass(frozen=True)
class StoneRef:
    name: str  # A colour, with or without a number.
    half: Half | None = None
    ring: Ring | None = None
    # Decided: what the referee named it by, which a correction must go on meaning.
    line: Line | None = field(default=None, compare=False)
    by_colour: bool = field(default=False, compare=False)

    @property
    def colour_word(self) -> str:
        return self.name.rstrip("0123456789")


@dataclass(frozen=True, kw_only=True)
class Located:
    """An action that may give a position."""

    # The edges that it was measured from, if not west and south. Advice is given from the same.
    edges: tuple[FarEdge, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Set:
    name: str
    value: Value
    kind: Literal["set"] = "set"


@dataclass(frozen=True)
class PlaceTerrain(Located):
    player: str | None
    footprint: Footprint | None = None
    name: str | None = None
    by: str | None = None  # Decided.
    tape: float | None = None
    within: float = 0.0
    kind: Literal["terrain"] = "terrain"


@dataclass(frozen=True)
class PlaceComponent(Located):
    player: str | None
    at: Point | None = None
    by: str | None = None  # Decided.
    half: Half | None = None  # Of one that has no position.
    tape: float | None = None
    within: float = 0.0
    kind: Literal["component"] = "component"


@dataclass(frozen=True)
class PlaceStone(Located):
    player: str | None
    colour: Colour
    x: float | None = None
    y: float | None = None
    half: Half | None = None
    ring: Ring | None = None
    by: str | None = None  # Decided.
    line: Line | None = None  # Decided.
    lies: Point | None = None  # Decided.
    tape: float | None = None
    within: float = 0.0
    kind: Literal["stone"] = "stone"


@dataclass(frozen=True)
class Survey:
    done: bool = False
    table: tuple[float, float] | None = None  # The real width and depth, if not those that are set.
    kind: Literal["survey"] = "survey"


@dataclass(frozen=True)
class Shift:
    """Moves a surveyed piece, known by where it stands, or swaps a stone for another colour."""

    piece: PieceKind
    start: Point
    to: Point | None = None
    colour: Colour | None = None
    index: int = 0  # Decided: which piece of its kind.
    kind: Literal["shift"] = "shift"


@dataclass(frozen=True)
class ReadGap:
    """What is known of one gap of a surveyed piece, beyond its position and margin.

    That is a `tape` reading, or a narrower margin, or else the referee's word that it is legal.
    """

    piece: PieceKind
    start: Point
    to: Point | Landmark  # A point is that of another piece of the same kind.
    tape: float | None = None
    within: float | None = None
    half: Half | None = None  # The side of the median that it is on.
    between: tuple[str, str] = ("", "")  # Decided: the names of its ends.
    widened: float = 0.0  # Decided: the piece's margin, if the reading shows that it needs more.
    kind: Literal["gap"] = "gap"


@dataclass(frozen=True)
class Side:
    player: str
    half: Half
    kind: Literal["side"] = "side"


@dataclass(frozen=True)
class Cards:
    player: str
    count: int
    kind: Literal["cards"] = "cards"


@dataclass(frozen=True)
class Deploy(Located):
    model: ModelRef
    at: Point | None = None
    base: float | None = None
    ap: int | None = None
    no_take: bool = False
    tape: float | None = None
    kind: Literal["deploy"] = "deploy"


@dataclass(frozen=True)
class Deployed:
    """A player's whole warband, named or not."""

    player: str
    tape: float | None = None
    kind: Literal["deployed"] = "deployed"


@dataclass(frozen=True)
class Skip:
    step: SetUpStep
    kind: Literal["skip"] = "skip"


@dataclass(frozen=True)
class Declare:
    model: ModelRef
    base: float | None = None
    ap: int | None = None
    no_take: bool = False
    kind: Literal["model"] = "model"


@dataclass(frozen=True)
class Start:
    kind: Literal["start"] = "start"


@dataclass(frozen=True)
class End:
    kind: Literal["end"] = "end"


@dataclass(frozen=True)
class Move(Located):
    model: ModelRef
    to: Point
    kind: Literal["move"] = "move"


@dataclass(frozen=True)
class Spend:
    model: ModelRef
    points: int
    kind: Literal["spend"] = "spend"


@dataclass(frozen=True)
class Take(Located):
    model: ModelRef  # A player's name alone asks for a fresh model.
    stone: StoneRef
    at: Point | None = None
    tape: float | None = None
    seen: bool = False
    kind: Literal["take"] = "take"


@dataclass(frozen=True)
class Wound(Located):
    model: ModelRef
    cause: Cause
    attacker: ModelRef | None = None
    at: Point | None = None
    toward: Compass | None = None
    seen: bool = False
    dropped: str | None = None  # Decided.
    fell: Point | None = None  # Decided.
    kind: Literal["wound"] = "wound"


@dataclass(frozen=True)
class Kill(Located):
    model: ModelRef
    at: Point | None = None
    seen: bool = False
    dropped: str | None = None  # Decided.
    fell: Point | None = None  # Decided.
    kind: Literal["kill"] = "kill"


@dataclass(frozen=True)
class Drop(Located):
    stone: StoneRef
    at: Point | None = None
    kind: Literal["drop"] = "drop"


@dataclass(frozen=True)
class Place(Located):
    stone: StoneRef
    at: Point
    kind: Literal["place"] = "place"


@dataclass(frozen=True)
class Alchemy:
    model: ModelRef
    stone: StoneRef
    kind: Literal["alchemy"] = "alchemy"


@dataclass(frozen=True)
class Stop:
    draw: bool = False
    kind: Literal["stop"] = "stop"


@dataclass(frozen=True)
class Concede:
    player: str
    kind: Literal["concede"] = "concede"


@dataclass(frozen=True)
class Report:
    """The game was played on paper, or in another scenario, and ended with these VP."""

    score: Score
    draw: bool = False  # Whatever the VP.
    kind: Literal["result"] = "result"


Placement = PlaceTerrain | PlaceComponent | PlaceStone
ModelAction = Deploy | Declare | Move | Spend | Take | Wound | Kill | Alchemy
Action = (
    Set | Placement | Survey | Shift | ReadGap | Side | Cards | Deployed | Skip | Start | End
    | ModelAction | Drop | Place | Stop | Concede | Report
)  # fmt: skip


def models_named(action: Action) -> tuple[ModelRef, ...]:
    if isinstance(action, Wound) and action.attacker:
        return action.model, action.attacker
    return (action.model,) if isinstance(action, ModelAction) else ()
