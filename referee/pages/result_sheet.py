"""One page for each game, which its players and the referee sign."""

from collections.abc import Sequence

from referee.drawing.fonts import shortened, wrapped
from referee.drawing.pdf import PAPERS, pdf_file
from referee.drawing.shapes import (
    GREY,
    INK,
    LINE_GREY,
    SEATS,
    Drawing,
    Paint,
    Shape,
    Text,
    box,
    line,
)
from referee.language import tr, trn
from referee.pages.game import PAGES, ScoreRow
from referee.pages.record import decision_sections
from referee.pages.summary import Summary, say_occasion, summarise
from referee.session.game import AnyGame
from referee.session.session import Session
from referee.wording.verdicts import Remark

_MARGIN = 48.0
_SIZES = 10.5, 9.5, 8.5, 7.5  # Font sizes. The largest at which everything fits is used.
_LEADING = 1.35
_LABEL_WIDTH = 52.0  # The width of the column of round numbers.
_SIGNATURES = 78.0  # The height reserved for the signatures.
_MAX_ROWS = 12  # Earlier rounds share one row.


def result_pdf(session: Session, games: Sequence[AnyGame], paper: str) -> bytes:
    """Render a page for each game. `games` must not be empty. Raises `Unprintable`."""
    return pdf_file(*(_page(session, game, *PAPERS[paper]) for game in games))


def _page(session: Session, game: AnyGame, width: float, height: float) -> Drawing:
    summary, occasion = summarise(game), say_occasion(session, game)
    rows, record = PAGES[game.rules.kind].score_rows(game.state), decision_sections(game)
    for size in _SIZES:
        page = _Page(width, height - _MARGIN - _SIGNATURES, size)
        page.head(summary, occasion)
        page.score_table(summary, _merge_early_rounds(rows))
        for title, remarks in record:
            page.section(title, remarks)
        if not page.left_out:
            break
    page.foot([*game.players, tr("Referee"), tr("Date")])
    return Drawing(width, height, page.shapes, f"{summary.title} · {occasion}")


def _merge_early_rounds(rows: list[ScoreRow]) -> list[ScoreRow]:
    if len(rows) <= _MAX_ROWS:
        return rows
    early, late = rows[: 1 - _MAX_ROWS], rows[1 - _MAX_ROWS :]
    points = [sum(column) for column in zip(*(row.points for row in early), strict=True)]
    return [ScoreRow(f"{early[0].label}–{early[-1].label}", points, [[] for _ in points]), *late]


class _Page:
    """Sets text from the top down, and counts the remarks for which there is no room."""

    def __init__(self, width: float, bottom: float, size: float) -> None:
        self.shapes: list[Shape] = []
        self.left_out = 0
        self._right, self._bottom, self._size = width - _MARGIN, bottom, size
        self._width, self._y = width - 2 * _MARGIN, _MARGIN

    def head(self, summary: Summary, occasion: str) -> None:
        self._write(shortened(occasion, 10.5, self._width), 10.5, colour=GREY)
        self._write(shortened(summary.title, 22, self._width, bold=True), 22, bold=True)
        for text in wrapped(summary.outcome, 13, self._width * 0.92):  # Bold is wider.
            self._write(text, 13, bold=True)
        self._y += 14

    def score_table(self, summary: Summary, rows: Sequence[ScoreRow]) -> None:
        column = (self._width - _LABEL_WIDTH) / len(summary.players)
        lefts = [_MARGIN + _LABEL_WIDTH + seat * column for seat in range(len(summary.players))]
        self.shapes.append(Text(_MARGIN, self._y + 14, tr("Round") if rows else "", 9, colour=GREY))
        for left, player, seat in zip(lefts, summary.players, SEATS, strict=False):
            name = shortened(player.name, 13, column - 18, bold=True)
            self.shapes += [
                box(left, self._y, column - 4, 28, Paint(fill=seat.fill)),
                Text(left + 7, self._y + 14, name, 13, bold=True, colour=seat.ink),
            ]
        self._y += 30
        for row in rows:
            self._score_row(row, lefts, column)
        self.shapes.append(Text(_MARGIN, self._y + 18, tr("Total"), 11, bold=True))
        for left, player in zip(lefts, summary.players, strict=True):
            self.shapes.append(Text(left + 7, self._y + 18, str(player.points), 20, bold=True))
        self._y += 36
        self._horizontal_line(INK)

    def _score_row(self, row: ScoreRow, lefts: Sequence[float], column: float) -> None:
        size, y, most = self._size, self._y + self._size, 1
        self.shapes.append(Text(_MARGIN, y, row.label, size))
        for left, points, reasons in zip(lefts, row.points, row.reasons, strict=True):
            self.shapes.append(Text(left + 7, y, f"{points:+}" if points else "0", size, bold=True))
            lines = wrapped("; ".join(reasons), size, column - 44)
            if len(lines) > 3:
                lines[2:] = [shortened(" ".join(lines[2:]), size, column - 44)]
            for number, text in enumerate(lines):
                self.shapes.append(Text(left + 36, y + number * size * _LEADING, text, size))
            most = max(most, len(lines))
        self._y += size * (most * _LEADING + 0.65)
        self._horizontal_line(LINE_GREY)

    def section(self, title: str, remarks: Sequence[Remark]) -> None:
        size, indent = self._size, 24 if any(remark.number for remark in remarks) else 0
        for place, remark in enumerate(remarks):
            text = f"{remark.text} [{remark.rule}]" if remark.rule else remark.text
            lines = wrapped(text.replace("`", ""), size, self._width - indent)
            needed = size * _LEADING * (len(lines) + (0 if place else 2.2))
            if self.left_out or self._y + needed > self._bottom:
                self.left_out += 1
                continue
            if place == 0:
                self._y += size
                self._write(title, size + 1, bold=True)
            if remark.number:
                y = self._y + size * _LEADING / 2
                self.shapes.append(
                    Text(_MARGIN + 18, y, str(remark.number), size, "end", colour=GREY)
                )
            for text in lines:
                self._write(text, size, indent=indent)
            self._y += size / 4

    def foot(self, signers: Sequence[str]) -> None:
        if self.left_out:
            more = trn(
                "{count} more entry is in the full report.",
                "{count} more entries are in the full report.",
                self.left_out,
            )
            self._write(more, self._size, bold=True)
        y, column = self._bottom + _SIGNATURES - 14, (self._width + 18) / len(signers)
        for place, name in enumerate(signers):
            left = _MARGIN + place * column
            self.shapes += [
                line((left, y), (left + column - 18, y), Paint(stroke=INK)),
                *(
                    Text(left, y + 10 + 12 * row, text, 10, colour=GREY)
                    for row, text in enumerate(wrapped(name, 10, column - 18)[:2])
                ),
            ]

    def _write(
        self, text: str, size: float, *, indent: float = 0, bold: bool = False, colour: str = INK
    ) -> None:
        middle = self._y + size * _LEADING / 2
        self.shapes.append(Text(_MARGIN + indent, middle, text, size, bold=bold, colour=colour))
        self._y += size * _LEADING

    def _horizontal_line(self, colour: str) -> None:
        self.shapes.append(line((_MARGIN, self._y), (self._right, self._y), Paint(stroke=colour)))
