"""A card for each table, with the QR code by which its players keep their own score."""

from collections.abc import Iterator, Sequence

import segno

from referee.drawing.fonts import wrapped
from referee.drawing.pdf import PAPERS, pdf_file
from referee.drawing.shapes import GREY, INK, RULE, Drawing, Group, Paint, Shape, Text, box
from referee.language import tr

_ACROSS, _DOWN = 2, 2
_CODE = 190.0  # Its side.
_SMALL = 11.0


def cards_pdf(addresses: Sequence[str], paper: str) -> bytes:
    """The addresses are those of table 1 and on."""
    width, height = PAPERS[paper]
    across, down = width / _ACROSS, height / _DOWN
    pages: list[list[Shape]] = []
    for index, address in enumerate(addresses):
        row, column = divmod(index % (_ACROSS * _DOWN), _ACROSS)
        if not row and not column:
            pages.append([])
        card = list(_card(index + 1, address, across, down))
        pages[-1].append(Group(column * across, row * down, card))
    return pdf_file(*(Drawing(width, height, page, tr("The tables' codes")) for page in pages))


def _card(table: int, address: str, width: float, height: float) -> Iterator[Shape]:
    middle, top = width / 2, (height - _CODE) / 2
    yield box(0, 0, width, height, Paint(stroke=RULE, dash=(4, 4)))
    yield Text(middle, top - 45, tr("Table {table}", table=table), 34, "middle", bold=True)
    modules = segno.make_qr(address, error="M").matrix
    dark = [
        box(x, y, 1, 1, Paint(INK, INK, 0.03))  # The stroke closes the seams between squares.
        for y, row in enumerate(modules)
        for x, is_dark in enumerate(row)
        if is_dark
    ]
    yield Group(middle - _CODE / 2, top, dark, _CODE / len(modules))
    words = tr("Scan this to keep your own score and to call the referee. It works all evening.")
    for row, text in enumerate(wrapped(words, _SMALL, _CODE)):
        yield Text(middle, top + _CODE + 34 + row * 15, text, _SMALL, "middle", colour=GREY)
