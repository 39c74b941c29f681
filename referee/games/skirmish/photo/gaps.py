"""The margin of one distance in a photo. It is narrower than the sum of its ends' margins."""

from collections.abc import Mapping

from geometry.discs import Disc, Point
from geometry.sightings import gap_margin, offset_margin
from referee.games.skirmish.photo.pieces import MarkedPiece, rounded_up
from scenarios.skirmish.setup.distances import Distance
from scenarios.skirmish.state import State

_EAST, _NORTH = Point(1, 0), Point(0, 1)
_ACROSS = {"west": _EAST, "east": _EAST, "south": _NORTH, "north": _NORTH}


def margin_of(state: State, distance: Distance, pieces: Mapping[str, MarkedPiece]) -> float:
    piece = pieces[distance.piece]
    seen = piece.sightings[0]
    if distance.to == "edge":
        return rounded_up(_to_edge(state, piece))
    if distance.to == "median":
        return rounded_up(seen.margin_along(_NORTH))
    if distance.to == "terrain":
        return rounded_up(_to_outline(piece, pieces[distance.towards]))
    if piece.footprint:  # Any of its points may be the nearest to the other piece.
        return distance.margin
    other = pieces[distance.to]
    # All stones are the same size, so two on the same surface are at the same height.
    level = piece.mark.kind == "stone" and piece.elevation == other.elevation
    return rounded_up(gap_margin(seen, other.sightings[0], level=level))


def _to_edge(state: State, piece: MarkedPiece) -> float:
    """The margin of the gap to the edge, allowing for another point or edge being the nearest."""
    gaps = [
        (length, each.margin_along(_ACROSS[edge]))
        for each in piece.sightings
        for edge, length in state.scenario.table.margins(Disc(each.at).bounds).items()
    ]
    nearest, _ = min(gaps)
    return max(nearest - length + margin for length, margin in gaps)


def _to_outline(token: MarkedPiece, terrain: MarkedPiece) -> float:
    seen, level = token.sightings[0], token.elevation.terrain == terrain.name
    return max(offset_margin(seen, corner, level=level) for corner in terrain.sightings)
