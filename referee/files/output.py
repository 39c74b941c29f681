"""Writes an output whole or not at all, and never over a session or an input."""

import os
import shutil
import stat
import sys
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from referee.files.header import HEADER_SIZE, is_database
from referee.files.names import check_name
from referee.files.problem import FileProblem
from referee.files.text import STANDARD_INPUT

# These suffixes imply a format. With the wrong one, the file opens in a program that fails.
_KNOWN_SUFFIXES = frozenset({
    ".txt", ".html", ".htm", ".pdf", ".svg", ".csv", ".tsv", ".json", ".xml", ".toml", ".referee",
    ".png", ".jpg", ".jpeg", ".gif", ".webp", ".bmp", ".tif", ".tiff", ".heic", ".eps", ".ps",
    ".doc", ".docx", ".odt", ".rtf", ".pages", ".xls", ".xlsx", ".ods", ".numbers", ".ppt", ".pptx",
    ".db", ".sqlite", ".zip",
})  # fmt: skip
_TEMP_SUFFIX = ".part"

TEXT, HTML = (".txt",), (".html", ".htm")


def write_output(
    path: Path,
    content: bytes,
    inputs: Iterable[Path] = (),
    *,
    suffixes: Sequence[str] = (),
    replace: bool = True,
) -> None:
    """Write the file. If a user named it, give the `suffixes` that are allowed.

    Without `replace`, an existing file with other content is refused.
    """
    check_name(path)
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # A device or a pipe must not be replaced by a file.
            return
        if path.exists():
            _check_overwritable(path, inputs)
        if suffixes:
            check_suffix(path, suffixes)
        if not replace and _has_other_content(path, content):
            raise FileProblem("differs", path)
        if is_read_only(folder_of(path)):
            raise FileProblem("read-only", path)
        _replace(Path(os.path.realpath(path)), content)
    except OSError as error:
        if _is_locked(path, error):
            raise FileProblem("busy", path) from error
        raise FileProblem.of(error, path, writing=True) from error


def check_suffix(path: Path, suffixes: Sequence[str]) -> None:
    """Refuse a suffix that belongs to another kind of file. A missing or unknown one is allowed."""
    suffix = path.suffix.lower()
    if suffix in _KNOWN_SUFFIXES and suffix not in suffixes:
        raise FileProblem("suffix", path, detail=", ".join(suffixes))


def is_read_only(path: Path) -> bool:
    """Whether the path is read-only. Its mode counts too, so that root also respects it."""
    writable = path.stat().st_mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH)
    # Windows marks folders such as Documents read-only, and means nothing by it.
    return (os.name == "posix" and not writable) or not os.access(path, os.W_OK)


def folder_of(path: Path) -> Path:
    """Where the file really is, if the path is a link."""
    return Path(os.path.realpath(path)).parent


def _has_other_content(path: Path, content: bytes) -> bool:
    size = path.stat().st_size if path.exists() else 0
    return size > 0 and (size != len(content) or path.read_bytes() != content)


def _is_locked(path: Path, error: OSError) -> bool:
    """Whether a viewer may have the file open. Windows reports that only as "access denied"."""
    if sys.platform != "win32" or not isinstance(error, PermissionError):
        return False
    # If the temporary file could not be made, the folder is at fault.
    return path.is_file() and Path(error.filename2 or error.filename or "").suffix != _TEMP_SUFFIX


def _is_same(path: Path, source: Path) -> bool:
    with suppress(OSError, ValueError):
        piped = str(source) == STANDARD_INPUT and sys.stdin
        return os.path.samestat(path.stat(), os.fstat(piped.fileno()) if piped else source.stat())
    return False


def _check_overwritable(path: Path, inputs: Iterable[Path]) -> None:
    if any(_is_same(path, source) for source in inputs):
        raise FileProblem("input", path)
    with path.open("rb") as existing:
        if is_database(existing.read(HEADER_SIZE)):
            raise FileProblem("protected", path)
    if is_read_only(path):
        raise FileProblem("read-only", path)


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".referee-{os.urandom(6).hex()}{_TEMP_SUFFIX}")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(OSError):  # The file may be new, or on a disk that keeps no modes.
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
