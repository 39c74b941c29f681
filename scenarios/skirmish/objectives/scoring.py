"""The end of a round: objectives change hands, and score for those who hold them."""

from collections.abc import Iterator
from dataclasses import replace

from scenarios.game import Finding
from scenarios.linked_list import LinkedList
from scenarios.skirmish.actions import Action
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.objectives.control import holder_at_end
from scenarios.skirmish.objectives.state import Objective, ObjectiveState
from scenarios.skirmish.rounds import majority_awards, score_round
from scenarios.skirmish.state import Award, opposite_half


def check_sides_known(findings: Findings[ObjectiveState], action: Action) -> None:
    state = findings.state
    if state.scenario.enemy_half_vp is not None and not state.sides:
        findings.refuse(Finding("deploy.sides", facts={"player": state.players[0]}))


def close_objective_round(state: ObjectiveState) -> ObjectiveState:
    holders = {each.number: holder_at_end(state, each) for each in state.objectives}
    return _scored(replace(state, holders=holders, counts={}))


def _scored(state: ObjectiveState) -> ObjectiveState:
    scenario = state.scenario
    held = {player: tuple(each.id for each in state.held_by(player)) for player in state.players}
    earned = [*_holding_awards(state), *majority_awards(state, held)]
    state = score_round(state, held, earned if state.round >= scenario.score_from_round else ())
    return state if scenario.hold_lasts else replace(state, holders={})


def _holding_awards(state: ObjectiveState) -> Iterator[Award]:
    scenario = state.scenario
    for player in state.players:
        far = tuple(each.id for each in state.held_by(player) if _scores_as_enemy(state, each))
        near = tuple(each.id for each in state.held_by(player) if each.id not in far)
        yield Award(player, scenario.hold_vp * len(near), "held", near, len(near))
        yield Award(player, (scenario.enemy_half_vp or 0) * len(far), "enemy-half", far, len(far))


def _scores_as_enemy(state: ObjectiveState, objective: Objective) -> bool:
    own = state.sides.get(objective.holder or "")
    if state.scenario.enemy_half_vp is None or own is None or objective.at is None:
        return False
    return state.half_of(objective.at) == opposite_half(own)


def holding_all(state: ObjectiveState, player: str) -> ObjectiveState:
    """The table if every objective went to the player this round."""
    scenario, numbers = state.scenario, [objective.number for objective in state.objectives]
    if scenario.hold_by == "action" and state.round < scenario.claim_from_round:
        return state
    alone = {player: 1, state.opponent(player): 0}
    holders, counts = dict.fromkeys(numbers, player), dict.fromkeys(numbers, alone)
    return replace(state, holders=holders, counts=counts)


def objectives_rescored(ended: ObjectiveState) -> Iterator[ObjectiveState]:
    """Replay each round's scoring with the same holders, under the current settings."""
    state = replace(ended, round=1, scored=LinkedList(), result=None)
    for scored in ended.scored:
        owners = {id: player for player, ids in scored.counted.items() for id in ids}
        holders = {objective.number: owners.get(objective.id) for objective in ended.objectives}
        yield (state := _scored(replace(state, holders=holders, given=scored.given)))
