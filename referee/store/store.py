"""Appends entries to a session file and reads them back.

Each checksum covers its entry and the checksum before it, and the `head` row repeats the last.
So a changed, lost or reordered entry is noticed, and so is another file put in this one's place.
"""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from referee.catalogue import GAMES
from referee.files.header import APPLICATION_ID, FORMAT_VERSION
from referee.files.output import folder_of, is_read_only
from referee.files.problem import FileProblem
from referee.session.entries import Entry
from referee.session.session import EVENT
from referee.store import codec
from referee.store.connection import LOCK_TIMEOUT, fingerprint, transaction

_SCHEMA = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    "CREATE TABLE entries (number INTEGER PRIMARY KEY, rules TEXT, body TEXT, checksum TEXT)",
    "CREATE TABLE head (number INTEGER, checksum TEXT)",
    "INSERT INTO head VALUES (0, '')",
)


class _Head(NamedTuple):
    number: int = 0
    checksum: bytes = b""

    def followed_by(self, kind: bytes, body: bytes) -> "_Head":
        digest = sha256(b"\n".join((self.checksum, kind, body))).hexdigest()
        return _Head(self.number + 1, digest.encode())


class Store:
    def __init__(self, path: Path, *, create: bool = False) -> None:
        self.path = path
        self._seen = _Head()
        self._opened = False
        self._last_fingerprint: object = None  # The file's fingerprint when it was last read.
        self.lock_timeout = LOCK_TIMEOUT
        if create:
            _create(path, exist_ok=True)

    @classmethod
    def create_with(cls, path: Path, entries: Sequence[tuple[str, Entry]]) -> "Store":
        """Create a file with these (game kind, entry) pairs. It never replaces a file."""
        _create(path, exist_ok=False)
        store = cls(path)
        try:
            if not store.append(entries):
                raise FileProblem("exists", path)
        except FileProblem:
            if path.exists() and not path.stat().st_size:
                path.unlink()
            raise
        return store

    def read_new(self) -> list[Entry]:
        """The entries that this store has not seen yet."""
        now = fingerprint(self.path, self.lock_timeout)
        entries = [] if now == self._last_fingerprint else self._unseen()
        self._last_fingerprint = now
        return entries

    def _unseen(self) -> list[Entry]:
        with self._transaction(writing=False) as (database, head):
            if head == self._seen:
                return []
            # A corrupt index may still be readable, but lose the next entry that is written.
            if not self._seen.number and not _passes_quick_check(database):
                raise FileProblem("damaged", self.path)
            query = "SELECT number, rules, body, checksum FROM entries WHERE number > ? ORDER BY 1"
            rows = database.execute(query, (self._seen.number,)).fetchall()
        # Decoding waits until the file is free again, so that a reader holds up no writer.
        seen, entries = self._seen, []
        for number, kind, body, checksum in rows:
            intact = isinstance(kind, bytes) and isinstance(body, bytes)
            if not intact or (seen := seen.followed_by(kind, body)) != (number, checksum):
                raise FileProblem("damaged", self.path)
            entries.append(self._decoded(kind.decode(errors="replace"), body))
        if seen != head:
            raise FileProblem("damaged", self.path)
        self._seen = seen
        return entries

    def append(self, entries: Sequence[tuple[str, Entry]]) -> bool:
        """Store all the entries or none. Return False if another writer has added any meanwhile."""
        bodies = [(kind, codec.encode(kind, entry)) for kind, entry in entries]
        self._last_fingerprint = None
        with self._transaction(writing=True) as (database, head):
            if head != self._seen:
                return False
            for statement in () if _has_schema(database) else _SCHEMA:
                database.execute(statement)
            # Stamp the format, so that an older release reports the file as too new.
            database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            for kind, body in bodies:
                head = head.followed_by(kind.encode(), body)
                row = head.number, kind, body.decode(), head.checksum.decode()
                database.execute("INSERT INTO entries VALUES (?, ?, ?, ?)", row)
            last = head.number, head.checksum.decode()
            database.execute("UPDATE head SET number = ?, checksum = ?", last)
        self._seen = head
        return True

    @contextmanager
    def _transaction(self, *, writing: bool) -> Iterator[tuple[sqlite3.Connection, _Head]]:
        try:
            with transaction(
                self.path, writing=writing, lock_timeout=self.lock_timeout
            ) as database:
                head = self._head(database)
                self._opened = True
                yield database, head
        except FileProblem as problem:
            if self._opened and problem.fault in ("missing", "foreign", "text", "folder", "newer"):
                gone = problem.fault == "missing"
                raise FileProblem("removed" if gone else "replaced", self.path) from problem
            raise

    def _head(self, database: sqlite3.Connection) -> _Head:
        """Read the `head` row. Raises `FileProblem` if the last entry seen is no longer there."""
        if not _has_schema(database):
            head, kept = _Head(), None
        else:
            heads = database.execute("SELECT number, checksum FROM head").fetchall()
            if len(heads) != 1:
                raise FileProblem("damaged", self.path)
            head = _Head(*heads[0])
            query = "SELECT number, checksum FROM entries WHERE number = ?"
            kept = database.execute(query, (self._seen.number,)).fetchone()
        if self._seen.number and kept != self._seen:
            raise FileProblem("replaced", self.path)
        return head

    def _decoded(self, kind: str, body: bytes) -> Entry:
        if kind not in GAMES and kind != EVENT:
            raise FileProblem("newer", self.path, limit=FORMAT_VERSION, detail=kind)
        try:
            return codec.decode(kind, body)
        except ValueError as error:
            raise FileProblem("damaged", self.path) from error


def _has_schema(database: sqlite3.Connection) -> bool:
    return bool(database.execute("PRAGMA application_id").fetchone()[0])


def _passes_quick_check(database: sqlite3.Connection) -> bool:
    return bool(database.execute("PRAGMA quick_check").fetchone() == (b"ok",))


def _create(path: Path, *, exist_ok: bool) -> None:
    try:
        if not path.exists() and is_read_only(folder_of(path)):
            raise FileProblem("read-only", path)
        path.touch(exist_ok=False)
    except OSError as error:
        if not (exist_ok and isinstance(error, FileExistsError)):
            raise FileProblem.of(error, path, writing=True) from error
