"""What can happen in any skirmish. These classes are part of the file format.

Judging an action returns it *decided*: names in full, and the fields marked below filled in. The
decided action is stored, and is all that `apply` needs.

A piece with no position either has a `tape` reading of the gap that its rule limits, or is accepted
on the referee's word. A surveyed piece may be anywhere within `margin` of its position.
"""

from dataclasses import KW_ONLY, dataclass, field, replace
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field

from geometry.discs import Point
from geometry.footprints import Footprint, centre, moved
from scenarios.result_only import Score
from scenarios.skirmish.gaps import Landmark
from scenarios.skirmish.scenario import Value
from scenarios.skirmish.state import Cause, Half, ModelId, Phase, PieceKind, SetUpStep, State

_STORED_MARGIN = Field(alias="within")

Compass = Literal["n", "ne", "e", "se", "s", "sw", "w", "nw"]
FarEdge = Literal["east", "north"]


@dataclass(frozen=True)
class ModelRef:
    name: str
    player: str | None = None
    new: bool = False  # Whether this action introduces the model. Filled in when judged.

    @classmethod
    def to(cls, model: ModelId, new: bool = False) -> "ModelRef":
        return cls(model.name, model.player, new)

    @property
    def id(self) -> ModelId:
        assert self.player is not None, "only a decided reference has an id"
        return ModelId(self.player, self.name)


class Action:
    kind: str  # Its tag in the file, and its verb in the notation.
    phases: ClassVar[tuple[Phase, ...]] = ("rounds",)  # The phases that allow it. Empty means all.

    def target_spot(self, state: State) -> Point | None:
        """The spot that the action gives for its piece."""
        spot: Point | None = getattr(self, "at", None)
        return spot

    def with_target_spot(self, spot: Point) -> Self:
        """The same action with its piece on the spot."""
        return self


@dataclass(frozen=True, kw_only=True)
class Located(Action):
    """An action that may give a position."""

    # The edges that the position was measured from, if not west and south. Advice uses them too.
    edges: tuple[FarEdge, ...] = field(default=(), compare=False)


@dataclass(frozen=True)
class Placement(Located):
    """A piece of the set-up, which the players place in turn."""

    player: str | None
    _: KW_ONLY
    by: str | None = None  # Filled in when judged.
    tape: float | None = None
    margin: Annotated[float, _STORED_MARGIN] = 0.0


@dataclass(frozen=True)
class ModelAction(Action):
    model: ModelRef


@dataclass(frozen=True)
class Approach(ModelAction, Located):
    """A model's action on a piece in range. A player's name alone means a new, unnamed model."""

    _: KW_ONLY
    at: Point | None = None
    tape: float | None = None
    seen: bool = False

    def with_target_spot(self, spot: Point) -> Self:
        return replace(self, at=spot, tape=None, seen=False)


@dataclass(frozen=True)
class Set(Action):
    phases = ()
    name: str
    value: Value
    kind: Literal["set"] = "set"


@dataclass(frozen=True)
class PlaceTerrain(Placement):
    phases = ("terrain",)
    footprint: Footprint | None = None
    name: str | None = None
    to: Landmark | None = None  # What the tape reading was measured to.
    kind: Literal["terrain"] = "terrain"

    def target_spot(self, state: State) -> Point | None:
        return centre(self.footprint) if self.footprint else None

    def with_target_spot(self, spot: Point) -> Self:
        return replace(self, footprint=self.footprint and moved(self.footprint, spot))


@dataclass(frozen=True)
class PlaceComponent(Placement):
    phases = ("components",)
    at: Point | None = None
    half: Half | None = None  # Given only if the component has no position.
    kind: Literal["component"] = "component"

    def with_target_spot(self, spot: Point) -> Self:
        return replace(self, at=spot, half=None, tape=None)


@dataclass(frozen=True)
class Survey(Action):
    done: bool = False
    # The measured width and depth, if they differ from the scenario's.
    table: tuple[float, float] | None = None
    kind: Literal["survey"] = "survey"


@dataclass(frozen=True)
class Shift(Action):
    """Moves a surveyed piece, identified by its position, or changes a stone's colour."""

    piece: PieceKind
    start: Point
    to: Point | None = None
    colour: str | None = None
    index: int = 0  # The piece's index among its kind. Filled in when judged.
    kind: Literal["shift"] = "shift"

    def target_spot(self, state: State) -> Point | None:
        return self.to

    def with_target_spot(self, spot: Point) -> Self:
        return replace(self, to=spot)


@dataclass(frozen=True)
class ReadGap(Action):
    """Extra evidence about one gap of a surveyed piece.

    It is a `tape` reading, a narrower margin, or else the referee's word that the gap is legal.
    """

    piece: PieceKind
    start: Point
    to: Point | Landmark  # A point identifies another piece of the same kind.
    tape: float | None = None
    margin: Annotated[float | None, _STORED_MARGIN] = None
    half: Half | None = None  # The side of the median that the piece is on.
    between: tuple[str, str] = ("", "")  # The names of the gap's ends. Filled in when judged.
    # The piece's new margin, if the reading shows the old one is too small. Filled in when judged.
    widened: float = 0.0
    kind: Literal["gap"] = "gap"


@dataclass(frozen=True)
class Side(Action):
    phases = ()
    player: str
    half: Half
    kind: Literal["side"] = "side"


@dataclass(frozen=True)
class Cards(Action):
    phases = ()
    player: str
    count: int
    kind: Literal["cards"] = "cards"


@dataclass(frozen=True)
class Deploy(ModelAction, Located):
    phases = ("deployment",)
    at: Point | None = None
    base: float | None = None
    ap: int | None = None
    no_take: bool = False
    tape: float | None = None
    kind: Literal["deploy"] = "deploy"

    def with_target_spot(self, spot: Point) -> Self:
        return replace(self, at=spot, tape=None)


@dataclass(frozen=True)
class Deployed(Action):
    """A player has deployed their whole warband, whether or not its models are named."""

    phases = ("deployment",)
    player: str
    tape: float | None = None
    kind: Literal["deployed"] = "deployed"


@dataclass(frozen=True)
class Skip(Action):
    step: SetUpStep
    kind: Literal["skip"] = "skip"


@dataclass(frozen=True)
class Declare(ModelAction):
    phases = ()
    base: float | None = None
    ap: int | None = None
    no_take: bool = False
    kind: Literal["model"] = "model"


@dataclass(frozen=True)
class Start(Action):
    phases = ("deployment",)
    kind: Literal["start"] = "start"


@dataclass(frozen=True)
class End(Action):
    kind: Literal["end"] = "end"


@dataclass(frozen=True)
class Move(ModelAction, Located):
    to: Point
    kind: Literal["move"] = "move"

    def target_spot(self, state: State) -> Point | None:
        return self.to

    def with_target_spot(self, spot: Point) -> Self:
        return replace(self, to=spot)


@dataclass(frozen=True)
class Spend(ModelAction):
    points: int
    kind: Literal["spend"] = "spend"


@dataclass(frozen=True)
class Wound(ModelAction, Located):
    cause: Cause
    attacker: ModelRef | None = None
    at: Point | None = None  # Where the piece that the model carries falls.
    toward: Compass | None = None
    seen: bool = False
    dropped: str | None = None  # Filled in when judged.
    fell: Point | None = None  # Filled in when judged.
    kind: Literal["wound"] = "wound"

    def with_target_spot(self, spot: Point) -> Self:
        return replace(self, at=spot, toward=None)


@dataclass(frozen=True)
class Kill(ModelAction, Located):
    at: Point | None = None
    seen: bool = False
    dropped: str | None = None  # Filled in when judged.
    fell: Point | None = None  # Filled in when judged.
    kind: Literal["kill"] = "kill"

    def with_target_spot(self, spot: Point) -> Self:
        return replace(self, at=spot)


@dataclass(frozen=True)
class GiveAward(Action):
    """VP from the referee, which count when the round ends."""

    player: str
    points: int | None = None  # Filled in when judged, if the award is `listed`.
    reason: str | None = None
    listed: bool = False  # The reason is the label of one of the scenario's awards.
    kind: Literal["score"] = "score"


@dataclass(frozen=True)
class Stop(Action):
    phases = ()
    draw: bool = False
    kind: Literal["stop"] = "stop"


@dataclass(frozen=True)
class Concede(Action):
    phases = ()
    player: str
    kind: Literal["concede"] = "concede"


@dataclass(frozen=True)
class Report(Action):
    """The game was played on paper, or in another scenario, and ended with these VP."""

    phases = ()
    score: Score
    draw: bool = False  # A draw regardless of the VP.
    kind: Literal["result"] = "result"


@dataclass(frozen=True)
class NoShow(Action):
    """The player did not come. The other wins with no VP, unless they are absent too."""

    phases = ()
    player: str
    kind: Literal["absent"] = "absent"


SharedAction = (
    Set | PlaceTerrain | PlaceComponent | Survey | Shift | ReadGap | Side | Cards | Deploy
    | Deployed | Skip | Declare | Start | End | Move | Spend | Wound | Kill | GiveAward
    | Stop | Concede | Report | NoShow
)  # fmt: skip


def models_named(action: Action) -> tuple[ModelRef, ...]:
    if isinstance(action, Wound) and action.attacker:
        return action.model, action.attacker
    return (action.model,) if isinstance(action, ModelAction) else ()
