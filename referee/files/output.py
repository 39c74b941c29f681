"""Writes an output whole or not at all, and never over a session or an input."""

import os
import stat
from collections.abc import Iterable
from pathlib import Path

from referee.files.header import HEADER_SIZE, is_database
from referee.files.problem import FileProblem


def write_output(path: Path, content: bytes, inputs: Iterable[Path] = ()) -> None:
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(content)  # A device or a pipe must not be replaced by a file.
            return
        if path.exists():
            _guard(path, inputs)
        _replace(path.resolve(), content)
    except OSError as error:
        raise FileProblem.of(error, path, writing=True) from error


def is_read_only(path: Path) -> bool:
    """Judged by the mode too, so that an administrator is held to it like anyone else."""
    mode = path.stat().st_mode
    return not mode & (stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH) or not os.access(path, os.W_OK)


def _guard(path: Path, inputs: Iterable[Path]) -> None:
    if any(source.exists() and path.samefile(source) for source in inputs):
        raise FileProblem("input", path)
    with path.open("rb") as existing:
        if is_database(existing.read(HEADER_SIZE)):
            raise FileProblem("protected", path)
    if is_read_only(path):
        raise FileProblem("read-only", path)


def _replace(path: Path, content: bytes) -> None:
    draft = path.with_name(f".referee-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
