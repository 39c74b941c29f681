"""Counting the models in range of an objective, in scenarios where the count decides its holder."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from referee.dialogue.answers import reader
from referee.dialogue.questions import (
    Asking,
    Choice,
    Flow,
    Question,
    TextInput,
    Typed,
    choose,
    note,
    unreadable_remark,
)
from referee.dialogue.search import Preview, Suggestion, suggest
from referee.games.skirmish.flows.objectives.choices import (
    ObjectiveRecorder,
    choice_id,
    name_of,
    objective_choices,
)
from referee.games.skirmish.flows.suggestions import run_with_answers
from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.text.gaps import say_limit
from referee.games.skirmish.text.objectives.narration import say_holder
from referee.games.skirmish.text.terms import capitalised
from referee.language import tr
from scenarios.skirmish.actions import Action
from scenarios.skirmish.model_names import MAX_MODELS
from scenarios.skirmish.objectives.actions import Near
from scenarios.skirmish.objectives.control import uncounted
from scenarios.skirmish.objectives.state import Objective, ObjectiveState
from scenarios.tokens import NotationError


def count(recorder: ObjectiveRecorder, objective: Objective | None = None) -> Flow:
    state = recorder.state
    objective = objective or (yield from choose(tr("Which objective?"), objective_choices(state)))
    yield from recorder.record((yield from _ask_count(state, objective)))


def ask_missing_counts(state: ObjectiveState) -> Asking[list[Action]]:
    """Ask for the missing counts. Positions from an earlier round are not trusted to give them."""
    is_old = state.scenario.hold_by != "action" and any(map(state.is_stale, state.living()))
    counts: list[Action] = []
    for objective in state.objectives if is_old else uncounted(state):
        if objective.number not in state.counts:
            counts.append((yield from _ask_count(state, objective)))
    return counts


def count_suggestions(recorder: ObjectiveRecorder) -> Iterator[Suggestion]:
    state = recorder.state
    for objective in state.objectives:
        name, highlights = name_of(state, objective), Highlights(marked=[objective.id])
        for answer in _outcome_choices(state):
            label = tr("In range of {objective}: {who}", objective=name, who=answer.label)
            start = partial(run_with_answers, partial(count, recorder, objective), answer.id)
            choice = Choice(f"{choice_id(objective)}:{answer.id}", label, start, seat=answer.seat)
            key = answer.label if answer.seat is None else state.players[answer.seat]
            yield suggest(choice, f"{name} {key}", preview=partial(Preview, highlights=highlights))


def _outcome_choices(state: ObjectiveState) -> list[Choice]:
    """The four one-tap answers. Each holds the smallest counts that give its outcome."""
    one, other = state.players
    if state.scenario.hold_by == "alone":
        first, second = (tr("only {player}", player=player) for player in state.players)
        level = tr("both")
    else:
        first, second = (tr("more for {player}", player=player) for player in state.players)
        level = tr("level")
    return [
        Choice(f"player:{one}", first, (1, 0), seat=0),
        Choice(f"player:{other}", second, (0, 1), seat=1),
        Choice("near:level", level, (1, 1)),
        Choice("near:nobody", tr("nobody"), (0, 0)),
    ]


def _ask_count(state: ObjectiveState, objective: Objective) -> Asking[Near]:
    one, other = state.players
    reach = tr("In range means {limit} away.", limit=say_limit(state.scenario.hold_range))
    detail = [note(f"{reach} {say_holder(state, objective)}")]
    typing = TextInput("count", hint=tr("or two counts: {one}, {other}", one=one, other=other))
    question = Question(
        tr("Who is in range of {objective}?", objective=name_of(state, objective)),
        [each._replace(label=capitalised(each.label)) for each in _outcome_choices(state)],
        detail,
        typing=typing if state.scenario.hold_by == "majority" else None,
        highlights=Highlights(marked=[objective.id]),
    )
    read = reader(lambda words: (words.count(most=MAX_MODELS), words.count(most=MAX_MODELS)))
    while True:
        answer = yield question
        is_typed = isinstance(answer, Typed)
        try:
            first, second = (
                read(re.sub("(?<=[0-9]) *[-–,]", " ", answer.text)) if is_typed else answer
            )
        except NotationError as error:
            question = replace(question, detail=[*detail, unreadable_remark(error)])
        else:
            return Near(
                state.name_of(objective), ((one, first), (other, second)), seen=not is_typed
            )
