"""Text into lines of the screen. Users' text is only ever appended, never read as markup."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.console import Console
from rich.style import Style
from rich.text import Span, Text
from textual.strip import Strip

from referee.dialogue.flows.corrections import SIGNS
from referee.dialogue.questions import Choice, Stressed
from referee.language import harmless, mark, tr
from referee.tui.keys import is_named
from referee.tui.look import SEAT_GLYPHS, Look, Palette, cut
from referee.wording.verdicts import Remark

_CONSOLE = Console(width=1_000, color_system=None)
_KEY_NAMES = {"enter": mark("Enter"), "escape": mark("Esc"), "tab": mark("Tab"), "up": "←↑↓→"}
_NUMBER_WIDTH = 3
_NAME_WIDTH = 24  # In the key bar.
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


def hanging(head: Text, body: Text, width: int) -> list[Text]:
    """The body wrapped beside the head."""
    lines = wrapped([body], width - head.cell_len)
    return [Text.assemble(" " * head.cell_len if n else head, line) for n, line in enumerate(lines)]


def strip(text: Text, width: int) -> Strip:
    return _strip(text.plain, text.style, tuple(text.spans), width)


@lru_cache(maxsize=512)  # From one key to the next, nearly every line stays as it was.
def _strip(plain: str, style: Style | str, spans: tuple[Span, ...], width: int) -> Strip:
    text = Text(plain, spans=list(spans))
    text.truncate(width, overflow="ellipsis", pad=True)
    return Strip(text.render(_CONSOLE), width).apply_style(_CONSOLE.get_style(style))


def heading(text: str, look: Look) -> Text:
    return Text(text, Style(color=look.palette.accent, bold=True))


def faint(text: str, look: Look) -> Text:
    return Text(text, Style(color=look.palette.faint))


def cell(text: str, look: Look) -> Text:
    style = Style(color=look.palette.wary, italic=True) if isinstance(text, Stressed) else ""
    return Text(look.printable(harmless(text)), style, overflow="fold")


@lru_cache(maxsize=512)
def clickable(name: str, value: int | str) -> Style:
    """The style by which a pane knows what was clicked."""
    return Style.from_meta({name: value})


def remark_lines(remarks: Sequence[Remark], look: Look, width: int, latest: bool) -> list[Text]:
    worded = (remark._replace(text=look.with_fractions(remark.text)) for remark in remarks)
    return [line for remark in worded for line in _remark(remark, look.palette, width, latest)]


@lru_cache(maxsize=64)
def _remark(remark: Remark, palette: Palette, width: int, latest: bool) -> list[Text]:
    tone, text, rule, number, device = remark
    colours = {"accepted": palette.good, "refused": palette.bad, "note": palette.accent}
    colour, dim = colours.get(tone, palette.wary), Style(color=palette.faint)
    head = Text(f"{number or '':>{_NUMBER_WIDTH}} ", dim)
    head.append(f"{SIGNS[tone]} ", Style(color=colour, bold=True))
    ink = palette.ink if tone in ("accepted", "note") else colour
    body = Text(harmless(text), Style(color=ink) if latest else dim)
    body.append(f" [{rule}]" if rule else "", dim)
    body.append(f" ({harmless(device)})" if device else "", dim)
    return hanging(head, body, width)


def key_names(keys: Sequence[str]) -> str:
    """Enter and the characters, as `a/4`. Any other key is named only if it is the first."""
    shown = [key for n, key in enumerate(keys) if not n or not is_named(key)]
    return "/".join(tr(_KEY_NAMES[key]) if key in _KEY_NAMES else key for key in shown)


def button(choice: Choice, keys: Sequence[str], look: Look, *, short: bool = False) -> Text:
    label = harmless(choice.label)
    if choice.seat is not None:
        label = cut(label, _NAME_WIDTH) if short else label
        label = SEAT_GLYPHS[choice.seat] + label if choice.id.startswith("model:") else label
    if not keys:
        return Text(label if choice.listed else f"[{label}]")
    return Text.assemble((key_names(keys), Style(color=look.palette.accent, bold=True)), " ", label)


def flowed(items: Iterable[Text], width: int) -> list[list[Text]]:
    """The items in rows, as many to a row as fit two spaces apart."""
    rows: list[list[Text]] = []
    room = 0
    for item in items:
        if item.cell_len > room:
            rows.append([])
            room = width
        rows[-1].append(item)
        room -= item.cell_len + 2
    return rows
