"""The one place where bytes become lines, whatever encoding and line ending they were saved in."""

import codecs
import re
from collections.abc import Iterable, Iterator
from functools import partial
from io import BufferedIOBase
from itertools import chain
from pathlib import Path

from referee.files.encodings import Decoder
from referee.files.names import check_name
from referee.files.problem import FileProblem
from scenarios.tokens import MAX_LINE, is_undecoded

STANDARD_INPUT = "-"
MAX_TEXT_BYTES = 16_000_000
MAX_SETTINGS_BYTES = 64_000  # A scenario, a warband or a terrain collection.
_CHUNK = 65_536
_WIDE_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Each choice begins with a plain byte, which lets the search skip ahead.
_LINE_END = re.compile(rb"\n|\r(?:\r?\n)?|\v|\xe2\x80[\xa8\xa9]|\xc2\x85")
_CONTROL_BYTES = re.compile(rb"[\x00-\x08\x0e-\x19]")
_STRAY_CONTROLS = 4
_BYTES_TO_SNIFF = 4


def chunks(stream: BufferedIOBase) -> Iterator[bytes]:
    """The stream's bytes, each piece as soon as it arrives."""
    return iter(partial(stream.read1, _CHUNK), b"")


def capped(pieces: Iterable[bytes], limit: int, name: str) -> Iterator[bytes]:
    size = 0
    for piece in pieces:
        size += len(piece)
        if size > limit:
            raise FileProblem("too-big", name, limit=limit)
        yield piece


def lines(pieces: Iterable[bytes], name: str) -> Iterator[str]:
    """Each line as soon as it ends, so that a program can wait for its verdict."""
    pending, after_return, number = b"", False, 0
    decoder = Decoder()
    for piece in _narrowed(iter(pieces), name):
        # The two halves of a CR LF may come in two pieces.
        pending += piece.removeprefix(b"\n") if after_return else piece
        after_return = piece.endswith(b"\r") if piece else after_return
        *ended, pending = _LINE_END.split(pending)
        for line in ended:
            number += 1
            yield _decoded(line, decoder, name, number)
        if len(pending) > 4 * MAX_LINE:
            raise FileProblem("long-line", name, limit=MAX_LINE, line=number + 1)
    if pending:
        yield _decoded(pending, decoder, name, number + 1)


def read_settings(path: Path) -> str:
    """The text of a small file, such as a scenario."""
    check_name(path)
    try:
        with path.open("rb") as stream:
            return settings_in(stream, str(path))
    except OSError as error:
        raise FileProblem.of(error, path) from error


def settings_in(stream: BufferedIOBase, name: str) -> str:
    found = list(lines(capped(chunks(stream), MAX_SETTINGS_BYTES, name), name))
    for number, line in enumerate(found, 1):
        if is_undecoded(line):
            raise FileProblem("encoding", name, line=number)
    return "\n".join(found)


def is_binary(head: bytes) -> bool:
    """Whether a file that begins with these bytes cannot be text."""
    return not _wide_encoding(head) and len(_CONTROL_BYTES.findall(head[:1024])) > _STRAY_CONTROLS


def _narrowed(pieces: Iterator[bytes], name: str) -> Iterator[bytes]:
    """The bytes as they are, or as UTF-8 if they are UTF-16 or UTF-32."""
    head = b""
    while len(head) < _BYTES_TO_SNIFF and not head.endswith(b"\n") and (piece := next(pieces, b"")):
        head += piece
    encoding = _wide_encoding(head)
    if encoding is None:
        if is_binary(head):
            raise FileProblem("binary", name)
        yield from chain([head], pieces)
        return
    try:
        yield from map(str.encode, codecs.iterdecode(chain([head], pieces), encoding))
    except UnicodeError as error:
        raise FileProblem("encoding", name) from error


def _wide_encoding(head: bytes) -> str | None:
    for mark, encoding in _WIDE_MARKS.items():
        if head.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero beside most letters.
    evens, odds = head[:1024:2], head[1:1024:2]
    for encoding, high, low in ("utf-16-le", odds, evens), ("utf-16-be", evens, odds):
        if high.count(0) > len(high) / 2 and low.count(0) <= len(low) / 8:
            return encoding
    return None


def _decoded(line: bytes, decoder: Decoder, name: str, number: int) -> str:
    text = decoder.decode(line.removeprefix(codecs.BOM_UTF8))
    if len(text) > MAX_LINE:
        raise FileProblem("long-line", name, limit=MAX_LINE, line=number)
    return text
