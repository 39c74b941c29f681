"""What can happen in a round of any skirmish, in plain words, for the prompt to find."""

from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from functools import partial

from referee.dialogue.questions import Choice, Flow
from referee.dialogue.search import Preview, Suggestion, suggest
from referee.games.skirmish.flows import choices, movement, round_end, wounds
from referee.games.skirmish.flows.choices import StoneRecorder
from referee.games.skirmish.highlights import Marks
from referee.language import mark, tr
from scenarios.skirmish.actions import Action, ModelRef
from scenarios.skirmish.models import seen_if_old
from scenarios.skirmish.state import Model
from scenarios.skirmish.stones.state import StoneState

_WOUNDS = {
    "kill": mark("{model} is killed"),
    "melee": mark("{model} is wounded in melee"),
    "reach": mark("{model} is wounded at reach"),
    "shot": mark("{model} is shot"),
    "alchemy": mark("{model} is wounded by alchemy"),
}


def answered(start: Callable[[], Flow], *ids: str) -> Flow:
    """The flow, with its first questions answered by these choices. It asks whatever is left."""
    with closing(start()) as flow, suppress(StopIteration):
        question = next(flow)
        for id in ids:
            if (choice := question.choice(id)) is None:
                break
            question = flow.send(choice.value)
        while True:
            question = flow.send((yield question))


def about(
    state: StoneState,
    model: Model,
    choice: Choice,
    key: str,
    preview: Callable[[], Preview] = Preview,
    also: str = "",
) -> Suggestion:
    """Something that a model does, found by its name and by the `key`."""
    player = model.id.player
    choice = choice._replace(id=f"{choice.id}:{model.id}", seat=state.players.index(player))
    key = f"{choices.short_name(state, model)} {key}"
    return suggest(choice, key, owner=player, also=also, preview=preview)


def faults(recorder: StoneRecorder, action: Action, *marked: str) -> Preview:
    """What the rules have against the action, as it would be recorded."""
    remarks = recorder.preview(seen_if_old(recorder.state, action))
    return Preview([each for each in remarks if each.tone != "note"], Marks(marked=marked))


def for_models(recorder: StoneRecorder) -> Iterator[Suggestion]:
    state = recorder.state
    for model in choices.in_play(state):
        name = choices.plain_name(state, model)
        for cause, message in _WOUNDS.items():
            start = partial(answered, partial(wounds.hurt, recorder, model), cause)
            action = wounds.wound_or_kill(ModelRef.to(model.id), cause)
            preview = partial(faults, recorder, action, str(model.id))
            choice = Choice(cause, tr(message, model=name), start)
            also = tr("dead dies") if cause == "kill" else tr("hurt")
            yield about(state, model, choice, tr(wounds.CAUSES[cause]), preview, also)
        move, spend = (partial(flow, recorder, model) for flow in (movement.move, movement.spend))
        moves, spends = tr("{model} moves…", model=name), tr("{model} spends AP…", model=name)
        yield about(state, model, Choice("move", moves, move), tr("moves"))
        yield about(state, model, Choice("spend", spends, spend), tr("spends"))


def for_endings(recorder: StoneRecorder) -> Iterator[Suggestion]:
    ending = partial(round_end.end_round, recorder)

    def preview() -> Preview:
        return Preview(next(ending()).detail)

    def end_round() -> Flow:
        """The preview was the confirmation, unless it has a warning to be weighed."""
        is_plain = all(remark.tone == "note" for remark in preview().remarks)
        return answered(ending, "confirm") if is_plain else ending()

    yield suggest(Choice("end-round", tr("End the round"), end_round), preview=preview)
    stopping = partial(round_end.end_game, recorder)
    for way in next(stopping()).choices:
        player = "" if way.seat is None else recorder.state.players[way.seat]
        choice = way._replace(label=f"{way.label}…", value=partial(answered, stopping, way.id))
        yield suggest(choice, way.label.replace(player, "", 1), owner=player)
