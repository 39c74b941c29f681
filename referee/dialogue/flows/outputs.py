"""Files that are made from the session. The laptop writes them, and a phone downloads them."""

from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path
from typing import Literal

from referee.dialogue.person import Person
from referee.dialogue.questions import (
    Asking,
    Choice,
    Download,
    Flow,
    Question,
    TextInput,
    back,
    choose,
    type_in,
)
from referee.drawing import Unprintable
from referee.files import home
from referee.files.names import read_path
from referee.files.output import HTML, TEXT, write_output
from referee.files.problem import FileProblem
from referee.language import tr
from referee.notation.export import export
from referee.pages.report import report_html
from referee.pages.result_sheet import result_pdf
from referee.session.game import AnyGame
from referee.wording.problems import say_file_problem
from referee.wording.verdicts import Remark


def save_output(
    person: Person, suffixes: Sequence[str], content: Callable[[Path], bytes], name: str = "referee"
) -> Flow:
    """Write a file, or offer it as a download. A download's file name begins with `name`."""
    if person.front_end.on_laptop:
        return _write(person, suffixes, content)
    return _download(person, Path(f"{name}-{date.today()}{suffixes[0]}"), content)


def _download(person: Person, name: Path, content: Callable[[Path], bytes]) -> Flow:
    try:
        content(name)  # Try it now, since a browser would not say why a download failed.
    except Unprintable as error:
        person.tell(str(error), "refused")
        return
    download = Download(name.name, partial(content, name))
    yield Question(tr("Your file is ready"), [back(tr("close"))], download=download)


def _write(person: Person, suffixes: Sequence[str], content: Callable[[Path], bytes]) -> Flow:
    """Ask for a name until the file is written."""
    session_file = person.stored.path
    offer = home.unused_path(Path(), session_file.stem if session_file else "referee", suffixes[0])
    inputs = [session_file] if session_file else []
    faults: list[Remark] = []
    while True:
        path = yield from type_in(
            tr("Write to"), read_path, [str(offer)], TextInput("path"), faults
        )
        try:
            write = partial(write_output, path, content(path), inputs, suffixes=suffixes)
            if (yield from _write_or_confirm(path, write)):
                person.tell(tr("Written: {path}", path=str(path.absolute())))
                return
            faults = []
        except FileProblem as problem:
            faults = [Remark("refused", say_file_problem(problem))]
        except Unprintable as error:
            faults = [Remark("refused", str(error))]


def _write_or_confirm(path: Path, write: Callable[..., None]) -> Asking[bool]:
    """Write the file. Replacing other content takes a deliberate choice, not just Enter."""
    try:
        write(replace=False)
    except FileProblem as problem:
        if problem.fault != "differs":
            raise
        ways = [
            Choice("another", tr("another name"), False, main=True),
            Choice("replace", tr("replace it"), True),
        ]
        if not (yield from choose(tr("{name} holds something else.", name=path.name), ways)):
            return False
        write(replace=True)
    return True


def ask_paper() -> Asking[Literal["a4", "letter"]]:
    papers = [Choice("a4", "A4", "a4", main=True), Choice("letter", "Letter", "letter")]
    return choose(tr("Which paper size?"), papers)


def save_transcript(person: Person) -> Flow:
    return save_output(person, TEXT, lambda path: export(person.session).encode(), tr("transcript"))


def save_report(person: Person, only: AnyGame | None = None) -> Flow:
    """Save the report of one game, or of the whole session."""
    session = person.session
    label = tr("a page to sign") if only else tr("a page to sign for each game")
    ways = Choice("whole", tr("the full report"), False, main=True), Choice("sign", label, True)
    if not (session.games and (yield from choose(tr("Which report?"), ways))):
        yield from save_output(
            person, HTML, lambda path: report_html(session, only).encode(), tr("report")
        )
        return
    every = session.evening.games if session.evening and session.evening.games else session.games
    paper, games = (yield from ask_paper()), [only] if only else every
    yield from save_output(
        person, [".pdf"], lambda path: result_pdf(session, games, paper), tr("result")
    )
