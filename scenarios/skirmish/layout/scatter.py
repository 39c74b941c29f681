"""Scatters tokens that must keep apart: freely if there is room, packed if there is not."""

from collections.abc import Callable, Mapping, Sequence
from math import ceil
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from geometry.discs import Box, Point
from geometry.footprints import Circle, Footprint, Lengths, Mask
from geometry.regions import PointTest
from scenarios.skirmish.layout import tape
from scenarios.skirmish.layout.seeded_random import SeededRandom
from scenarios.skirmish.state import State
from scenarios.skirmish.table import terrain_shapes

_Key = TypeVar("_Key")

_MAX_SPOTS = 3_000  # A larger area is searched on a coarser grid.
FREE_DRAWS = 10
# After FREE_DRAWS failures, tokens are packed by sorting the spots along one direction. Each token
# takes a random spot from this leading fraction, which shrinks with further failures. A fraction of
# 0 takes the very first spot, which packs a line most tightly.
_PACKING_FRACTIONS = (0.3, 0.2, 0.2, 0.1, 0.1, 0.05, 0.05, 0.02, 0.0)
SWEEPS = [(east, north) for east in (-3, -1, 1, 3) for north in (-4, -1, 0, 1, 4)]
FROM_TERRAIN, FROM_EDGE = 1.0, 2.0  # Inches that a token keeps clear, if there is room.


class CandidateSpots(NamedTuple):
    """The spots of one half or one line, and how many tokens are to go there."""

    xs: Lengths
    ys: Lengths
    preferred: Mask  # The spots that a player would choose first.
    wanted: int

    def only(self, kept: Mask | NDArray[np.intp]) -> "CandidateSpots":
        return CandidateSpots(self.xs[kept], self.ys[kept], self.preferred[kept], self.wanted)

    def passing(self, tests: Sequence[PointTest]) -> "CandidateSpots":
        plot = self
        for test in tests:
            plot = plot.only(test(plot.xs, plot.ys))
        return plot


def grid(box: Box) -> tuple[Lengths, Lengths]:
    """The x and y of the points of a half-inch grid in the box."""
    xs, ys = tape.marks(box.west, box.east), tape.marks(box.south, box.north)
    stride = 1
    while len(xs[::stride]) * len(ys[::stride]) > _MAX_SPOTS:
        stride += 1
    across, up = np.meshgrid(np.array(xs[::stride]), np.array(ys[::stride]))
    return across.ravel(), up.ravel()


def scatter(
    plots: Mapping[_Key, CandidateSpots],
    keep_clear: Callable[[_Key, Point, _Key], Sequence[PointTest]],
    no_room: Callable[[_Key], Exception],
    dice: SeededRandom,
    misses: int,
) -> dict[_Key, list[Point]]:
    """Place each plot's tokens. The more draws have failed, the more tightly they are packed.

    `keep_clear` gives the tests that a token on one plot imposes on the spots of each plot.
    """
    left = {key: plot for key, plot in plots.items() if plot.wanted}
    choose = _free_choice(dice) if misses < FREE_DRAWS else _swept_choice(dice, misses)
    found: dict[_Key, list[Point]] = {key: [] for key in left}
    while left:
        for key, plot in left.items():
            if not plot.xs.size:
                raise no_room(key)
        rank, index = choose(list(left.values()))
        home = list(left)[rank]
        spot = Point(float(left[home].xs[index]), float(left[home].ys[index]))
        found[home].append(spot)
        left = {
            key: plot.passing(keep_clear(home, spot, key))
            for key, plot in left.items()
            if len(found[key]) < plot.wanted
        }
    return {key: dice.shuffled(tokens) for key, tokens in found.items()}


# Picks one of the sets of candidates, and one of its spots.
_Choice = Callable[[Sequence[CandidateSpots]], tuple[int, int]]


def _free_choice(dice: SeededRandom) -> _Choice:
    def choose(plots: Sequence[CandidateSpots]) -> tuple[int, int]:
        rank = min(range(len(plots)), key=lambda rank: plots[rank].xs.size)
        roomy = np.flatnonzero(plots[rank].preferred)
        if roomy.size:
            return rank, int(roomy[dice.below(roomy.size)])
        return rank, dice.below(plots[rank].xs.size)

    return choose


def _swept_choice(dice: SeededRandom, misses: int) -> _Choice:
    east, north = dice.pick(SWEEPS)
    share = _PACKING_FRACTIONS[min(misses - FREE_DRAWS, len(_PACKING_FRACTIONS) - 1)]

    def choose(plots: Sequence[CandidateSpots]) -> tuple[int, int]:
        reached = [plot.xs * east + plot.ys * north for plot in plots]
        rank = min(range(len(plots)), key=lambda rank: reached[rank].min())
        in_turn = np.argsort(reached[rank], kind="stable")
        return rank, int(in_turn[dice.below(ceil(in_turn.size * share))])

    return choose


def obstacles(state: State) -> list[Footprint]:
    """The shapes that stones and objectives avoid if possible, to stay within a base's reach."""
    size = state.scenario.component_size
    components = (Circle(piece.at, size) for piece in state.components if piece.at)
    return [*terrain_shapes(state), *components]
