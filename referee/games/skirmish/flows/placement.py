"""Placing pieces by their positions: in turn, or in any order in a survey."""

from collections.abc import Mapping

from geometry.discs import Point
from referee.dialogue.questions import Asking, Choice, Flow, choose
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.deployment import choose_sides, needs_sides_now
from referee.games.skirmish.flows.footprints import place_terrain
from referee.games.skirmish.flows.mechanics import flows_of
from referee.games.skirmish.flows.pointer import ask_position
from referee.games.skirmish.text import terms
from referee.language import tr
from scenarios.skirmish.actions import PlaceComponent
from scenarios.skirmish.setup.turns import due_to_place
from scenarios.skirmish.state import SetUpStep


def roll_winners(recorder: SkirmishRecorder) -> dict[str, str]:
    purposes = (*recorder.state.steps, "sides")
    return {each: winner for each in purposes if (winner := recorder.game.roll_winner(each))}


def place_in_turn(
    recorder: SkirmishRecorder, start: Point | None, first: Mapping[str, str]
) -> Flow:
    """Place piece after piece, until the step ends or there is a refusal or a warning."""
    step = next(step for step in recorder.state.steps if step == recorder.state.stage)
    if needs_sides_now(recorder.state) and not (
        yield from choose_sides(recorder, first.get("sides"))
    ):
        return
    while recorder.state.stage == step:
        player = due_to_place(recorder.state, first)
        player = player or (
            yield from choices.ask_roll_winner(recorder, step, tr("Who places first?"))
        )
        if player is None or not (yield from _place(recorder, step, player, start)):
            return
        start = None


def place_in_survey(recorder: SkirmishRecorder, start: Point | None = None) -> Flow:
    """Enter all the pieces of one kind, and then those of the next."""
    while steps := list(filter(recorder.state.left_to_place, recorder.state.steps[:-1])):
        kinds = [Choice(step, terms.phase_name(step), step) for step in steps]
        step = steps[0]
        if len(kinds) > 1:
            step = yield from choose(tr("Which kind of piece?"), kinds)
        while recorder.state.left_to_place(step):
            if not (yield from _place(recorder, step, None, start)):
                return
            start = None


def _place(
    recorder: SkirmishRecorder, step: SetUpStep, player: str | None, start: Point | None
) -> Asking[bool]:
    who = f"{player} · " if player else ""
    if step == "terrain":
        return (yield from place_terrain(recorder, player, who, start))
    if step == "components":
        component = PlaceComponent(player, recorder.state.scenario.table.centre)
        return (yield from ask_position(recorder, who + tr("Component at"), component, start))
    return (yield from flows_of(recorder.state).place(recorder, player, who, start))
