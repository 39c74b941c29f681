"""Proposes a legal, fair set-up that the players can copy with a tape measure.

A seed gives the same table everywhere. So all chance comes from `SeededRandom`, nothing depends on
the order of a set, and a computed length is rounded or put through `geometry.compare` before it
decides anything.
"""

from scenarios.skirmish.layout.fairness import Fairness
from scenarios.skirmish.layout.no_layout import NoLayout
from scenarios.skirmish.layout.search import Layout, lay_out
from scenarios.skirmish.layout.stock import TerrainStock

__all__ = ["Fairness", "Layout", "NoLayout", "TerrainStock", "lay_out"]
