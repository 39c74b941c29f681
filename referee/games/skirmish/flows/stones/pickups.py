"""A pickup: who takes, and which stone."""

from dataclasses import replace

from referee.dialogue.questions import Asking, Flow, Question
from referee.games.skirmish.flows.range_actions import (
    Actor,
    ask_with_evidence,
    evidence_choices,
    record_range_action,
    ref_to,
    who_question,
)
from referee.games.skirmish.flows.stones.choices import (
    StoneRecorder,
    choose_stone,
    colour_choices,
    colours_on_table,
    stone_choice,
)
from referee.games.skirmish.text import terms
from referee.language import tr
from scenarios.skirmish.engine.judge import judge_quickly
from scenarios.skirmish.models import mark_seen_if_stale
from scenarios.skirmish.stones.actions import StoneRef, Take
from scenarios.skirmish.stones.state import Stone, StoneState


def pickup(recorder: StoneRecorder, stone: Stone | None = None, actor: Actor | None = None) -> Flow:
    """Record a pickup, asking for whichever of the stone and the actor was not clicked."""
    state, how = recorder.state, ""
    if actor is None and stone:
        title = tr("Who takes {stone}?", stone=terms.piece_name(stone.name))
        question = who_question(state, title, stone.name)
        actor, how = yield from ask_with_evidence(question, evidence_choices(recorder))
    actor = actor or (yield who_question(state, tr("Who takes a stone?")))
    chosen: Stone | str | None = stone
    if chosen is None:
        pointed = map(stone_choice, state.stones.values())
        question = Question(
            tr("Which colour?"), [*colour_choices(colours_on_table(state)), *pointed]
        )
        chosen, how = yield from ask_with_evidence(question, evidence_choices(recorder, actor))
    name = chosen.name if isinstance(chosen, Stone) else chosen
    take = yield from _with_stone_named(state, Take(ref_to(actor), StoneRef(name), seen=bool(how)))
    if named := state.stones.get(take.stone.name):
        yield from record_range_action(recorder, take, how, terms.piece_name(named.name), named.at)
    else:
        yield from record_range_action(recorder, take, how, terms.the_stone(take.stone.name), None)


def _with_stone_named(state: StoneState, action: Take) -> Asking[Take]:
    """Ask which stone of the colour was taken, if they can be told apart."""
    judgement = judge_quickly(state, mark_seen_if_stale(state, action))
    assert isinstance(judgement.decided, Take)
    doubts = [found.pieces for found in judgement.refusals if found.rule == "take.ambiguous"]
    alike = [
        stone for stone in state.stones.values() if stone.free and stone.colour == action.stone.name
    ]
    if doubts:
        alike = [state.stones[name] for name in doubts[0]]
    elif judgement.refusals or not any(map(_is_distinguishable, alike)):
        # If any stone will do, name only the colour: someone else may be taking one now.
        chosen = judgement.decided.stone
        return action if chosen.by_colour else replace(action, stone=chosen)
    stone = yield from choose_stone(state, alike)
    return replace(action, stone=StoneRef(stone.name))


def _is_distinguishable(stone: Stone) -> bool:
    """Whether a stone with no position is still distinct: it was dropped, or placed on a line."""
    return stone.at is None and bool(stone.fall or stone.player)
