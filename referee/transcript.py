"""Judges a whole transcript, or reads a session file, and collects its faults and warnings."""

import sys
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass, field
from io import BufferedIOBase
from itertools import chain
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple, TypeVar, cast

from referee.files import text
from referee.files.header import MAX_SESSION_BYTES, is_database
from referee.files.problem import FileProblem
from referee.files.text import STANDARD_INPUT
from referee.notation.export import exported_lines
from referee.notation.prose import is_heading
from referee.notation.size_limit import ActionCounter
from referee.notation.titles import titles_like_notation
from referee.session.commands import FROM_FILE, Begin, Correct, GoTo, Organise
from referee.session.differences import NumberedWarning
from referee.session.dispatch.verdicts import MAX_ACTIONS
from referee.session.entries import Organised, Step
from referee.session.game import AnyGame
from referee.session.verdict import Verdict
from referee.stored_session import StoredSession
from scenarios.game import Options
from scenarios.tokens import NotationError

Cause = TypeVar("Cause")

MAX_LINES = 4 * MAX_ACTIONS
MAX_FAULTS = 10_000  # Lines that are refused or unreadable.


class FlaggedStep(NamedTuple):
    """An accepted action that was warned about or overruled."""

    line: int
    game: AnyGame | None  # None for an action of the event.
    step: Step[Any]


@dataclass
class CheckResult:
    stored: StoredSession
    name: str
    refused: list[tuple[int, Verdict]] = field(default_factory=list)
    unreadable: list[tuple[int, NotationError]] = field(default_factory=list)
    flagged: list[FlaggedStep] = field(default_factory=list)
    # Warnings that are not about the line's own action.
    warned: list[tuple[int, AnyGame, NumberedWarning]] = field(default_factory=list)
    titles: list[int] = field(default_factory=list)  # Lines above a game that were passed over.
    judged: int = 0  # Commands judged, plus the later actions that corrections judged again.

    @property
    def faults(self) -> int:
        return len(self.refused) + len(self.unreadable)

    @property
    def exit_status(self) -> int:
        return 2 if self.unreadable else 1 if self.refused else 0


def check_file(name: str, scenario: Options | None = None) -> CheckResult:
    """Check a transcript or a session, or standard input for `-`. Raises `FileProblem`."""
    try:
        piped = name == STANDARD_INPUT
        with nullcontext(standard_input()) if piped else Path(name).open("rb") as stream:
            head = stream.read(4096)
            pieces = chain([head], text.chunks(stream))
            if not is_database(head):
                return check_text(pieces, name, scenario)
            if piped or not Path(name).is_file():
                return _check_piped_session(pieces, name, scenario)
        return check_session(StoredSession.open(Path(name), scenario), name)
    except OSError as error:
        raise FileProblem.of(error, name) from error


def standard_input() -> BufferedIOBase:
    if sys.stdin is None:
        raise FileProblem("missing", STANDARD_INPUT)
    return cast(BufferedIOBase, sys.stdin.buffer)


def check_text(pieces: Iterable[bytes], name: str, scenario: Options | None = None) -> CheckResult:
    # Read everything first, so that an oversized file is refused before any line is judged.
    allowed = b"".join(text.capped(pieces, text.MAX_TEXT_BYTES, name))
    return check_lines(text.file_lines(allowed, name), name, scenario)


def check_lines(lines: Iterable[str], name: str, scenario: Options | None = None) -> CheckResult:
    checked = CheckResult(StoredSession(scenario), name)
    session = checked.stored.session
    numbered = list(_numbered(lines, name))
    checked.titles = sorted(titles_like_notation(numbered))
    capitals = set()
    faulty: dict[int, str] = {}  # The faulty lines since the last accepted line.
    for number, line in numbered:
        if is_above := not (session.games or session.evening):
            if number in checked.titles:
                continue
            if line.lstrip()[0].isupper():
                capitals.add(number)
        games, faults = len(session.games), checked.faults
        try:
            for verdict in checked.stored.enter(line, FROM_FILE):
                _collect_verdict(checked, number, verdict)
        except NotationError as error:
            # Keeping a traceback would keep every frame of every unreadable line.
            error.__context__ = None
            checked.unreadable.append((number, error.with_traceback(None)))
        if checked.faults > MAX_FAULTS:
            raise FileProblem("too-faulty", name, limit=MAX_FAULTS, line=number)
        if is_above and (session.games or session.evening):
            _pass_over_titles(checked, capitals)
        elif faulty and len(session.games) > games:
            _pass_over_headings(checked, faulty)
        if checked.faults > faults:
            faulty[number] = line
        else:
            faulty.clear()
    return checked


def check_session(stored: StoredSession, name: str) -> CheckResult:
    """Report on a session without judging it again. Line numbers are those of its export."""
    noted = [
        FlaggedStep(number, game, step)
        for number, (_, game, step) in enumerate(exported_lines(stored.session), 1)
        if step and (step.warnings or step.overruled)
    ]
    return CheckResult(stored, name, flagged=noted)


def _check_piped_session(
    pieces: Iterable[bytes], name: str, scenario: Options | None
) -> CheckResult:
    stored = StoredSession(scenario)
    with TemporaryDirectory() as folder:
        with (copy := Path(folder, "session")).open("wb") as stream:
            stream.writelines(text.capped(pieces, MAX_SESSION_BYTES, name))
        try:
            stored.session = StoredSession.open(copy).session
        except FileProblem as problem:
            problem.path = name
            raise
    return check_session(stored, name)


def _numbered(lines: Iterable[str], name: str) -> Iterator[tuple[int, str]]:
    """The lines that are not blank or comments.

    A huge file is refused here, before any is judged.
    """
    tally = ActionCounter()
    for number, line in enumerate(lines, 1):
        if tally.add(line):
            yield number, line
        if tally.total > MAX_ACTIONS or number > MAX_LINES:
            limit = MAX_ACTIONS if tally.total > MAX_ACTIONS else MAX_LINES
            raise FileProblem("too-long", name, limit=limit, line=number)


def _collect_verdict(checked: CheckResult, number: int, verdict: Verdict) -> None:
    checked.judged += 1
    if isinstance(verdict.command, Correct) and verdict.game and verdict.change:
        checked.judged += len(verdict.game.steps) - verdict.command.number + 1
    if checked.judged > MAX_ACTIONS:
        raise FileProblem("too-long", checked.name, limit=MAX_ACTIONS, line=number)
    if verdict.game:
        checked.warned += [(number, verdict.game, warned) for warned in verdict.warnings]
    if not verdict.ok:
        checked.refused.append((number, verdict))
    elif isinstance(entry := verdict.entry, Organised) and entry.warnings:
        checked.flagged.append(FlaggedStep(number, None, Step(entry.action, entry.warnings)))
    elif verdict.game and (step := verdict.step) and (step.warnings or step.overruled):
        checked.flagged.append(FlaggedStep(number, verdict.game, step))


def _pass_over_titles(checked: CheckResult, capitals: set[int]) -> None:
    """Treat the faulty lines above the first game as titles, unless one of them is an action.

    That includes a refused `Table 2`. Above an event, such a line must also begin with a capital.
    """
    refused, in_event = checked.refused, checked.stored.session.evening is not None
    if all(isinstance(verdict.command, Begin | GoTo | Organise) for _, verdict in refused):
        headings = {
            number
            for number, verdict in refused
            if not isinstance(verdict.command, Begin) and (number in capitals or not in_event)
        }
        # An ambiguous line is meant as notation, so it is not a title.
        titles = {number for number, error in checked.unreadable if not error.readings}
        checked.titles = sorted({*checked.titles, *headings, *titles})
        checked.refused = [fault for fault in refused if fault[0] not in headings]
        checked.unreadable = [fault for fault in checked.unreadable if fault[0] not in titles]


def _pass_over_headings(checked: CheckResult, faulty: dict[int, str]) -> None:
    """Treat a line such as `Round 3` just above a later game as a heading.

    Any other faulty line there stays a fault, since it may be a mistyped action.
    """
    for number, error in _pop_faults_from(checked.unreadable, min(faulty)):
        if is_heading(faulty[number]):
            checked.titles.append(number)
        else:
            error.may_be_heading = True
            checked.unreadable.append((number, error))
    for number, verdict in _pop_faults_from(checked.refused, min(faulty)):
        if is_heading(faulty[number]) and not faulty[number].lstrip()[0].islower():
            checked.titles.append(number)
        else:
            checked.refused.append((number, verdict))
    checked.titles.sort()


def _pop_faults_from(faults: list[tuple[int, Cause]], first_line: int) -> list[tuple[int, Cause]]:
    start = bisect_left(faults, first_line, key=lambda fault: fault[0])
    taken = faults[start:]
    del faults[start:]
    return taken
