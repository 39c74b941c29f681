"""Stands the terrain about the table, spread out and clear of each other."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from geometry.compare import more_than, tidy
from geometry.discs import Box, Point
from geometry.footprints import Footprint, bounds, centre, separation
from geometry.surfaces import area
from scenarios.stones import spots
from scenarios.stones.actions import PlaceTerrain
from scenarios.stones.layout import tape
from scenarios.stones.layout.collection import Collection, ordinary, stances, stood_at, unused
from scenarios.stones.layout.dice import Dice
from scenarios.stones.layout.no_layout import NoLayout
from scenarios.stones.state import State

_LANES = (2.0, 2.0, 1.0, 0.0)  # The width kept between pieces, after each draw that did not fit.
_TRIES = 60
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
    ordinary pieces, which are used if the club has no collection.
    """

    def __init__(
        self,
        state: State,
        opener: str,
        collection: Collection | None,
        names: Mapping[str, str],
        lean: int,
    ) -> None:
        self._state, self._count = state, state.left_to_place("terrain")
        self._players = opener, state.opponent(opener)
        if collection is None:
            self._options = _options(state, ordinary(state.settings, _GROWTH**lean, names))
        else:
            self._options = _leaning(_club_options(state, collection), self._count, lean)

    def __call__(self, dice: Dice, misses: int) -> list[PlaceTerrain]:
        settings = self._state.settings
        lane = max(_LANES[min(misses, len(_LANES) - 1)], tape.drift(settings))
        sites = [_site(piece.footprint, area(piece.footprint)) for piece in self._state.terrain]
        pieces = []
        chosen = dice.shuffled(self._options)[: self._count]
        for option in sorted(chosen, key=lambda option: -option.area):
            found = list(islice(self._free_sites(option, sites, lane, dice), _SITES_COMPARED))
            if not found:
                break
            sites.append(max(found, key=lambda site: _loneliness(site, sites)))
            pieces.append((sites[-1].footprint, option.name))
        if len(pieces) < self._count:
            raise NoLayout("terrain", count=self._count, margin=settings.terrain_margin)
        turns = zip(cycle(self._players), dice.shuffled(pieces))
        return [PlaceTerrain(player, *piece, by=player) for player, piece in turns]

    def _free_sites(
        self, option: _Option, others: Sequence[_Site], lane: float, dice: Dice
    ) -> Iterator[_Site]:
        """Sites in the half with less cover, and in either once that half looks full."""
        median = self._state.settings.median
        north = more_than(_southern_lead(others, median), 0) if others else bool(dice.below(2))
        for tried in range(_TRIES):
            stance = dice.pick(option.stances)
            middle = len(stance.ys) // 2
            ys = stance.ys[middle:] if north else stance.ys[: middle + 1]
            spot = Point(dice.pick(stance.xs), dice.pick(ys if tried < _TRIES / 2 else stance.ys))
            site = _site(stood_at(stance.footprint, spot), option.area)
            if all(_apart(site, other, lane) for other in others):
                yield site


def _options(state: State, pieces: Collection) -> list[_Option]:
    """The pieces that fit on the table one way or another."""
    known = {}
    for piece in dict.fromkeys(pieces):
        ways = (_stance(state, footprint) for footprint in stances(piece.shape))
        fitting = [way for way in ways if way.xs and way.ys]
        known[piece] = _Option(piece.name, round(tidy(area(piece.shape)), 3), fitting)
    return [known[piece] for piece in pieces if known[piece].stances]


def _club_options(state: State, collection: Collection) -> list[_Option]:
    left, count = unused(collection, state.terrain), state.left_to_place("terrain")
    if len(left) < count:
        raise NoLayout("few-pieces", count=count, left=len(left))
    options = _options(state, left)
    if len(options) < count:
        margin = state.settings.terrain_margin
        raise NoLayout("large-pieces", count=count, left=len(options), margin=margin)
    return options


def _leaning(options: list[_Option], count: int, lean: int) -> list[_Option]:
    """Without some of the spare pieces at the wrong end of the sizes."""
    spare = len(options) - count
    dropped = min(spare * abs(lean) // _LEANS_TO_EXTREME, spare)
    return sorted(options, key=lambda option: option.area * lean)[dropped:]


def _stance(state: State, footprint: Footprint) -> _Stance:
    room = spots.terrain_region(state, footprint).box.shrunk(state.settings.tolerance)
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
