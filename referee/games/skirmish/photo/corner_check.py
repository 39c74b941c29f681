"""Tells a misplaced corner from misplaced stones. A wrong corner shifts all the stones smoothly."""

from collections.abc import Sequence

import numpy as np

from geometry.camera import Array
from referee.games.skirmish.text import terms
from referee.language import tr
from referee.photo.problems import BadPhoto
from scenarios.skirmish.engine.faults import distances
from scenarios.skirmish.setup.distances import finding_on
from scenarios.skirmish.stones.state import StoneState
from scenarios.skirmish.stones.survey import surveyed_stones

_MIN_STONES = 11  # With fewer, moving the corners could explain almost any offsets.
_MAX_OUTLIERS = 2  # Stones that may really be off their lines.
_MAX_RESIDUAL_SHARE = 0.1  # As a share of the sum of the squared offsets.
_GAIN_BY_CHANCE = 0.03  # Fitting four corners always explains a little more than fitting one.


class DoubtfulCorners(BadPhoto):
    def __init__(self, corners: Sequence[str]) -> None:
        super().__init__(_say_doubt(corners))
        self.corners = corners


def check_corners(state: StoneState) -> None:
    """Raises `DoubtfulCorners` if wrong corners would explain why stones are off their lines."""
    stones, scenario = surveyed_stones(state), state.scenario
    rows = [
        (*at, at.y - stones[each.piece].line.y(scenario), finding_on(state, each) is not None)
        for each in distances(state)
        if each.to == "line" and (at := stones[each.piece].at)
    ]
    if len(rows) < _MIN_STONES:
        return
    x, y, offsets, at_fault = np.array(rows).T
    east, north = x / scenario.table_width, y / scenario.table_depth
    # A corner misplaced north or south shifts nearby stones. East or west, it bends the lines.
    bow = north * (1 - north)
    pulls = {
        "sw": (1 - east) * (1 - north),
        "se": east * (1 - north),
        "ne": east * north,
        "nw": (1 - east) * north,
    }
    left = {name: _residual_share([pull, bow], offsets, at_fault) for name, pull in pulls.items()}
    likeliest = min(left, key=left.__getitem__)
    by_one, by_all = left[likeliest], _residual_share([*pulls.values()], offsets, at_fault)
    if min(by_one, by_all) < _MAX_RESIDUAL_SHARE:
        raise DoubtfulCorners([likeliest] if by_one < by_all + _GAIN_BY_CHANCE else [*pulls])


def _residual_share(effects: Sequence[Array], offsets: Array, at_fault: Array) -> float:
    """The share of the squared offsets that the effects cannot explain, ignoring a few outliers."""
    rows, shares = np.column_stack(effects), [1.0]
    while len(shares) <= _MAX_OUTLIERS + 1 and len(rows) >= _MIN_STONES and at_fault.any():
        left = offsets - rows @ np.linalg.lstsq(rows, offsets, rcond=None)[0]
        shares.append(float(left @ left / (offsets @ offsets)))
        kept = np.arange(len(rows)) != abs(left).argmax()
        rows, offsets, at_fault = rows[kept], offsets[kept], at_fault[kept]
    return min(shares)


def _say_doubt(corners: Sequence[str]) -> str:
    if len(corners) > 1:
        return tr(
            "Many stones are off their lines alike, so the corners may be out. "
            "Check each corner and the mat's size."
        )
    (corner,) = corners
    return tr(
        "Many stones are off their lines alike, so a corner may be out. "
        "Check the {half}-{side} one first.",
        half=terms.compass_name("north" if corner.startswith("n") else "south"),
        side=terms.compass_name("east" if corner.endswith("e") else "west"),
    )
