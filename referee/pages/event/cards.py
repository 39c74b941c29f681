"""The card with the event's QR code, by which the players keep their own score."""

from collections.abc import Iterator

from referee.drawing.fonts import wrapped
from referee.drawing.pdf import PAPERS, pdf_file
from referee.drawing.shapes import INK, Drawing, Group, Paint, Shape, Text, box
from referee.language import tr

_QR_SIZE = 340.0  # The QR code's width and height.
_HEADING, _TEXT_SIZE, _LINE = 34.0, 16.0, 23.0


def card_pdf(address: str, paper: str) -> bytes:
    width, height = PAPERS[paper]
    shapes = list(_card(address, width / 2, (height - _QR_SIZE) / 2))
    return pdf_file(Drawing(width, height, shapes, tr("For the players")))


def _card(address: str, middle: float, top: float) -> Iterator[Shape]:
    import segno  # Imported late, as few runs draw a QR code.

    yield Text(middle, top - 60, tr("For the players"), _HEADING, "middle", bold=True)
    modules = segno.make_qr(address, error="M").matrix
    dark = [
        box(x, y, 1, 1, Paint(INK, INK, 0.03))  # The stroke closes the seams between squares.
        for y, row in enumerate(modules)
        for x, is_dark in enumerate(row)
        if is_dark
    ]
    yield Group(middle - _QR_SIZE / 2, top, dark, _QR_SIZE / len(modules))
    words = tr(
        "Scan this and pick your name. Each heat, your phone shows your table and your opponent, "
        "keeps your score and can call the referee."
    )
    for row, text in enumerate(wrapped(words, _TEXT_SIZE, _QR_SIZE)):
        yield Text(middle, top + _QR_SIZE + 64 + row * _LINE, text, _TEXT_SIZE, "middle")
