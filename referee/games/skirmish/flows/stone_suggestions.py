"""Pickups and drops in plain words, for the prompt to find."""

from collections.abc import Iterator
from functools import partial

from referee.dialogue.questions import Choice
from referee.dialogue.search import Preview, Suggestion, suggest
from referee.games.skirmish.flows import choices, pickups, wounds
from referee.games.skirmish.flows.choices import StoneRecorder
from referee.games.skirmish.flows.suggestions import about, answered, faults
from referee.games.skirmish.text import terms
from referee.language import mark, tr
from scenarios.skirmish.actions import ModelRef
from scenarios.skirmish.model_names import is_fresh_name
from scenarios.skirmish.stones.actions import StoneRef, Take
from scenarios.skirmish.stones.state import COLOURS


def by_colour(recorder: StoneRecorder) -> Iterator[Suggestion]:
    """On the referee's word, and then by the tape."""
    for how in (), ("tape",):
        for colour in COLOURS:
            stone, key = terms.a_stone(colour), terms.colour_name(colour)
            if how:
                stone, key = tr("{stone}, by the tape…", stone=stone), key + " " + tr("tape")
            yield from _pickups(recorder, colour, stone, key, *how, f"colour:{colour}")


def by_number(recorder: StoneRecorder) -> Iterator[Suggestion]:
    for stone in recorder.state.stones.values():
        if stone.free:
            name = f"{terms.colour_name(stone.colour)} {stone.number}"
            yield from _pickups(recorder, stone.name, name, name, f"stone:{stone.name}")


def drops(recorder: StoneRecorder) -> Iterator[Suggestion]:
    """With no cause. A wound or a kill drops the stone by itself."""
    state = recorder.state
    for model in map(state.models.__getitem__, state.carried()):
        label = tr("{model} drops its stone", model=choices.plain_name(state, model))
        start = partial(answered, partial(wounds.hurt, recorder, model), "drop")
        yield about(state, model, Choice("drop", label, start), tr("drops"))


def _pickups(
    recorder: StoneRecorder, name: str, stone: str, key: str, *answers: str
) -> Iterator[Suggestion]:
    """By each player, and by each model that has a name. The dead are refused by their rule."""
    state, id = recorder.state, ":".join(("take", *answers))
    label = partial(tr, mark("{model} takes {stone}"), stone=stone)
    pickup = partial(pickups.pickup, recorder)
    for seat, player in enumerate(state.players):
        start = partial(answered, pickup, f"player:{player}", *answers)
        choice = Choice(f"{id}:{player}", label(model=player), start, seat=seat)
        preview = partial(_preview, recorder, ModelRef(player), name, player, "tape" in answers)
        yield suggest(choice, f"{player} {key}", preview=preview)
    for model in state.models.values():
        if not is_fresh_name(model.id.name):
            start = partial(answered, partial(pickup, model=model), *answers)
            ref = ModelRef.to(model.id)
            preview = partial(_preview, recorder, ref, name, str(model.id), "tape" in answers)
            choice = Choice(id, label(model=choices.plain_name(state, model)), start)
            yield about(state, model, choice, key, preview)


def _preview(recorder: StoneRecorder, who: ModelRef, stone: str, piece: str, tape: bool) -> Preview:
    """Which stone it is, and how far by the tape, are questions to come and not faults."""
    remarks, marks = faults(recorder, Take(who, StoneRef(stone), seen=tape), piece, stone)
    return Preview([each for each in remarks if each.rule != "take.ambiguous"], marks)
