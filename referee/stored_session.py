"""The one path for every command: read, verdict_on, store, and only then apply."""

import random
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING

from referee.files.problem import FileProblem
from referee.notation.reading import read_line
from referee.session.commands import Command
from referee.session.deciding import DIE_FACES, verdict_on
from referee.session.session import Session
from referee.session.verdict import Verdict
from scenarios.game import Options

if TYPE_CHECKING:
    from referee.store.store import Store


class StoredSession:
    """A session and the file that keeps it. Without a file, the session is in memory only."""

    def __init__(self, scenario: Options | None = None) -> None:
        self.session = Session()
        self.scenario: Options = scenario or {}  # For the games begun from now on.
        self._store: Store | None = None

    @classmethod
    def open(
        cls, path: Path, scenario: Options | None = None, *, create: bool = False
    ) -> "StoredSession":
        stored = cls(scenario)
        stored._store = _store_class()(path, create=create)
        stored.catch_up()
        return stored

    @property
    def path(self) -> Path | None:
        return self._store.path if self._store else None

    def save_as(self, path: Path) -> None:
        """Copy the whole session to a new file, and go on in that one."""
        session = self.session
        rows = [(session.kind_of(entry), entry) for entry in session.entries]
        self._store = _store_class().holding(path, rows)

    def catch_up(self, *, follow: bool = False) -> bool:
        """Take in what others have written, and say whether there was any.

        A referee stays in their own game while another writer changes to theirs. A viewer follows.
        """
        if self._store is None:
            return False
        entries, own = self._store.read_new(), self.session.current
        try:
            for entry in entries:
                self.session.record(entry)
        except (LookupError, ValueError, TypeError, AssertionError) as error:
            raise FileProblem("damaged", self._store.path) from error
        if own and not follow:
            self.session.current = own
        return bool(entries)

    def enter(self, line: str) -> Iterator[Verdict]:
        """Judge the line's commands until one is refused. Raises `Unreadable` or `FileProblem`."""
        self.catch_up()
        for command in read_line(line, self.session.current):
            verdict = self._submit(command)
            yield verdict
            if not verdict.ok:
                return

    def submit(self, command: Command) -> Verdict:
        """Judge the command. If it is accepted, it is on disk before this returns."""
        self.catch_up()
        return self._submit(command)

    def preview(self, command: Command) -> Verdict:
        now = datetime.now(UTC)
        return verdict_on(self.session, command, now=now, scenario=self.scenario, die=_die)

    def _submit(self, command: Command) -> Verdict:
        while (entry := (verdict := self.preview(command)).entry) is not None:
            if self._store is None or self._store.append(self.session.kind_of(entry), entry):
                self.session.record(entry)
                game = self.session.games[entry.game - 1]
                return replace(verdict, game=game, after=game.state)
            self.catch_up()  # Another writer got in first, so judge again after them.
        return verdict


def _die() -> int:
    return random.SystemRandom().randint(1, DIE_FACES)


def _store_class() -> "type[Store]":
    # Imported late: the store brings pydantic, which checking a transcript does not need.
    from referee.store.store import Store

    return Store
