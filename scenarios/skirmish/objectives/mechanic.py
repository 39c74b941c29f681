"""The objectives' rules, gathered as a mechanic."""

from collections.abc import Iterator
from dataclasses import replace

from geometry.compare import round_off_noise
from geometry.regions import Region
from scenarios.game import Fact, Finding
from scenarios.skirmish.actions import Action, Approach
from scenarios.skirmish.mechanic import Mechanic
from scenarios.skirmish.models import radius_of
from scenarios.skirmish.objectives.actions import Claim, PlaceObjective
from scenarios.skirmish.objectives.control import (
    apply_claim,
    apply_near,
    check_counted,
    judge_claim,
    judge_near,
    objective_target,
)
from scenarios.skirmish.objectives.notation import OBJECTIVE_READERS
from scenarios.skirmish.objectives.placement import (
    apply_objective,
    check_count_chosen,
    judge_count,
    judge_objective,
    objective_dead_ends,
    objective_distances,
    objective_faults,
    objective_pieces,
    objective_region,
    survey_objective,
)
from scenarios.skirmish.objectives.scoring import (
    check_sides_known,
    close_objective_round,
    holding_all,
    objectives_rescored,
)
from scenarios.skirmish.objectives.state import Objective, ObjectiveState
from scenarios.skirmish.setup.survey import judge_shift


def _regions(state: ObjectiveState, decided: Action) -> list[Region] | None:
    if isinstance(decided, PlaceObjective):
        return [objective_region(state, objective_pieces(state).values())]
    if isinstance(decided, Claim) and decided.number:
        target = objective_target(state, state.objectives[decided.number - 1])
        return [target.region_in_range(state.scenario.table, radius_of(state, decided.model))]
    return None


def _alternatives(state: ObjectiveState, action: Approach) -> Iterator[tuple[Action, Finding]]:
    assert isinstance(action, Claim)
    for objective in state.objectives:
        if objective.at:
            facts: dict[str, Fact] = {
                "piece": objective.id,
                "objective_names": state.scenario.names,
            }
            advice = Finding("advice", "objective", facts, pieces=(objective.id,))
            yield replace(action, objective=state.name_of(objective)), advice


def _summary(state: ObjectiveState) -> dict[str, object]:
    def summary(objective: Objective) -> dict[str, object]:
        at = objective.at and [round_off_noise(objective.at.x), round_off_noise(objective.at.y)]
        margin = {"margin": objective.margin} if objective.margin else {}
        return {"at": at, "holder": objective.holder, **margin}

    return {"objectives": {state.name_of(each): summary(each) for each in state.objectives}}


OBJECTIVE_MECHANIC = Mechanic[ObjectiveState](
    readers=OBJECTIVE_READERS,
    judges={
        "objective-count": judge_count,
        "objective": judge_objective,
        "shift": lambda findings, action: judge_shift(
            findings, action, findings.state.scenario.objective_size
        ),
        "claim": judge_claim,
        "near": judge_near,
    },
    checks={
        "objective": check_count_chosen,
        "skip": check_count_chosen,
        "survey": check_count_chosen,
        "start": check_sides_known,
        "end": check_counted,
    },
    effects={
        "objective-count": lambda state, action: replace(state, chosen_count=action.count),
        "objective": apply_objective,
        "claim": apply_claim,
        "near": apply_near,
        "end": lambda state, action: close_objective_round(state),
    },
    regions=_regions,
    alternatives=_alternatives,
    dead_end_warnings=objective_dead_ends,
    survey_piece=survey_objective,
    distances=objective_distances,
    faults=objective_faults,
    describe=lambda state, piece, finding: state.scenario.about_piece(piece),
    best_case=holding_all,
    rescored=objectives_rescored,
    summary=_summary,
)
