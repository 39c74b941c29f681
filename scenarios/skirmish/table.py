"""The table's edges, and the terrain, components and bases that stand on it."""

from dataclasses import replace
from operator import itemgetter

from geometry.compare import at_least
from geometry.discs import Box, Disc, Point, gap
from geometry.footprints import Footprint
from scenarios.game import Finding
from scenarios.skirmish.gaps import merge_into_nearest
from scenarios.skirmish.state import Half, ModelId, PieceKind, State, parse_piece_name


def nearest_edge(state: State, bounds: Box) -> tuple[str, float]:
    return min(state.scenario.table.margins(bounds).items(), key=itemgetter(1))


def off_table(state: State, disc: Disc) -> Finding | None:
    fault = bounds_rule(*nearest_edge(state, disc.bounds))
    return fault and replace(fault, overrulable=False)


def bounds_rule(edge: str, length: float) -> Finding | None:
    if at_least(length, 0):
        return None
    return Finding("table.bounds", "", {"edge": edge, "over": -length}, length, 0.0)


def terrain_pieces(state: State) -> dict[str, Footprint]:
    """The terrain footprints that are known, by name."""
    numbered = enumerate(state.terrain, 1)
    return {f"terrain{number}": piece.footprint for number, piece in numbered if piece.footprint}


def terrain_shapes(state: State) -> list[Footprint]:
    return [piece.footprint for piece in state.terrain if piece.footprint]


def all_terrain_known(state: State) -> bool:
    """Whether the scenario has terrain, and all of it has a position."""
    return 0 < len(terrain_shapes(state)) == state.scenario.terrain_count


def component_pieces(state: State) -> dict[str, Disc]:
    """The components that have a position, by name."""
    return {
        f"component{number}": state.component_disc(piece.at)
        for number, piece in enumerate(state.components, 1)
        if piece.at
    }


def component_halves(state: State) -> dict[str, Half | None]:
    numbered = enumerate(state.components, 1)
    return {f"component{number}": state.half_holding(piece) for number, piece in numbered}


def places(state: State, kind: PieceKind) -> dict[int, Point]:
    """Where the pieces that have a position stand, by their index."""
    return {index: piece.at for index, piece in enumerate(state.pieces(kind)) if piece.at}


def place_of(state: State, name: str) -> Point:
    kind, index = parse_piece_name(name)
    return places(state, kind)[index]


def other_bases(state: State, model: ModelId | None) -> dict[str, Disc]:
    others = (other for other in state.living() if other.id != model)
    return {str(other.id): disc for other in others if (disc := other.disc)}


def overlapping_base(state: State, model: ModelId, base: Disc) -> Finding | None:
    """Check the base against the others. The finding's `measured` is the deepest overlap."""
    limit = state.scenario.tolerance
    deepest = merge_into_nearest(
        Finding("deploy.overlap", "", {"other": name}, gap(base, other), limit, (name,))
        for name, other in other_bases(state, model).items()
        if not at_least(gap(base, other), -limit)
    )
    return deepest and replace(deepest, measured=-(deepest.measured or 0))
