"""How a table looks from each deployment zone."""

from itertools import pairwise, permutations
from math import dist, fsum
from typing import NamedTuple

from geometry.compare import at_most, tidy
from geometry.discs import Point
from geometry.footprints import distance
from geometry.surfaces import areas_within
from scenarios.skirmish.state import HALVES, Half
from scenarios.skirmish.stones.state import COLOURS, StoneState
from scenarios.skirmish.table import all_terrain_known, terrain_shapes

CLOSE = 0.5  # In inches, and in percentage points of cover.


class Sides(NamedTuple):
    """One figure for each side, to a tenth."""

    south: float
    north: float

    @property
    def gap(self) -> float:
        return tidy(abs(self.south - self.north))

    @property
    def close(self) -> bool:
        return self.gap <= CLOSE


class Fairness(NamedTuple):
    """A figure is None if its pieces were not recorded."""

    route: Sides | None
    components: Sides | None
    cover: Sides | None
    buried: int  # Stones that lie on terrain.
    unchecked: tuple[str, ...] = ()  # The kinds of which only some pieces have a position.

    @property
    def figures(self) -> list[Sides]:
        return [sides for sides in (self.route, self.components, self.cover) if sides]

    @property
    def even(self) -> bool:
        return all(sides.close for sides in self.figures)


def measure(state: StoneState) -> Fairness:
    figures = route(state), component_distance(state), cover(state)
    return Fairness(*figures, buried(state), _partly_placed(state))


def _partly_placed(state: StoneState) -> tuple[str, ...]:
    placed = {
        "components": [piece.at is not None for piece in state.components],
        "stones": [stone.at is not None for stone in state.stones.values() if stone.player],
    }
    return tuple(kind for kind, known in placed.items() if any(known) and not all(known))


def route(state: StoneState) -> Sides | None:
    """The shortest walk from the zone through a set of one colour, in straight lines."""
    spots = [(stone.colour, stone.at) for stone in state.stones.values() if stone.at]
    if len(spots) < state.progress("stones")[1]:
        return None
    walks = [
        (stops[0], fsum(dist(*leg) for leg in pairwise(stops)))
        for wanted in COLOURS
        for stops in permutations(
            (at for colour, at in spots if colour == wanted), state.settings.set_size
        )
    ]
    starts = dict.fromkeys(start for start, _ in walks)
    approaches = ({start: _from_zone(state, half, start) for start in starts} for half in HALVES)
    return _sides(*(min(to[start] + rest for start, rest in walks) for to in approaches))


def component_distance(state: StoneState) -> Sides | None:
    """The mean distance from the zone to a component."""
    spots = [piece.at for piece in state.components if piece.at]
    if not spots or len(spots) < state.settings.component_count:
        return None
    totals = (fsum(_from_zone(state, half, at) for at in spots) for half in HALVES)
    return _sides(*(total / len(spots) for total in totals))


def cover(state: StoneState) -> Sides | None:
    """The percentage of each half that is under terrain."""
    if not all_terrain_known(state):
        return None
    halves = [state.beyond_median(half) for half in HALVES]
    areas = areas_within(terrain_shapes(state), halves)
    whole = state.settings.table_width * state.settings.median
    return _sides(*(100 * area / whole for area in areas))


def buried(state: StoneState) -> int:
    radius = state.settings.stone_size / 2
    return sum(
        any(at_most(distance(shape, stone.at), radius) for shape in terrain_shapes(state))
        for stone in state.stones.values()
        if stone.at
    )


def _from_zone(state: StoneState, half: Half, point: Point) -> float:
    zone = state.beyond_median(half, state.settings.deploy_distance.length)
    return max(point.y - zone.north, zone.south - point.y, 0.0)


def _sides(south: float, north: float) -> Sides:
    return Sides(round(tidy(south), 1), round(tidy(north), 1))
