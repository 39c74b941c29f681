"""Pickups and drops in plain words, for the prompt to find."""

from collections.abc import Iterator
from functools import partial

from referee.dialogue.questions import Choice, Flow
from referee.dialogue.search import Preview, Suggestion
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.range_actions import Actor, highlight_name, ref_to
from referee.games.skirmish.flows.stones.choices import StoneRecorder
from referee.games.skirmish.flows.stones.drops import ask_wound
from referee.games.skirmish.flows.stones.pickups import pickup
from referee.games.skirmish.flows.suggestions import (
    model_suggestion,
    preview_faults,
    range_action_suggestions,
    run_with_answers,
)
from referee.games.skirmish.text import terms
from referee.language import tr
from scenarios.skirmish.stones.actions import StoneRef, Take
from scenarios.skirmish.stones.state import COLOURS


def by_colour(recorder: StoneRecorder) -> Iterator[Suggestion]:
    """Suggest a pickup of each colour on the referee's word, then each with a tape reading."""
    for how in (), ("tape",):
        for colour in COLOURS:
            stone, key = terms.a_stone(colour), terms.colour_name(colour)
            if how:
                stone, key = tr("{stone}, by the tape…", stone=stone), key + " " + tr("tape")
            yield from _pickups(recorder, colour, stone, key, *how, f"colour:{colour}")


def by_number(recorder: StoneRecorder, number: int) -> Iterator[Suggestion]:
    for stone in recorder.state.stones.values():
        if stone.number == number:
            name = f"{terms.colour_name(stone.colour)} {stone.number}"
            yield from _pickups(recorder, stone.name, name, name, f"stone:{stone.name}")


def drops(recorder: StoneRecorder) -> Iterator[Suggestion]:
    """A drop with no cause, for each carrier. Wounds and kills have suggestions of their own."""
    state = recorder.state
    for model in map(state.models.__getitem__, state.carried()):
        label = tr("{model} drops its stone", model=choices.unambiguous_name(state, model))
        start = partial(run_with_answers, partial(ask_wound, recorder, model), "drop")
        yield model_suggestion(state, model, Choice("drop", label, start), tr("drops"))


def _pickups(
    recorder: StoneRecorder, name: str, stone: str, key: str, *answers: str
) -> Iterator[Suggestion]:
    def start(actor: Actor) -> Flow:
        return run_with_answers(partial(pickup, recorder, actor=actor), *answers)

    def preview(actor: Actor) -> Preview:
        """The pickup's faults. An ambiguous stone is no fault here, since the flow will ask."""
        take = Take(ref_to(actor), StoneRef(name), seen="tape" in answers)
        remarks, marks = preview_faults(recorder, take, highlight_name(actor), name)
        return Preview([each for each in remarks if each.rule != "take.ambiguous"], marks)

    def label(model: str) -> str:
        return tr("{model} takes {stone}", model=model, stone=stone)

    return range_action_suggestions(
        recorder, ":".join(("take", *answers)), label, key, start, preview
    )
