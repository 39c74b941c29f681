"""The keys of a scenario that is fought over objectives, or scored by hand."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from geometry.compare import at_least
from geometry.discs import Disc, Point
from scenarios.game import Fact, Finding
from scenarios.skirmish.gaps import NO_LIMIT, Gap
from scenarios.skirmish.scenario import (
    AS_COUNT,
    AS_TUPLE,
    AS_WORD,
    Ap,
    Label,
    Length,
    LessThan,
    MoreThan,
    RoundNumber,
    Scenario,
    TokenSize,
    Vp,
    conflict,
)

MAX_OBJECTIVES = 24


def _not_numbered(name: str) -> str:
    if name[-1:].isdigit():
        raise ValueError("objectives are numbered after it")
    return name


_Name = Annotated[Label, Field(min_length=1), AfterValidator(_not_numbered)]
_Count = Annotated[int, Field(ge=0, le=MAX_OBJECTIVES), AS_COUNT]
_Centre = Annotated[tuple[Length, Length], AS_TUPLE]


class ObjectiveScenario(Scenario):
    objective_name: _Name = "objective"
    """What the objectives are called. With `post`, they are post1, post2 and so on."""
    objective_name_fr: _Name | None = None
    """The same in French."""
    objective_size: TokenSize = 0.0
    """An objective's diameter."""
    objectives: Annotated[tuple[_Centre, ...], Field(max_length=MAX_OBJECTIVES), AS_TUPLE] = ()
    """The centres of fixed objectives, each as [x, y] from the west and south edges."""
    objective_count: _Count | Annotated[tuple[_Count, _Count], AS_TUPLE] = 0
    """How many the players place in turn, or the range [least, most] that they choose from."""
    objective_spacing: MoreThan = NO_LIMIT
    """From a placed objective to the others."""

    hold_by: Annotated[Literal["action", "majority", "alone"], AS_WORD] = "action"
    """Whether a model claims an objective, or the models in range at a round's end decide."""
    hold_range: LessThan = NO_LIMIT
    """From a model's base to the objective."""
    hold_lasts: bool = True
    """If false, all are neutral again at the end of every round, after any VP."""
    claim_ap: Ap = 0
    """The AP that a claim costs."""
    claim_from_round: RoundNumber = 1
    """The first round in which an objective may be claimed."""
    claim_enemy: Annotated[Literal["taken", "neutral"], AS_WORD] = "taken"
    """What a claim does to an objective that the opponent holds."""

    hold_vp: Vp = 0
    """VP for each objective held, every round."""
    enemy_half_vp: Vp | None = None
    """VP in place of `hold-vp` for a fixed objective in the opponent's half."""
    score_from_round: RoundNumber = 1
    """The first round in which objectives score."""

    @property
    def spacing_gap(self) -> Gap:
        return Gap("objective.spacing", "objective", self.objective_spacing)

    @property
    def hold_gap(self) -> Gap:
        return Gap("claim.range", "objective", self.hold_range)

    @property
    def count_range(self) -> tuple[int, int]:
        """The fewest and the most objectives that are placed."""
        count = self.objective_count
        return (count, count) if isinstance(count, int) else count

    @property
    def fixed_pieces(self) -> dict[str, Disc]:
        discs = (Disc(Point(*at), self.objective_size / 2) for at in self.objectives)
        return {f"objective{number}": disc for number, disc in enumerate(discs, 1)}

    @property
    def names(self) -> tuple[str, str]:
        """What an objective is called, in English and in French."""
        usual = "objectif" if self.objective_name == "objective" else self.objective_name
        return self.objective_name, self.objective_name_fr or usual

    def about_piece(self, name: str) -> dict[str, Fact]:
        return {"objective_names": self.names}

    def conflicts(self) -> Iterator[Finding]:
        yield from super().conflicts()
        least, most = self.count_range
        if self.objectives and most:
            yield conflict("fixed-and-placed", ("objectives", "objective-count"))
        if least > most:
            yield conflict("count-range", ("objective-count",))
        if self.hold_by != "action" and not self.hold_range:
            yield conflict("no-range", ("hold-by", "hold-range"))
        if self.enemy_half_vp is not None and not self.objectives:
            yield conflict("enemy-half", ("enemy-half-vp", "objectives"))
        for number, disc in enumerate(self.fixed_pieces.values(), 1):
            if not at_least(min(self.table.margins(disc.bounds).values()), 0):
                yield conflict(
                    "off-table", ("objectives", "table-width", "table-depth"), number=number
                )
