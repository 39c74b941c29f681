"""Drawings as the pages of a PDF."""

from collections.abc import Sequence
from io import BytesIO
from typing import TYPE_CHECKING, assert_never

from referee.drawing import fonts
from referee.drawing.shapes import Dot, Drawing, Group, Outline, Paint, Shape, Text, Window
from referee.language import display, harmless

if TYPE_CHECKING:
    from reportlab.pdfgen.canvas import Canvas

PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
_SHARE_BEFORE_ANCHOR = {"start": 0.0, "middle": 0.5, "end": 1.0}
_ROUND_JOIN = 1


def pdf_file(first: Drawing, *others: Drawing) -> bytes:
    """Render a PDF with no date or random id, so that the same drawings give the same bytes."""
    from reportlab.pdfgen.canvas import Canvas  # Imported late, as few runs write a PDF.

    stream = BytesIO()
    canvas = Canvas(stream, (first.width, first.height), invariant=True, lang=display().language)
    canvas.setTitle(harmless(first.title))
    canvas.setCreator("referee")
    canvas.setAuthor("")
    canvas.setSubject("")
    for page in first, *others:
        canvas.setLineJoin(_ROUND_JOIN)
        canvas.translate(0, page.height)  # PDF counts upward, so each y below is negated.
        _draw(canvas, page.shapes)
        canvas.showPage()
    canvas.save()
    return stream.getvalue()


def _draw(canvas: "Canvas", shapes: Sequence[Shape]) -> None:
    for shape in shapes:
        match shape:
            case Outline():
                _outline(canvas, shape)
            case Dot(x, y, radius, paint):
                canvas.circle(x, -y, radius, *_set_paint(canvas, paint))
            case Text():
                _text(canvas, shape)
            case Group(x, y, inner, scale):
                canvas.saveState()
                canvas.transform(scale, 0, 0, scale, x, -y)
                _draw(canvas, inner)
                canvas.restoreState()
            case Window(width, height, inner):
                canvas.saveState()
                frame = canvas.beginPath()
                frame.rect(0, -height, width, height)
                canvas.clipPath(frame, stroke=0)
                _draw(canvas, inner)
                canvas.restoreState()
            case _:
                assert_never(shape)


def _set_paint(canvas: "Canvas", paint: Paint) -> tuple[bool, bool]:
    """Set the canvas's colours and line style. Return whether to stroke and whether to fill."""
    if paint.fill:
        canvas.setFillColor(paint.fill)
    if paint.stroke:
        canvas.setStrokeColor(paint.stroke)
        canvas.setLineWidth(paint.width)
        canvas.setDash(list(paint.dash))
    return bool(paint.stroke), bool(paint.fill)


def _outline(canvas: "Canvas", outline: Outline) -> None:
    path = canvas.beginPath()
    (x, y), *rest = outline.points
    path.moveTo(x, -y)
    for x, y in rest:
        path.lineTo(x, -y)
    if outline.closed:
        path.close()
    canvas.drawPath(path, *_set_paint(canvas, outline.paint))


def _text(canvas: "Canvas", text: Text) -> None:
    runs = list(fonts.font_runs(text.text, bold=text.bold))
    width = sum(canvas.stringWidth(stretch, font, text.size) for font, stretch in runs)
    writer = canvas.beginText(text.x - width * _SHARE_BEFORE_ANCHOR[text.anchor], -text.baseline)
    writer.setFillColor(text.colour)
    for font, stretch in runs:
        writer.setFont(font, text.size)
        writer.textOut(stretch)
    canvas.drawText(writer)
