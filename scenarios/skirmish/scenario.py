"""The keys that every scenario file has. A mechanic adds its own in a subclass.

A key's default is its value in the `blank` scenario.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, TypeAdapter
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import CoreSchema, core_schema

from geometry.compare import at_least, less_than
from geometry.discs import Box, Disc
from geometry.lengths import Unit, read_length, write_length
from scenarios.game import Fact, Finding, Options
from scenarios.names import folded
from scenarios.result_only import MAX_VP
from scenarios.skirmish.gaps import NO_LIMIT, Comparison, Gap, Limit
from scenarios.tokens import MAX_NAME, is_unsafe, plain_text

Value = int | float | str

LONGEST = 240  # Inches.
MAX_PIECES = 40  # Of each kind.
MAX_AWARDS = 40
MAX_LABEL = 80
_MIN_MILLIMETRES = 10

# The keys that are house rules. The other keys are figures from the printed scenario.
SCORING_RULES = ("tie", "sets", "finish", "rounds")
SET_AT_ANY_TIME = ("retake", *SCORING_RULES, "time")
HOUSE_RULES = (
    "spacing", "retake", "tie", "sets", "finish", "time", "rounds",
    "stone-size", "component-size", "base", "tolerance",
)  # fmt: skip


def read_base(text: str, unit: Unit = "in") -> float | None:
    """Like `read_length`, but a bare number of 10 or more is millimetres.

    >>> read_base("25.4"), read_base("2"), read_base("12in")
    (1.0, 2.0, 12.0)
    """
    inches = read_length(text)
    if inches is None or not at_least(inches, _MIN_MILLIMETRES):
        return read_length(text, unit)
    return read_length(f"{text}mm") or inches  # Adding "mm" fails if the text has a unit.


def write_base(inches: float) -> str:
    text = write_length(inches)
    return text if read_base(text) == inches else f"{text}in"


def _if_text(read: Callable[[str], object]) -> BeforeValidator:
    return BeforeValidator(lambda value: read(value.strip()) if isinstance(value, str) else value)


def _label(text: str) -> str:
    """The text as the notation would read it back."""
    label = " ".join(filter(None, plain_text(text).split(" ")))
    if any(map(is_unsafe, label)):
        raise ValueError("it holds a control character")
    return label


AS_LENGTH = _if_text(read_length)
AS_COUNT = _if_text(lambda text: int(text) if text.lstrip("+-").isdecimal() else text.lower())
AS_WORD = _if_text(str.lower)
AS_TUPLE = BeforeValidator(lambda value: tuple(value) if isinstance(value, list) else value)

Label = Annotated[str, Field(max_length=MAX_LABEL), AfterValidator(_label)]
Length = Annotated[float, Field(ge=0, le=LONGEST), AS_LENGTH]
TokenSize = Annotated[float, Field(ge=0, le=12), AS_LENGTH]
TableSize = Annotated[float, Field(ge=6, le=LONGEST), AS_LENGTH]
PieceCount = Annotated[int, Field(ge=0, le=MAX_PIECES), AS_COUNT]
RoundNumber = Annotated[int, Field(ge=1, le=1_000), AS_COUNT]
Ap = Annotated[int, Field(ge=0, le=100), AS_COUNT]
Vp = Annotated[int, Field(ge=0, le=MAX_VP), AS_COUNT]
_LENGTH = TypeAdapter[float](Length, config=ConfigDict(strict=True))


@dataclass(frozen=True)
class LimitOf:
    """Marks a key as a limit. A bare length gets the `usual` comparison."""

    usual: Comparison
    other: Comparison

    def read(self, value: object) -> Limit:
        if isinstance(value, str):
            value = " ".join(value.lower().split())
            if value == "none":
                return NO_LIMIT
            for comparison in self.usual, self.other:
                if value.startswith(comparison):
                    return Limit(comparison, _LENGTH.validate_python(value[len(comparison) :]))
        return Limit(self.usual, _LENGTH.validate_python(value))

    def write(self, limit: Limit) -> float | str:
        if limit.comparison == self.usual:
            return limit.length
        return f"{limit.comparison} {write_length(limit.length)}" if limit else "none"

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> CoreSchema:
        serializer = core_schema.plain_serializer_function_ser_schema(self.write)
        return core_schema.no_info_plain_validator_function(self.read, serialization=serializer)

    def __get_pydantic_json_schema__(self, schema: CoreSchema, handler: Any) -> dict[str, Any]:
        words = {"type": "string", "pattern": f"^({self.usual}|{self.other}) "}
        return {"anyOf": [_LENGTH.json_schema(), {"enum": ["none"]}, words]}


MoreThan = Annotated[Limit, LimitOf("more than", "at least")]
AtLeast = Annotated[Limit, LimitOf("at least", "more than")]
LessThan = Annotated[Limit, LimitOf("less than", "at most")]


def conflict(case: str, keys: tuple[str, ...], **facts: Fact) -> Finding:
    return Finding("scenario", case, facts, pieces=keys, overrulable=False)


def key_of(field: str) -> str:
    return field.replace("_", "-")


class Scenario(BaseModel):
    model_config = ConfigDict(
        alias_generator=key_of,
        extra="forbid",
        frozen=True,
        strict=True,
        allow_inf_nan=False,
        use_attribute_docstrings=True,
        defer_build=True,  # A run seldom needs more than one mechanic's model.
    )

    stem: SkipJsonSchema[str] = "blank"
    """What `play` calls it: the name of its file, without `.toml`."""
    name: Label = ""
    """With a name, the file is offered beside the others. Without, it changes `stones`."""
    name_fr: Label = ""
    """The name in French."""
    credit: Annotated[str, Field(max_length=MAX_NAME), AfterValidator(_label)] = ""
    """Who made the scenario."""

    table_width: TableSize = 48.0
    """From west to east."""
    table_depth: TableSize = 36.0
    """From south to north. The players face each other across it."""
    base: Annotated[float, Field(ge=0.01, le=24), _if_text(read_base)] = 30 / 25.4
    """The base of a model that names none. A bare number of 10 or more is millimetres."""
    tolerance: TokenSize = 0.125
    """How far off a tape reading may be."""

    terrain_count: PieceCount = 0
    """How many terrain pieces the players place, in turn."""
    terrain_margin: MoreThan = NO_LIMIT
    """From terrain to every table edge."""
    terrain_spacing: MoreThan = NO_LIMIT
    """From terrain to other terrain."""
    terrain_clearance: MoreThan = NO_LIMIT
    """From terrain to fixed objectives."""
    terrain_zone: Annotated[Literal["any", "not-enemy"], AS_WORD] = "any"
    """Whether a player's terrain may reach into the opponent's deployment zone."""

    component_count: Annotated[int, Field(ge=0, le=MAX_PIECES, multiple_of=2), AS_COUNT] = 0
    """How many component tokens the players place, in turn."""
    component_spacing: AtLeast = NO_LIMIT
    """From a component to the others."""
    component_size: TokenSize = 0.0
    """A component's diameter."""
    component_place: Annotated[Literal["on", "touching"], AS_WORD] = "on"
    """Whether a component's centre is on terrain, or it only has to touch some."""
    component_each_half: PieceCount | None = None
    """The fewest that a player puts in each half. A quarter of the count unless given."""
    component_first: Annotated[Literal["die", "other"], AS_WORD] = "die"
    """Who places the first component: a die's winner, or who did not begin the terrain."""

    deploy_distance: AtLeast = Limit("at least", 0.0)
    """From the median to the whole of a deployed base."""

    majority_vp: Vp = 0
    """VP for more stones in the round, or more objectives, than the opponent."""
    tie: Annotated[Literal["none", "both"], AS_WORD] = "none"
    """Who scores `majority-vp` when both have equally many, and at least one."""
    awards: Annotated[
        dict[
            Annotated[Label, Field(min_length=1)],
            Annotated[int, Field(ge=-MAX_VP, le=MAX_VP), AS_COUNT],
        ],
        Field(max_length=MAX_AWARDS),
    ] = {}
    """VP that the referee gives by hand, each under its label."""
    winning_vp: Annotated[Annotated[int, Field(ge=1, le=MAX_VP)] | Literal["none"], AS_COUNT] = (
        "none"
    )
    """The total that wins the game."""
    rounds: Annotated[Annotated[int, Field(ge=1, le=100_000)] | Literal["none"], AS_COUNT] = "none"
    """The last round, after which the higher score wins."""
    finish: Annotated[Literal["draw", "higher"], AS_WORD] = "draw"
    """The result when both players reach `winning-vp` in one round."""
    time: Annotated[Literal["higher", "draw"], AS_WORD] = "higher"
    """The result when time is called."""

    def __hash__(self) -> int:
        return hash((self.stem, self.table))  # Pydantic's hash fails on the `awards` dict.

    @property
    def table(self) -> Box:
        return Box(0.0, 0.0, self.table_width, self.table_depth)

    @property
    def median(self) -> float:
        return self.table_depth / 2

    @property
    def edge_gap(self) -> Gap:
        return Gap("terrain.edge", "edge", self.terrain_margin)

    @property
    def terrain_gap(self) -> Gap:
        return Gap("terrain.spacing", "terrain", self.terrain_spacing)

    @property
    def clearance_gap(self) -> Gap:
        return Gap("terrain.objective", "objective", self.terrain_clearance)

    @property
    def component_gap(self) -> Gap:
        return Gap("component.spacing", "component", self.component_spacing)

    @property
    def footing_gap(self) -> Gap:
        """The gap to terrain from a component's centre for `on`, or its edge for `touching`."""
        slack = self.tolerance if self.component_place == "touching" else 0.0
        return Gap("component.terrain", "terrain", Limit("at most", slack))

    @property
    def deploy_gap(self) -> Gap:
        """The gap from the median to a base.

        With no limit, the base must still be on its own side.
        """
        return Gap("deploy.zone", "median", self.deploy_distance or Limit("at least", 0.0))

    @property
    def terrain_gaps(self) -> list[Gap]:
        """The terrain's gaps that have a limit."""
        gaps = [self.edge_gap, self.terrain_gap]
        return [gap for gap in gaps + [self.clearance_gap] * bool(self.fixed_pieces) if gap.limit]

    @property
    def fixed_pieces(self) -> dict[str, Disc]:
        """What the scenario itself puts on the table, before any terrain."""
        return {}

    def about_piece(self, name: str) -> dict[str, Fact]:
        """The facts that a finding needs to name a piece in this scenario's terms."""
        return {}

    @property
    def fewest_in_a_half(self) -> int:
        """The fewest components that one player puts in each half."""
        given = self.component_each_half
        return self.component_count // 4 if given is None else given

    @property
    def most_in_a_half(self) -> int:
        """The most components that one player may put in a half."""
        return self.component_count // 2 - self.fewest_in_a_half

    @property
    def bounds_terrain(self) -> bool:
        """Whether terrain that overhangs the table is refused under `table.bounds`."""
        return True

    def options(self) -> dict[str, Any]:
        """Every key and its value, as a game stores them."""
        return self.model_dump(mode="json", by_alias=True)

    def value(self, key: str) -> Value:
        value: Value = self.options()[key]
        return value

    def changed(self, options: Options) -> Self:
        """Return a copy with these options applied. Raises `ValidationError`."""
        return self.model_validate({**self.options(), **options}) if options else self

    def resized(self, width: float, depth: float) -> Self:
        return self.model_copy(update={"table_width": width, "table_depth": depth})

    def misfit(self) -> tuple[str, float] | None:
        """The first key whose length is too large for the other figures, with its upper limit."""
        unfit = (each for each in self.room() if not less_than(each[1], each[2]))
        return next(((key, room) for key, _, room in unfit), None)

    def room(self) -> list[tuple[str, float, float]]:
        """List (key, length, upper limit) for each key that the other figures constrain."""
        narrowest = min(self.table_width, self.table_depth)
        return [
            ("deploy-distance", self.deploy_distance.length, self.median),
            ("terrain-margin", self.terrain_margin.length, narrowest / 2),
        ]

    def conflicts(self) -> Iterator[Finding]:
        """Keys that contradict each other, so that no game can be played."""
        # TOML reads a key that is written below `[awards]` as one more award.
        known = set(map(key_of, type(self).model_fields))
        for label in filter(known.__contains__, self.awards):
            yield conflict("below-awards", ("awards",), key=label)
        if self.fewest_in_a_half > self.most_in_a_half:
            keys = "component-count", "component-each-half"
            yield conflict("each-half", keys, most=self.component_count // 4)
        if len(set(map(folded, self.awards))) < len(self.awards):
            yield conflict("same-award", ("awards",))

    def differences(self, usual: Self) -> dict[str, Value]:
        """The keys that differ from `usual`, in an order that can be set without a conflict."""
        before, changes = usual.options(), dict[str, Value]()
        left = {key: value for key, value in self.options().items() if value != before[key]}

        def is_unfit(key: str) -> bool:
            changed = usual.changed({**changes, key: left[key]})
            return bool(changed.misfit() or any(changed.conflicts()))

        while left:
            key = min(left, key=is_unfit)
            changes[key] = left.pop(key)
        return changes
