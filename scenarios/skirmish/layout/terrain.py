"""Stands the terrain about the table, spread out and clear of each other."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from itertools import cycle
from typing import NamedTuple

import numpy as np

from geometry.compare import HAIR, more_than, tidy
from geometry.discs import Box, Point
from geometry.footprints import Footprint, bounds, centre, separation
from geometry.surfaces import area
from scenarios.skirmish.actions import PlaceTerrain
from scenarios.skirmish.layout import tape
from scenarios.skirmish.layout.dice import Dice
from scenarios.skirmish.layout.no_layout import NoLayout
from scenarios.skirmish.layout.stock import TerrainStock, ordinary, stances, stood_at, unused
from scenarios.skirmish.setup.terrain import terrain_region
from scenarios.skirmish.state import State
from scenarios.skirmish.table import terrain_shapes

_LANES = (2.0, 2.0, 1.0, 0.0)  # The width kept between pieces, after each draw that did not fit.
_NESTING_TRIES = 40
_SITES_COMPARED = 4  # The loneliest is taken. More would push every piece to the edges.
_GROWTH = 1.2
_LEANS_TO_EXTREME = 3


class _Stance(NamedTuple):
    footprint: Footprint
    xs: list[float]  # Where its origin may go.
    ys: list[float]


class _Option(NamedTuple):
    name: str | None
    area: float
    stances: list[_Stance]


class _Site(NamedTuple):
    footprint: Footprint
    box: Box
    area: float


class TerrainDraws:
    """Draws of the terrain that is still to place.

    `lean` asks for larger pieces, or for smaller ones if it is negative. `names` renames the
    ordinary pieces, which are used if the club has no stock.
    """

    def __init__(
        self,
        state: State,
        opener: str,
        stock: TerrainStock | None,
        names: Mapping[str, str],
        lean: int,
    ) -> None:
        self._state, self._count = state, state.left_to_place("terrain")
        self._players = opener, state.opponent(opener)
        if stock is None:
            self._options = _options(state, ordinary(state.settings, _GROWTH**lean, names))
        else:
            self._options = _leaning(_club_options(state, stock), self._count, lean)

    def __call__(self, dice: Dice, misses: int) -> list[PlaceTerrain]:
        settings = self._state.settings
        lane = max(_LANES[min(misses, len(_LANES) - 1)], tape.berth(settings))
        sites = [_site(shape, area(shape)) for shape in terrain_shapes(self._state)]
        pieces = []
        chosen = dice.shuffled(self._options)[: self._count]
        for option in sorted(chosen, key=lambda option: -option.area):
            found = _open_sites(option, sites, lane, settings.median, dice)
            found = found or _nested_sites(option, sites, lane, dice)
            if not found:
                raise NoLayout("terrain", count=self._count, margin=settings.terrain_margin.length)
            sites.append(max(found, key=lambda site: _loneliness(site, sites)))
            pieces.append((sites[-1].footprint, option.name))
        turns = zip(cycle(self._players), dice.shuffled(pieces))
        return [PlaceTerrain(player, *piece, by=player) for player, piece in turns]


def _open_sites(
    option: _Option, others: Sequence[_Site], lane: float, median: float, dice: Dice
) -> list[_Site]:
    """A few sites whose bounds are clear of the others', in the half with less cover if it can."""
    north = more_than(_southern_lead(others, median), 0) if others else bool(dice.below(2))
    for stance in dice.shuffled(option.stances):
        west, south, east, top = bounds(stance.footprint).shrunk(-lane - HAIR)
        free = np.full((len(stance.ys), len(stance.xs)), True)
        for _, box, _ in others:
            rows = _between(stance.ys, box.south - top, box.north - south)
            free[rows, _between(stance.xs, box.west - east, box.east - west)] = False
        middle = len(stance.ys) // 2
        other_half = slice(middle) if north else slice(middle + 1, None)
        if np.count_nonzero(free[other_half]) < np.count_nonzero(free):
            free[other_half] = False
        if (cells := np.flatnonzero(free)).size:
            picks = (int(cells[dice.below(cells.size)]) for _ in range(_SITES_COMPARED))
            places = (divmod(cell, len(stance.xs)) for cell in picks)
            return [
                _site(stood_at(stance.footprint, Point(stance.xs[x], stance.ys[y])), option.area)
                for y, x in places
            ]
    return []


def _between(marks: Sequence[float], low: float, high: float) -> slice:
    return slice(bisect_left(marks, low), bisect_right(marks, high))


def _nested_sites(option: _Option, others: Sequence[_Site], lane: float, dice: Dice) -> list[_Site]:
    """A site within another piece's bounds but clear of the piece, as beside a diagonal river."""
    for _ in range(_NESTING_TRIES):
        stance = dice.pick(option.stances)
        shape = stood_at(stance.footprint, Point(dice.pick(stance.xs), dice.pick(stance.ys)))
        site = _site(shape, option.area)
        if all(_apart(site, other, lane) for other in others):
            return [site]
    return []


def _options(state: State, pieces: TerrainStock) -> list[_Option]:
    """The pieces that fit on the table one way or another."""
    known = {}
    for piece in dict.fromkeys(pieces):
        ways = (_stance(state, footprint) for footprint in stances(piece.shape))
        fitting = [way for way in ways if way.xs and way.ys]
        known[piece] = _Option(piece.name, round(tidy(area(piece.shape)), 3), fitting)
    return [known[piece] for piece in pieces if known[piece].stances]


def _club_options(state: State, stock: TerrainStock) -> list[_Option]:
    left, count = unused(stock, state.terrain), state.left_to_place("terrain")
    if len(left) < count:
        raise NoLayout("few-pieces", count=count, left=len(left))
    options = _options(state, left)
    if len(options) < count:
        margin = state.settings.terrain_margin.length
        raise NoLayout("large-pieces", count=count, left=len(options), margin=margin)
    return options


def _leaning(options: list[_Option], count: int, lean: int) -> list[_Option]:
    """Without some of the spare pieces at the wrong end of the sizes."""
    spare = len(options) - count
    dropped = min(spare * abs(lean) // _LEANS_TO_EXTREME, spare)
    return sorted(options, key=lambda option: option.area * lean)[dropped:]


def _stance(state: State, footprint: Footprint) -> _Stance:
    room = terrain_region(state, footprint).box.shrunk(state.settings.tolerance)
    x, y = centre(footprint)
    xs, ys = tape.marks(room.west - x, room.east - x), tape.marks(room.south - y, room.north - y)
    return _Stance(footprint, xs, ys)


def _site(footprint: Footprint, size: float) -> _Site:
    return _Site(footprint, bounds(footprint), size)


def _southern_lead(sites: Sequence[_Site], median: float) -> float:
    """Roughly how much more terrain the south half has than the north."""
    lead = 0.0
    for _, box, size in sites:
        lead += size * max(-1, min(2 * (median - box.centre.y) / (box.north - box.south), 1))
    return lead


def _apart(one: _Site, other: _Site, lane: float) -> bool:
    # Most pairs are settled by their bounds, which is far quicker.
    west, south, east, north = one.box.shared(other.box)
    return more_than(max(west - east, south - north), lane) or more_than(
        separation(one.footprint, other.footprint), lane
    )


def _loneliness(site: _Site, others: Sequence[_Site]) -> float:
    x, y = site.box.centre
    centres = (other.box.centre for other in others)
    return round(tidy(min(((x - at.x) ** 2 + (y - at.y) ** 2 for at in centres), default=0)), 3)
