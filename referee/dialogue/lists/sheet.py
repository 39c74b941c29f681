"""A list that came from a spreadsheet."""

import csv
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from referee.dialogue.lists.parsed_list import Line, Row
from referee.language import tr
from referee.wording.problems import quotable
from scenarios.tokens import NotationError, quoted

_SEPARATORS = "\t;|,"
_EMPTY = re.compile(r"[-–—:= ]*|n/a|sep=", re.IGNORECASE)
# A lone `#` may be the heading of a column of row numbers.
_COMMENT = re.compile(r"\s*#(?![,;\t|])")
_CELLS_SHOWN = 3


class Sheet(NamedTuple):
    above: list[Line]
    header: int
    headings: list[str]  # Empty if the sheet has no header.
    # Cells are always separated by semicolons here, since the user cannot type a tab.
    lines: list[Line]

    def columns(self) -> Iterator[tuple[str, str, list[str]]]:
        """Each column's heading, a title to show for it, and its cells that are not empty."""
        rows = [cells_of(line.text) for line in self.lines if _has_valid_quotes(line.text, ";")]
        for heading, *cells in zip_longest(self.headings, *rows, fillvalue=""):
            filled = list(filter(None, cells))
            yield heading, heading or ", ".join(filled[:_CELLS_SHOWN]), filled


def find_sheet(
    lines: Sequence[Line],
    header_likeness: Callable[[Sequence[str]], int],
    is_row: Callable[[Sequence[str]], bool],
) -> Sheet | None:
    """Find the rows under the likeliest header. With no header, most lines must pass `is_row`."""
    filled = [line for line in lines if _is_filled(line.text)]
    parted = [
        (at, separator, _cells(line.text, separator))
        for at, line in enumerate(filled)
        for separator in _SEPARATORS
        if separator in line.text and _has_valid_quotes(line.text, separator)
    ]
    if not parted:
        return None
    at, separator, header = max(parted, key=lambda each: header_likeness(each[2]))
    if header_likeness(header):
        below = _records(lines[filled[at].number :], separator)
        rows = [row for row in below if row.text != _join_cells(header)]
        return Sheet(filled[:at], filled[at].number, header, rows)
    counts = Counter(separator for _, separator, cells in parted if is_row(cells))
    for separator, count in counts.most_common(1):
        if count > len(filled) / 2:
            return Sheet([], filled[0].number, [], list(_records(lines, separator)))
    return None


def cells_of(text: str) -> list[str]:
    """The cells of one of a sheet's lines. Raises `NotationError`."""
    return _cells(text, ";")


def skipped_row(line: Line) -> Row[Any]:
    text = line.text.strip(f" {_SEPARATORS}")
    return Row(line.number, text, note=tr("`{text}` was passed over.", text=quotable(text)))


def _is_filled(text: str) -> bool:
    return not _COMMENT.match(text) and not _EMPTY.fullmatch(text.strip(f' "{_SEPARATORS}'))


def _records(lines: Sequence[Line], separator: str) -> Iterator[Line]:
    """Yield the rows. A quoted cell may span lines. A badly quoted row is passed on unparsed."""
    at = 0
    while at < len(lines):
        line, rest = lines[at], (f"{lines[each].text}\n" for each in range(at, len(lines)))
        reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
        try:
            text = _join_cells(_clean_cells(next(reader))) if _is_filled(line.text) else ""
            at += reader.line_num or 1
        except csv.Error:
            text, at = line.text.replace(separator, ";"), at + 1
        if text:
            yield Line(line.number, text)


def _cells(text: str, separator: str) -> list[str]:
    try:
        reader = csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True)
        return _clean_cells(next(reader))
    except csv.Error:
        raise NotationError("quote", text) from None


def _has_valid_quotes(text: str, separator: str) -> bool:
    try:
        _cells(text, separator)
    except NotationError:
        return False
    return True


def _clean_cells(cells: Sequence[str]) -> list[str]:
    tidy = (" ".join(cell.split()) for cell in cells)
    return ["" if _EMPTY.fullmatch(cell) else cell for cell in tidy]


def _join_cells(cells: Sequence[str]) -> str:
    return "; ".join(quoted(cell) if re.search('[;"]', cell) else cell for cell in cells).rstrip(
        "; "
    )
