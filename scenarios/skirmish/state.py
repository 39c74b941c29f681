"""Where everything stands in a skirmish. A mechanic adds its own pieces in a subclass."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeVar, get_args

from geometry.compare import compare_lengths
from geometry.discs import Box, Disc, Point
from geometry.footprints import Footprint, centre
from scenarios.game import Result
from scenarios.linked_list import LinkedList
from scenarios.skirmish.scenario import Scenario

Half = Literal["south", "north"]
SetUpStep = Literal["terrain", "components", "stones", "objectives", "deployment"]
Phase = SetUpStep | Literal["rounds", "over"]
Stage = Phase | Literal["survey"]
PieceKind = Literal["terrain", "component", "stone", "objective"]
Cause = Literal["melee", "reach", "shot", "alchemy"]

HALVES: tuple[Half, ...] = get_args(Half)


def opposite_half(half: Half) -> Half:
    return HALVES[1 - HALVES.index(half)]


class Terrain(NamedTuple):
    footprint: Footprint | None
    name: str | None = None
    player: str | None = None
    margin: float = 0.0  # How far from its position it may really be.

    @property
    def at(self) -> Point | None:
        return centre(self.footprint) if self.footprint else None


class Component(NamedTuple):
    at: Point | None
    player: str | None = None
    half: Half | None = None  # Given if the position is missing or does not settle the half.
    margin: float = 0.0


class ModelId(NamedTuple):
    player: str
    name: str

    def __str__(self) -> str:
        return f"{self.player}/{self.name}"


class Model(NamedTuple):
    id: ModelId
    base: float
    ap: int | None = None
    at: Point | None = None
    placed_in: int = 0  # The round in which `at` was recorded; 0 for deployment.
    deployed: bool = False
    dead: bool = False
    no_take: bool = False
    listed: bool = False  # Declared or deployed, and so part of a known warband.

    @property
    def disc(self) -> Disc | None:
        return self.at and Disc(self.at, self.base / 2)


class Reading(NamedTuple):
    """Evidence about a surveyed gap. With neither figure, it is legal on the referee's word."""

    tape: float | None
    margin: float | None


def parse_piece_name(name: str) -> tuple[PieceKind, int]:
    """The kind and index of a surveyed piece, such as `stone3`."""
    kind = next(kind for kind in get_args(PieceKind) if name.startswith(kind))
    return kind, int(name.removeprefix(kind)) - 1


class Award(NamedTuple):
    player: str
    points: int
    reason: Literal["majority", "tie", "set", "held", "enemy-half", "given"]
    about: tuple[str, ...] = ()  # The sets' colours, the objectives, or the referee's reason.
    times: int = 1  # How many sets or objectives scored.


class ScoredRound(NamedTuple):
    number: int
    counted: Mapping[str, tuple[str, ...]]  # By player: colours collected, or objectives held.
    awards: tuple[Award, ...]
    points: Mapping[str, int]
    totals: Mapping[str, int]

    @property
    def given(self) -> tuple[Award, ...]:
        """The awards that came from the referee."""
        return tuple(award for award in self.awards if award.reason == "given")


@dataclass(frozen=True)
class State:
    steps: ClassVar[tuple[SetUpStep, ...]] = ("terrain", "components", "deployment")
    # The field that holds each kind of piece during a set-up.
    piece_fields: ClassVar[dict[PieceKind, str]] = {"terrain": "terrain", "component": "components"}

    players: tuple[str, ...]
    scenario: Scenario
    begun: bool = False  # Whether anything but a setting has been recorded.
    skipped: frozenset[SetUpStep] = frozenset()
    surveying: bool = False
    # For each surveyed piece, the far edges that its position was measured from.
    read_from: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # The readings of a survey's gaps, keyed by the names of each gap's ends.
    readings: Mapping[tuple[str, str], Reading] = field(default_factory=dict)
    terrain: tuple[Terrain, ...] = ()
    components: tuple[Component, ...] = ()
    sides: Mapping[str, Half] = field(default_factory=dict)
    cards: Mapping[str, int] = field(default_factory=dict)
    models: Mapping[ModelId, Model] = field(default_factory=dict)
    deployed: frozenset[str] = frozenset()  # The players who have deployed their whole warband.
    round: int = 0
    spent: Mapping[ModelId, int] = field(default_factory=dict)  # The AP spent this round.
    given: tuple[Award, ...] = ()  # The referee's awards this round.
    scored: LinkedList[ScoredRound] = field(default_factory=LinkedList)
    result: Result | None = None
    reported: Mapping[str, int] | None = None  # The VP, if only the result was entered.

    @property
    def stage(self) -> Stage:
        if self.result:
            return "over"
        if self.round:
            return "rounds"
        if self.surveying:
            return "survey"
        for step in self.steps[:-1]:
            if step not in self.skipped and self.left_to_place(step):
                return step
        return "deployment"

    @property
    def phase(self) -> Phase:
        """The stage as the rules and the JSON name it: a survey is still the first step."""
        stage = self.stage
        return self.steps[0] if stage == "survey" else stage

    @property
    def score(self) -> dict[str, int]:
        return dict(self.reported) if self.reported else self.scored_vp

    @property
    def scored_vp(self) -> dict[str, int]:
        """What the rounds add up to, whatever result was entered afterwards."""
        last = self.scored.last
        return dict(last.totals) if last else dict.fromkeys(self.players, 0)

    @property
    def anyone_deployed(self) -> bool:
        return bool(self.deployed) or any(model.deployed for model in self.models.values())

    @property
    def has_positions(self) -> bool:
        """Whether there is anything to put on a map."""
        pieces = (*map(self.pieces, self.piece_fields), self.living())
        return any(piece.at for kind in pieces for piece in kind)

    def all_models_known(self, player: str) -> bool:
        """Whether the player's models were deployed one by one."""
        whole = player in self.deployed or "deployment" in self.skipped
        return not whole and any(model.deployed for model in self.models.values())

    def has_warband(self, player: str) -> bool:
        return any(model.listed for model in self.models.values() if model.id.player == player)

    def pieces(self, kind: PieceKind) -> tuple[Any, ...]:
        """The pieces of this kind placed so far. Each has `at`, which may be None, and `margin`."""
        pieces: tuple[Any, ...] = getattr(self, self.piece_fields[kind])
        return pieces

    def with_piece_changed(self, name: str, **changes: Any) -> Self:
        kind, index = parse_piece_name(name)
        pieces = list(self.pieces(kind))
        pieces[index] = pieces[index]._replace(**changes)
        changed: dict[str, Any] = {self.piece_fields[kind]: tuple(pieces)}
        return replace(self, **changed)

    def with_model(self, model: Model) -> Self:
        return replace(self, models={**self.models, model.id: model})

    def with_skipped(self, step: SetUpStep) -> Self:
        """The rest of the set-up, up to and including this step, goes unrecorded."""
        return replace(self, skipped=self.skipped.union(self.steps[: self.steps.index(step) + 1]))

    def with_survey_done(self) -> Self:
        return replace(self, surveying=False, read_from={}, readings={}).with_skipped(
            self.steps[-2]
        )

    def progress(self, step: SetUpStep) -> tuple[int, int]:
        """How many of the step's pieces are placed, and how many it has."""
        if step == "terrain":
            return len(self.terrain), self.scenario.terrain_count
        return len(self.components), self.scenario.component_count

    def left_to_place(self, step: SetUpStep) -> int:
        placed, total = self.progress(step)
        return total - placed

    def next_to_place(self, step: SetUpStep) -> str | None:
        """Whose turn it is in a step that places pieces. None where a die decides."""
        placed = self.terrain if step == "terrain" else self.components
        if not placed and step == "components" and self.scenario.component_first == "other":
            placed = self.terrain[:1]
        last = placed[-1].player if placed else None
        return last and self.opponent(last)

    def opponent(self, player: str) -> str:
        return self.players[1 - self.players.index(player)]

    def component_disc(self, at: Point) -> Disc:
        return Disc(at, self.scenario.component_size / 2)

    def half_of(self, point: Point) -> Half | None:
        halves: dict[int, Half] = {-1: "south", 1: "north"}
        return halves.get(compare_lengths(point.y, self.scenario.median))

    def half_holding(self, component: Component) -> Half | None:
        return component.half or (self.half_of(component.at) if component.at else None)

    def margin_of(self, name: str) -> float:
        """How far a surveyed piece may be from its position. Fixed pieces have no margin."""
        if name in self.scenario.fixed_pieces:
            return 0.0
        kind, index = parse_piece_name(name)
        margin: float = self.pieces(kind)[index].margin
        return margin

    def beyond_median(self, half: Half, distance: float = 0.0) -> Box:
        """The part of the half that is at least this far from the median."""
        table, median = self.scenario.table, self.scenario.median
        if half == "south":
            return table._replace(north=median - distance)
        return table._replace(south=median + distance)

    def zone(self, half: Half) -> Box:
        """Where that side deploys."""
        return self.beyond_median(half, self.scenario.deploy_distance.length)

    def living(self) -> list[Model]:
        return [model for model in self.models.values() if not model.dead]

    def ap_left(self, model: Model) -> int | None:
        return None if model.ap is None else max(model.ap - self.spent.get(model.id, 0), 0)

    def is_stale(self, model: Model) -> bool:
        """Whether the model's position is from an earlier round."""
        return model.at is not None and model.placed_in < self.round

    def carrying(self) -> dict[ModelId, str]:
        """The name of what each model carries."""
        return {}

    def have_carried(self) -> Collection[ModelId]:
        """The models that have taken something this round, whether or not they still have it."""
        return ()

    def taken_by(self, model: ModelId) -> list[str]:
        """The pieces that the model has carried this round, the latest first."""
        return []


AnyState = TypeVar("AnyState", bound=State)
