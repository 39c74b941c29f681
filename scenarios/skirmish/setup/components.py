"""Where components may stand, and in which half."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from geometry.compare import more_than
from geometry.discs import Box, Disc, Point
from geometry.footprints import bounds, distance
from geometry.packing import lacks_room
from geometry.regions import Region, on_any
from geometry.surfaces import deep_in_any
from scenarios.game import Fact, Finding, Refused, hard_refusal
from scenarios.skirmish.actions import PlaceComponent
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.setup.terrain import BOUNDARY_INSET
from scenarios.skirmish.setup.turns import placer, to_place
from scenarios.skirmish.state import HALVES, Half, State
from scenarios.skirmish.table import (
    all_terrain_known,
    component_pieces,
    off_table,
    terrain_pieces,
    terrain_shapes,
)


def judge_component(findings: Findings[State], action: PlaceComponent) -> PlaceComponent:
    state, player = findings.state, placer(findings, action)
    scenario = state.scenario
    if action.at is None:
        action = replace(action, half=resolve_half(action, open_halves(state, player)))
        findings.judge_tape(scenario.component_gap, action.tape, measurable=bool(state.components))
    else:
        disc, others = state.component_disc(action.at), component_pieces(state)
        terrain_known = all_terrain_known(state) or not scenario.terrain_count
        findings.unmeasured = not terrain_known or len(others) < len(state.components)
        findings.refuse(
            off_table(state, disc),
            off_terrain(state, action.at),
            scenario.component_gap.nearest_fault(disc, others),
        )
    half = state.half_of(action.at) if action.at else action.half
    if half is None:
        findings.refuse(Finding("component.half", "median"))
    elif half not in open_halves(state, player):
        facts: dict[str, Fact] = {"player": player, "half": half, "count": scenario.most_in_a_half}
        findings.refuse(Finding("component.half", "", facts))
    return replace(action, by=player)


def resolve_half(action: PlaceComponent, halves: list[Half]) -> Half:
    """The half of a component with no position. It may be omitted if only one half is open."""
    if action.half is None and len(halves) != 1:
        raise Refused(hard_refusal("component.half", "unsettled"))
    return action.half or halves[0]


def open_halves(state: State, player: str) -> list[Half]:
    own = [state.half_holding(piece) for piece in state.components if piece.player == player]
    return [half for half in HALVES if own.count(half) < state.scenario.most_in_a_half]


def max_components_per_half(state: State) -> int:
    """The most components that a half can hold, counting both players'."""
    return len(state.players) * state.scenario.most_in_a_half


def median_rule(length: float) -> Finding | None:
    return None if more_than(length, 0) else Finding("component.half", "median")


def off_terrain(state: State, at: Point) -> Finding | None:
    if not all_terrain_known(state):
        return None
    distances = {name: distance(shape, at) for name, shape in terrain_pieces(state).items()}
    nearest = min(distances, key=distances.__getitem__)
    return terrain_rule(state, nearest, distances[nearest] - footing_radius(state))


def footing_radius(state: State) -> float:
    """The distance from a component's centre at which its gap to terrain is measured."""
    return state.scenario.component_size / 2 if state.scenario.component_place == "touching" else 0


def terrain_rule(state: State, terrain: str, length: float) -> Finding | None:
    place = state.scenario.component_place
    case = "touching" if place == "touching" else ""
    fault = state.scenario.footing_gap.fault(length, case, other=terrain, place=place)
    return fault and replace(fault, pieces=(terrain,))


def max_off_terrain(state: State) -> float:
    """How far off terrain a component's centre may be."""
    return footing_radius(state) + state.scenario.footing_gap.limit.length


def component_bounds(state: State, half: Half) -> Box:
    on_table = state.scenario.table.shrunk(state.scenario.component_size / 2)
    return state.beyond_median(half, BOUNDARY_INSET).intersection(on_table)


def component_regions(state: State, halves: Sequence[Half], others: Iterable[Disc]) -> list[Region]:
    tests = state.scenario.component_gap.tests(others, state.scenario.component_size / 2)
    if all_terrain_known(state):
        shapes, reach = terrain_shapes(state), max_off_terrain(state)
        near = deep_in_any([(shape, -reach) for shape in shapes]) if reach else on_any(shapes)
        tests = (near, *tests)
    return [Region(component_bounds(state, half), tests) for half in halves]


def cramped_halves(state: State) -> list[Half]:
    """The halves whose terrain, as it stands, has no room for their components."""
    scenario, shapes = state.scenario, terrain_shapes(state)
    count = len(state.players) * scenario.fewest_in_a_half
    if len(shapes) < len(state.terrain) or not (count and scenario.terrain_count):
        return []
    # Components that only touch the terrain can stand farther apart than its outline allows.
    apart = scenario.component_spacing.length + scenario.component_size - 2 * max_off_terrain(state)
    grounds = {half: component_bounds(state, half) for half in HALVES}
    return [half for half in HALVES if lacks_room(shapes, grounds[half], count, max(apart, 0))]


def component_dead_ends(after: State) -> list[Finding]:
    """Warn that the remaining components will not fit, while that can still be put right."""
    if not after.components:
        count = len(after.players) * after.scenario.fewest_in_a_half
        halves = cramped_halves(after)
        return [Finding("terrain.room", "", {"half": half, "count": count}) for half in halves]
    if player := to_place(after):
        others = component_pieces(after).values()
        regions = component_regions(after, open_halves(after, player), others)
        # Trying each terrain piece first nearly always avoids searching the whole half.
        windows = [*map(bounds, terrain_shapes(after)), None]
        if not any(region.spots(window)[0].size for window in windows for region in regions):
            return [Finding("component.stuck", facts={"player": player})]
    return []
