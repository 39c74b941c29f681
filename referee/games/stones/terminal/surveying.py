"""Surveying a table that is already laid, and mending its faults."""

from rich.text import Text

from geometry.discs import Point
from referee.games.stones.terminal.board import Board
from referee.games.stones.terminal.overlay import Overlay
from referee.games.stones.terminal.placing import place
from referee.games.stones.text import terms
from referee.language import tr, trn
from referee.session.commands import Play
from referee.tui.asks import Ask, Choice, Flow, choose, confirm
from referee.wording.messages import say_finding
from referee.wording.verdicts import Remark
from scenarios.stones import survey
from scenarios.stones.actions import PieceKind, Survey
from scenarios.stones.state import SetUpStep

_KINDS: dict[SetUpStep, PieceKind] = {
    "terrain": "terrain",
    "components": "component",
    "stones": "stone",
}


def enter_pieces(board: Board, start: Point | None = None) -> Flow:
    """Piece after piece of one kind, and then of the next."""
    while steps := [(terms.phase_name(s), s) for s in _KINDS if board.state.left_to_place(s)]:
        step = yield from choose(tr("Which kind of piece?"), steps)
        while board.state.left_to_place(step):
            if not (yield from place(board, _KINDS[step], None, start)) or board.desk.correcting:
                return
            start = None


def review(board: Board) -> Flow:
    """Every fault at once on the map, each with its mend. With none left, play on."""
    index = 0
    while faults := survey.faults(board.state):
        index %= len(faults)
        finding, mend = faults[index]
        choices = [Choice(tr("done, record it"), "mend", "enter")] if mend else []
        choices += [
            Choice(tr("next fault"), "next", "tab"),
            Choice(tr("list them all"), "list", "$"),
            Choice(tr("overrule"), "overrule", "!"),
        ]
        marked = [fault.finding.pieces[0] for fault in faults]
        pins = {mend.to: "✓"} if mend and mend.to else {}
        title = trn("{count} fault", "Fault {number} of {count}", len(faults), number=index + 1)
        with board.showing(Overlay(marked=marked, pins=pins)):
            answer = yield Ask(
                title, choices, [Remark("refused", say_finding(finding, "stones"), finding.rule)]
            )
        if answer == "overrule":
            yield from board.desk.record(Survey(done=True), (yield from board.desk.ask_reason()))
            return
        if answer == "list":
            page = [
                Text(f"{n}. {say_finding(f.finding, 'stones')}") for n, f in enumerate(faults, 1)
            ]
            yield Ask(title, [Choice(tr("back"), None, "escape")], page=page)
        elif answer == "next":
            index += 1
        elif mend and not (yield from board.desk.record(mend)).ok:
            return
    detail = [] if board.desk.correcting else board.desk.preview(Play(Survey(done=True)))[1:]
    yield from confirm(tr("No fault is left."), tr("end the survey"), detail)
    yield from board.desk.record(Survey(done=True))
