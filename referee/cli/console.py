"""Standard output and error, and the exit statuses."""

import errno
import os
import sys
from io import TextIOWrapper
from typing import TextIO

from referee.files.problem import FileProblem
from referee.language import harmless

LEGAL, REFUSED, UNREADABLE = 0, 1, 2
_CLOSED_PIPE = errno.EPIPE, errno.EINVAL  # Windows reports a closed pipe as EINVAL.


class Failure(Exception):
    """The command cannot go on. The message is ready to be shown."""


def prepare_streams() -> None:
    """Write UTF-8 with LF to pipes and files, and escape what a console cannot show."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            # ASCII is set only on request, so keep it. ASCII with escapes is also valid UTF-8.
            if not stream.isatty() and stream.encoding != "ascii":
                stream.reconfigure(encoding="utf-8", newline="\n")
            stream.reconfigure(errors="backslashreplace")


def say(text: str) -> None:
    """Print and flush the text, with control characters escaped."""
    _write("".join(f"{harmless(line)}\n" for line in text.split("\n")))


def emit(content: str | bytes) -> None:
    """Print a file's content: UTF-8, whatever the console is."""
    _write(content.encode() if isinstance(content, str) else content)


def print_error(text: str) -> None:
    try:
        if sys.stderr is not None:
            print(harmless(text), file=sys.stderr)
    except OSError:
        _redirect_to_null(sys.stderr)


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
        _redirect_to_null(sys.stdout)
        if error.errno in _CLOSED_PIPE:
            raise SystemExit(UNREADABLE) from None
        raise FileProblem.of(error, "<stdout>", writing=True) from error


def _redirect_to_null(stream: TextIO) -> None:
    """Redirect a broken stream, or Python would flush it again at exit and change the status."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
