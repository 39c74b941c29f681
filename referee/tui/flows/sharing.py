"""What leaves the app: a transcript, the report and the scoreboard."""

from collections.abc import Callable
from pathlib import Path

from rich.style import Style
from rich.text import Text

from referee.files import home
from referee.files.output import write_output
from referee.language import tr
from referee.notation.writing import export
from referee.tui.answers import read_path
from referee.tui.asks import Ask, Choice, Flow, choose, confirm, lettered, note, type_in
from referee.tui.desk import Desk

_LOOPBACK, _ROOM = "127.0.0.1", "0.0.0.0"


def save_output(desk: Desk, suffix: str, content: Callable[[Path], bytes]) -> Flow:
    stem = desk.table.path.stem if desk.table.path else "referee"
    offer = home.unused_path(Path(), stem, suffix)
    path = yield from type_in(tr("Write to"), read_path, [str(offer)])
    if path.is_file():
        yield from confirm(tr("That file exists."), tr("replace it"))
    write_output(path, content(path), filter(None, [desk.table.path]))
    desk.say(tr("Written: {path}", path=str(path.absolute())))


def save_transcript(desk: Desk) -> Flow:
    return save_output(desk, ".txt", lambda path: export(desk.table.session).encode())


def save_report(desk: Desk) -> Flow:
    from referee.pages.report import report_html  # Brings Jinja, which play does not need.

    return save_output(desk, ".html", lambda path: report_html(desk.table.session).encode())


def scoreboard(desk: Desk) -> Flow:
    from referee.web.server import CannotServe, Scoreboard  # Brings the whole web server.

    if desk.scoreboard is None and desk.table.path:
        hosts = [(tr("this computer only"), _LOOPBACK), (tr("every phone in the room"), _ROOM)]
        host = yield from choose(tr("Who may see the scoreboard?"), hosts)
        board = Scoreboard(desk.table.path, host)
        try:
            board.start()
        except CannotServe:
            board = Scoreboard(desk.table.path, host, port=0)  # The usual port may be taken.
            try:
                board.start()
            except CannotServe as error:
                desk.say(str(error), "refused")
                return
        desk.scoreboard = board
    if desk.scoreboard is None:
        return
    code = [
        Text(line, Style(color="white", bgcolor="black")) for line in desk.scoreboard.qr_lines()
    ]
    choices = lettered(
        [Choice(tr("keep serving"), False, "enter"), Choice(tr("stop serving"), True)]
    )
    if (yield Ask(tr("Scoreboard"), choices, [note(desk.scoreboard.url)], page=code)):
        desk.stop_scoreboard()
