"""Moving a question's pointer by the arrows, and zooming the map around it."""

from functools import partial

from geometry.discs import Point
from referee.dialogue.answers import inches_per_unit
from referee.dialogue.questions import Choice, Pointer
from referee.games.skirmish.text.directions import tape
from referee.language import display, tr

_MOST_ZOOM = 8
_STRIDES = {"in": 1, "cm": 2}  # Of an arrow key, before any zoom.


class Cursor:
    def __init__(self) -> None:
        self.zoom = 1
        self.centre = Point(0, 0)  # Of the view, once it is zoomed.
        self._fine = False  # For terminals that send Shift+arrow as the arrow alone.

    @property
    def stride(self) -> float:
        return self._stride(self._fine)

    def tools(self, pointer: Pointer) -> list[Choice]:
        other = tape(self._stride(not self._fine))
        zoom_in = tr("zoom in") if self.zoom < _MOST_ZOOM else ""
        zoom_out = tr("zoom out") if self.zoom > 1 else ""
        return [
            Choice("tool:steps", tr("steps of {step}", step=other), self._change_steps),
            Choice("tool:zoom-in", zoom_in, partial(self._zoom, pointer, 2)),
            Choice("tool:zoom-out", zoom_out, partial(self._zoom, pointer, 0.5)),
        ]

    def stepped(self, pointer: Pointer, east: int, north: int, *, fine: bool) -> Point:
        fine = fine or self._fine
        # A fine step may leave a stone's line.
        moving = Pointer(pointer.at) if fine else pointer
        return moving.moved(east, north, self._stride(fine))

    def _stride(self, fine: bool) -> float:
        return _STRIDES[display().unit] * inches_per_unit() / (_MOST_ZOOM if fine else self.zoom)

    def _change_steps(self) -> None:
        self._fine = not self._fine

    def _zoom(self, pointer: Pointer, factor: float) -> None:
        self.zoom, self.centre = int(self.zoom * factor), pointer.at
