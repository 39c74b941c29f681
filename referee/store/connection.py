"""One short transaction on a session file. Every failure becomes a `FileProblem`.

Nothing stays open between transactions. So a file that was removed or replaced is noticed, and
a copy made between two actions is whole.
"""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path, PurePath
from threading import Lock
from urllib.parse import quote

from referee.files import header
from referee.files.output import folder_of, is_read_only
from referee.files.problem import FileFault, FileProblem

# Closing any handle on a file drops the whole process's POSIX locks on it, so threads take turns.
_ONE_AT_A_TIME = Lock()
_FAULTS: dict[str, FileFault] = {
    "SQLITE_READONLY_ROLLBACK": "interrupted",
    "SQLITE_READONLY_DBMOVED": "removed",
    "SQLITE_READONLY": "read-only",
    "SQLITE_CANTOPEN": "read-only",
    "SQLITE_FULL": "full",
    "SQLITE_IOERR_WRITE": "full",
    "SQLITE_IOERR": "system",
    "SQLITE_BUSY": "busy",
}
LOCK_TIMEOUT = 5.0  # Seconds.


@contextmanager
def transaction(
    path: Path, *, writing: bool, lock_timeout: float = LOCK_TIMEOUT
) -> Iterator[sqlite3.Connection]:
    with hold_lock(_ONE_AT_A_TIME, path, lock_timeout):
        try:
            identity = _inspect(path, writing)
            with closing(_connect(path, lock_timeout)) as database:
                database.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                # SQLite would read the missing end of a last page as zeros.
                if _size(database) > path.stat().st_size > 1:
                    raise FileProblem("truncated", path)
                identity = path.stat().st_ino if identity is None else identity
                yield database
                # A file that could not be opened again must never be written.
                if writing and _size(database) > header.MAX_SESSION_BYTES:
                    raise FileProblem("too-big", path, limit=header.MAX_SESSION_BYTES)
                database.execute("COMMIT")
            if path.stat().st_ino != identity:
                raise FileProblem("replaced", path)
        except OSError as error:
            raise FileProblem.of(error, path) from error
        except (sqlite3.Error, UnicodeError, MemoryError) as error:
            raise FileProblem(_fault(error, path), path, detail=str(error)) from error


def fingerprint(path: Path, lock_timeout: float) -> object:
    """A value that differs once the file is written, replaced or removed. It takes no file lock.

    Times alone are too coarse on some disks, but SQLite counts its commits in the header.
    """
    with hold_lock(_ONE_AT_A_TIME, path, lock_timeout):
        try:
            status = path.stat()
            if stat.S_ISREG(status.st_mode):
                return status.st_ino, status.st_size, status.st_mtime_ns, _head(path)
        except OSError:
            pass  # The next transaction will report the error.
    return object()


def _inspect(path: Path, writing: bool) -> int | None:
    """Check the file and return its inode, or None if it is empty: FAT and exFAT may change it."""
    status = path.stat()
    if not stat.S_ISREG(status.st_mode):
        raise FileProblem("folder" if stat.S_ISDIR(status.st_mode) else "foreign", path)
    header.check_header(_head(path), path)
    if status.st_size > header.MAX_SESSION_BYTES:
        raise FileProblem("too-big", path, limit=header.MAX_SESSION_BYTES)
    if writing and (is_read_only(path) or is_read_only(folder_of(path))):
        raise FileProblem("read-only", path)
    if status.st_size == 1 and os.name == "nt":
        os.truncate(path, 0)  # SQLite ignores the one byte that a Mac leaves, but only on POSIX.
    return status.st_ino if status.st_size > 1 else None


def _head(path: Path) -> bytes:
    with path.open("rb") as stream:
        return stream.read(header.HEADER_SIZE)


def file_uri(path: PurePath) -> str:
    """Write an absolute path as a URI with no host. SQLite rejects a UNC server as the host."""
    return "file://" + quote(os.fsencode("/" + path.as_posix().removeprefix("/")), safe="/:")


def _connect(path: Path, lock_timeout: float) -> sqlite3.Connection:
    # `rw` never creates a file, and falls back to reading where writing is not allowed.
    address = f"{file_uri(path.absolute())}?mode=rw"
    database = sqlite3.connect(address, timeout=lock_timeout, uri=True, isolation_level=None)
    database.text_factory = bytes
    try:
        # The default rollback journal keeps every commit in the one file that people can see.
        database.executescript("PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON")
        # A cache spill could write a new file's pages before the header that identifies it.
        database.execute("PRAGMA cache_spill = OFF")
    except BaseException:
        database.close()
        raise
    return database


def _size(database: sqlite3.Connection) -> int:
    (pages,) = database.execute("PRAGMA page_count").fetchone()
    (page_size,) = database.execute("PRAGMA page_size").fetchone()
    return int(pages * page_size)


def _fault(error: Exception, path: Path) -> FileFault:
    name = getattr(error, "sqlite_errorname", "")
    for prefix, fault in _FAULTS.items():
        if name.startswith(prefix):
            return fault
    try:
        return "truncated" if path.stat().st_size < header.declared_size(_head(path)) else "damaged"
    except OSError:
        return "missing"


@contextmanager
def hold_lock(lock: Lock, path: Path, lock_timeout: float) -> Iterator[None]:
    """Hold the lock, or raise `FileProblem` if it is not free within `lock_timeout` seconds."""
    if not lock.acquire(timeout=lock_timeout):
        raise FileProblem("busy", path)
    try:
        yield
    finally:
        lock.release()
