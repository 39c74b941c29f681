"""The ways to go on with a set-up: by word or tape, by position, from a proposal, or not at all."""

from collections.abc import Mapping
from functools import partial

from geometry.discs import Point
from referee.dialogue.flows.dice import dice_choices, roll
from referee.dialogue.flows.notes import follow_up_choices
from referee.dialogue.flows.undo import undo_choice
from referee.dialogue.questions import Choice, Flow, choose
from referee.games.skirmish.flows import (
    deployment,
    from_photo,
    layout_proposal,
    placement,
    round_end,
    warbands,
)
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.setup import check_set_up
from referee.language import tr
from scenarios.skirmish.actions import Deploy, ModelRef, Survey
from scenarios.skirmish.engine.phases import out_of_phase
from scenarios.skirmish.setup.turns import to_deploy, to_place


def check_each_piece(recorder: SkirmishRecorder) -> Flow:
    def other_ways(first: Mapping[str, str]) -> list[Choice]:
        person = recorder.person
        ways = (way._replace(minor=True) for way in _other_methods(recorder, first))
        return [*follow_up_choices(person), *ways, undo_choice(person)._replace(minor=True)]

    return check_set_up(recorder, other_ways)


def idle_choices(recorder: SkirmishRecorder) -> list[Choice]:
    state = recorder.state
    is_ready = state.stage == "deployment" and not to_deploy(state, {})
    check = tr("check the deployment") if state.stage == "deployment" else tr("check the set-up")
    label = tr("start round 1") if is_ready else check
    ways = [Choice("set-up", label, partial(check_each_piece, recorder), main=True)]
    ways += _other_methods(recorder, placement.roll_winners(recorder))
    if to_place(state) is None and not state.anyone_deployed:
        ways.append(Choice("roll", tr("dice"), partial(_roll, recorder), minor=True))
    if not out_of_phase(state, Survey()):
        ways.append(Choice("survey", tr("survey"), partial(recorder.record, Survey()), minor=True))
    return ways


def correction_choices(recorder: SkirmishRecorder) -> list[Choice]:
    by_word = Choice("set-up", tr("by word or tape"), partial(check_set_up, recorder))
    ways = _other_methods(recorder, placement.roll_winners(recorder))
    return [by_word, *(way for way in ways if way.id in ("position", "move-on"))]


def by_position(
    recorder: SkirmishRecorder, start: Point | None = None, first: Mapping[str, str] | None = None
) -> Flow | None:
    state, first = recorder.state, first or placement.roll_winners(recorder)
    if state.stage == "survey":
        return placement.place_in_survey(recorder, start)
    if state.stage != "deployment":
        return placement.place_in_turn(recorder, start, first)
    return deployment.deploy(recorder, start, first) if _may_deploy(recorder) else None


def _other_methods(recorder: SkirmishRecorder, first: Mapping[str, str]) -> list[Choice]:
    position = partial(by_position, recorder, first=first)
    warband = Choice("warband", tr("warbands"), partial(warbands.load_warbands, recorder))
    move_on = partial(round_end.skip_set_up, recorder)
    if recorder.state.stage == "deployment":
        ways = [Choice("position", tr("model by model"), position)] if _may_deploy(recorder) else []
        if recorder.state.has_positions:
            show = partial(layout_proposal.show_readings, recorder)
            # The laptop offers the printed sheet instead.
            is_minor = recorder.person.front_end.on_laptop
            ways.append(Choice("readings", tr("tape readings"), show, minor=is_minor))
        # Hide the button once everyone has deployed: the set-up then offers to start anyway.
        label = tr("start round 1") if to_deploy(recorder.state, first) else ""
        return [*ways, warband, Choice("move-on", label, move_on)]
    return [
        warband,
        Choice("fair-table", tr("fair table"), partial(layout_proposal.propose, recorder, first)),
        *from_photo.set_up_choices(recorder),
        Choice("position", tr("by position"), position, minor=True),
        Choice("move-on", tr("skip"), move_on, minor=True),
    ]


def _may_deploy(recorder: SkirmishRecorder) -> bool:
    return not out_of_phase(recorder.state, Deploy(ModelRef("")))


def _roll(recorder: SkirmishRecorder) -> Flow:
    state = recorder.state
    for_sides = deployment.needs_sides_now(state) or (
        state.stage == "deployment" and not state.sides
    )
    purpose = "sides" if for_sides else state.stage
    for_them = yield from choose(tr("Which dice?"), dice_choices())
    yield from roll(recorder.person, recorder.game, purpose, for_them)
