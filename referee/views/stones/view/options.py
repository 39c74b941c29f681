"""A new stone game, and its house rules."""

from collections.abc import Iterable
from functools import partial

from rich.text import Text

from referee.language import tr
from referee.session.commands import REDO, UNDO, Begin, Correct, Play
from referee.session.verdict import Verdict
from referee.tui.asks import Ask, Asking, Choice, Flow, lettered, note, type_in
from referee.tui.desk import Desk
from referee.tui.flows.sessions import ask_name
from referee.tui.flows.timing import reader
from referee.tui.look import cut, padded
from referee.tui.typeset import heading
from referee.views.stones import terms
from referee.views.stones.rulebook import HOUSE_RULES
from referee.views.stones.view.board import Board
from referee.views.stones.view.proposing import propose
from scenarios.stones import settings
from scenarios.stones.actions import Action, End, Set, Skip, Start, Survey
from scenarios.stones.grammar import read_value
from scenarios.stones.phases import out_of_phase
from scenarios.stones.settings import Settings, Value

_OFFERS: dict[str, tuple[Value, ...]] = {
    "rounds": (4, 5, 6, 7, 8),
    "stone-size": (0.0, 0.5, 1.0),
    "component-size": (0.0, 0.5, 1.0),
    "base": (),
    "tolerance": (0.125, 0.0, 0.25),
}


def new_game(desk: Desk) -> Flow:
    first = yield from ask_name(desk, [])
    players = first, (yield from ask_name(desk, [first]))
    usual = chosen = settings.standard().changed(desk.table.scenario)
    ways: dict[str, tuple[str, list[Action]]] = {
        "full": (tr("Full set-up, piece by piece"), []),
        "scoring": (tr("Straight to scoring"), [Skip("deployment"), Start()]),
        "layout": (tr("Propose a fair table"), []),
        "survey": (tr("Survey a table that is already laid"), [Survey()]),
    }
    while True:
        changes = {n: chosen.value(n) for n in HOUSE_RULES if chosen.value(n) != usual.value(n)}
        page = [
            heading(
                tr("{one} against {other}", one=cut(players[0], 30), other=cut(players[1], 30)),
                desk.look,
            )
        ]
        page += [
            Text(f"{terms.setting_name(n)} {terms.setting_value(v)}") for n, v in changes.items()
        ]
        rows = [Choice(label, way, listed=True) for way, (label, _) in ways.items()]
        rows.append(Choice(tr("House rules…"), None, listed=True))
        way = yield Ask(
            tr("How does the game begin?"), lettered(rows), page=[*page, Text()], highlight=0
        )
        if way:
            break
        chosen = chosen.changed((yield from _pick_rule(chosen, HOUSE_RULES)))
    if desk.submit(Begin("stones", players)).ok:
        for action in (*(Set(name, value) for name, value in changes.items()), *ways[way][1]):
            desk.submit(Play(action))
        if way == "layout" and isinstance(desk.view, Board):
            yield from propose(desk.view)


def house_rules(board: Board) -> Flow:
    state = board.state
    # After the game, a scoring rule is refused, and then offered for the last round.
    open_rules = [
        name
        for name in HOUSE_RULES
        if name in settings.SCORING_RULES or not out_of_phase(state, Set(name, ""))
    ]
    for name, value in (yield from _pick_rule(state.settings, open_rules)).items():
        yield from board.record(Set(name, value))


def _pick_rule(now: Settings, names: Iterable[str]) -> Asking[dict[str, Value]]:
    rows = [
        Choice(
            padded(terms.setting_name(name), 20) + terms.setting_value(now.value(name)),
            name,
            listed=True,
        )
        for name in names
    ]
    if any(row.value == "stone-size" for row in rows):
        rows.append(
            Choice(tr('Second edition sizes: 1" stones, 0.5" components'), "preset", listed=True)
        )
    name = yield Ask(
        tr("Which house rule?"), lettered([*rows, Choice(tr("none"), None, "enter")]), page=()
    )
    if name in (None, "preset"):
        return dict(settings.SECOND_EDITION_SIZES) if name else {}
    words, question = settings.RANGES[name].words, [note(tr(HOUSE_RULES[name]))]
    if name not in _OFFERS:
        choices = lettered(Choice(terms.setting_value(word), word) for word in words)
        return {name: (yield Ask(terms.setting_name(name), choices, question))}
    offers = (
        ["30mm", "25mm", "40mm"]
        if name == "base"
        else [terms.setting_value(v) for v in (*words, *_OFFERS[name])]
    )
    return {
        name: (
            yield from type_in(
                terms.setting_name(name), reader(partial(read_value, setting=name)), offers
            )
        )
    }


def offer_for_last_round(board: Board, verdict: Verdict) -> None:
    """A scoring rule chosen just after a round ended was probably meant for that round too."""
    desk, steps = board.desk, board.game.steps
    action = verdict.command.action if isinstance(verdict.command, Play) else None
    if not isinstance(action, Set) or action.name not in settings.SCORING_RULES:
        return
    number = len(steps)
    while number and isinstance(steps[number - 1].action, Set):
        number -= 1
    last = board.state.scored.last
    if not number or not isinstance(steps[number - 1].action, End) or last is None:
        return

    def apply_earlier() -> Flow:
        # The setting moves rather than doubles: if it ends the game, nothing may follow the end.
        moved = verdict.ok and desk.submit(UNDO).ok
        inserted = False
        try:
            inserted = (yield from desk.correct(Correct("insert", number, Play(action)))).ok
        finally:
            if moved and not inserted:
                desk.submit(REDO)

    desk.say(tr("Press ! to apply it to round {round} too.", round=last.number))
    desk.make_offer(tr("round {round} too", round=last.number), apply_earlier)
