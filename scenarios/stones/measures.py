"""The distance rules of set-up, which hold alike for a piece being placed and one surveyed."""

from collections.abc import Callable, Mapping, Sequence

from geometry import footprints
from geometry.compare import at_least, at_most, more_than
from geometry.discs import Disc, Point, gap
from geometry.footprints import Footprint
from scenarios.game import Fact, Finding
from scenarios.stones.state import LINES, Line, ModelId, State


def off_table(state: State, disc: Disc) -> Finding | None:
    edge, margin = _nearest_edge(state.settings.table.margins(disc.bounds))
    if at_least(margin, 0):
        return None
    return Finding("table.bounds", "", {"edge": edge, "over": -margin}, margin, 0.0, firm=True)


def misshapen(footprint: Footprint) -> Finding | None:
    flaw = footprints.flaw(footprint)
    if flaw is None:
        return None
    return Finding("terrain.shape", flaw.kind, {"at": flaw.at} if flaw.at else {}, firm=True)


def near_edge(state: State, footprint: Footprint) -> Finding | None:
    edge, margin = _nearest_edge(state.settings.table.margins(footprints.bounds(footprint)))
    limit = state.settings.terrain_margin
    if more_than(margin, limit):
        return None
    case = "" if at_least(margin, 0) else "off"
    return Finding("terrain.edge", case, {"edge": edge, "over": -margin}, margin, limit)


def _nearest_edge(margins: Mapping[str, float]) -> tuple[str, float]:
    return min(margins.items(), key=lambda item: item[1])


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
    if at_most(distances[nearest], 0):
        return None
    return Finding("component.terrain", "", {"other": nearest}, distances[nearest], 0.0, (nearest,))


def crowded_component(state: State, at: Point, others: Mapping[str, Disc]) -> Finding | None:
    limit = state.settings.component_spacing
    close = _too_close(state.component_disc(at), others, at_least, limit)
    return _crowded("component.spacing", close, limit)


def crowded_stone(
    state: State, colour: str, at: Point, others: Mapping[str, Disc]
) -> Finding | None:
    limit = state.settings.stone_spacing
    close = _too_close(state.stone_disc(at), others, more_than, limit)
    return _crowded("stone.spacing", close, limit, colour=colour)


def keeps_apart(state: State, line: Line, other: Line) -> bool:
    """Whether the spacing rule holds between stones of these two lines."""
    return state.settings.spacing == "all" or line == other


def off_line(state: State, y: float, line: Line) -> Finding | None:
    line_y, limit = line.y(state.settings), state.settings.tolerance
    if at_most(abs(y - line_y), limit):
        return None
    return Finding("stone.line", "off", {"line": line, "y": line_y}, abs(y - line_y), limit)


def nearest_line(state: State, y: float, lines: Sequence[Line] = LINES) -> Line:
    return min(lines, key=lambda line: abs(line.y(state.settings) - y))


def as_laid(state: State, at: Point, line: Line) -> Point:
    """Where the stone is recorded: on its line, if it is within the tolerance of it."""
    return at if off_line(state, at.y, line) else Point(at.x, line.y(state.settings))


def other_bases(state: State, model: ModelId | None) -> dict[str, Disc]:
    others = (other for other in state.living() if other.id != model)
    return {str(other.id): disc for other in others if (disc := other.disc)}


def overlapping_base(state: State, model: ModelId, base: Disc) -> Finding | None:
    """Measured as the depth of the overlap."""
    limit = state.settings.tolerance
    close = _too_close(base, other_bases(state, model), at_least, -limit)
    if not close:
        return None
    other = next(iter(close))
    return Finding("deploy.overlap", "", {"other": other}, -close[other], limit, tuple(close))


def _too_close(
    disc: Disc, others: Mapping[str, Disc], far_enough: Callable[[float, float], bool], limit: float
) -> dict[str, float]:
    """The gap to each piece that is not far enough, nearest first."""
    gaps = {name: gap(disc, other) for name, other in others.items()}
    close = (name for name in gaps if not far_enough(gaps[name], limit))
    return {name: gaps[name] for name in sorted(close, key=gaps.__getitem__)}


def _crowded(rule: str, close: Mapping[str, float], limit: float, **facts: Fact) -> Finding | None:
    if not close:
        return None
    other = next(iter(close))
    case = "" if at_least(close[other], 0) else "overlap"
    return Finding(rule, case, {**facts, "other": other}, close[other], limit, tuple(close))
