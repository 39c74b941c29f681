"""A model's action on a piece in its range, such as a pickup or a claim: who, and how far."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from geometry.discs import Point
from referee.dialogue.answers import length_reader, with_unit
from referee.dialogue.questions import (
    Asking,
    Choice,
    Flow,
    Question,
    TextInput,
    note,
    suggested_answers,
    type_in,
)
from referee.dialogue.recorder import Corrector
from referee.dialogue.submit import confirm_if_doubtful
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.doubts import resolve_range_doubt
from referee.games.skirmish.flows.pointer import ask_position
from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.text import terms
from referee.language import display, tr
from referee.session.commands import REFEREE, Play
from scenarios.skirmish.actions import Approach, ModelRef
from scenarios.skirmish.models import mark_seen_if_stale
from scenarios.skirmish.state import Model, State
from scenarios.token_reader import TokenReader
from scenarios.tokens import NotationError

Actor = Model | str  # A player's name stands for any of their models.

_READINGS = {
    "in": ("0", "1/4", "1/2", "3/4", "7/8", "1", "1 1/4"),
    "cm": ("0", "1", "2", "2.5", "3"),
}


class Evidence(str):
    """How the range was checked. Not a plain `str`, since a player may be called "tape"."""


def evidence_choices(recorder: SkirmishRecorder, actor: Actor | None = None) -> list[Choice]:
    if recorder.person.role != REFEREE:
        return []
    ways = [
        Choice("tape", tr("with a tape reading"), Evidence("tape")),
        Choice("point", tr("from a new position"), Evidence("from")),
    ]
    if isinstance(actor, Model) and actor.at and not recorder.state.is_stale(actor):
        ways.append(Choice("seen", tr("on my word"), Evidence("seen")))
    return ways


def ask_with_evidence(question: Question, evidence: Sequence[Choice]) -> Asking[tuple[Any, str]]:
    """Ask the question with the evidence choices added. Return the answer and any evidence."""
    answer = yield replace(question, choices=[*question.choices, *evidence])
    if not isinstance(answer, Evidence):
        return answer, ""
    later = tr("{question} (The distance comes next.)", question=question.title)
    return (yield question if answer == "seen" else replace(question, title=later)), answer


def who_question(state: State, title: str, piece: str = "") -> Question:
    """Ask who acts: either player, or a model that is able to. `piece` is highlighted."""
    able = choices.model_choices(state, lambda m: m.id not in state.carrying() and not m.no_take)
    highlights = Highlights(marked=[piece]) if piece else None
    return Question(title, [*choices.player_choices(state), *able], highlights=highlights)


def ref_to(actor: Actor) -> ModelRef:
    return ModelRef(actor) if isinstance(actor, str) else ModelRef.to(actor.id)


def highlight_name(actor: Actor) -> str:
    """The name by which `Highlights.marked` refers to the actor."""
    return actor if isinstance(actor, str) else str(actor.id)


def record_range_action(
    recorder: SkirmishRecorder, action: Approach, evidence: str, piece: str, at: Point | None
) -> Flow:
    """Ask for the evidence that `evidence` names, then record the action.

    `piece` is the target's name, and `at` is its position.
    """
    state = recorder.state
    if evidence == "from":
        yield from ask_position(recorder, tr("The model stands at"), action, at)
        return
    if evidence == "tape":
        action = replace(action, tape=(yield from _ask_gap(recorder, action, piece)), seen=False)
    meant = mark_seen_if_stale(state, (yield from resolve_range_doubt(recorder, action)))
    # A correction shows its warnings before it is confirmed.
    if isinstance(recorder, Corrector) or (
        yield from confirm_if_doubtful(recorder.person, Play(meant))
    ):
        yield from recorder.record(meant)


def _ask_gap(recorder: SkirmishRecorder, action: Approach, piece: str) -> Asking[float]:
    state, ref = recorder.state, action.model
    model = terms.model_name(state, ref.id) if ref.player else terms.unnamed_model(ref.name)
    gap = tr("Measure from the base of {model} to {stone}, edge to edge.", model=model, stone=piece)
    title = with_unit(tr("Gap from the base to {stone}", stone=piece))
    read, offers = length_reader(TokenReader.size), _READINGS[display().unit]

    def preview(text: str) -> Question:
        try:
            detail = recorder.preview(replace(action, tape=read(text), seen=False))
        except NotationError:
            detail = [note(gap)]
        return Question(title, suggested_answers(offers), detail, typing=typing)

    typing = TextInput("length", preview=preview)
    return type_in(title, read, offers, typing, [note(gap)], no_default=True)
