"""Where the objectives stand, and who holds each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import ClassVar, NamedTuple, Self

from geometry.discs import Disc, Point
from scenarios.skirmish.objectives.scenario import ObjectiveScenario
from scenarios.skirmish.state import PieceKind, SetUpStep, State


class PlacedObjective(NamedTuple):
    at: Point | None
    player: str | None = None
    margin: float = 0.0


class Objective(NamedTuple):
    number: int
    at: Point | None
    margin: float
    holder: str | None

    @property
    def id(self) -> str:
        """The objective's name in findings. Users see the scenario's own name, such as `post1`."""
        return f"objective{self.number}"


@dataclass(frozen=True)
class ObjectiveState(State):
    steps: ClassVar[tuple[SetUpStep, ...]] = ("terrain", "components", "objectives", "deployment")
    piece_fields: ClassVar[dict[PieceKind, str]] = {**State.piece_fields, "objective": "placed"}

    scenario: ObjectiveScenario
    chosen_count: int | None = None  # Within the scenario's range.
    placed: tuple[PlacedObjective, ...] = ()
    holders: Mapping[int, str | None] = field(default_factory=dict)  # By the objective's number.
    counts: Mapping[int, Mapping[str, int]] = field(default_factory=dict)  # This round's `near`.
    seen: frozenset[int] = frozenset()  # The objectives whose last count was judged by eye.

    @property
    def objectives(self) -> list[Objective]:
        fixed = [PlacedObjective(Point(*at)) for at in self.scenario.objectives]
        numbered = enumerate(fixed or self.placed, 1)
        return [Objective(n, each.at, each.margin, self.holders.get(n)) for n, each in numbered]

    @property
    def count_to_place(self) -> int | None:
        """How many objectives to place. If the scenario gives a range, None until it is chosen."""
        least, most = self.scenario.count_range
        return least if least == most else self.chosen_count

    @property
    def has_positions(self) -> bool:
        return super().has_positions or bool(self.scenario.objectives)

    def progress(self, step: SetUpStep) -> tuple[int, int]:
        if step != "objectives":
            return super().progress(step)
        count = self.count_to_place
        return len(self.placed), self.scenario.count_range[1] if count is None else count

    def next_to_place(self, step: SetUpStep) -> str | None:
        if step != "objectives":
            return super().next_to_place(step)
        last = self.placed[-1].player if self.placed else None
        return last and self.opponent(last)

    def with_skipped(self, step: SetUpStep) -> Self:
        """Skipped objectives are still on the table, with no positions."""
        state = super().with_skipped(step)
        left = state.left_to_place("objectives") if "objectives" in state.skipped else 0
        return replace(state, placed=(*state.placed, *[PlacedObjective(None)] * left))

    def name_of(self, objective: Objective) -> str:
        return f"{self.scenario.objective_name}{objective.number}"

    def objective_disc(self, at: Point) -> Disc:
        return Disc(at, self.scenario.objective_size / 2)

    def held_by(self, player: str) -> list[Objective]:
        return [objective for objective in self.objectives if objective.holder == player]
