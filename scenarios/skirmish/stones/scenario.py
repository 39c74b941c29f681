"""The keys of a scenario that is fought over stones."""

from typing import Annotated, Literal

from pydantic import Field

from scenarios.result_only import MAX_VP
from scenarios.skirmish.gaps import Gap, Limit
from scenarios.skirmish.scenario import (
    AS_COUNT,
    AS_LENGTH,
    AS_WORD,
    LONGEST,
    Ap,
    Length,
    RoundNumber,
    Scenario,
    TokenSize,
)


class StoneScenario(Scenario):
    inner_line: Length
    """From the median to the inner stone lines."""
    outer_line: Length
    """From the median to the outer stone lines."""
    stone_spacing: Length
    """Stones are more than this far apart."""
    stone_size: TokenSize
    """A stone's diameter."""
    spacing: Annotated[Literal["line", "all"], AS_WORD]
    """Whether `stone-spacing` counts the stones of the same line, or every stone."""

    take_from_round: RoundNumber
    """The first round in which a stone may be taken."""
    take_range: Annotated[float, Field(ge=0.01, le=LONGEST), AS_LENGTH]
    """A base is less than this from the stone that it takes."""
    take_ap: Ap
    """The AP that taking a stone costs."""
    retake: Annotated[Literal["same", "any", "none"], AS_WORD]
    """Which stone a model may take after it has dropped one in the same round."""
    reach_gap: Length
    """A wound from reach over a wider gap gets a warning."""

    set_size: Annotated[int, Field(ge=1, le=4), AS_COUNT]
    """How many stones of one colour make a set."""
    set_vp: Annotated[int, Field(ge=1, le=MAX_VP), AS_COUNT]
    """VP for holding a set, every round."""
    sets: Annotated[Literal["once", "each"], AS_WORD]
    """Whether several sets score once, or each."""

    @property
    def stone_gap(self) -> Gap:
        return Gap("stone.spacing", "stone", Limit("more than", self.stone_spacing))

    @property
    def line_gap(self) -> Gap:
        return Gap("stone.line", "line", Limit("at most", self.tolerance))

    @property
    def take_gap(self) -> Gap:
        return Gap("take.range", "stone", Limit("less than", self.take_range))

    @property
    def bounds_terrain(self) -> bool:
        """False if there is a terrain margin, since that rule already refuses an overhang."""
        return not self.terrain_margin

    def room(self) -> list[tuple[str, float, float]]:
        inner = "inner-line", self.inner_line, self.outer_line
        return [inner, ("outer-line", self.outer_line, self.median), *super().room()]
