"""Places the terrain pieces, spread out and clear of each other."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometry.compare import EPSILON, more_than, round_off_noise
from geometry.discs import Box, Point
from geometry.footprints import Circle, Footprint, bounds, centre, separation
from geometry.surfaces import area
from scenarios.skirmish.actions import PlaceTerrain
from scenarios.skirmish.layout import tape
from scenarios.skirmish.layout.no_layout import NoLayout
from scenarios.skirmish.layout.scatter import SWEEPS
from scenarios.skirmish.layout.seeded_random import SeededRandom
from scenarios.skirmish.layout.stock import (
    TerrainStock,
    default_stock,
    orientations,
    placed_at,
    unused,
)
from scenarios.skirmish.scenario import Scenario
from scenarios.skirmish.setup.terrain import terrain_region
from scenarios.skirmish.state import State
from scenarios.skirmish.table import terrain_shapes

_LANES = (2.0, 2.0, 1.0, 0.0)  # The gap kept between pieces, by the number of failed draws.
# On a crowded table, pieces are packed by sorting the sites along one direction. Each piece takes a
# random site from this leading fraction, indexed by the number of failed draws. A fraction of 1
# turns the packing off.
_PACKING_FRACTIONS = (1.0, 1.0, 0.2, 0.05, 0.01)
_NESTING_TRIES = 40
# Random sites tried per piece; the most isolated wins. More would push pieces to the edges.
_SITES_COMPARED = 4
_GROWTH = 1.2
_FULL_BIAS = 3


_Indices = NDArray[np.intp]
# Given the free cells' rows and columns, returns the indexes of the cells to try.
_Picker = Callable[[_Indices, _Indices], list[int]]


class _Spot(NamedTuple):
    footprint: Footprint
    owner: str | None  # The only player who may place it there.


class _Orientation(NamedTuple):
    footprint: Footprint
    xs: list[float]  # Where its origin may go.
    ys: list[float]
    rows: Mapping[str, slice]  # The slice of `ys` that each player may use.

    def open_to(self, row: int) -> list[str]:
        return [player for player, own in self.rows.items() if own.start <= row < own.stop]

    def spot(self, column: int, row: int) -> _Spot:
        players = self.open_to(row)
        footprint = placed_at(self.footprint, Point(self.xs[column], self.ys[row]))
        return _Spot(footprint, players[0] if len(players) == 1 else None)


class _Option(NamedTuple):
    name: str | None
    area: float
    orientations: list[_Orientation]


class _Obstacle(NamedTuple):
    footprint: Footprint
    box: Box
    area: float
    lane: float  # The width that later pieces leave around it.


class TerrainDraws:
    """Random placements of the remaining terrain.

    A positive `bias` asks for larger pieces, and a negative one for smaller. `names` renames the
    ordinary pieces, which are used if the club has no stock.
    """

    def __init__(
        self,
        state: State,
        opener: str,
        stock: TerrainStock | None,
        names: Mapping[str, str],
        bias: int,
    ) -> None:
        self._state, self._count = state, state.left_to_place("terrain")
        self._turns = list(islice(cycle((opener, state.opponent(opener))), self._count))
        if stock is None:
            self._options = _options(state, default_stock(state.scenario, _GROWTH**bias, names))
        else:
            self._options = _biased(_club_options(state, stock), self._count, bias)

    def __call__(self, dice: SeededRandom, misses: int) -> list[PlaceTerrain]:
        scenario = self._state.scenario
        spacing = tape.with_slack(scenario.terrain_gap, scenario).limit.length
        lane = max(_value_for_misses(_LANES, misses), spacing)
        sites = [_obstacle(shape, area(shape), lane) for shape in terrain_shapes(self._state)]
        sites += _fixed_obstacles(scenario, misses)
        chosen = dice.shuffled(self._options)[: self._count]
        if len(chosen) < self._count:
            raise self._no_room()
        pick = _picker(
            _value_for_misses(_PACKING_FRACTIONS, misses) if _is_crowded(scenario) else 1.0, dice
        )
        spare, pieces = Counter(self._turns), []
        for option in sorted(chosen, key=lambda option: -option.area):
            players = list(+spare)
            found = _open_spots(option, players, sites, scenario.median, pick, dice)
            found = found or _nested_spots(option, players, sites, dice)
            if not found:
                raise self._no_room()
            spot = max(found, key=lambda spot: _isolation(spot.footprint, sites))
            sites.append(_obstacle(spot.footprint, option.area, lane))
            pieces.append(PlaceTerrain(spot.owner, spot.footprint, option.name))
            spare.subtract(filter(None, [spot.owner]))
        return list(_in_turn(dice.shuffled(pieces), self._turns))

    def _no_room(self) -> NoLayout:
        return NoLayout("terrain", count=self._count, keys=_limiting_keys(self._state.scenario))


def _value_for_misses(figures: Sequence[float], misses: int) -> float:
    return figures[min(misses, len(figures) - 1)]


def _is_crowded(scenario: Scenario) -> bool:
    return bool(scenario.terrain_spacing or scenario.fixed_pieces or scenario.terrain_zone != "any")


def _limiting_keys(scenario: Scenario) -> tuple[str, ...]:
    limits = {
        "terrain-margin": scenario.terrain_margin,
        "terrain-spacing": scenario.terrain_spacing,
        "terrain-clearance": scenario.fixed_pieces and scenario.terrain_clearance,
        "terrain-zone": scenario.terrain_zone != "any",
    }
    return (*(key for key, limit in limits.items() if limit), "tolerance")


def _fixed_obstacles(scenario: Scenario, misses: int) -> list[_Obstacle]:
    """The fixed objectives as obstacles.

    With no clearance rule, they are dropped as a last resort.
    """
    if not scenario.terrain_clearance and not _value_for_misses(_LANES, misses):
        return []
    lane = tape.with_slack(scenario.clearance_gap, scenario).limit.length
    discs = scenario.fixed_pieces.values()
    return [_obstacle(Circle(disc.centre, 2 * disc.radius), 0.0, lane) for disc in discs]


def _in_turn(pieces: list[PlaceTerrain], turns: Sequence[str]) -> Iterator[PlaceTerrain]:
    """Assign the pieces to turns. Each player first places those that only they may place."""
    for player in turns:
        own = (piece for owner in (player, None) for piece in pieces if piece.player == owner)
        pieces.remove(piece := next(own))
        yield replace(piece, player=player, by=player)


def _picker(share: float, dice: SeededRandom) -> _Picker:
    def at_random(rows: _Indices, columns: _Indices) -> list[int]:
        return [dice.below(rows.size) for _ in range(_SITES_COMPARED)]

    if share == 1:
        return at_random
    east, north = dice.pick(SWEEPS)

    def swept(rows: _Indices, columns: _Indices) -> list[int]:
        in_turn = np.argsort(columns * east + rows * north, kind="stable")
        return [int(in_turn[dice.below(ceil(in_turn.size * share))])]

    return swept


def _open_spots(
    option: _Option,
    players: Sequence[str],
    others: Sequence[_Obstacle],
    median: float,
    pick: _Picker,
    dice: SeededRandom,
) -> list[_Spot]:
    """A few spots clear of the other pieces' bounds, in the half with less cover if possible."""
    cover = [other for other in others if other.area]
    north = more_than(_southern_lead(cover, median), 0) if cover else bool(dice.below(2))
    for orientation in dice.shuffled(option.orientations):
        free = np.full((len(orientation.ys), len(orientation.xs)), False)
        for player in players:
            free[orientation.rows[player]] = True
        reach = bounds(orientation.footprint)
        for _, box, _, lane in others:
            west, south, east, top = reach.shrunk(-lane - EPSILON)
            rows = _between(orientation.ys, box.south - top, box.north - south)
            free[rows, _between(orientation.xs, box.west - east, box.east - west)] = False
        middle = len(orientation.ys) // 2
        other_half = slice(middle) if north else slice(middle + 1, None)
        if np.count_nonzero(free[other_half]) < np.count_nonzero(free):
            free[other_half] = False
        ys, xs = np.nonzero(free)
        if ys.size:
            return [orientation.spot(int(xs[index]), int(ys[index])) for index in pick(ys, xs)]
    return []


def _between(marks: Sequence[float], low: float, high: float) -> slice:
    return slice(bisect_left(marks, low), bisect_right(marks, high))


def _nested_spots(
    option: _Option, players: Sequence[str], others: Sequence[_Obstacle], dice: SeededRandom
) -> list[_Spot]:
    """A spot within another piece's bounds but clear of the piece, as beside a diagonal river."""
    for _ in range(_NESTING_TRIES):
        orientation = dice.pick(option.orientations)
        column, row = dice.below(len(orientation.xs)), dice.below(len(orientation.ys))
        if not set(players).isdisjoint(orientation.open_to(row)):
            spot = orientation.spot(column, row)
            box = bounds(spot.footprint)
            if all(_is_clear_of(spot.footprint, box, other) for other in others):
                return [spot]
    return []


def _options(state: State, pieces: TerrainStock) -> list[_Option]:
    """The pieces that fit on the table in at least one orientation."""
    known = {}
    for piece in dict.fromkeys(pieces):
        ways = (_orientation(state, footprint) for footprint in orientations(piece.shape))
        fitting = [way for way in ways if way.xs and way.ys]
        known[piece] = _Option(piece.name, round(round_off_noise(area(piece.shape)), 3), fitting)
    return [known[piece] for piece in pieces if known[piece].orientations]


def _club_options(state: State, stock: TerrainStock) -> list[_Option]:
    left, count = unused(stock, state.terrain), state.left_to_place("terrain")
    if len(left) < count:
        raise NoLayout("few-pieces", count=count, left=len(left))
    options = _options(state, left)
    if len(options) < count:
        keys = _limiting_keys(state.scenario)
        raise NoLayout("large-pieces", count=count, left=len(options), keys=keys)
    return options


def _biased(options: list[_Option], count: int, bias: int) -> list[_Option]:
    """Drop some spare pieces: the smallest if the bias is positive, and the largest if negative."""
    spare = len(options) - count
    dropped = min(spare * abs(bias) // _FULL_BIAS, spare)
    return sorted(options, key=lambda option: option.area * bias)[dropped:]


def _orientation(state: State, footprint: Footprint) -> _Orientation:
    x, y = centre(footprint)

    def room(player: str | None) -> Box:
        return terrain_region(state, footprint, player).box.shrunk(state.scenario.tolerance)

    west, south, east, north = room(None)
    xs, ys = tape.marks(west - x, east - x), tape.marks(south - y, north - y)
    rooms = {player: room(player) for player in state.players}
    rows = {
        player: _between(ys, own.south - y - EPSILON, own.north - y + EPSILON)
        for player, own in rooms.items()
    }
    return _Orientation(footprint, xs, ys, rows)


def _obstacle(footprint: Footprint, size: float, lane: float) -> _Obstacle:
    return _Obstacle(footprint, bounds(footprint), size, lane)


def _southern_lead(sites: Sequence[_Obstacle], median: float) -> float:
    """Roughly how much more terrain the south half has than the north."""
    lead = 0.0
    for _, box, size, _ in sites:
        lead += size * max(-1, min(2 * (median - box.centre.y) / (box.north - box.south), 1))
    return lead


def _is_clear_of(footprint: Footprint, box: Box, other: _Obstacle) -> bool:
    # Most pairs are settled by their bounds, which is far quicker.
    west, south, east, north = box.intersection(other.box)
    return more_than(max(west - east, south - north), other.lane) or more_than(
        separation(footprint, other.footprint), other.lane
    )


def _isolation(footprint: Footprint, others: Sequence[_Obstacle]) -> float:
    x, y = bounds(footprint).centre
    centres = (other.box.centre for other in others)
    return round(
        round_off_noise(min(((x - at.x) ** 2 + (y - at.y) ** 2 for at in centres), default=0)), 3
    )
