"""The rulers around the sheet's map. Each counts from both ends, as the readings do."""

from collections.abc import Iterator
from itertools import count, takewhile

from geometry.compare import at_most
from geometry.lengths import read_length
from referee.drawing.shapes import GREY, INK, Paint, Shape, Text, line
from referee.games.skirmish.scene.tape_readings import edge_letter
from referee.language import display

RULER_MARGIN = 20.0
_STEPS = 1, 2, 5, 10, 20, 50, 100
_MIN_TICK_GAP, _MIN_LABEL_GAP = 3.5, 16.0
_TICK = Paint(stroke=INK, width=0.4)


def rulers(width: float, height: float, scale: float) -> Iterator[Shape]:
    """Draw rulers round a map whose top left is the origin. `scale` is in points per inch."""
    unit = scale * (read_length(f"1{display().unit}") or 1)
    for along, figure in _ticks(width, unit):
        for edge, out in (0.0, -1), (height, 1):
            yield line((along, edge), (along, edge + out * (3.5 if figure else 2)), _TICK)
            if figure:
                yield Text(along, edge + out * 7.5, figure, 5.5, "middle", colour=GREY)
    for along, figure in _ticks(height, unit):
        for edge, out in (0.0, -1), (width, 1):
            yield line((edge, along), (edge + out * (3.5 if figure else 2), along), _TICK)
            if figure:
                yield Text(edge + out * 8, along, figure, 5.5, "middle", colour=GREY)
    letters = {
        "north": (width / 2, -16.0),
        "south": (width / 2, height + 16),
        "west": (-17.0, height / 2),
        "east": (width + 17, height / 2),
    }
    for name, (x, y) in letters.items():
        yield Text(x, y, edge_letter(name), 8, "middle", bold=True)


def _ticks(extent: float, unit: float) -> Iterator[tuple[float, str]]:
    """Yield each tick's position and its label, which may be empty."""
    step = next((n for n in _STEPS if n * unit >= _MIN_TICK_GAP), _STEPS[-1])
    every = next((n for n in _STEPS if not n % step and n * unit >= _MIN_LABEL_GAP), step * 5)
    for units in takewhile(lambda n: at_most(n * unit, extent / 2), count(step, step)):
        near, far = units * unit, extent - units * unit
        same = at_most(far, near)
        crowded = not same and far - near < _MIN_LABEL_GAP / 1.5
        for along in (near,) if same else (near, far):
            yield along, "" if units % every or crowded else str(units)
