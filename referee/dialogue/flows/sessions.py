"""Opening another session, or playing on from a transcript."""

from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache, partial
from pathlib import Path
from typing import NamedTuple

from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow, TextInput, menu, type_in
from referee.dialogue.typed_lines import enter_all
from referee.files import home, text
from referee.files.header import HEADER_SIZE, is_database
from referee.files.names import read_path
from referee.files.problem import FileProblem
from referee.language import tr
from referee.session.session import Session
from referee.stored_session import StoredSession
from referee.transcript import check_file, check_lines
from referee.wording.event import say_round
from referee.wording.game import say_status, say_title
from referee.wording.verdicts import say_score
from scenarios.game import Options

_MAX_RECENT = 8
_MAX_PREVIEW_BYTES = 2_000_000  # Bytes. A larger session is listed by its name alone.


class Opened(NamedTuple):
    stored: StoredSession
    transcript: Path | None = None  # The transcript that the session was made from.
    waiting: Sequence[str] = ()  # The transcript's lines from its first fault on.


def other_sessions(person: Person) -> Flow:
    def new_session() -> None:
        _go_to(person, StoredSession(person.stored.scenario))

    rows = [Choice("new-session", tr("New session"), new_session), *recent_choices(person)]
    return menu(tr("Sessions"), rows)


def recent_choices(person: Person) -> list[Choice]:
    """List the recent sessions. They are cached, since the start screen asks on every key."""
    choices = [
        Choice(
            f"session:{place}",
            _describe(session) or path.name,
            partial(_open, person, path),
            main=not place and _is_unfinished(session),
            columns=[when],
        )
        for place, (path, when, session) in enumerate(_recent(person.stored))
    ]
    typed = Choice("open", tr("Open a session or a transcript…"), partial(_open_typed, person))
    return [choice._replace(group=tr("Go on")) for choice in (*choices, typed)]


@lru_cache(maxsize=1)
def _recent(beside: StoredSession) -> list[tuple[Path, str, Session | None]]:
    own = beside.path and beside.path.resolve()
    paths = [path for path in home.recent_sessions() if path != own][:_MAX_RECENT]
    return [(path, *_read(path)) for path in paths]


def _read(path: Path) -> tuple[str, Session | None]:
    try:
        status = path.stat()
        when = datetime.fromtimestamp(status.st_mtime).strftime("%Y-%m-%d %H:%M")
        if status.st_size < _MAX_PREVIEW_BYTES:
            return when, StoredSession.open(path, lock_timeout=0).session
    except (OSError, FileProblem):
        pass  # Opening it will say why.
    return "", None


def _is_unfinished(session: Session | None) -> bool:
    if session and session.evening:
        return not session.evening.is_over
    return bool(session and session.current and not session.current.standing.result)


def _describe(session: Session | None) -> str:
    if session and session.evening:
        event = session.evening.event
        return f"{say_round(session.evening)} · {event.name or ', '.join(event.players)}"
    if session is None or (game := session.current) is None:
        return ""
    return f"{say_score(game.standing)} · {say_status(game)} · {say_title(game)}"


def _open_typed(person: Person) -> Flow:
    path = yield from type_in(tr("File"), read_path, typing=TextInput("path"))
    if not path.exists():
        raise FileProblem("missing", path)
    yield from _open(person, path)


def _open(person: Person, path: Path) -> Flow:
    opened = open_session(path, person.stored.scenario)
    _go_to(person, opened.stored)
    yield from resume_transcript(person, opened)


def _go_to(person: Person, stored: StoredSession) -> None:
    person.open(stored)
    person.front_end.file_changed()


def open_session(path: Path, scenario: Options) -> Opened:
    """Open or create a session file.

    A transcript is copied into a new session, up to its first fault.
    """
    try:
        with path.open("rb") as stream:
            head = stream.read(HEADER_SIZE)
    except OSError:
        head = b""  # The store creates the file, or says why it cannot.
    if not head or is_database(head):
        return Opened(StoredSession.open(path, scenario, create=True))
    checked = check_file(str(path), scenario)
    if not (checked.stored.session.games or checked.stored.session.evening):
        raise FileProblem("foreign", path)
    stored, waiting = checked.stored, []
    if checked.faults:
        stood = min(number for number, _ in (*checked.refused, *checked.unreadable)) - 1
        lines = list(text.file_lines(path.read_bytes(), str(path)))
        for number in checked.titles:
            lines[number - 1] = ""
        stored = check_lines(lines[:stood], str(path), scenario).stored
        waiting = [""] * stood + lines[stood:]  # The lines keep their numbers.
    stored.save_as(home.new_session_path())
    return Opened(stored, path, waiting)


def resume_transcript(person: Person, opened: Opened) -> Flow:
    """Say where a transcript's games are now kept, and have its faulty lines mended."""
    if opened.transcript:
        session, name = str(opened.stored.path), opened.transcript.name
        said = tr("Playing on in {session}. {name} is left as it is.", session=session, name=name)
        person.tell(said, "warning")
        yield from enter_all(person, opened.waiting, unit="in")
