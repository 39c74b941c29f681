"""The public Python surface. All else in the three packages may change between releases.

Results are the plain dictionaries that the commands print as JSON.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any

from referee.files.problem import FileProblem
from referee.json_report import check_report, game_report, line_report
from referee.notation.export import export
from referee.register import register_games
from referee.session.verdict import Verdict
from referee.stored_session import StoredSession
from referee.transcript import check_text
from referee.wording.problems import say_file_problem, say_unreadable
from scenarios.tokens import NotationError

__all__ = ["RefereeError", "TableSession", "check"]

register_games()


class RefereeError(Exception):
    """A file could not be read or written. The message says why."""


def check(transcript: str) -> dict[str, Any]:
    """Judge a transcript, as `referee check --json` does."""
    with _explained():
        return check_report(check_text([transcript.encode(errors="replace")], "transcript"))


class TableSession:
    """A session file, created if it is new. It holds nothing open, so it needs no closing."""

    def __init__(self, path: str | PathLike[str]) -> None:
        self._lines = 0
        with _explained():
            self._stored = StoredSession.open(Path(path), create=True)

    def enter(self, line: str) -> dict[str, Any]:
        """Judge and store one line, as `referee enter --json` does."""
        self._lines += 1
        verdicts: list[Verdict] = []
        try:
            with _explained():
                verdicts.extend(self._stored.enter(line))
        except NotationError as error:
            return line_report(self._lines, verdicts, say_unreadable(error))
        return line_report(self._lines, verdicts)

    def games(self) -> list[dict[str, Any]]:
        """The `games` of `referee check --json`, as of the last line entered."""
        return [game_report(game) for game in self._stored.session.games]

    def export(self) -> str:
        """The transcript that `referee export` prints, as of the last line entered."""
        return export(self._stored.session)


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except FileProblem as problem:
        raise RefereeError(say_file_problem(problem)) from problem
