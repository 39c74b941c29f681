"""Finds tokens by their likeness to examples in the same picture, whatever they are made of.

A token is a patch of some colour and size that ends on every side. An example gives the colour and
the size. The places that stand out in that colour are then compared with it, ring by ring.
"""

from collections.abc import Callable, Iterator, Sequence
from math import log, sqrt, tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometry.camera import Camera
from geometry.discs import Point
from referee.photo.overhead import Levels, Overhead, from_above
from referee.photo.picture import Picture

Cells = NDArray[np.float64]  # Rows and columns of the view from above.

_RADII = np.geomspace(0.14, 0.8, 14)  # Inches: from a small cube to a large marker.
_AROUND = np.array([(np.sin(turn), np.cos(turn)) for turn in np.arange(20) * tau / 20])
_RINGS = np.arange(0.1, 2.8, 0.15)  # In radii of the token.
_CORE, _BODY = _RINGS < 0.45, (_RINGS > 0.45) & (_RINGS < 0.9)
_NEAR, _RIM, _BEYOND = _RINGS < 1.7, (_RINGS > 1.2) & (_RINGS < 1.8), _RINGS > 1.8
_LOOKED_AT = 40  # Places for each example.
_LONGEST_REACH = 2.0  # Inches from a tap.
_DARKNESS = 10  # Levels added to each channel, so that noise gives black no hue.
_BRIGHTNESS = 0.2  # Its weight beside hue, which a shadow changes far less.


class Likeness(NamedTuple):
    example: int
    at: Point
    radius: float
    unlikeness: float  # 0 for a twin, and 1 for what may as well be something else.
    within: float  # How far `at` may be from the centre, as when part of the token is hidden.


class _Look(NamedTuple):
    """What is seen around one place."""

    core: Levels
    body: Levels
    contrast: float  # Between its body and the ground.
    area: float  # Of its own colour, in its disc's.
    spill: float  # The share of the ground around it that has its colour.
    edge: float  # How sharply it ends, on its fainter sides.
    rim: float  # How much darker it is just around it than farther out, as on a base.


class Finder:
    """Looks for tokens whose middles are at one height."""

    def __init__(self, picture: Picture, camera: Camera, height: float) -> None:
        self._view = from_above(picture, camera, height)
        self._colours = _colours(self._view)

    def token_near(self, tapped: Point, reach: float) -> Point:
        """The middle of the plainest token that a bare finger may have meant."""
        cells = min(reach, _LONGEST_REACH) * self._view.per_inch
        steps = np.arange(-round(cells), round(cells) + 1)
        offsets = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
        centres = offsets + np.array(self._view.cell(tapped))
        radii = _RADII[3::2] * self._view.per_inch
        edges = np.max([_edges(self._colours, centres, radius) for radius in radii], axis=0)
        likely = np.exp(-(offsets**2).sum(axis=1) / cells**2)
        return self._view.place(*centres[(edges * likely).argmax()].tolist())

    def alike(
        self, examples: Sequence[Point], rows_wanted: Callable[[float], bool]
    ) -> list[Likeness]:
        """What looks like each example, likest first, at any y that is wanted."""
        view, colours = self._view, self._colours
        wanted = np.array([rows_wanted(view.place(row, 0).y) for row in range(len(colours))])
        taps = np.array([view.cell(at) for at in examples])
        found = (
            likeness
            for number, outline in enumerate(_outlines(colours, taps, _RADII * view.per_inch))
            for likeness in _alike(view, colours, wanted, number, *outline)
        )
        return sorted(found, key=lambda likeness: likeness.unlikeness)


def _colours(view: Overhead) -> Levels:
    """Each cell's shares of red, green and blue, and then its brightness."""
    levels = np.asarray(view.image, dtype=np.float32) + _DARKNESS
    total = levels[..., :1] + levels[..., 1:2] + levels[..., 2:]
    return np.concatenate([levels / total, _BRIGHTNESS * np.log(total)], axis=-1)


def _alike(
    view: Overhead,
    colours: Levels,
    wanted: NDArray[np.bool_],
    number: int,
    tapped: Cells,
    radius: float,
) -> Iterator[Likeness]:
    example = _look(colours, tapped, radius)
    offsets = colours - example.body
    leeway = min(max(example.contrast / 2, 0.015), 0.14)
    likeness = 1 / (1 + np.einsum("...c,...c", offsets, offsets) / leeway**2) ** 2
    example = _look(colours, _centred(likeness, tapped, radius), radius)
    standing_out = _mean_within(likeness, radius * 0.8) - _mean_within(likeness, radius * 2)
    standing_out[~wanted] = 0
    for peak in _peaks(standing_out, round(radius * 1.5)):
        centre = _centred(likeness, peak, radius)
        look, inches = _look(colours, centre, radius), radius / view.per_inch
        within = inches * (0.25 + min(abs(1 - look.area / example.area), 1))
        yield Likeness(number, view.place(*centre), inches, _unlikeness(look, example), within)


def _sampled(grid: Levels, cells: Cells) -> Levels:
    rows, columns = np.moveaxis(np.rint(cells).astype(int), -1, 0)
    found: Levels = grid[rows.clip(0, grid.shape[0] - 1), columns.clip(0, grid.shape[1] - 1)]
    return found


def _edges(colours: Levels, centres: Cells, radius: float) -> Levels:
    """How much the colour changes across a circle around each centre, on its fainter sides."""
    inner, outer = (
        _sampled(colours, centres[..., None, :] + _AROUND * reach)
        for reach in (radius * 0.85 - 0.7, radius * 1.15 + 0.7)
    )
    changes = np.sort(np.linalg.norm(inner - outer, axis=-1), axis=-1)
    edges: Levels = changes[..., : len(_AROUND) * 2 // 3].mean(axis=-1)
    return edges


def _outlines(colours: Levels, taps: Cells, radii: Cells) -> Iterator[tuple[Cells, float]]:
    """The centre and radius of each tapped token. Plain ones tell a faint one's size, roughly."""
    steps = np.linspace(-1, 1, 7)
    offsets = np.array([(row, column) for row in steps for column in steps])
    centres = taps[:, None] + offsets * (1.5 + radii[:, None, None, None] / 3)
    edges = np.array([_edges(colours, *circles) for circles in zip(centres, radii, strict=True)])
    sharpest = edges.max(axis=2)
    together = sharpest.sum(axis=1)
    beside = np.pad(together, 1)
    is_edge = (together >= np.maximum(beside[:-2], beside[2:])) & (together >= together.max() / 2)
    usual = np.flatnonzero(is_edge)[-1]  # One that is farther in is a sign printed on the token.
    likely = np.exp(-(((np.arange(len(radii)) - usual) / 3) ** 2))
    for tap, size in enumerate((sharpest * likely[:, None]).argmax(axis=0)):
        yield centres[size, tap, edges[size, tap].argmax()], float(radii[size])


def _centred(likeness: Levels, centre: Cells, radius: float) -> Cells:
    rings = _RINGS[_RINGS < 1.4]
    offsets = rings[:, None, None] * _AROUND * radius
    for _ in range(3):
        alike = _sampled(likeness, centre + offsets)
        weights = (alike - alike.min() + 1e-6) * rings[:, None]
        centre = centre + np.tensordot(weights, offsets) / weights.sum()
    return centre


def _look(colours: Levels, centre: Cells, radius: float) -> _Look:
    rings = _sampled(colours, centre + _RINGS[:, None, None] * _AROUND * radius)
    core, body, rim, ground = (
        np.median(rings[part], axis=(0, 1)) for part in (_CORE, _BODY, _RIM, _BEYOND)
    )
    contrast = float(np.linalg.norm(body - ground)) + 1e-3
    own = (np.linalg.norm(rings - body, axis=-1) < min(contrast / 2, 0.2)).mean(axis=1)
    area = float(own[_NEAR] @ _RINGS[_NEAR]) * 2 * 0.15 + 0.02
    edge = float(_edges(colours, centre, radius)) + 1e-3
    darker = float(ground[3] - rim[3]) / _BRIGHTNESS
    return _Look(core, body, contrast, area, float(own[_BEYOND].mean()), edge, darker)


def _unlikeness(look: _Look, example: _Look) -> float:
    """Each difference is counted in what two tokens of one make may well differ by."""
    leeway = min(max(example.contrast / 3, 0.02), 0.08)
    body, core = look.body - example.body, look.core - example.core
    differences = (
        np.linalg.norm(body[:3]) / leeway,
        np.linalg.norm(core[:3]) / leeway / 2,
        body[3] / _BRIGHTNESS / (0.55 if body[3] < 0 else 0.4),
        log(look.area / example.area) / 0.45,
        max(look.spill - example.spill, 0) / 0.2,
        min(log(look.edge / example.edge), 0) / 0.6,
        max(look.rim - max(example.rim, 0), 0) / 0.5,
    )
    return sqrt(sum(difference**2 for difference in differences)) / 3


def _mean_within(grid: Levels, reach: float) -> Levels:
    """The mean over a square around each cell."""
    half = max(round(reach), 1)
    side = 2 * half + 1
    sums = np.pad(grid, (half + 1, half), mode="edge").cumsum(axis=0)
    sums = (sums[side:] - sums[:-side]).cumsum(axis=1)
    means: Levels = (sums[:, side:] - sums[:, :-side]) / side**2
    return means


def _peaks(grid: Levels, apart: int) -> Iterator[Cells]:
    """The highest cells, no two of them close. The grid is used up."""
    tops = grid.max(axis=1)
    for _ in range(_LOOKED_AT):
        row = int(tops.argmax())
        column = int(grid[row].argmax())
        if grid[row, column] <= 0:
            return
        yield np.array([row, column], dtype=float)
        rows = slice(max(row - apart, 0), row + apart + 1)
        grid[rows, max(column - apart, 0) : column + apart + 1] = 0
        tops[rows] = grid[rows].max(axis=1)
