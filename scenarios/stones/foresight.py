"""Warnings about a set-up that is about to get stuck, given while it can still be put right."""

from geometry.footprints import bounds
from geometry.packing import lacks_room
from scenarios.game import Finding
from scenarios.stones import measures, spots, turns
from scenarios.stones.state import HALVES, Half, State


def cramped_halves(state: State) -> list[Half]:
    """The halves whose terrain, as it stands, has no room for their components."""
    settings = state.settings
    shapes = measures.terrain_shapes(state)
    if len(shapes) < len(state.terrain):
        return []
    count = settings.component_count // 2
    apart = settings.component_spacing + settings.component_size
    return [
        half
        for half in HALVES
        if lacks_room(shapes, spots.component_ground(state, half), count, apart)
    ]


def trouble_ahead(after: State) -> list[Finding]:
    """What the piece just placed leaves impossible."""
    if after.phase == "components" and not after.components:
        count = after.settings.component_count // 2
        return [
            Finding("terrain.room", "", {"half": half, "count": count})
            for half in cramped_halves(after)
        ]
    if after.phase == "components" and (player := turns.to_place(after)):
        others = measures.component_pieces(after).values()
        regions = spots.component_regions(after, turns.open_halves(after, player), others)
        # Looking piece by piece nearly always spares a search of the whole half.
        windows = [*map(bounds, measures.terrain_shapes(after)), None]
        if not any(region.spots(window)[0].size for window in windows for region in regions):
            return [Finding("component.stuck", facts={"player": player})]
    lines = turns.open_lines(after) if after.phase == "stones" else []
    if lines and not any(spots.stone_spans(after, line) for line in lines):
        return [Finding("stone.stuck")]
    return []
