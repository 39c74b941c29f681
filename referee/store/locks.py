"""Waiting for another thread or program, but never for long."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock

from referee.files.problem import FileProblem

PATIENCE = 5.0  # Seconds.


@contextmanager
def holding(lock: Lock, path: Path, patience: float) -> Iterator[None]:
    if not lock.acquire(timeout=patience):
        raise FileProblem("busy", path)
    try:
        yield
    finally:
        lock.release()
