"""Standard output and error, and the exit statuses."""

import os
import sys
from contextlib import suppress

from referee.files.problem import FileProblem
from referee.language import harmless

LEGAL, REFUSED, UNREADABLE = 0, 1, 2


class Failure(Exception):
    """The command cannot go on. The message is ready to be shown."""


def say(text: str) -> None:
    """Print a line at once, with nothing in it that could drive the terminal."""
    _write(f"{harmless(text)}\n")


def emit(content: str) -> None:
    """Print a file's content: UTF-8, whatever the console is."""
    _write(content.encode())


def complain(text: str) -> None:
    with suppress(OSError):
        print(harmless(text), file=sys.stderr)


def _write(content: str | bytes) -> None:
    if sys.stdout is None:
        raise SystemExit(UNREADABLE)
    try:
        if isinstance(content, bytes):
            sys.stdout.buffer.write(content)
        else:
            sys.stdout.write(content)
        sys.stdout.flush()
    except OSError as error:
        # Python would try the same flush again as it exits, and print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            raise SystemExit(UNREADABLE) from None
        raise FileProblem.of(error, "<stdout>", writing=True) from error
