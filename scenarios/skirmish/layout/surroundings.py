"""What a stone or an objective keeps away from if there is room, so that a base can reach it."""

from geometry.footprints import Circle, Footprint
from scenarios.skirmish.state import State
from scenarios.skirmish.table import terrain_shapes

FROM_TERRAIN, FROM_EDGE = 1.0, 2.0


def obstacles(state: State) -> list[Footprint]:
    size = state.scenario.component_size
    components = (Circle(piece.at, size) for piece in state.components if piece.at)
    return [*terrain_shapes(state), *components]
