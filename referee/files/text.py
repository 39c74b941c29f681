"""The one place where bytes become lines, whatever encoding and line ending they were saved in."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from io import BufferedIOBase
from pathlib import Path

from referee.files.names import check_name
from referee.files.problem import FileProblem
from scenarios.tokens import MAX_LINE, is_undecoded

STANDARD_INPUT = "-"
MAX_TEXT_BYTES = 16_000_000
MAX_SETTINGS_BYTES = 64_000  # A scenario, a warband or a terrain collection.
_CHUNK = 65_536
_ENCODINGS = [
    "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac-roman",
]  # fmt: skip
# Each alternative begins with a literal byte, which makes the search fast.
_LINE_END = re.compile(rb"\n|\r(?:\r?\n)?|\v|\xe2\x80[\xa8\xa9]|\xc2\x85")
_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x19]")
_MAX_CONTROL_BYTES = 4


def chunks(stream: BufferedIOBase) -> Iterator[bytes]:
    """Yield the stream's bytes in chunks, as soon as they arrive."""
    return iter(partial(stream.read1, _CHUNK), b"")


def capped(pieces: Iterable[bytes], limit: int, name: str) -> Iterator[bytes]:
    size = 0
    for piece in pieces:
        size += len(piece)
        if size > limit:
            raise FileProblem("too-big", name, limit=limit)
        yield piece


def lines(pieces: Iterable[bytes], name: str) -> Iterator[str]:
    """Yield each UTF-8 line as soon as it ends, since the sender may be waiting for a verdict."""
    pending, after_return, number = b"", False, 0
    for piece in pieces:
        # The two halves of a CR LF may come in two pieces.
        pending += piece.removeprefix(b"\n") if after_return else piece
        after_return = piece.endswith(b"\r") if piece else after_return
        *ended, pending = _LINE_END.split(pending)
        for line in ended:
            number += 1
            yield _decoded(line, name, number)
        if len(pending) > 4 * MAX_LINE:
            raise FileProblem("long-line", name, limit=MAX_LINE, line=number + 1)
    if pending:
        yield _decoded(pending, name, number + 1)


def file_lines(content: bytes, name: str) -> Iterator[str]:
    """The lines of a whole file, in whichever of the usual encodings it was saved."""
    import chardet  # Slow to load, and most commands read no text file.

    found = chardet.detect(content, include_encodings=_ENCODINGS, max_bytes=MAX_TEXT_BYTES)
    try:
        text = content.decode(found["encoding"] or "utf-8", "surrogateescape")
    except UnicodeError as error:
        raise FileProblem("encoding", name) from error
    utf8 = text.encode(errors="surrogateescape")
    if is_binary(utf8):
        raise FileProblem("binary", name)
    return lines([utf8], name)


def read_settings(path: Path) -> str:
    """The text of a small file, such as a scenario."""
    check_name(path)
    try:
        with path.open("rb") as stream:
            return read_settings_stream(stream, str(path))
    except OSError as error:
        raise FileProblem.of(error, path) from error


def read_settings_stream(stream: BufferedIOBase, name: str) -> str:
    found = list(file_lines(b"".join(capped(chunks(stream), MAX_SETTINGS_BYTES, name)), name))
    for number, line in enumerate(found, 1):
        if is_undecoded(line):
            raise FileProblem("encoding", name, line=number)
    return "\n".join(found)


def is_binary(head: bytes) -> bool:
    """Whether these first bytes have too many control characters for text in UTF-8."""
    return len(_CONTROL_BYTES.findall(head[:1024])) > _MAX_CONTROL_BYTES


def _decoded(line: bytes, name: str, number: int) -> str:
    """Decode a line.

    Bytes that are not UTF-8 are kept as escapes, so only that line is unreadable.
    """
    text = line.decode(errors="surrogateescape").removeprefix("\ufeff")
    if len(text) > MAX_LINE:
        raise FileProblem("long-line", name, limit=MAX_LINE, line=number)
    return text
