"""Taking a stone."""

from collections.abc import Sequence
from dataclasses import replace

from scenarios.game import Finding, hard_refusal
from scenarios.names import folded
from scenarios.skirmish.actions import Action
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.model_names import decided_ref, is_unnamed_member, resolve_model
from scenarios.skirmish.models import (
    Target,
    apply_approach,
    judge_approach,
    judge_range,
    short_of_ap,
)
from scenarios.skirmish.state import Model
from scenarios.skirmish.stones.actions import Alchemy, Take
from scenarios.skirmish.stones.names import decided_stone_ref, resolve_free_stone, stones_named
from scenarios.skirmish.stones.notation import COLOUR_WORDS
from scenarios.skirmish.stones.state import Stone, StoneState


def may_take_yet(state: StoneState) -> bool:
    return state.round >= state.scenario.take_from_round


def stone_target(state: StoneState, stone: Stone) -> Target:
    disc = stone.at and state.stone_disc(stone.at)
    return Target(stone.name, disc, stone.margin, state.scenario.take_gap)


def judge_take(findings: Findings[StoneState], action: Take) -> Take:
    state, scenario = findings.state, findings.state.scenario
    model = judge_approach(findings, action, scenario.take_from_round, scenario.take_ap)
    if carried := state.carried().get(model.id):
        facts = {"model": str(model.id), "stone": carried.name}
        findings.refuse(
            Finding("take.one-stone", "", facts, pieces=(str(model.id),), overrulable=False)
        )
    stone = resolve_free_stone(state, action.stone, model)
    if not carried:
        findings.refuse(_second_stone(state, model, stone))
    findings.warn(_nobody_left(state, model, stone))
    judge_range(findings, action, model, stone_target(state, stone), stone=stone.name)
    named = decided_stone_ref(state, action.stone, stone, model)
    return replace(action, model=decided_ref(state, model), stone=named)


def apply_take(state: StoneState, action: Take) -> StoneState:
    pickup, stone = (action.model.id, action.stone.name), state.stones[action.stone.name]
    taken = (*(earlier for earlier in state.taken if earlier != pickup), pickup)
    taken_at = stone.at or stone.taken_at
    carried = stone._replace(at=None, carrier=action.model.id, fall=None, taken_at=taken_at)
    state = replace(state, taken=taken, stones={**state.stones, stone.name: carried})
    return apply_approach(state, action, state.scenario.take_ap)


def _second_stone(state: StoneState, model: Model, stone: Stone) -> Finding | None:
    dropped, retake = state.last_taken.get(model.id), state.scenario.retake
    again = stone.name in state.taken_by(model.id)
    if dropped is None or retake == "any" or (retake == "same" and again):
        return None
    facts = {"model": str(model.id), "stone": dropped}
    return Finding("take.one-stone", retake, facts, pieces=(str(model.id), dropped))


def _nobody_left(state: StoneState, taker: Model, stone: Stone) -> Finding | None:
    """Warn if the warband has no model left that this unnamed taker could be."""
    if not is_unnamed_member(state, taker.id):
        return None
    player = taker.id.player
    others = [m for m in state.models.values() if m.id.player == player and m.id != taker.id]
    unnamed = [model for model in others if is_unnamed_member(state, model.id)]
    able = sum(_could_take(state, model, stone) for model in others if model not in unnamed)
    used_up = sum(not _could_take(state, model, stone) for model in unnamed)
    return None if able > used_up else Finding("take.nobody", facts={"player": player})


def _could_take(state: StoneState, model: Model, stone: Stone) -> bool:
    """Whether the model could take the stone if it were in range."""
    return not (
        model.dead
        or model.no_take
        or model.id in state.carried()
        or short_of_ap(state, "take.ap", model, state.scenario.take_ap)
        or _second_stone(state, model, stone)
    )


def judge_alchemy(findings: Findings[StoneState], action: Alchemy) -> Alchemy:
    model = resolve_model(findings, action.model)
    stones = stones_named(findings.state, action.stone)
    stone = next((stone for stone in stones if stone.carrier == model.id), stones[0])
    findings.refuse(hard_refusal("stone.alchemy", "ground" if stone.free else ""))
    return action


def is_unaffected(action: Action, unseen: Sequence[Action]) -> bool:
    """Whether a pickup still means the same after others that its author has not seen.

    This lets both players record at once. A pickup from a position never qualifies, since the
    verdict that its author saw may be out of date.
    """
    if not isinstance(action, Take) or action.at:
        return False
    return all(isinstance(other, Take) and _is_independent_of(action, other) for other in unseen)


def _is_independent_of(take: Take, decided: Take) -> bool:
    # Two pickups for one player may be the same pickup, recorded twice.
    if folded(take.model.player or take.model.name) == folded(decided.model.id.player):
        return False
    # A colour alone may mean a different stone once another of that colour has been taken.
    is_numbered = take.stone.name != take.stone.colour_word
    return is_numbered or COLOUR_WORDS.meaning(take.stone.name) != decided.stone.colour_word
