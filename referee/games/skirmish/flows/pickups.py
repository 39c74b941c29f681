"""A pickup: who takes, and which stone."""

from dataclasses import replace

from referee.dialogue.answers import measurer, with_unit
from referee.dialogue.confirmation import is_meant
from referee.dialogue.questions import Asking, Choice, Flow, Question, Typing, choose, note, type_in
from referee.dialogue.recorder import Corrector
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.choices import StoneRecorder
from referee.games.skirmish.flows.doubts import reading_or_word
from referee.games.skirmish.flows.pointer import point_at
from referee.games.skirmish.highlights import Marks
from referee.games.skirmish.text import terms
from referee.language import display, tr
from referee.session.commands import Play
from referee.session.origin import REFEREE
from scenarios.skirmish.actions import ModelRef
from scenarios.skirmish.engine.judge import judge_quickly
from scenarios.skirmish.gaps import DOUBT
from scenarios.skirmish.models import seen_if_old
from scenarios.skirmish.state import Model
from scenarios.skirmish.stones.actions import StoneRef, Take
from scenarios.skirmish.stones.state import COLOURS, Stone, StoneState
from scenarios.words import Words

_READINGS = {
    "in": ("0", "1/4", "1/2", "3/4", "7/8", "1", "1 1/4"),
    "cm": ("0", "1", "2", "2.5", "3"),
}


def pickup(recorder: StoneRecorder, stone: Stone | None = None, model: Model | None = None) -> Flow:
    """The stone or the model is given if it was pointed at."""
    state, how = recorder.state, ""
    taker: Model | str | None = model
    while taker is None:
        answer = yield _who_takes(recorder, stone, how)
        if isinstance(answer, _Evidence):
            how = answer
        else:
            taker = answer
    ref = ModelRef(taker) if isinstance(taker, str) else ModelRef.to(taker.id)
    name = stone.name if stone else None
    while name is None:
        title = (
            tr("Which colour? How far comes next")
            if how in ("tape", "from")
            else tr("Which colour?")
        )
        answer = yield from _which_colour(state, title, [] if how else _evidence(recorder, taker))
        if isinstance(answer, _Evidence):
            how = answer
        else:
            name = answer.name if isinstance(answer, Stone) else answer
    action = yield from _with_stone_named(state, Take(ref, StoneRef(name), seen=bool(how)))
    if how == "from":
        named = state.stones.get(action.stone.name)
        yield from point_at(recorder, tr("Taken from"), action, named and named.at)
        return
    if how == "tape":
        tape = yield from _ask_gap(state, taker, action.stone)
        action = replace(action, tape=tape, seen=False)
    refusals = judge_quickly(state, seen_if_old(state, action)).refusals
    doubt = next((finding for finding in refusals if finding.case == DOUBT), None)
    if doubt and recorder.person.role == REFEREE:
        reading = yield from reading_or_word(tr("Too close to call"), doubt)
        action = replace(action, tape=reading, seen=reading is None)
    take = seen_if_old(state, action)
    # A correction shows its warnings before it is confirmed.
    if isinstance(recorder, Corrector) or (yield from is_meant(recorder.person, Play(take))):
        yield from recorder.record(take)


class _Evidence(str):
    """How the range is known. It is told apart from a player, who may have any name."""


def _evidence(recorder: StoneRecorder, taker: Model | str | None = None) -> list[Choice]:
    if recorder.person.role != REFEREE:
        return []
    ways = [
        Choice("tape", tr("with a tape reading"), _Evidence("tape")),
        Choice("point", tr("from a new position"), _Evidence("from")),
    ]
    if isinstance(taker, Model) and taker.at and not recorder.state.is_stale(taker):
        ways.append(Choice("seen", tr("on my word"), _Evidence("seen")))
    return ways


def _who_takes(recorder: StoneRecorder, stone: Stone | None, how: str) -> Question:
    state = recorder.state
    carried = state.carried()
    models = choices.model_choices(state, lambda m: m.id not in carried and not m.no_take)
    takers = [*choices.player_choices(state), *models]
    if stone is None:
        return Question(tr("Who takes a stone?"), takers)
    name, marks = terms.piece_name(stone.name), Marks(marked=[stone.name])
    if how:
        title = tr("Who takes {stone}? How far comes next", stone=name)
        return Question(title, takers, marks=marks)
    title = tr("Who takes {stone}?", stone=name)
    return Question(title, [*takers, *_evidence(recorder)], marks=marks)


def _ask_gap(state: StoneState, taker: Model | str, stone: StoneRef) -> Asking[float]:
    if isinstance(taker, str):
        model = terms.unnamed_model(taker)
    else:
        model = terms.model_name(state, taker.id)
    name = terms.the_stone(stone.name) if stone.name in COLOURS else terms.piece_name(stone.name)
    gap = tr("Measure from the base of {model} to {stone}, edge to edge.", model=model, stone=name)
    title = with_unit(tr("Gap from the base to {stone}", stone=name))
    read, offers = measurer(Words.size), _READINGS[display().unit]
    return type_in(title, read, offers, Typing("length"), [note(gap)], measured=True)


def _which_colour(state: StoneState, title: str, more: list[Choice]) -> Asking[str | Stone]:
    colours = choices.colour_choices(choices.lying_colours(state))
    pointed = [choices.stone_choice(stone) for stone in state.stones.values() if stone.free]
    return choose(title, [*colours, *pointed, *more])


def _with_stone_named(state: StoneState, action: Take) -> Asking[Take]:
    """Where the rules would take any stone of the colour, it is asked for if it can be known."""
    judgement = judge_quickly(state, seen_if_old(state, action))
    assert isinstance(judgement.decided, Take)
    doubts = [found.pieces for found in judgement.refusals if found.rule == "take.ambiguous"]
    alike = [
        stone for stone in state.stones.values() if stone.free and stone.colour == action.stone.name
    ]
    if doubts:
        alike = [state.stones[name] for name in doubts[0]]
    elif judgement.refusals or not any(map(_is_told_apart, alike)):
        # If any will do it is left open, since another person may be taking one just now.
        chosen = judgement.decided.stone
        return action if chosen.by_colour else replace(action, stone=chosen)
    stone = yield from choices.choose_stone(state, alike)
    return replace(action, stone=StoneRef(stone.name))


def _is_told_apart(stone: Stone) -> bool:
    """With no position: it was dropped, or was seen to be placed on its line."""
    return stone.at is None and bool(stone.fall or stone.player)
