"""VP that the referee gives by hand: the scenario's own awards, or any other."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from referee.dialogue.answers import read_name, reader
from referee.dialogue.questions import (
    Choice,
    Flow,
    Question,
    TextInput,
    Typed,
    choose,
    run_starter,
    type_in,
    unreadable_remark,
)
from referee.dialogue.search import Suggestion, suggest
from referee.games.skirmish.flows.choices import SkirmishRecorder, player_choices
from referee.language import tr
from scenarios.skirmish.actions import GiveAward
from scenarios.skirmish.grammar import read_points
from scenarios.tokens import NotationError

_MAX_BUTTONS = 4  # With more awards than this, one button opens a list of them.
_POINTS = ("1", "2", "3", "4", "5", "-1")


def award_buttons(recorder: SkirmishRecorder) -> list[Choice]:
    """A button for each of the scenario's awards, if there are few enough."""
    return _award_choices(recorder) if len(recorder.state.scenario.awards) <= _MAX_BUTTONS else []


def give_vp(recorder: SkirmishRecorder, player: str | None = None) -> Flow:
    """Give one of the scenario's awards, or any number of VP with a reason."""
    player = player or (yield from choose(tr("Who gets VP?"), player_choices(recorder.state)))
    if listed := _award_choices(recorder, player):
        rows = [choice._replace(listed=len(listed) > _MAX_BUTTONS) for choice in listed]
        other = Choice("other", tr("other VP…"), partial(_give_custom_vp, recorder, player))
        title = tr("What does {player} score for?", player=player)
        yield from run_starter((yield from choose(title, [*rows, other])))
    else:
        yield from _give_custom_vp(recorder, player)


def award_suggestions(recorder: SkirmishRecorder) -> Iterator[Suggestion]:
    state = recorder.state
    for seat, player in enumerate(state.players):
        for award, choice in zip(
            state.scenario.awards, _award_choices(recorder, player), strict=True
        ):
            label = tr("{player} scores: {award}", player=player, award=choice.label)
            found = Choice(f"{choice.id}:{player}", label, choice.value, seat=seat)
            yield suggest(found, f"{player} {award}")
        label = tr("{player} scores VP…", player=player)
        choice = Choice(
            f"award:{player}:", label, partial(_give_custom_vp, recorder, player), seat=seat
        )
        yield suggest(choice, f"{player} " + tr("VP"))


def _award_choices(recorder: SkirmishRecorder, player: str | None = None) -> list[Choice]:
    return [
        Choice(f"award:{number}", f"{label} {points:+}", partial(_give, recorder, label, player))
        for number, (label, points) in enumerate(recorder.state.scenario.awards.items(), 1)
    ]


def _give(recorder: SkirmishRecorder, label: str, player: str | None) -> Flow:
    title = tr("{award}: for which player?", award=label)
    player = player or (yield from choose(title, player_choices(recorder.state)))
    yield from recorder.record(GiveAward(player, reason=label, listed=True))


def _give_custom_vp(recorder: SkirmishRecorder, player: str) -> Flow:
    title, read = tr("VP for {player}", player=player), reader(read_points)
    points = yield from type_in(title, read, _POINTS, TextInput("count"), no_default=True)
    question = Question(
        tr("What for?"), [Choice("confirm", tr("no reason"), main=True)], typing=TextInput()
    )
    while isinstance(answer := (yield question), Typed):
        try:
            answer = read_name(answer.text)
            break
        except NotationError as error:
            question = replace(
                question, detail=[unreadable_remark(error)], typing=TextInput(draft=answer.text)
            )
    yield from recorder.record(GiveAward(player, points, answer))
