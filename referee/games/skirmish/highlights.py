"""What a question lays over the table, for each front end to draw in its own way."""

from collections.abc import Hashable, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from geometry.discs import Point
from geometry.footprints import Footprint
from geometry.regions import Region
from scenarios.game import Finding


class Highlights(NamedTuple):
    ghost: Footprint | None = None  # The piece that is being pointed with.
    legal: Sequence[Region] = ()  # The ground to shade.
    marked: Sequence[str] = ()  # Pieces, as findings name them.
    pins: Mapping[Point, str] = MappingProxyType({})  # A character for each point.
    lines: Sequence[Hashable] = ()  # The keys of the guides that are open to the next piece.
    faults: Sequence[Finding] = ()  # What the rules have against the action.
    spot: Point | None = None  # Where that action puts its piece.

    @property
    def gap_at_fault(self) -> Finding | None:
        """The first of the faults that is about a distance."""
        return next((fault for fault in self.faults if "comparison" in fault.facts), None)


NO_HIGHLIGHTS = Highlights()
