"""Sides, cards, and deploying model by model."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from itertools import count

from geometry.discs import Point
from referee.dialogue.answers import length_reader, read_name, reader
from referee.dialogue.questions import (
    Asking,
    Choice,
    Flow,
    Question,
    TextInput,
    Typed,
    choose,
    note,
    suggested_answers,
    type_in,
    unreadable_remark,
)
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.pointer import ask_position
from referee.games.skirmish.flows.warbands import declarations
from referee.games.skirmish.warband.members import Member
from referee.language import tr
from scenarios.skirmish.actions import Cards, Deploy, ModelRef, Side
from scenarios.skirmish.model_names import known_models
from scenarios.skirmish.setup.turns import due_to_place
from scenarios.skirmish.state import State
from scenarios.skirmish.values import read_profile
from scenarios.skirmish.vocabulary import NO_TAKE, PROFILE
from scenarios.token_reader import TokenReader
from scenarios.tokens import NotationError

_CARD_COUNTS = [str(cards) for cards in range(1, 9)]


def deploy(recorder: SkirmishRecorder, start: Point | None, first: Mapping[str, str]) -> Flow:
    """Deploy model after model, stopping at a refusal or a warning."""
    if not recorder.state.sides and not (yield from choose_sides(recorder, first.get("sides"))):
        return
    if not recorder.state.anyone_deployed:
        yield from _count_cards(recorder)
    while True:
        action = yield from _which_model(recorder.state, first)
        unplaced = Choice("seen", tr("no position"), partial(replace, at=None))
        title = tr("{model}: where?", model=action.model.name)
        if not (yield from ask_position(recorder, title, action, start, [unplaced])):
            return
        start = None


def add_model(recorder: SkirmishRecorder) -> Flow:
    player = yield from choose(tr("Whose model?"), choices.player_choices(recorder.state))
    member = yield from _new_member(recorder.state, player)
    yield from recorder.record_all(declarations(player, [member]))


def needs_sides_now(state: State) -> bool:
    """Whether terrain is being placed that must keep out of the opponent's zone."""
    return state.stage == "terrain" and state.scenario.terrain_zone != "any" and not state.sides


def choose_sides(recorder: SkirmishRecorder, player: str | None) -> Asking[bool]:
    player = player or (
        yield from choices.ask_roll_winner(recorder, "sides", tr("Who chooses a side?"))
    )
    if player is None:
        return False
    half = yield from choose(tr("{player}'s side", player=player), choices.half_choices())
    return (yield from recorder.record(Side(player, half))).ok


def cards_question(player: str) -> Question:
    ways = [*suggested_answers(_CARD_COUNTS), Choice("seen", tr("not counted"))]
    detail = [note(tr("The player with more cards deploys first."))]
    return Question(tr("{player}'s cards", player=player), ways, detail, typing=TextInput("count"))


def read_cards(player: str, text: str) -> Cards:
    return Cards(player, reader(TokenReader.count)(text))


def _count_cards(recorder: SkirmishRecorder) -> Flow:
    for player in recorder.state.players:
        question = cards_question(player)
        while player not in recorder.state.cards:
            answer = yield question
            if not isinstance(answer, Typed):
                return
            try:
                yield from recorder.record(read_cards(player, answer.text))
            except NotationError as error:
                question = replace(question, detail=[unreadable_remark(error)])


def _which_model(state: State, first: Mapping[str, str]) -> Asking[Deploy]:
    player = due_to_place(state, first)
    due = [player] if player else state.players
    new = [
        each._replace(
            label=tr("{player}: new model", player=each.value) if each.value in due else ""
        )
        for each in choices.player_choices(state)
    ]
    waiting = choices.model_choices(state, lambda m: not m.deployed and m.id.player in due)
    answer = yield from choose(tr("Deploy which model?"), [*new, *waiting])
    if not isinstance(answer, str):
        return Deploy(ModelRef.to(answer.id))
    member = yield from _new_member(state, answer)
    return Deploy(ModelRef(member.name, answer), None, member.base, member.ap, member.no_take)


def _new_member(state: State, player: str) -> Asking[Member]:
    names = (tr("model{number}", number=number) for number in count(1))
    free = next(name for name in names if not known_models(state, name, player))
    offers = [free, tr("{name} base 40mm ap 3", name=free)]
    return type_in(tr("Name [base 40mm] [ap 3]"), _read_member, offers)


def _read_member(text: str) -> Member:
    """Read a name and a profile. Unlike in notation, a name of several words needs no quotes."""
    words = text.split()
    keywords = (n for n, word in enumerate(words) if PROFILE.meaning(word) or NO_TAKE.meaning(word))
    end = next(filter(None, keywords), len(words))
    return Member(
        read_name(" ".join(words[:end])), *length_reader(read_profile)(" ".join(words[end:]))
    )
