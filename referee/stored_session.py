"""The one path for every command: read, judge, store, and only then apply."""

import random
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from pathlib import Path
from threading import Lock

from referee.catalogue import GAMES
from referee.files.problem import FileProblem
from referee.notation.parser import read_line
from referee.session.commands import LOCAL_ORIGIN, Command, Origin
from referee.session.dispatch.verdicts import DIE_FACES, verdict_on
from referee.session.entries import Began, Organised
from referee.session.game import Game
from referee.session.session import Session
from referee.session.verdict import Verdict
from referee.store.connection import LOCK_TIMEOUT, hold_lock
from referee.store.store import Store
from scenarios.game import Options

_POLL_TIMEOUT = 0.01  # Seconds: about one write, and too short to be felt in typing.


class StoredSession:
    """A session and the file that keeps it. Without a file, the session is in memory only."""

    def __init__(self, scenario: Options | None = None) -> None:
        self.session = Session()
        self.scenario: Options = scenario or {}  # For the games begun from now on.
        self.lock_timeout = LOCK_TIMEOUT  # How long to wait for a file that is locked.
        self._store: Store | None = None
        self._lock = Lock()

    @classmethod
    def open(
        cls,
        path: Path,
        scenario: Options | None = None,
        *,
        create: bool = False,
        lock_timeout: float = LOCK_TIMEOUT,
    ) -> "StoredSession":
        stored = cls(scenario)
        stored.lock_timeout = lock_timeout
        stored._store = Store(path, create=create)
        stored._read()
        return stored

    @property
    def path(self) -> Path | None:
        return self._store.path if self._store else None

    def save_as(self, path: Path) -> None:
        """Copy the whole session to a new file, and go on in that one."""
        with self._locked():
            rows = self.session.with_kinds(self.session.entries)
            self._store = Store.create_with(path, rows)

    def catch_up(self, *, follow: bool = False) -> bool:
        """Load other writers' entries, and return whether there were any. It is cheap to poll.

        Unless `follow` is set, the game in play stays the same when another writer changes game. A
        locked file is left for the next poll.
        """
        try:
            with self._locked(_POLL_TIMEOUT):
                return self._catch_up(follow=follow)
        except FileProblem as problem:
            if problem.fault == "busy":
                return False
            raise

    def enter(self, line: str, origin: Origin = LOCAL_ORIGIN) -> Iterator[Verdict]:
        """Judge the line's commands up to a refusal. Raises `NotationError` or `FileProblem`."""
        self._read()
        request = origin.request
        commands = read_line(line, self.session.game_of(origin), entrants=self.session.entrants)
        for count, command in enumerate(commands, 1):
            with self._locked():
                verdict = self._submit(command, origin)
                made = self.session.requests.get(origin.request, self.session.revision)
            yield verdict
            if not verdict.ok:
                return
            # Each command of a line is its own request, and has seen the one before it.
            if origin.revision is not None:
                origin = origin._replace(revision=made)
            if request:
                origin = origin._replace(request=f"{request}+{count}")

    def submit(self, command: Command, origin: Origin = LOCAL_ORIGIN) -> Verdict:
        """Judge the command. If it is accepted, it is on disk before this returns."""
        with self._locked():
            self._catch_up()
            return self._submit(command, origin)

    def preview(self, command: Command, origin: Origin = LOCAL_ORIGIN) -> Verdict:
        """The verdict that the command would get. Nothing is read or stored."""
        verdict = self._verdict_on(command, origin)
        if verdict.entry is None or verdict.after is not None:
            return verdict
        entry, game = verdict.entry, verdict.game
        if isinstance(entry, Began):
            game = Game(GAMES[entry.rules], entry)
        return replace(verdict, game=game, after=game.state_with(entry)) if game else verdict

    def _read(self) -> None:
        with self._locked():
            self._catch_up()

    def _locked(self, lock_timeout: float | None = None) -> AbstractContextManager[None]:
        """Lock the file against the other threads that share this session."""
        if self._store is None:
            return nullcontext()
        self._store.lock_timeout = self.lock_timeout if lock_timeout is None else lock_timeout
        return hold_lock(self._lock, self._store.path, self._store.lock_timeout)

    def _catch_up(self, *, follow: bool = False) -> bool:
        if self._store is None:
            return False
        entries, own = self._store.read_new(), self.session.current
        try:
            for entry in entries:
                self.session.record(entry)
        except (LookupError, ValueError, TypeError, AssertionError) as error:
            raise FileProblem("damaged", self._store.path) from error
        if self.session.has_game(own) and not follow:
            self.session.current = own
        return bool(entries)

    def _verdict_on(self, command: Command, origin: Origin) -> Verdict:
        now = self.session.now()
        return verdict_on(
            self.session, command, origin, now=now, scenario=self.scenario, die=_roll_die
        )

    def _submit(self, command: Command, origin: Origin) -> Verdict:
        while True:
            verdict = self._verdict_on(command, origin)
            if (entry := verdict.entry) is None or verdict.repeated:
                return verdict
            rows = self.session.with_kinds([entry, *verdict.extra_entries])
            if self._store is None or self._store.append(rows):
                for each in entry, *verdict.extra_entries:
                    self.session.record(each)
                if isinstance(entry, Organised):
                    return verdict
                game = self.session.games[entry.game - 1]
                return replace(verdict, game=game, after=game.state)
            self._catch_up()  # Another writer got in first, so judge again after them.


def _roll_die() -> int:
    return random.SystemRandom().randint(1, DIE_FACES)
