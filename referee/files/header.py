"""Checks a file's first bytes. This is done before connecting, which could alter a foreign file."""

from pathlib import Path

from referee.files.problem import FileProblem
from referee.files.text import is_binary

FORMAT_VERSION = 3
APPLICATION_ID = int.from_bytes(b"Rfre")
HEADER_SIZE = 100
MAX_SESSION_BYTES = 160_000_000

_SQLITE = b"SQLite format 3\0"
_ROLLBACK_JOURNAL = b"\1\1"


def is_blank(head: bytes) -> bool:
    """Whether the file is a new, empty session.

    On a Mac's FAT or exFAT disk, SQLite writes one byte to an empty file.
    """
    return head in (b"", b"S")


def is_database(head: bytes) -> bool:
    """Whether these bytes begin a database, or a truncated or damaged session."""
    cut_short = bool(head) and _SQLITE.startswith(head)
    return cut_short or head.startswith(_SQLITE) or (_is_ours(head) and b"\0" in head)


def check_header(head: bytes, path: Path) -> None:
    """Raise unless this release can read the session. An empty file is a new one."""
    if is_blank(head):
        return
    if not is_database(head):
        raise FileProblem("foreign" if is_binary(head) else "text", path)
    if len(head) < HEADER_SIZE:
        raise FileProblem("truncated", path)
    if not _is_ours(head):
        raise FileProblem("foreign", path)
    version = int.from_bytes(head[60:64])
    if not head.startswith(_SQLITE) or not version:
        raise FileProblem("damaged", path)
    if version > FORMAT_VERSION:
        raise FileProblem("newer", path, limit=FORMAT_VERSION, detail=str(version))
    if head[18:20] != _ROLLBACK_JOURNAL:
        raise FileProblem("damaged", path)


def declared_size(head: bytes) -> int:
    """The size that the header gives for the whole file."""
    return int.from_bytes(head[16:18]) * int.from_bytes(head[28:32])


def _is_ours(head: bytes) -> bool:
    return int.from_bytes(head[68:72]) == APPLICATION_ID
