"""Finds tokens by their likeness to examples in the same picture, whatever they are made of.

A token is a patch of some colour and size with an edge all round. An example gives the colour and
the size. The places that stand out in that colour are then compared with it, ring by ring.
"""

from collections.abc import Callable, Iterator, Sequence
from math import tau
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from geometry.camera import Camera
from geometry.discs import Point
from referee.photo.overhead import FloatArray, Overhead, overhead_view
from referee.photo.picture import Picture

Cells = NDArray[np.float64]  # Rows and columns of the view from above.

_RADII = np.geomspace(0.14, 0.8, 14)  # Inches: from a small cube to a large marker.
_UNIT_CIRCLE = np.array([(np.sin(turn), np.cos(turn)) for turn in np.arange(20) * tau / 20])
_RINGS = np.arange(0.1, 2.8, 0.15)  # In radii of the token.
_CORE, _BODY = _RINGS < 0.45, (_RINGS > 0.45) & (_RINGS < 0.9)
_NEAR, _RIM, _BEYOND = _RINGS < 1.7, (_RINGS > 1.2) & (_RINGS < 1.8), _RINGS > 1.8
_MAX_CANDIDATES = 40  # The most candidates to examine for each example.
_MAX_SEARCH_RADIUS = 2.0  # Inches from a tap.
# Offsets at which the mat's texture is sampled, in inches.
_TEXTURE_OFFSETS = np.linspace(-3, 3, 13)
_MIN_SIGNAL_TO_NOISE = 5.0  # A token's edge and contrast must be this many times the mat's texture.
_MIN_CONTRAST = 0.02
_SPECK, _SPECK_CONTRAST = 0.3, 0.08  # A patch below both this radius and contrast is just mat.
_MAX_SPILL = 0.13  # With more spill, a patch is the corner of something larger.
_BLACK_OFFSET = 10  # Levels added to each channel, so that noise gives black no hue.
_BRIGHTNESS_WEIGHT = 0.2  # The weight of brightness against hue. It is low, as shadows change it.


class TokenMatch(NamedTuple):
    example: int
    at: Point
    radius: float
    dissimilarity: float  # 0 is identical to the example; 1 or more is no match.
    within: float  # How far `at` may be from the centre, as when part of the token is hidden.


class _Features(NamedTuple):
    """Image features of candidate tokens. Each array has one row per candidate."""

    core: FloatArray
    body: FloatArray
    contrast: FloatArray  # Between the body's colour and the surrounding ground's.
    area: FloatArray  # The area that has the body's colour, as a multiple of the disc's area.
    spill: FloatArray  # The share of the surrounding ground that has the body's colour.
    edge: FloatArray  # The sharpness of the outline, on its fainter sides.
    rim: FloatArray  # How much darker the ground is close by than farther out, as with a base.


class TokenFinder:
    """Looks for tokens whose middles are at one height."""

    def __init__(self, picture: Picture, camera: Camera, height: float) -> None:
        self._view = overhead_view(picture, camera, height)
        self._colours = _colour_features(self._view)
        self._squares = np.einsum("...c,...c", self._colours, self._colours)

    def token_near(self, tapped: Point, reach: float) -> Point | None:
        """The middle of the clearest token within reach of a tap, if any stands out."""
        cells = min(reach, _MAX_SEARCH_RADIUS) * self._view.per_inch
        steps = np.arange(-round(cells), round(cells) + 1)
        offsets = np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
        centres = offsets + np.array(self._view.cell(tapped))
        radii = _RADII[3::2] * self._view.per_inch
        edges = np.array([_edge_strength(self._colours, centres, radius) for radius in radii])
        likely = np.exp(-(offsets**2).sum(axis=1) / cells**2)
        size, best = np.unravel_index((edges * likely).argmax(), edges.shape)
        if not self._stands_out(centres[best], float(radii[size])):
            return None
        return self._view.place(*centres[best].tolist())

    def _stands_out(self, centre: Cells, radius: float) -> bool:
        """Whether a patch is clearer than the mat's own specks and blotches."""
        steps = _TEXTURE_OFFSETS * self._view.per_inch
        around = centre + np.stack(np.meshgrid(steps, steps), axis=-1).reshape(-1, 2)
        grain = np.median(_edge_strength(self._colours, around, radius))
        looks = _features(self._colours, centre[None], radius)
        is_small = radius < _SPECK * self._view.per_inch
        least_contrast = _SPECK_CONTRAST if is_small else _MIN_CONTRAST
        return bool(
            looks.edge[0] > _MIN_SIGNAL_TO_NOISE * grain
            and looks.contrast[0] > max(_MIN_SIGNAL_TO_NOISE * grain, least_contrast)
            and looks.spill[0] < _MAX_SPILL
        )

    def find_similar(
        self, examples: Sequence[Point], rows_wanted: Callable[[float], bool]
    ) -> list[TokenMatch]:
        """The places that resemble each example, best first, within the wanted rows."""
        view, colours = self._view, self._colours
        wanted = np.array([rows_wanted(view.place(row, 0).y) for row in range(len(colours))])
        taps = np.array([view.cell(at) for at in examples])
        found = (
            likeness
            for number, outline in enumerate(_outlines(colours, taps, _RADII * view.per_inch))
            for likeness in self._matches_for(number, *outline, wanted)
        )
        return sorted(found, key=lambda likeness: likeness.dissimilarity)

    def _matches_for(
        self, number: int, tapped: Cells, radius: float, wanted: NDArray[np.bool_]
    ) -> Iterator[TokenMatch]:
        colours, inches = self._colours, radius / self._view.per_inch
        first = _features(colours, tapped[None], radius)
        body, leeway = first.body[0], float(np.clip(first.contrast[0] / 2, 0.015, 0.14))
        squares_apart = self._squares - np.einsum("...c,c", colours, 2 * body) + body @ body
        likeness = 1 / np.square(1 + squares_apart / leeway**2)
        example = _features(colours, _centred(likeness, tapped[None], radius), radius)
        standing_out = _box_blur(likeness, radius * 0.8) - _box_blur(likeness, radius * 2)
        standing_out[~wanted] = 0
        peaks = np.array(list(_peaks(standing_out, round(radius * 1.5)))).reshape(-1, 2)
        centres = _centred(likeness, peaks, radius)
        looks = _features(colours, centres, radius)
        withins = inches * (0.25 + np.minimum(abs(1 - looks.area / example.area), 1))
        for centre, unlikeness, within in zip(
            centres.tolist(), _dissimilarity(looks, example).tolist(), withins.tolist(), strict=True
        ):
            yield TokenMatch(number, self._view.place(*centre), inches, unlikeness, within)


def _colour_features(view: Overhead) -> FloatArray:
    """Each cell's shares of red, green and blue, and then its brightness."""
    levels = np.asarray(view.image, dtype=np.float32) + _BLACK_OFFSET
    total = levels[..., :1] + levels[..., 1:2] + levels[..., 2:]
    return np.concatenate([levels / total, _BRIGHTNESS_WEIGHT * np.log(total)], axis=-1)


def _sampled(grid: FloatArray, cells: Cells) -> FloatArray:
    (height, width), whole = grid.shape[:2], np.rint(cells).astype(int)
    indexes = whole[..., 0].clip(0, height - 1) * width + whole[..., 1].clip(0, width - 1)
    found: FloatArray = grid.reshape(height * width, *grid.shape[2:]).take(indexes, axis=0)
    return found


def _lengths(vectors: FloatArray) -> FloatArray:
    lengths: FloatArray = np.sqrt(np.einsum("...c,...c", vectors, vectors))
    return lengths


def _edge_strength(colours: FloatArray, centres: Cells, radius: float) -> FloatArray:
    """How much the colour changes across a circle around each centre, on its fainter sides."""
    inner, outer = (
        _sampled(colours, centres[..., None, :] + _UNIT_CIRCLE * reach)
        for reach in (radius * 0.85 - 0.7, radius * 1.15 + 0.7)
    )
    changes = np.sort(_lengths(inner - outer), axis=-1)
    edges: FloatArray = changes[..., : len(_UNIT_CIRCLE) * 2 // 3].mean(axis=-1)
    return edges


def _outlines(colours: FloatArray, taps: Cells, radii: Cells) -> Iterator[tuple[Cells, float]]:
    """The centre and radius of each tapped token.

    A faint token takes its size from the clear ones.
    """
    steps = np.linspace(-1, 1, 7)
    offsets = np.array([(row, column) for row in steps for column in steps])
    centres = taps[:, None] + offsets * (1.5 + radii[:, None, None, None] / 3)
    edges = np.array(
        [_edge_strength(colours, *circles) for circles in zip(centres, radii, strict=True)]
    )
    sharpest = edges.max(axis=2)
    together = sharpest.sum(axis=1)
    beside = np.pad(together, 1)
    is_edge = (together >= np.maximum(beside[:-2], beside[2:])) & (together >= together.max() / 2)
    usual = np.flatnonzero(is_edge)[-1]  # Smaller circles are symbols printed on the token.
    likely = np.exp(-(((np.arange(len(radii)) - usual) / 3) ** 2))
    for tap, size in enumerate((sharpest * likely[:, None]).argmax(axis=0)):
        yield centres[size, tap, edges[size, tap].argmax()], float(radii[size])


def _centred(likeness: FloatArray, centres: Cells, radius: float) -> Cells:
    rings = _RINGS[_RINGS < 1.4]
    offsets = rings[:, None, None] * _UNIT_CIRCLE * radius
    for _ in range(3):
        alike = _sampled(likeness, centres[:, None, None] + offsets)
        weights = (alike - alike.min(axis=(1, 2), keepdims=True) + 1e-6) * rings[:, None]
        centres = centres + np.tensordot(weights, offsets) / weights.sum(axis=(1, 2))[:, None]
    return centres


def _features(colours: FloatArray, centres: Cells, radius: float) -> _Features:
    rings = _sampled(
        colours, centres[:, None, None] + _RINGS[:, None, None] * _UNIT_CIRCLE * radius
    )
    core, body, rim, ground = (_median(rings[:, part]) for part in (_CORE, _BODY, _RIM, _BEYOND))
    contrast = _lengths(body - ground) + 1e-3
    leeway = np.minimum(contrast / 2, 0.2)[:, None, None]
    own = (_lengths(rings - body[:, None, None]) < leeway).mean(axis=2)
    area = own[:, _NEAR] @ _RINGS[_NEAR] * 2 * 0.15 + 0.02
    edge = _edge_strength(colours, centres, radius) + 1e-3
    darker = (ground[:, 3] - rim[:, 3]) / _BRIGHTNESS_WEIGHT
    return _Features(core, body, contrast, area, own[:, _BEYOND].mean(axis=1), edge, darker)


def _median(rings: FloatArray) -> FloatArray:
    """Each candidate's median colour. For so few samples, sorting is quicker than `np.median`."""
    places, count, around, channels = rings.shape
    ranked = np.sort(rings.reshape(places, count * around, channels), axis=1)
    middle: FloatArray = ranked[:, count * around // 2]
    return middle


def _dissimilarity(looks: _Features, example: _Features) -> FloatArray:
    """How unlike the example each place is, scaled by how much two like tokens may differ."""
    leeway = np.clip(example.contrast / 3, 0.02, 0.08)
    body, core = looks.body - example.body, looks.core - example.core
    differences = (
        _lengths(body[:, :3]) / leeway,
        _lengths(core[:, :3]) / leeway / 2,
        body[:, 3] / _BRIGHTNESS_WEIGHT / np.where(body[:, 3] < 0, 0.55, 0.4),
        np.log(looks.area / example.area) / 0.45,
        np.maximum(looks.spill - example.spill, 0) / 0.2,
        np.minimum(np.log(looks.edge / example.edge), 0) / 0.6,
        np.maximum(looks.rim - np.maximum(example.rim, 0), 0) / 0.5,
    )
    unlikeness: FloatArray = np.linalg.norm(differences, axis=0) / 3
    return unlikeness


def _box_blur(grid: FloatArray, reach: float) -> FloatArray:
    """The mean over a square around each cell."""
    half = max(round(reach), 1)
    side = 2 * half + 1
    sums = np.pad(grid, (half + 1, half), mode="edge").cumsum(axis=0)
    sums = (sums[side:] - sums[:-side]).cumsum(axis=1)
    means: FloatArray = (sums[:, side:] - sums[:, :-side]) / side**2
    return means


def _peaks(grid: FloatArray, apart: int) -> Iterator[Cells]:
    """The highest cells, no two of them close. It overwrites the grid."""
    tops = grid.max(axis=1)
    for _ in range(_MAX_CANDIDATES):
        row = int(tops.argmax())
        column = int(grid[row].argmax())
        if grid[row, column] <= 0:
            return
        yield np.array([row, column], dtype=float)
        rows = slice(max(row - apart, 0), row + apart + 1)
        grid[rows, max(column - apart, 0) : column + apart + 1] = 0
        tops[rows] = grid[rows].max(axis=1)
