"""What can be done with stones. These classes are part of the file format."""

from dataclasses import dataclass, field, replace
from typing import Literal, Self

from geometry.discs import Point
from scenarios.skirmish.actions import Approach, Located, ModelAction, Placement
from scenarios.skirmish.state import Half, State
from scenarios.skirmish.stones.state import Colour, Line, Ring


@dataclass(frozen=True)
class StoneRef:
    name: str  # A colour, with or without a number.
    half: Half | None = None
    ring: Ring | None = None
    # How the referee identified the stone: by its line, or by colour alone. Filled in when judged,
    # so that the reference keeps its meaning after a correction.
    line: Line | None = field(default=None, compare=False)
    by_colour: bool = field(default=False, compare=False)

    @property
    def colour_word(self) -> str:
        return self.name.rstrip("0123456789")


@dataclass(frozen=True)
class PlaceStone(Placement):
    phases = ("stones",)
    colour: Colour
    x: float | None = None
    y: float | None = None
    half: Half | None = None
    ring: Ring | None = None
    line: Line | None = None  # Filled in when judged.
    lies: Point | None = None  # Filled in when judged.
    kind: Literal["stone"] = "stone"

    def target_spot(self, state: State) -> Point | None:
        if self.x is None:
            return None
        return self.lies or Point(self.x, state.scenario.median if self.y is None else self.y)

    def with_target_spot(self, spot: Point) -> Self:
        return replace(self, x=spot.x, y=spot.y, half=None, ring=None, tape=None)


@dataclass(frozen=True)
class Take(Approach):
    stone: StoneRef
    kind: Literal["take"] = "take"


@dataclass(frozen=True)
class Drop(Located):
    stone: StoneRef
    at: Point | None = None
    kind: Literal["drop"] = "drop"

    def with_target_spot(self, spot: Point) -> Self:
        return replace(self, at=spot)


@dataclass(frozen=True)
class Place(Located):
    phases = ("deployment", "rounds")
    stone: StoneRef
    at: Point
    kind: Literal["place"] = "place"

    def with_target_spot(self, spot: Point) -> Self:
        return replace(self, at=spot)


@dataclass(frozen=True)
class Alchemy(ModelAction):
    stone: StoneRef
    kind: Literal["alchemy"] = "alchemy"


OnAStone = Take | Drop | Place
StoneAction = PlaceStone | OnAStone | Alchemy
