"""Where everything stands in a stone game, and what follows from that."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, get_args

from geometry.compare import order
from geometry.discs import Box, Disc, Point
from geometry.footprints import Footprint
from scenarios.chain import Chain
from scenarios.game import Result
from scenarios.stones.settings import Settings

Colour = Literal["water", "earth", "fire", "air"]
Half = Literal["south", "north"]
Ring = Literal["inner", "outer"]
SetUpStep = Literal["terrain", "components", "stones", "deployment"]
Phase = SetUpStep | Literal["rounds", "over"]
Stage = Phase | Literal["survey"]
PieceKind = Literal["terrain", "component", "stone"]
Cause = Literal["melee", "reach", "shot", "alchemy"]

COLOURS: tuple[Colour, ...] = get_args(Colour)
HALVES: tuple[Half, ...] = get_args(Half)
STEPS: tuple[SetUpStep, ...] = get_args(SetUpStep)


class Line(NamedTuple):
    half: Half
    ring: Ring

    def y(self, settings: Settings) -> float:
        offset = settings.inner_line if self.ring == "inner" else settings.outer_line
        return settings.median + (offset if self.half == "north" else -offset)

    def from_edge(self, settings: Settings) -> float:
        """How far it is from the edge of its own half."""
        return settings.median - abs(self.y(settings) - settings.median)


# In the order in which unrecorded lines take their numbers.
LINES = tuple(Line(half, ring) for ring in get_args(Ring) for half in HALVES)
STONE_COUNT = len(LINES) * len(COLOURS)


def lines_from_north(settings: Settings) -> list[Line]:
    return sorted(LINES, key=lambda line: -line.y(settings))


class Terrain(NamedTuple):
    footprint: Footprint | None
    name: str | None = None
    player: str | None = None
    within: float = 0.0  # How far from its position it may really be.


class Component(NamedTuple):
    at: Point | None
    player: str | None = None
    half: Half | None = None  # Of one whose position does not tell.
    within: float = 0.0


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


class Fall(NamedTuple):
    """How a stone came to be dropped."""

    model: ModelId
    cause: Cause | Literal["kill", "drop"]
    attacker: ModelId | None = None


class Stone(NamedTuple):
    colour: Colour
    number: int  # Its line's place in `State.lines`, from 1.
    at: Point | None = None
    player: str | None = None  # Who placed it.
    carrier: ModelId | None = None
    collector: str | None = None
    fall: Fall | None = None  # While it lies where it was dropped.
    taken_at: Point | None = None  # The last place known for it before it was carried off.
    within: float = 0.0  # The margin of `at`.

    @property
    def name(self) -> str:
        return f"{self.colour}{self.number}"

    @property
    def free(self) -> bool:
        return self.carrier is None and self.collector is None


class SurveyedStone(NamedTuple):
    colour: Colour
    at: Point | None
    line: Line  # The nearest one, if it has a position.
    within: float = 0.0


class Reading(NamedTuple):
    """Of a gap whose ends have margins. With neither figure, it is legal on the referee's word."""

    tape: float | None
    within: float | None


def piece_named(name: str) -> tuple[PieceKind, int]:
    """The kind and index of a surveyed piece, such as `stone3`."""
    kind = next(kind for kind in get_args(PieceKind) if name.startswith(kind))
    return kind, int(name.removeprefix(kind)) - 1


class Award(NamedTuple):
    player: str
    points: int
    reason: Literal["majority", "tie", "set"]
    colours: tuple[Colour, ...] = ()
    times: int = 1  # How many of the colours' sets scored.


class ScoredRound(NamedTuple):
    number: int
    collected: Mapping[str, tuple[Colour, ...]]
    awards: tuple[Award, ...]
    points: Mapping[str, int]
    totals: Mapping[str, int]


class State(NamedTuple):
    players: tuple[str, ...]
    settings: Settings
    begun: bool = False  # Whether anything but a setting has been recorded.
    skipped: frozenset[SetUpStep] = frozenset()
    surveying: bool = False
    surveyed: tuple[SurveyedStone, ...] = ()  # They become `stones` when the survey is done.
    read_from: Mapping[str, tuple[str, ...]] = MappingProxyType({})  # Surveyed pieces' far edges.
    readings: Mapping[tuple[str, str], Reading] = MappingProxyType({})  # Of this survey's gaps.
    terrain: tuple[Terrain, ...] = ()
    components: tuple[Component, ...] = ()
    lines: tuple[Line, ...] = ()  # In the order in which they were begun.
    stones: Mapping[str, Stone] = MappingProxyType({})
    sides: Mapping[str, Half] = MappingProxyType({})
    cards: Mapping[str, int] = MappingProxyType({})
    models: Mapping[ModelId, Model] = MappingProxyType({})
    deployed: frozenset[str] = frozenset()  # The players whose whole warband is.
    round: int = 0
    spent: Mapping[ModelId, int] = MappingProxyType({})  # AP, this round.
    taken: tuple[tuple[ModelId, str], ...] = ()  # This round's pickups, each pair once, in order.
    scored: Chain[ScoredRound] = Chain()
    result: Result | None = None
    reported: Mapping[str, int] | None = None  # The VP, if the result was given alone.

    @property
    def stage(self) -> Stage:
        if self.result:
            return "over"
        if self.round:
            return "rounds"
        if self.surveying:
            return "survey"
        for step in STEPS[:-1]:
            if step not in self.skipped and self.left_to_place(step):
                return step
        return "deployment"

    @property
    def phase(self) -> Phase:
        """The stage as the rules and the JSON name it: a survey is still the first step."""
        stage = self.stage
        return "terrain" if stage == "survey" else stage

    @property
    def score(self) -> dict[str, int]:
        if self.reported:
            return dict(self.reported)
        last = self.scored.last
        return dict(last.totals) if last else dict.fromkeys(self.players, 0)

    @property
    def anyone_deployed(self) -> bool:
        return bool(self.deployed) or any(model.deployed for model in self.models.values())

    @property
    def held(self) -> dict[ModelId, str]:
        """The last stone that each model took this round."""
        return dict(self.taken)

    def all_models_known(self, player: str) -> bool:
        """Whether the player's models were deployed one by one."""
        whole = player in self.deployed or "deployment" in self.skipped
        return not whole and any(model.deployed for model in self.models.values())

    def has_warband(self, player: str) -> bool:
        return any(model.listed for model in self.models.values() if model.id.player == player)

    def progress(self, step: SetUpStep) -> tuple[int, int]:
        """How many of the step's pieces are placed, and how many it has."""
        if step == "terrain":
            return len(self.terrain), self.settings.terrain_count
        if step == "components":
            return len(self.components), self.settings.component_count
        return len(self.surveyed if self.surveying else self.stones), STONE_COUNT

    def left_to_place(self, step: SetUpStep) -> int:
        placed, total = self.progress(step)
        return total - placed

    def opponent(self, player: str) -> str:
        return self.players[1 - self.players.index(player)]

    def line_of(self, stone: Stone) -> Line:
        return self.lines[stone.number - 1]

    def stone_disc(self, at: Point) -> Disc:
        return Disc(at, self.settings.stone_size / 2)

    def component_disc(self, at: Point) -> Disc:
        return Disc(at, self.settings.component_size / 2)

    def half_of(self, point: Point) -> Half | None:
        halves: dict[int, Half] = {-1: "south", 1: "north"}
        return halves.get(order(point.y, self.settings.median))

    def half_holding(self, component: Component) -> Half | None:
        return component.half or (self.half_of(component.at) if component.at else None)

    def margin_of(self, surveyed: str) -> float:
        kind, index = piece_named(surveyed)
        if kind == "stone":
            return self.surveyed[index].within
        return self.terrain[index].within if kind == "terrain" else self.components[index].within

    def beyond_median(self, half: Half, distance: float = 0.0) -> Box:
        """The part of the half that is at least this far from the median."""
        table, median = self.settings.table, self.settings.median
        if half == "south":
            return table._replace(north=median - distance)
        return table._replace(south=median + distance)

    def carried(self) -> dict[ModelId, Stone]:
        return {stone.carrier: stone for stone in self.stones.values() if stone.carrier}

    def taken_by(self, model: ModelId) -> list[str]:
        """The stones that the model has carried this round, the latest first."""
        return [stone for taker, stone in reversed(self.taken) if taker == model]

    def collected(self, player: str) -> dict[Colour, int]:
        own = [stone.colour for stone in self.stones.values() if stone.collector == player]
        return {colour: own.count(colour) for colour in COLOURS}

    def living(self) -> list[Model]:
        return [model for model in self.models.values() if not model.dead]

    def ap_left(self, model: Model) -> int | None:
        return None if model.ap is None else max(model.ap - self.spent.get(model.id, 0), 0)

    def is_stale(self, model: Model) -> bool:
        """Whether the model's position is from an earlier round."""
        return model.at is not None and model.placed_in < self.round
