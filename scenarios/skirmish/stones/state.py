"""Where the stones stand: on their lines, carried or collected."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import ClassVar, Literal, NamedTuple, Self, get_args

from geometry.discs import Disc, Point
from scenarios.skirmish.state import HALVES, Cause, Half, ModelId, PieceKind, SetUpStep, State
from scenarios.skirmish.stones.scenario import StoneScenario

Colour = Literal["water", "earth", "fire", "air"]
Ring = Literal["inner", "outer"]

COLOURS: tuple[Colour, ...] = get_args(Colour)


class Line(NamedTuple):
    half: Half
    ring: Ring

    def y(self, scenario: StoneScenario) -> float:
        offset = scenario.inner_line if self.ring == "inner" else scenario.outer_line
        return scenario.median + (offset if self.half == "north" else -offset)

    def from_edge(self, scenario: StoneScenario) -> float:
        """The line's distance from the table edge of its own half."""
        return scenario.median - abs(self.y(scenario) - scenario.median)


# In the order in which unrecorded lines take their numbers.
LINES = tuple(Line(half, ring) for ring in get_args(Ring) for half in HALVES)
STONE_COUNT = len(LINES) * len(COLOURS)


class Fall(NamedTuple):
    """How a stone came to be dropped."""

    model: ModelId
    cause: Cause | Literal["kill", "drop"]
    attacker: ModelId | None = None


class Stone(NamedTuple):
    colour: Colour
    number: int  # Its line's place in `StoneState.lines`, from 1.
    at: Point | None = None
    player: str | None = None  # Who placed it.
    carrier: ModelId | None = None
    collector: str | None = None
    fall: Fall | None = None  # While it lies where it was dropped.
    taken_at: Point | None = None  # The last place known for it before it was carried off.
    margin: float = 0.0  # The margin of `at`.

    @property
    def name(self) -> str:
        return f"{self.colour}{self.number}"

    @property
    def free(self) -> bool:
        return self.carrier is None and self.collector is None


class SurveyedStone(NamedTuple):
    colour: Colour
    at: Point | None
    line: Line  # The nearest line, if the stone has a position.
    margin: float = 0.0


PlacedStones = tuple[tuple[str, Colour], ...]  # Who placed each, and its colour, in order.


def next_stone_player(players: Sequence[str], placed: PlacedStones) -> str:
    if len(placed) % len(COLOURS) == 0:
        return placed[0][0]
    return players[1 - players.index(placed[-1][0])]


@dataclass(frozen=True)
class StoneState(State):
    steps: ClassVar[tuple[SetUpStep, ...]] = ("terrain", "components", "stones", "deployment")
    piece_fields: ClassVar[dict[PieceKind, str]] = {**State.piece_fields, "stone": "surveyed"}

    scenario: StoneScenario
    surveyed: tuple[SurveyedStone, ...] = ()  # These become `stones` when the survey is done.
    lines: tuple[Line, ...] = ()  # In the order in which they were begun.
    stones: Mapping[str, Stone] = field(default_factory=dict)
    taken: tuple[tuple[ModelId, str], ...] = ()  # This round's pickups, each pair once, in order.

    @property
    def has_positions(self) -> bool:
        return super().has_positions or any(stone.at for stone in self.stones.values())

    @property
    def last_taken(self) -> dict[ModelId, str]:
        """The last stone that each model took this round."""
        return dict(self.taken)

    @property
    def placed(self) -> PlacedStones:
        return tuple((stone.player or "", stone.colour) for stone in self.stones.values())

    def progress(self, step: SetUpStep) -> tuple[int, int]:
        if step != "stones":
            return super().progress(step)
        return len(self.surveyed if self.surveying else self.stones), STONE_COUNT

    def next_to_place(self, step: SetUpStep) -> str | None:
        if step != "stones":
            return super().next_to_place(step)
        return next_stone_player(self.players, self.placed) if self.stones else None

    def with_stone(self, stone: Stone) -> Self:
        return replace(self, stones={**self.stones, stone.name: stone})

    def with_skipped(self, step: SetUpStep) -> Self:
        """Skipped stones are still on the table, with no positions."""
        state = super().with_skipped(step)
        if "stones" not in state.skipped:
            return state
        lines = (*state.lines, *(line for line in LINES if line not in state.lines))
        every = (Stone(colour, number) for number in range(1, len(LINES) + 1) for colour in COLOURS)
        stones = {stone.name: state.stones.get(stone.name, stone) for stone in every}
        return replace(state, lines=lines, stones=stones)

    def with_survey_done(self) -> Self:
        """End the survey, numbering its stones by their lines."""
        stones = dict(self.stones)
        for colour, at, line, margin in self.surveyed:
            laid = at and self.snap_to_line(at, line, margin)
            stone = Stone(colour, LINES.index(line) + 1, laid, margin=margin)
            stones[stone.name] = stone
        return State.with_survey_done(replace(self, stones=stones, surveyed=()))

    def snap_to_line(self, at: Point, line: Line, margin: float = 0.0) -> Point:
        """Snap a position to the line, if it is within the tolerance plus the margin."""
        y = line.y(self.scenario)
        return Point(at.x, y) if self.scenario.line_gap.limit.allows(abs(at.y - y) - margin) else at

    def line_of(self, stone: Stone) -> Line:
        return self.lines[stone.number - 1]

    def stone_disc(self, at: Point) -> Disc:
        return Disc(at, self.scenario.stone_size / 2)

    def carried(self) -> dict[ModelId, Stone]:
        return {stone.carrier: stone for stone in self.stones.values() if stone.carrier}

    def have_carried(self) -> Collection[ModelId]:
        return self.last_taken

    def carrying(self) -> dict[ModelId, str]:
        return {model: stone.name for model, stone in self.carried().items()}

    def taken_by(self, model: ModelId) -> list[str]:
        return [stone for taker, stone in reversed(self.taken) if taker == model]

    def collected(self, player: str) -> dict[Colour, int]:
        own = [stone.colour for stone in self.stones.values() if stone.collector == player]
        return {colour: own.count(colour) for colour in COLOURS}
