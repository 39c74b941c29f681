"""The rules for placing objectives in turn, and for surveying those already on the table."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from geometry.compare import at_most
from geometry.discs import Disc, gap
from geometry.regions import Region
from scenarios.game import Finding, Refused, hard_refusal
from scenarios.skirmish.actions import Action, Skip, Survey
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.objectives.actions import ChooseCount, PlaceObjective
from scenarios.skirmish.objectives.state import ObjectiveState, PlacedObjective
from scenarios.skirmish.setup.distances import Distance, distance_between, distance_to_edge
from scenarios.skirmish.setup.fixes import (
    Fault,
    FindingsByPiece,
    Fix,
    Margins,
    easiest_fix,
    keep_out_discs,
    shortest_move,
)
from scenarios.skirmish.setup.survey import surely_off_table
from scenarios.skirmish.setup.turns import placer
from scenarios.skirmish.table import off_table, places


def judge_count(findings: Findings[ObjectiveState], action: ChooseCount) -> ChooseCount:
    state = findings.state
    least, most = state.scenario.count_range
    if state.placed or "objectives" in state.skipped or state.anyone_deployed or state.round:
        raise Refused(hard_refusal("objective.count", "late"))
    if not least <= action.count <= most:
        case = "fixed" if least == most else "range"
        number = len(state.objectives) or most
        raise Refused(hard_refusal("objective.count", case, least=least, most=most, number=number))
    return action


def check_count_chosen(findings: Findings[ObjectiveState], action: Action) -> None:
    """Require the number of objectives to be chosen before any is placed or skipped."""
    state = findings.state
    match action:
        case Skip("terrain" | "components") | Survey(done=False):
            return
    if state.count_to_place is None:
        least, most = state.scenario.count_range
        raise Refused(hard_refusal("objective.count", least=least, most=most))


def judge_objective(findings: Findings[ObjectiveState], action: PlaceObjective) -> PlaceObjective:
    state, player = findings.state, placer(findings, action)
    spacing = state.scenario.spacing_gap
    if action.at is None:
        findings.judge_tape(spacing, action.tape, measurable=bool(state.placed))
        return replace(action, by=player)
    disc, others = state.objective_disc(action.at), objective_pieces(state)
    findings.unmeasured = bool(spacing.limit) and len(others) < len(state.placed)
    findings.refuse(
        off_table(state, disc),
        spacing.nearest_fault(disc, others, objective_names=state.scenario.names),
        _zone_rule(state, _from_median(state, disc)),
    )
    return replace(action, by=player)


def apply_objective(state: ObjectiveState, action: PlaceObjective) -> ObjectiveState:
    placed = PlacedObjective(action.at, action.by, action.margin)
    return replace(state, placed=(*state.placed, placed))


def objective_pieces(state: ObjectiveState) -> dict[str, Disc]:
    """The objectives that the players placed and that have a position, by name."""
    numbered = places(state, "objective").items()
    return {f"objective{index + 1}": state.objective_disc(at) for index, at in numbered}


def _from_median(state: ObjectiveState, disc: Disc) -> float:
    """The distance from the median to the objective's farthest point."""
    return abs(disc.centre.y - state.scenario.median) + disc.radius


def _zone_rule(state: ObjectiveState, length: float) -> Finding | None:
    line = state.scenario.deploy_distance.length
    if not line or at_most(length, line):
        return None
    return Finding("objective.zone", "", {"over": length - line}, length, line)


def objective_region(state: ObjectiveState, others: Iterable[Disc], margin: float = 0.0) -> Region:
    scenario = state.scenario
    ground, line = scenario.table, scenario.deploy_distance.length
    if line:
        ground = ground._replace(south=scenario.median - line, north=scenario.median + line)
    radius = scenario.objective_size / 2
    return Region(ground.shrunk(radius + margin), scenario.spacing_gap.tests(others, radius))


def objective_dead_ends(after: ObjectiveState) -> list[Finding]:
    others = objective_pieces(after).values()
    is_stuck = others and not objective_region(after, others).spots()[0].size
    return [Finding("objective.stuck")] if is_stuck else []


def survey_objective(findings: Findings[ObjectiveState], action: PlaceObjective) -> PlaceObjective:
    state = findings.state
    if action.at:
        findings.refuse(surely_off_table(state, state.objective_disc(action.at), action.margin))
    else:
        findings.judge_tape(state.scenario.spacing_gap, action.tape)
    return action


def objective_distances(state: ObjectiveState) -> Iterator[Distance]:
    scenario, earlier = state.scenario, dict[str, Disc]()
    for name, disc in objective_pieces(state).items():
        yield from distance_to_edge(state, name, disc)
        for other, beside in earlier.items() if scenario.objective_spacing else ():
            rule = partial(scenario.spacing_gap.fault_with, other)
            yield distance_between(state, name, other, gap(disc, beside), rule)
        zone = partial(_zone_rule, state)
        yield Distance(name, "median", _from_median(state, disc), state.margin_of(name), zone)
        earlier[name] = disc


def objective_faults(state: ObjectiveState, broken: FindingsByPiece) -> Iterator[Fault]:
    discs = objective_pieces(state)

    def fix(name: str) -> Fix:
        def regions(margin: Margins) -> list[Region]:
            return [objective_region(state, keep_out_discs(name, discs, margin), margin(name))]

        return shortest_move(state, name, regions, partial(objective_distances, state))

    for name in discs:
        for finding in broken[name]:
            yield easiest_fix(state, name, finding, fix)
