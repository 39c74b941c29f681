"""Where terrain may stand."""

from dataclasses import replace

from geometry.compare import at_least, at_most
from geometry.discs import Box, Disc
from geometry.footprints import (
    Circle,
    Footprint,
    bounds,
    centre,
    distance,
    flaw,
    overlap,
    separation,
)
from geometry.regions import Region
from geometry.surfaces import separation_test
from scenarios.game import Finding, Refused, hard_refusal
from scenarios.skirmish.actions import PlaceTerrain
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.gaps import Gap, merge_into_nearest
from scenarios.skirmish.setup.turns import placer
from scenarios.skirmish.state import State, opposite_half
from scenarios.skirmish.table import bounds_rule, nearest_edge, terrain_pieces

# A little extra, so that even the edge of a region's box passes a "more than" limit.
BOUNDARY_INSET = 1e-6


def judge_terrain(findings: Findings[State], action: PlaceTerrain) -> PlaceTerrain:
    state, player = findings.state, placer(findings, action)
    if state.scenario.terrain_zone == "not-enemy" and not state.sides:
        findings.refuse(Finding("deploy.sides", facts={"player": player}))
    if (footprint := action.footprint) is None:
        judge_terrain_reading(findings, action)
        return replace(action, by=player)
    if fault := misshapen(footprint):
        raise Refused(fault)
    others, fixed = terrain_pieces(state), state.scenario.fixed_pieces
    crowded = merge_into_nearest(
        state.scenario.terrain_gap.fault_with(name, separation(footprint, other))
        for name, other in others.items()
    )
    findings.refuse(
        overhang(state, footprint),
        near_edge(state, footprint),
        crowded,
        merge_into_nearest(
            clearance_rule(state, name, clearance(footprint, fixed[name])) for name in fixed
        ),
        in_enemy_zone(state, player, footprint),
    )
    findings.unmeasured = bool(state.scenario.terrain_spacing) and len(others) < len(state.terrain)
    under = tuple(name for name in others if overlap(others[name], footprint))
    if under and not crowded:
        findings.warn(Finding("terrain.overlap", facts={"others": under}, pieces=under))
    return replace(action, by=player)


def judge_terrain_reading(findings: Findings[State], action: PlaceTerrain) -> None:
    """Judge a tape reading. One that names no landmark is checked against every gap."""
    state, gaps = findings.state, findings.state.scenario.terrain_gaps
    if action.tape is None:
        findings.unmeasured = True
        return
    if action.to is None and len({gap.limit for gap in gaps}) > 1:
        raise Refused(hard_refusal("terrain.tape", landmarks=tuple(gap.to for gap in gaps)))
    meant = [gap for gap in measurable_gaps(state) if action.to in (None, gap.to)]
    findings.refuse(*(gap.fault(action.tape, "tape") for gap in meant))
    if not meant:
        findings.warn(Finding("tape.needless"))
    findings.check_tape_fits(action.tape, meant[0].to if len(meant) == 1 else "")


def measurable_gaps(state: State) -> list[Gap]:
    """The next piece's gaps that have a limit, and something to be measured to."""
    gaps = state.scenario.terrain_gaps
    return [gap for gap in gaps if gap.to != "terrain" or state.terrain or state.surveying]


def misshapen(footprint: Footprint) -> Finding | None:
    found = flaw(footprint)
    if found is None:
        return None
    return Finding(
        "terrain.shape", found.kind, {"at": found.at} if found.at else {}, overrulable=False
    )


def overhang(state: State, footprint: Footprint) -> Finding | None:
    if not state.scenario.bounds_terrain:
        return None
    return bounds_rule(*nearest_edge(state, bounds(footprint)))


def near_edge(state: State, footprint: Footprint) -> Finding | None:
    return edge_rule(state, *nearest_edge(state, bounds(footprint)))


def edge_rule(state: State, edge: str, length: float) -> Finding | None:
    case = "" if at_least(length, 0) else "off"
    return state.scenario.edge_gap.fault(length, case, edge=edge, over=-length)


def clearance(footprint: Footprint, disc: Disc) -> float:
    return max(distance(footprint, disc.centre) - disc.radius, 0.0)


def clearance_rule(state: State, other: str, length: float) -> Finding | None:
    scenario = state.scenario
    return scenario.clearance_gap.fault_with(other, length, **scenario.about_piece(other))


def open_ground(state: State, player: str | None) -> Box | None:
    """The table less the opponent's deployment zone, or None if terrain may go there."""
    if state.scenario.terrain_zone == "any" or not player or player not in state.sides:
        return None
    return state.beyond_median(state.sides[player], -state.scenario.deploy_distance.length)


def in_enemy_zone(state: State, player: str, footprint: Footprint) -> Finding | None:
    if (ground := open_ground(state, player)) is None:
        return None
    half = opposite_half(state.sides[player])
    over = -ground.margins(bounds(footprint))[half]
    if at_most(over, 0):
        return None
    return Finding("terrain.zone", "", {"player": state.opponent(player), "over": over})


def terrain_region(
    state: State, footprint: Footprint, player: str | None = None, moving: str = ""
) -> Region:
    """Where this footprint's centre may go. The piece named by `moving` is not an obstacle."""
    scenario = state.scenario
    inside = scenario.table.shrunk(scenario.terrain_margin.length + BOUNDARY_INSET)
    inside = inside.intersection(open_ground(state, player) or inside)
    (x, y), reach = centre(footprint), bounds(footprint)
    box = Box(
        inside.west + x - reach.west,
        inside.south + y - reach.south,
        inside.east + x - reach.east,
        inside.north + y - reach.north,
    )
    others = [shape for name, shape in terrain_pieces(state).items() if name != moving]
    fixed = [Circle(disc.centre, 2 * disc.radius) for disc in scenario.fixed_pieces.values()]
    limits = (scenario.terrain_spacing, others), (scenario.terrain_clearance, fixed)
    tests = (
        separation_test(footprint, limit.compare, limit.length, other)
        for limit, shapes in limits
        for other in (shapes if limit else ())
    )
    return Region(box, tuple(tests))
