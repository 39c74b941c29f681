"""Moving a question's pointer by the arrows, and zooming the map around it."""

from functools import partial

from geometry.discs import Point
from referee.dialogue.answers import inches_per_unit
from referee.dialogue.questions import Pointer
from referee.language import coordinate, display, tr
from referee.tui.view import Tool

_MOST_ZOOM = 8
_STRIDES = {"in": 1, "cm": 2}  # Of an arrow key, before any zoom.
_ARROWS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}


class Cursor:
    def __init__(self) -> None:
        self.zoom = 1
        self.centre = Point(0, 0)  # Of the view, once it is zoomed.
        self._fine = False  # For terminals that send Shift+arrow as the arrow alone.

    @property
    def stride(self) -> float:
        return self._stride(self._fine)

    def tools(self, pointer: Pointer) -> list[Tool]:
        label = tr("move {step}", step=coordinate(self.stride))
        tools: list[Tool] = []
        for key, way in _ARROWS.items():
            step = partial(self._step, pointer, *way)
            tools += [
                Tool([key], "" if tools else label, partial(step, fine=self._fine)),
                Tool([f"shift+{key}"], "", partial(step, fine=True)),
            ]
        return [
            *tools,
            Tool("=", tr("coarse") if self._fine else tr("fine"), self._change_steps),
            Tool(("+", "wheel+up"), tr("zoom in"), partial(self._zoom, pointer, 2)),
            Tool(("-", "wheel+down"), tr("out"), partial(self._zoom, pointer, 0.5)),
        ]

    def _stride(self, fine: bool) -> float:
        return _STRIDES[display().unit] * inches_per_unit() / (_MOST_ZOOM if fine else self.zoom)

    def _step(self, pointer: Pointer, east: int, north: int, *, fine: bool) -> Point:
        # A fine step may leave a stone's line.
        moving = Pointer(pointer.at) if fine else pointer
        return moving.moved(east, north, self._stride(fine))

    def _change_steps(self) -> None:
        self._fine = not self._fine

    def _zoom(self, pointer: Pointer, factor: float) -> None:
        self.zoom, self.centre = min(max(int(self.zoom * factor), 1), _MOST_ZOOM), pointer.at
