"""Who holds an objective: by claiming it, or by the models in range when the round ends."""

from collections.abc import Mapping
from dataclasses import replace

from scenarios.game import Fact, Finding, Refused, hard_refusal, leaders
from scenarios.names import player_named
from scenarios.skirmish.actions import Action
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.model_names import decided_ref
from scenarios.skirmish.models import Target, apply_approach, judge_approach, judge_range
from scenarios.skirmish.objectives.actions import Claim, Near
from scenarios.skirmish.objectives.state import Objective, ObjectiveState
from scenarios.tokens import fold_accents


def resolve_objective(state: ObjectiveState, name: str) -> Objective:
    for objective in state.objectives:
        spellings = (f"{word}{objective.number}" for word in (*state.scenario.names, ""))
        if fold_accents(name) in map(fold_accents, spellings):
            return objective
    if not state.objectives:
        raise Refused(hard_refusal("name.unknown", "no-objective"))
    ids = tuple(objective.id for objective in state.objectives)
    raise Refused(
        hard_refusal("name.unknown", "objective", name=name, others=ids, **_name_facts(state))
    )


def objective_target(state: ObjectiveState, objective: Objective) -> Target:
    disc = objective.at and state.objective_disc(objective.at)
    return Target(objective.id, disc, objective.margin, state.scenario.hold_gap)


def _name_facts(state: ObjectiveState) -> dict[str, Fact]:
    return {"objective_names": state.scenario.names}


def judge_claim(findings: Findings[ObjectiveState], action: Claim) -> Claim:
    state, scenario = findings.state, findings.state.scenario
    objective = resolve_objective(state, action.objective)
    if scenario.hold_by != "action":
        raise Refused(hard_refusal("hold.by", "counted"))
    model = judge_approach(findings, action, scenario.claim_from_round, scenario.claim_ap)
    facts = {"piece": objective.id, **_name_facts(state)}
    if objective.holder == model.id.player:
        facts["player"] = objective.holder
        findings.refuse(Finding("claim.own", "", facts, pieces=(objective.id,)))
    if scenario.hold_range:
        judge_range(findings, action, model, objective_target(state, objective), **facts)
    elif action.tape is not None:
        findings.warn(Finding("tape.needless"))
    ref, name = decided_ref(state, model), state.name_of(objective)
    return replace(action, model=ref, objective=name, number=objective.number)


def apply_claim(state: ObjectiveState, action: Claim) -> ObjectiveState:
    player, holder = action.model.id.player, state.holders.get(action.number)
    neutralises = holder not in (None, player) and state.scenario.claim_enemy == "neutral"
    holders = {**state.holders, action.number: None if neutralises else player}
    return apply_approach(replace(state, holders=holders), action, state.scenario.claim_ap)


def judge_near(findings: Findings[ObjectiveState], action: Near) -> Near:
    state = findings.state
    objective = resolve_objective(state, action.objective)
    if state.scenario.hold_by == "action":
        raise Refused(hard_refusal("hold.by", "claimed"))
    one, other = ((player_named(name, state.players), count) for name, count in action.counts)
    if one[0] == other[0]:
        raise Refused(hard_refusal("hold.by", "twice", name=one[0]))
    return Near(state.name_of(objective), (one, other), objective.number, action.seen)


def apply_near(state: ObjectiveState, action: Near) -> ObjectiveState:
    seen = state.seen | {action.number} if action.seen else state.seen - {action.number}
    return replace(state, counts={**state.counts, action.number: dict(action.counts)}, seen=seen)


def count_at(state: ObjectiveState, objective: Objective) -> Mapping[str, int] | None:
    """Each player's models in range, as given or measured. None if the referee must count."""
    if objective.number in state.counts:
        return state.counts[objective.number]
    living, target = state.living(), objective_target(state, objective)
    both_have_had_one = {model.player for model in state.models} == set(state.players)
    if not (objective.at and both_have_had_one and all(model.at for model in living)):
        return None
    able = [model for model in living if not model.no_take]
    if any(map(target.leaves_in_doubt, able)):
        return None
    near = [model.id.player for model in able if target.surely_reached_by(model)]
    return {player: near.count(player) for player in state.players}


def uncounted(state: ObjectiveState) -> list[Objective]:
    """The objectives at which the referee must count models before the round can end."""
    if state.scenario.hold_by == "action":
        return []
    return [objective for objective in state.objectives if count_at(state, objective) is None]


def check_counted(findings: Findings[ObjectiveState], action: Action) -> None:
    state = findings.state
    if ids := tuple(objective.id for objective in uncounted(state)):
        facts = {"others": ids, "players": state.players, **_name_facts(state)}
        raise Refused(Finding("hold.uncounted", "", facts, pieces=ids, overrulable=False))
    if state.scenario.hold_by != "action" and len(state.counts) < len(state.objectives):
        findings.record_position_check(None, *state.living(), case="count")


def holder_at_end(state: ObjectiveState, objective: Objective) -> str | None:
    """Who would hold the objective if the round ended now. An uncounted one keeps its holder."""
    rule = state.scenario.hold_by
    counts = None if rule == "action" else count_at(state, objective)
    present = {player: count for player, count in (counts or {}).items() if count}
    if not present:
        return objective.holder
    if rule == "alone":
        return next(iter(present)) if len(present) == 1 else None
    most = leaders(present)
    return most[0] if len(most) == 1 else objective.holder
