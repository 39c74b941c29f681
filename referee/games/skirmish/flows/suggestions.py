"""The prompt's suggestions for what can happen in a round of any skirmish.

There are hundreds, so they are cached across actions until `suggestion_cache_key` changes. Each
therefore holds a model's id, and looks the model up only when it is used.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, suppress
from functools import partial
from typing import TypeVar

from referee.dialogue.questions import Choice, Flow
from referee.dialogue.search import Preview, Suggestion, suggest
from referee.games.skirmish.flows import choices, model_actions
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.range_actions import Actor
from referee.games.skirmish.highlights import Highlights
from referee.language import mark, tr
from scenarios.skirmish.actions import Action, ModelRef
from scenarios.skirmish.model_names import is_generated_name
from scenarios.skirmish.models import mark_seen_if_stale
from scenarios.skirmish.state import Model, ModelId, State

Result = TypeVar("Result")

_WOUNDS = {
    "kill": mark("{model} is killed"),
    "melee": mark("{model} is wounded in melee"),
    "reach": mark("{model} is wounded at reach"),
    "shot": mark("{model} is shot"),
    "alchemy": mark("{model} is wounded by alchemy"),
}


def suggestion_cache_key(state: State) -> object:
    """The cache key: all that decides which models and pieces are suggested, and their names."""
    names = [
        (model.id, choices.short_name(state, model)) for model in choices.models_in_play(state)
    ]
    return state.players, tuple(state.models), tuple(names), state.progress(state.steps[-2])


def _with_model(recorder: SkirmishRecorder, id: ModelId, use: Callable[[Model], Result]) -> Result:
    return use(recorder.state.models[id])


def run_with_answers(start: Callable[[], Flow], *ids: str) -> Flow:
    """Run the flow, answering its first questions with these choice ids and asking the rest."""
    with closing(start()) as flow, suppress(StopIteration):
        question = next(flow)
        for id in ids:
            if (choice := question.choice(id)) is None:
                break
            question = flow.send(choice.value)
        while True:
            question = flow.send((yield question))


def model_suggestion(
    state: State,
    model: Model,
    choice: Choice,
    key: str,
    preview: Callable[[], Preview] = Preview,
    also: str = "",
) -> Suggestion:
    """A suggestion for a model's action, which is found by the model's name and by `key`."""
    player = model.id.player
    choice = choice._replace(id=f"{choice.id}:{model.id}", seat=state.players.index(player))
    key = f"{choices.short_name(state, model)} {key}"
    return suggest(choice, key, owner=player, also=also, preview=preview)


def preview_faults(recorder: SkirmishRecorder, action: Action, *marked: str) -> Preview:
    """Preview the refusals and warnings that recording the action would give."""
    remarks = recorder.preview(mark_seen_if_stale(recorder.state, action))
    return Preview([each for each in remarks if each.tone != "note"], Highlights(marked=marked))


def for_models(
    recorder: SkirmishRecorder, ask_wound: Callable[[Model, Sequence[Choice]], Flow]
) -> Iterator[Suggestion]:
    state = recorder.state
    for model in choices.models_in_play(state):
        name, with_it = (
            choices.unambiguous_name(state, model),
            partial(_with_model, recorder, model.id),
        )
        for cause, message in _WOUNDS.items():
            start = partial(run_with_answers, partial(with_it, lambda it: ask_wound(it, ())), cause)
            action = model_actions.wound_or_kill(ModelRef.to(model.id), cause)
            preview = partial(preview_faults, recorder, action, str(model.id))
            choice = Choice(cause, tr(message, model=name), start)
            also = tr("dead dies") if cause == "kill" else tr("hurt")
            yield model_suggestion(
                state, model, choice, tr(model_actions.CAUSES[cause]), preview, also
            )
        move, spend = (
            partial(with_it, partial(flow, recorder))
            for flow in (model_actions.move, model_actions.spend)
        )
        moves, spends = tr("{model} moves…", model=name), tr("{model} spends AP…", model=name)
        yield model_suggestion(state, model, Choice("move", moves, move), tr("moves"))
        yield model_suggestion(state, model, Choice("spend", spends, spend), tr("spends"))


def range_action_suggestions(
    recorder: SkirmishRecorder,
    id: str,
    label: Callable[[str], str],
    key: str,
    start: Callable[[Actor], Flow],
    preview: Callable[[Actor], Preview],
) -> Iterator[Suggestion]:
    """Suggest one action on a piece for each player and each named model, dead or alive."""
    state = recorder.state
    for seat, player in enumerate(state.players):
        choice = Choice(f"{id}:{player}", label(player), partial(start, player), seat=seat)
        yield suggest(choice, f"{player} {key}", preview=partial(preview, player))
    for model in state.models.values():
        if not is_generated_name(model.id.name):
            with_it = partial(_with_model, recorder, model.id)
            choice = Choice(
                id, label(choices.unambiguous_name(state, model)), partial(with_it, start)
            )
            yield model_suggestion(state, model, choice, key, partial(with_it, preview))
