"""A round on paper: its pairings, and a sheet for each table."""

from collections.abc import Iterator, Sequence

from referee.drawing.fonts import shortened
from referee.drawing.pdf import PAPERS, pdf_file
from referee.drawing.shapes import GREY, INK, LINE_GREY, Drawing, Paint, Shape, Text, box, line
from referee.language import tr
from referee.pages.game import PAGES
from referee.session.event.event_session import EventSession
from referee.wording.event import say_bye, say_heat, say_name_and_date, say_place

_MARGIN = 48.0
_TOP = 110.0  # The top of the first row.
_ROW = 38.0
_NAME = 15.0
_SCORE = 30.0  # The width of the box in which a player's VP are written.


def round_pdf(evening: EventSession, paper: str) -> bytes:
    """Render the current round's pairings and table sheets. The round must be paired."""
    sheets = (
        PAGES[game.rules.kind].sheet(game, paper, say_place(evening, game))
        for game in evening.tables
    )
    return pdf_file(*_pairing_pages(evening, PAPERS[paper]), *filter(None, sheets))


def _pairing_pages(evening: EventSession, paper: tuple[float, float]) -> Iterator[Drawing]:
    width, height = paper
    tables, bye = evening.event.last_round
    title = say_heat(evening, evening.round)
    occasion = shortened(say_name_and_date(evening), 12, width - 2 * _MARGIN)
    fitting = int((height - _TOP - 2 * _MARGIN) // _ROW)
    for start in range(0, len(tables), fitting):
        shapes: list[Shape] = [
            Text(_MARGIN, _MARGIN + 10, title, 24, bold=True),
            Text(_MARGIN, _MARGIN - 14, occasion, 12, colour=GREY),
            Text(_MARGIN, _TOP - 12, tr("Table"), 10, colour=GREY),
            Text(width / 2 + 20, _TOP - 12, tr("VP"), 10, "middle", colour=GREY),
            line((_MARGIN, _TOP), (width - _MARGIN, _TOP), Paint(stroke=INK, width=1.2)),
        ]
        shown = tables[start : start + fitting]
        for row, players in enumerate(shown):
            shapes += _row(start + row + 1, players, _TOP + row * _ROW, width)
        if bye and start + fitting >= len(tables):
            note = shortened(say_bye(bye), _NAME, width - 2 * _MARGIN)
            shapes.append(Text(_MARGIN, _TOP + (len(shown) + 0.7) * _ROW, note, _NAME))
        yield Drawing(width, height, shapes, title)


def _row(table: int, players: Sequence[str], top: float, width: float) -> list[Shape]:
    middle, y, right = width / 2 + 20, top + _ROW / 2, width - _MARGIN
    clear = _SCORE + 14
    one, other = (shortened(player, _NAME, right - middle - clear) for player in players)
    return [
        Text(_MARGIN, y, str(table), 18, bold=True),
        Text(middle - clear, y, one, _NAME, "end"),
        box(middle - _SCORE - 3, y - 12, _SCORE, 24, Paint(stroke=GREY)),
        box(middle + 3, y - 12, _SCORE, 24, Paint(stroke=GREY)),
        Text(middle + clear, y, other, _NAME),
        line((_MARGIN, top + _ROW), (right, top + _ROW), Paint(stroke=LINE_GREY)),
    ]
