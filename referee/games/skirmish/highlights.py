"""What a question highlights on the table. Each front end draws it in its own way."""

from collections.abc import Hashable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from geometry.discs import Point
from geometry.footprints import Footprint
from geometry.regions import Region
from scenarios.game import Finding


class Highlights(NamedTuple):
    ghost: Footprint | None = None  # The outline of the piece being positioned.
    legal: Sequence[Region] = ()  # The legal regions, which are shaded.
    marked: Sequence[str] = ()  # The pieces to highlight, by the names that findings use.
    pins: Mapping[Point, str] = MappingProxyType({})  # A character to draw at each point.
    lines: Sequence[Hashable] = ()  # The keys of the guide lines that the next piece may go on.
    faults: Sequence[Finding] = ()  # The rules that the action breaks.
    spot: Point | None = None  # Where that action puts its piece.

    @property
    def gap_at_fault(self) -> Finding | None:
        """The first of the faults that is about a distance."""
        return next((fault for fault in self.faults if "comparison" in fault.facts), None)


NO_HIGHLIGHTS = Highlights()
