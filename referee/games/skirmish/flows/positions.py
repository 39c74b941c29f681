"""A position on the table: reading it as it is typed, and saying it as a tape would."""

from typing import NamedTuple

from geometry import footprints
from geometry.compare import tidy
from geometry.discs import Box, Disc, Point
from geometry.footprints import Footprint
from referee.dialogue.answers import measurer
from referee.dialogue.questions import Pointer, note
from referee.games.skirmish.text import terms
from referee.language import coordinate, position, tr
from referee.wording.verdicts import Remark
from scenarios import coordinates
from scenarios.skirmish.actions import FarEdge
from scenarios.skirmish.grammar import edges_read
from scenarios.words import Words


class GivenPosition(NamedTuple):
    at: Point
    edges: tuple[FarEdge, ...] = ()


def read_position(text: str, table: Box, pointer: Pointer) -> GivenPosition:
    """Where the pointer keeps to lines, one figure is enough: it is on the nearest of them."""

    def read(words: Words) -> GivenPosition:
        first = coordinates.maybe_coordinate(words, table) or words.fail()
        if pointer.lines and words.peek() is None and first.axis != "y":
            at = Point(first.value, pointer.line_nearest(pointer.at.y))
        else:
            second = coordinates.maybe_coordinate(words, table) or words.fail()
            at = coordinates.paired(first, second)
        return GivenPosition(at, edges_read(words))

    return measurer(read)(text)


def on_table(table: Box, point: Point) -> Point:
    x, y = min(max(point.x, 0.0), table.east), min(max(point.y, 0.0), table.north)
    return Point(tidy(x), tidy(y))


def say_position(table: Box, at: Point, shape: Footprint | None = None) -> Remark:
    """The position, and what a tape would read from the two nearest edges."""
    text = f"{position(at)}  {_from_edges(table, Disc(at).bounds)}"
    if shape:
        readings = _from_edges(table, footprints.bounds(shape))
        text += "  " + tr("outline: {readings}", readings=readings)
    return note(text)


def _from_edges(table: Box, box: Box) -> str:
    margins = table.margins(box)
    edges = (min(pair, key=margins.__getitem__) for pair in (("west", "east"), ("south", "north")))
    return " ".join(
        terms.compass_name(edge)[0].upper() + coordinate(margins[edge]) for edge in edges
    )
