"""Files that are written from the session: its transcript, its report, and a game's own."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

from referee.dialogue.person import Person
from referee.dialogue.questions import Asking, Choice, Flow, Typing, choose, confirm, type_in
from referee.files import home
from referee.files.names import read_path
from referee.files.output import HTML, TEXT, write_output
from referee.language import tr
from referee.notation.export import export


def save_output(person: Person, suffixes: Sequence[str], content: Callable[[Path], bytes]) -> Flow:
    session_file = person.stored.path
    offer = home.unused_path(Path(), session_file.stem if session_file else "referee", suffixes[0])
    path = yield from type_in(tr("Write to"), read_path, [str(offer)], Typing("path"))
    if path.is_file():
        yield from confirm(tr("That file exists."), tr("replace it"))
    write_output(path, content(path), filter(None, [session_file]), suffixes=suffixes)
    person.tell(tr("Written: {path}", path=str(path.absolute())))


def ask_paper() -> Asking[Literal["a4", "letter"]]:
    papers = [Choice("a4", "A4", "a4", main=True), Choice("letter", "Letter", "letter")]
    return choose(tr("Which paper size?"), papers)


def save_transcript(person: Person) -> Flow:
    return save_output(person, TEXT, lambda path: export(person.session).encode())


def save_report(person: Person) -> Flow:
    from referee.pages.report import report_html  # Brings Jinja, which play does not need.

    return save_output(person, HTML, lambda path: report_html(person.session).encode())
