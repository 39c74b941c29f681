"""Laying text out as screen lines. Users' text is never read as markup."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.console import Console
from rich.style import Style
from rich.text import Span, Text
from textual.strip import Strip

from referee.dialogue.flows.corrections import SIGNS
from referee.dialogue.questions import Badge, Choice, Emphasised
from referee.language import harmless
from referee.tui.theme import Look, Palette
from referee.wording.verdicts import Remark

_CONSOLE = Console(width=1_000, color_system=None)
_NUMBER_WIDTH = 3
# Rich breaks a line at any space, even a non-breaking one.
_UNBREAKABLE, _GLUE = re.compile(r" (?=[:;?]|cm\b)"), "\u2800"


def wrapped(texts: Iterable[Text], width: int) -> list[Text]:
    def lines(text: Text) -> Iterable[Text]:
        fits = text.cell_len <= width and "\n" not in text.plain
        if fits:
            return [text]
        glued = text.copy()
        glued.plain = _UNBREAKABLE.sub(_GLUE, text.plain)
        rows = glued.wrap(_CONSOLE, max(width, 1))
        for row in rows:
            row.plain = row.plain.replace(_GLUE, " ")
        return rows

    return [line for text in texts for line in lines(text)]


def hanging_indent(head: Text, body: Text, width: int) -> list[Text]:
    """The body wrapped beside the head."""
    lines = wrapped([body], width - head.cell_len)
    return [Text.assemble(" " * head.cell_len if n else head, line) for n, line in enumerate(lines)]


def strip(text: Text, width: int) -> Strip:
    return _strip(text.plain, text.style, tuple(text.spans), width)


@lru_cache(maxsize=512)  # Nearly every line is unchanged between key presses.
def _strip(plain: str, style: Style | str, spans: tuple[Span, ...], width: int) -> Strip:
    text = Text(plain, spans=list(spans))
    text.truncate(width, overflow="ellipsis", pad=True)
    return Strip(text.render(_CONSOLE), width).apply_style(_CONSOLE.get_style(style))


def heading(text: str, look: Look) -> Text:
    return Text(text, Style(color=look.palette.accent, bold=True))


def faint(text: str, look: Look) -> Text:
    return Text(text, Style(color=look.palette.faint))


def cell(text: str, look: Look) -> Text:
    style = Style(color=look.palette.warning, italic=True) if isinstance(text, Emphasised) else ""
    if isinstance(text, Badge):
        palette = look.palette
        style = {
            "calling": Style(color=palette.paper, bgcolor=palette.bad, bold=True),
            "late": Style(color=palette.bad, bgcolor=palette.paper, bold=True),
            "paused": Style(color=palette.warning, bgcolor=palette.paper),
            "running": Style(color=palette.good, bgcolor=palette.paper),
        }.get(text.kind, Style(color=palette.faint, bgcolor=palette.paper))
    return Text(look.printable(harmless(text)), style, overflow="fold")


@lru_cache(maxsize=512)
def clickable(name: str, value: int | str) -> Style:
    """A style whose metadata tells a widget what was clicked."""
    return Style.from_meta({name: value})


def pill(text: Text, click: Style, look: Look, *, is_marked: bool = False) -> Text:
    """The text as a button."""
    left, right = "[]" if look.colourless else "  "
    style = Style(bgcolor=look.palette.bar)
    if is_marked:
        style = Style(color=look.palette.accent, bold=True, reverse=True)
    return Text.assemble(left, text, right, style=style + click)


def label(choice: Choice) -> str:
    """The choice's label with a capital, unless it begins with text that somebody typed."""
    text = harmless(choice.label)
    is_typed = choice.seat is not None or choice.id.startswith("text:")
    return text if is_typed else text[:1].upper() + text[1:]


def remark_lines(
    remarks: Sequence[Remark],
    look: Look,
    width: int,
    *,
    dimmed: bool = False,
    numbered: bool = True,
) -> list[Text]:
    worded = (remark._replace(text=look.with_fractions(remark.text)) for remark in remarks)
    margin = _NUMBER_WIDTH if numbered else 0
    return [line for each in worded for line in _remark(each, look.palette, width, margin, dimmed)]


@lru_cache(maxsize=64)
def _remark(remark: Remark, palette: Palette, width: int, margin: int, dimmed: bool) -> list[Text]:
    tone, text, rule, number, device, _ = remark
    colours = {"accepted": palette.good, "refused": palette.bad, "note": palette.accent}
    colour, dim = colours.get(tone, palette.warning), Style(color=palette.faint)
    head = Text.assemble((f"{number or '':>{margin}} " if margin else " ", dim))
    sign = " " if tone == "note" and not margin else SIGNS[tone]
    head.append(f"{sign} ", Style(color=colour, bold=True))
    ink = palette.ink if tone in ("accepted", "note") else colour
    body = Text(harmless(text), dim if dimmed else Style(color=ink))
    body.append(f" [{rule}]" if rule else "", dim)
    body.append(f" ({harmless(device)})" if device else "", dim)
    return hanging_indent(head, body, width)


def pack_into_rows(items: Iterable[Text], width: int, gap: int = 2) -> list[list[Text]]:
    """The items in rows, as many to a row as fit with the gap between them."""
    rows: list[list[Text]] = []
    room = 0
    for item in items:
        if item.cell_len > room:
            rows.append([])
            room = width
        rows[-1].append(item)
        room -= item.cell_len + gap
    return rows
