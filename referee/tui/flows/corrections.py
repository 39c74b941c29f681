"""The whole log, and correcting an action that is picked in it."""

from functools import partial

from referee.language import notation_style, tr
from referee.notation.reading import read_line
from referee.notation.writing import step_line
from referee.session.commands import Correct, CorrectionKind, Play
from referee.session.game import AnyGame
from referee.tui.asks import Ask, Choice, Flow, Typed, lettered, note, type_in
from referee.tui.desk import Desk
from referee.tui.typeset import SIGNS
from referee.wording.verdicts import Remark
from scenarios.tokens import Unreadable
from scenarios.words import ENGLISH

_LONGEST = 1_000  # Entries. An older action is corrected by its number.


def pick_in_log(desk: Desk) -> Flow:
    remarks = [remark for entry in desk.journal.last(_LONGEST) for remark in entry]
    rows = [Choice(_row(remark), remark, listed=True) for remark in remarks]
    highlight = len(rows) - 1
    while True:
        title = tr("Pick a line, or type an action's number")
        answer = yield Ask(
            title, [*rows, Choice("", None, ":")], page=(), typing=True, highlight=highlight
        )
        remark = answer
        if isinstance(answer, Typed):
            remark = next((r for r in remarks if str(r.number) == answer.text.strip()), None)
            if remark is None:
                continue
        if remark is None:
            return
        if remark.number and desk.game:
            yield from _correct(desk, desk.game, remark)
            return
        highlight = next(index for index, other in enumerate(remarks) if other is remark)
        yield Ask(
            tr("Log"), [Choice(tr("back"), None, "escape"), Choice("", None, "enter")], [remark]
        )


def _row(remark: Remark) -> str:
    return f"{remark.number or '':>3} {SIGNS[remark.tone]} {remark.text}"


def _correct(desk: Desk, game: AnyGame, remark: Remark) -> Flow:
    number = remark.number or 0
    choices = [
        Choice(tr("strike it out"), "strike"),
        Choice(tr("amend it"), "amend"),
        Choice(tr("insert before it"), "insert"),
    ]
    kind: CorrectionKind = yield Ask(
        tr("Action {number}", number=number), lettered(choices), [remark]
    )
    if kind == "strike":
        yield from desk.correct(Correct(kind, number))
        return
    # The log shows lengths rounded, but an amendment must keep what it does not change.
    style = notation_style()._replace(length=ENGLISH.length)
    draft = step_line(game, game.steps[number - 1], style) if kind == "amend" else ""
    desk.correcting = Correct(kind, number)
    try:
        keys = desk.view.recorders() if desk.view else []
        typed = Choice(tr("type it"), partial(_type_action, desk, draft), "enter")
        shown = note(tr("The table is shown as it stood before action {number}.", number=number))
        start = yield Ask(tr("What happened?"), [*keys, typed], [remark, shown])
        yield from start() or ()
    finally:
        desk.correcting = None


def _type_action(desk: Desk, draft: str) -> Flow:
    def read(text: str) -> Play:
        commands = read_line(text, desk.game)
        if len(commands) != 1 or not isinstance(commands[0], Play):
            raise Unreadable("several")
        return commands[0]

    play = yield from type_in(tr("Action"), read, draft=draft)
    yield from desk.record(*play)
