"""The distance rules of set-up, which hold alike for a piece being placed and one surveyed.

A function named `…_rule` judges a length, however it was measured.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from operator import itemgetter

from geometry import footprints
from geometry.compare import at_least, at_most, more_than
from geometry.discs import Box, Disc, Point, gap
from geometry.footprints import Footprint
from scenarios.game import Finding
from scenarios.stones.actions import PieceKind
from scenarios.stones.state import HALVES, LINES, Half, Line, ModelId, State, SurveyedStone


def nearest_edge(state: State, bounds: Box) -> tuple[str, float]:
    return min(state.settings.table.margins(bounds).items(), key=itemgetter(1))


def off_table(state: State, disc: Disc) -> Finding | None:
    fault = bounds_rule(*nearest_edge(state, disc.bounds))
    return fault and replace(fault, firm=True)


def bounds_rule(edge: str, length: float) -> Finding | None:
    if at_least(length, 0):
        return None
    return Finding("table.bounds", "", {"edge": edge, "over": -length}, length, 0.0)


def misshapen(footprint: Footprint) -> Finding | None:
    flaw = footprints.flaw(footprint)
    if flaw is None:
        return None
    return Finding("terrain.shape", flaw.kind, {"at": flaw.at} if flaw.at else {}, firm=True)


def near_edge(state: State, footprint: Footprint) -> Finding | None:
    return edge_rule(state, *nearest_edge(state, footprints.bounds(footprint)))


def edge_rule(state: State, edge: str, length: float) -> Finding | None:
    limit = state.settings.terrain_margin
    if more_than(length, limit):
        return None
    case = "" if at_least(length, 0) else "off"
    return Finding("terrain.edge", case, {"edge": edge, "over": -length}, length, limit)


def terrain_pieces(state: State) -> dict[str, Footprint]:
    """Those that have a position."""
    numbered = enumerate(state.terrain, 1)
    return {f"terrain{number}": piece.footprint for number, piece in numbered if piece.footprint}


def component_pieces(state: State) -> dict[str, Disc]:
    """Those that have a position."""
    return {
        f"component{number}": state.component_disc(piece.at)
        for number, piece in enumerate(state.components, 1)
        if piece.at
    }


def component_halves(state: State) -> dict[str, Half | None]:
    numbered = enumerate(state.components, 1)
    return {f"component{number}": state.half_holding(piece) for number, piece in numbered}


def components_to_a_half(state: State) -> int:
    return state.settings.component_count // len(HALVES)


def surveyed_stones(state: State) -> dict[str, SurveyedStone]:
    return {f"stone{number}": stone for number, stone in enumerate(state.surveyed, 1)}


def places(state: State, kind: PieceKind) -> dict[int, Point]:
    """Where the pieces that have a position stand, by their index."""
    if kind == "terrain":
        shapes = enumerate(piece.footprint for piece in state.terrain)
        return {index: footprints.centre(shape) for index, shape in shapes if shape}
    spots = [piece.at for piece in (state.components if kind == "component" else state.surveyed)]
    return {index: at for index, at in enumerate(spots) if at}


def terrain_shapes(state: State) -> list[Footprint]:
    return [piece.footprint for piece in state.terrain if piece.footprint]


def all_terrain_known(state: State) -> bool:
    return len(terrain_shapes(state)) == state.settings.terrain_count


def off_terrain(state: State, at: Point) -> Finding | None:
    if not all_terrain_known(state):
        return None
    distances = {
        name: footprints.distance(shape, at) for name, shape in terrain_pieces(state).items()
    }
    nearest = min(distances, key=distances.__getitem__)
    return terrain_rule(nearest, distances[nearest])


def terrain_rule(terrain: str, length: float) -> Finding | None:
    if at_most(length, 0):
        return None
    return Finding("component.terrain", "", {"other": terrain}, length, 0.0, (terrain,))


def median_rule(length: float) -> Finding | None:
    return None if more_than(length, 0) else Finding("component.half", "median")


def crowded_component(state: State, at: Point, others: Mapping[str, Disc]) -> Finding | None:
    gaps = _gaps(state.component_disc(at), others)
    return nearest_of(component_spacing_rule(state, *each) for each in gaps)


def component_spacing_rule(state: State, other: str, length: float) -> Finding | None:
    limit = state.settings.component_spacing
    if at_least(length, limit):
        return None
    return Finding("component.spacing", _case(length), {"other": other}, length, limit, (other,))


def crowded_stone(
    state: State, colour: str, at: Point, others: Mapping[str, Disc]
) -> Finding | None:
    gaps = _gaps(state.stone_disc(at), others)
    return nearest_of(stone_spacing_rule(state, colour, *each) for each in gaps)


def stone_spacing_rule(state: State, colour: str, other: str, length: float) -> Finding | None:
    limit = state.settings.stone_spacing
    if more_than(length, limit):
        return None
    facts = {"colour": colour, "other": other}
    return Finding("stone.spacing", _case(length), facts, length, limit, (other,))


def nearest_of(findings: Iterable[Finding | None]) -> Finding | None:
    """Of one rule's findings, that for the nearest piece. It names all that are too close."""
    close = sorted(filter(None, findings), key=lambda finding: finding.measured or 0)
    if len(close) < 2:
        return close[0] if close else None
    return replace(close[0], pieces=tuple(piece for finding in close for piece in finding.pieces))


def keeps_apart(state: State, line: Line, other: Line) -> bool:
    """Whether the spacing rule holds between stones of these two lines."""
    return state.settings.spacing == "all" or line == other


def off_line(state: State, y: float, line: Line) -> Finding | None:
    return line_rule(state, line, abs(y - line.y(state.settings)))


def line_rule(state: State, line: Line, length: float) -> Finding | None:
    limit = state.settings.tolerance
    if at_most(length, limit):
        return None
    return Finding("stone.line", "off", {"line": line}, length, limit)


def nearest_line(state: State, y: float, lines: Sequence[Line] = LINES) -> Line:
    return min(lines, key=lambda line: abs(line.y(state.settings) - y))


def as_laid(state: State, at: Point, line: Line, margin: float = 0.0) -> Point:
    """Where the stone is recorded: on its line, if within the tolerance and its margin of it."""
    y = line.y(state.settings)
    return at if line_rule(state, line, abs(at.y - y) - margin) else Point(at.x, y)


def other_bases(state: State, model: ModelId | None) -> dict[str, Disc]:
    others = (other for other in state.living() if other.id != model)
    return {str(other.id): disc for other in others if (disc := other.disc)}


def overlapping_base(state: State, model: ModelId, base: Disc) -> Finding | None:
    """Measured as the depth of the overlap."""
    limit = state.settings.tolerance
    deepest = nearest_of(
        Finding("deploy.overlap", "", {"other": other}, length, limit, (other,))
        for other, length in _gaps(base, other_bases(state, model))
        if not at_least(length, -limit)
    )
    return deepest and replace(deepest, measured=-(deepest.measured or 0))


def _gaps(disc: Disc, others: Mapping[str, Disc]) -> list[tuple[str, float]]:
    return [(name, gap(disc, other)) for name, other in others.items()]


def _case(length: float) -> str:
    return "" if at_least(length, 0) else "overlap"
