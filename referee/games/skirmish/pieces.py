"""Every piece that has a position, under the name that findings give it."""

from math import dist
from typing import NamedTuple

from geometry.discs import Disc, Point
from geometry.footprints import Circle, Footprint, centre
from scenarios.stones import measures
from scenarios.stones.state import Colour, Model, State, Stone


class Piece(NamedTuple):
    name: str
    shape: Footprint
    colour: Colour | None = None
    stone: Stone | None = None
    model: Model | None = None

    @property
    def id(self) -> str:
        """As a choice."""
        return f"{'model' if self.model else 'stone' if self.stone else 'piece'}:{self.name}"

    @property
    def at(self) -> Point:
        return centre(self.shape)


def pieces(state: State) -> list[Piece]:
    """From the bottom up, as they are drawn."""
    found = [Piece(name, shape) for name, shape in measures.terrain_pieces(state).items()]
    found += [Piece(name, _round(disc)) for name, disc in measures.component_pieces(state).items()]
    for model in state.living():
        if base := model.disc:
            found.append(Piece(str(model.id), _round(base), model=model))
    for name, surveyed in measures.surveyed_stones(state).items():
        if surveyed.at:
            found.append(Piece(name, _round(state.stone_disc(surveyed.at)), surveyed.colour))
    for stone in state.stones.values():
        if stone.free and stone.at:
            found.append(Piece(stone.name, _round(state.stone_disc(stone.at)), stone.colour, stone))
    return found


def nearest(candidates: list[Piece], point: Point) -> Piece | None:
    return min(reversed(candidates), key=lambda piece: dist(piece.at, point), default=None)


def _round(disc: Disc) -> Circle:
    return Circle(disc.centre, 2 * disc.radius)
