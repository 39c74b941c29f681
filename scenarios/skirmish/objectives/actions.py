"""What can be done with objectives. These classes are part of the file format."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from geometry.discs import Point
from scenarios.skirmish.actions import Action, Approach, Placement


@dataclass(frozen=True)
class ChooseCount(Action):
    """How many objectives are placed, where the scenario gives a range."""

    phases = ()
    count: int
    kind: Literal["objective-count"] = "objective-count"


@dataclass(frozen=True)
class PlaceObjective(Placement):
    phases = ("objectives",)
    at: Point | None = None
    kind: Literal["objective"] = "objective"

    def with_target_spot(self, spot: Point) -> Self:
        return replace(self, at=spot, tape=None)


@dataclass(frozen=True)
class Claim(Approach):
    objective: str  # Its name in either language, or its number alone.
    number: int = 0  # Filled in when judged.
    kind: Literal["claim"] = "claim"


@dataclass(frozen=True)
class Near(Action):
    """How many models of each player are in range of an objective."""

    objective: str
    counts: tuple[tuple[str, int], tuple[str, int]]
    number: int = 0  # Filled in when judged.
    seen: bool = False  # Judged by eye: the counts only show who has any models, or who has more.
    kind: Literal["near"] = "near"


ObjectiveAction = ChooseCount | PlaceObjective | Claim | Near
