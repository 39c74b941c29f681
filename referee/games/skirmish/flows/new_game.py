"""A new stone game: its players, its house rules, and how it begins."""

from referee.catalogue import stone_figures
from referee.dialogue.flows.games import ask_name
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow, Question, Section
from referee.dialogue.recorder import Recorder
from referee.dialogue.submit import send
from referee.games.skirmish.flows import from_photo, setup_methods
from referee.games.skirmish.flows.house_rules import pick_rule
from referee.games.skirmish.flows.layout_proposal import propose
from referee.games.skirmish.flows.warbands import load_warbands, with_saved
from referee.games.skirmish.text import terms
from referee.language import mark, tr
from referee.session.commands import Begin
from scenarios.skirmish.actions import Action, Set, Skip, Start, Survey
from scenarios.skirmish.library.files import standard
from scenarios.skirmish.scenario import HOUSE_RULES

_WAYS: dict[str, tuple[str, list[Action]]] = {
    "full": (mark("Check the set-up, by eye or by tape"), []),
    "scoring": (mark("Straight to scoring"), [Skip("deployment"), Start()]),
    "propose": (mark("Propose a fair table"), []),
    "laid": (mark("Survey a table that is already laid"), [Survey()]),
    "photo": (mark("Check the table from a photo"), []),
}


def new_game(person: Person) -> Flow:
    first = yield from ask_name(person, [])
    players = first, (yield from ask_name(person, [first]))
    usual = chosen = standard().changed(stone_figures(person.stored.scenario))
    rows = [Choice(way, tr(label), way, listed=True) for way, (label, _) in _WAYS.items()]
    rows.append(Choice("house-rules", tr("House rules…"), listed=True))
    while True:
        names = [name for name in HOUSE_RULES if chosen.value(name) != usual.value(name)]
        heading = Section(
            tr("{one} against {other}", one=players[0], other=players[1]),
            rows=[(terms.setting_name(n), terms.setting_value(chosen.value(n), n)) for n in names],
        )
        if way := (
            yield Question(tr("How does the game begin?"), rows, page=[heading], first="full")
        ):
            break
        chosen = chosen.changed((yield from pick_rule(chosen, HOUSE_RULES)))
    begun = yield from send(person, Begin("stones", players))
    if not begun.ok or begun.game is None:
        return
    recorder = Recorder(person, begun.game)
    for name in names:
        yield from recorder.record(Set(name, chosen.value(name)))
    if actions := _WAYS[way][1]:
        yield from recorder.record_all(actions)
    if waiting := with_saved(players):
        yield from load_warbands(recorder, waiting)
    if way == "propose":
        yield from propose(recorder)
    elif way == "photo":
        yield from from_photo.lead_to_page(recorder)
    elif way == "full":
        yield from setup_methods.by_word_or_tape(recorder)
