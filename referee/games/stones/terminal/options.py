"""A new stone game, and its house rules."""

from collections.abc import Sequence
from functools import partial

from rich.text import Text

from geometry.lengths import write_length
from referee.games.stones.terminal.board import Board
from referee.games.stones.terminal.proposing import propose
from referee.games.stones.text import terms
from referee.games.stones.text.rulebook import HOUSE_RULES
from referee.language import length, mark, tr
from referee.session.commands import REDO, UNDO, Begin, Correct, Play
from referee.session.verdict import Verdict
from referee.tui.answers import measurer, reader
from referee.tui.asks import Ask, Asking, Choice, Flow, lettered, note, type_in
from referee.tui.desk import Desk
from referee.tui.flows.sessions import ask_name
from referee.tui.look import cut, padded
from referee.tui.typeset import heading
from scenarios.stones import settings
from scenarios.stones.actions import Action, End, Set, Skip, Start, Survey
from scenarios.stones.phases import out_of_phase
from scenarios.stones.profiles import read_value
from scenarios.stones.settings import Settings, Value

_OFFERS = {
    "rounds": ("4", "5", "6", "7", "8"),
    "stone-size": ("0", '0.5"', '1"'),
    "component-size": ("0", '0.5"', '1"'),
    "base": ("30mm", "25mm", "40mm"),
    "tolerance": ('1/8"', "0", '1/4"'),
}
_GLOSSES = {
    "spacing": mark("which stones keep their distance"),
    "retake": mark("what a model may take after a drop"),
    "tie": mark("who scores a level round"),
    "sets": mark("how often several sets score"),
    "finish": mark("when both reach the winning score"),
    "rounds": mark("the last round"),
    "stone-size": mark("0 measures a stone as a point"),
    "component-size": mark("0 measures a component as a point"),
    "base": mark("of a model that names none"),
    "tolerance": mark("how far off a tape may be"),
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
        page += [Text(f"{terms.setting_name(n)} {_shown(v)}") for n, v in changes.items()]
        rows = [Choice(label, way, listed=True) for way, (label, _) in ways.items()]
        rows.append(Choice(tr("House rules…"), None, listed=True))
        way = yield Ask(
            tr("How does the game begin?"), lettered(rows), page=[*page, Text()], highlight=0
        )
        if way:
            break
        chosen = chosen.changed((yield from _pick_rule(chosen, list(HOUSE_RULES))))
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
        yield from board.desk.record(Set(name, value))


def _pick_rule(now: Settings, names: Sequence[str]) -> Asking[dict[str, Value]]:
    def row(name: str) -> Choice:
        setting = padded(terms.setting_name(name), 17) + padded(_shown(now.value(name)), 9)
        return Choice(setting + tr(_GLOSSES.get(name, HOUSE_RULES[name])), name, listed=True)

    rows = list(map(row, names))
    name = yield Ask(
        tr("Which house rule?"), lettered([*rows, Choice(tr("back"), None, "escape")]), page=()
    )
    if name is None:
        return {}
    title, words = terms.setting_name(name), settings.RANGES[name].words
    if name not in _OFFERS:
        choices = lettered(Choice(terms.setting_value(word), word) for word in words)
        return {name: (yield Ask(title, choices, [note(tr(HOUSE_RULES[name]))]))}
    offers = [*map(terms.setting_value, words), *_OFFERS[name]]
    read = partial(read_value, setting=name)
    return {name: (yield from type_in(title, reader(read) if words else measurer(read), offers))}


def _shown(value: Value) -> str:
    if not isinstance(value, float):
        return terms.setting_value(value)
    text = write_length(value)
    return text if text.endswith("mm") else length(value)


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
        insertion = Correct("insert", number, Play(action))
        # If the rule ends the game in that round, nothing may follow it: not even the rule.
        moved = verdict.ok and not desk.table.preview(insertion).ok and desk.submit(UNDO).ok
        inserted = False
        try:
            inserted = (yield from desk.correct(insertion)).ok
        finally:
            if moved and not inserted:
                desk.submit(REDO)

    desk.say(tr("Press ! to apply it to round {round} too.", round=last.number))
    desk.make_offer(tr("round {round} too", round=last.number), apply_earlier)
