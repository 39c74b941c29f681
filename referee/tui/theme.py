"""Colours and glyphs. Anything shown by colour is also shown by a letter or a shape."""

import re
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.filter import LineFilter

from referee.language import display

SEAT_GLYPHS = "●■▲★"
OLD_SEAT_GLYPHS = "○□"
# The ASCII replacement for each glyph. It is always one character, so widths do not change.
_PLAIN = str.maketrans(
    "×●■▲★○□◆▒░·─═┄│┼╭╮╰╯›…–—←↑→↓↖↗↘↙✓✗▶◀“”«»’▁▂▃▄▅▆▇▌",
    'x@&%$??*#,.-=-|+++++>~--<^>v\\/\\/+x><""""\'       |',
)
# Fractions are wider in ASCII, which is safe because they appear only in sentences.
_FRACTIONS = {"⅛": "1/8", "¼": "1/4", "⅜": "3/8", "½": "1/2", "⅝": "5/8", "¾": "3/4", "⅞": "7/8"}


class Palette(NamedTuple):
    paper: str
    ink: str
    faint: str
    bar: str
    frame: str
    accent: str
    good: str
    bad: str
    warning: str
    seats: tuple[str, ...]
    table: str
    zone: str
    terrain: str
    legal: str
    legal_terrain: str
    base: str
    ghost: str


DARK = Palette(
    paper="#14171c", ink="#e6e6e6", faint="#9099a6", bar="#2c3038", frame="#56606e",
    accent="#ffd166", good="#7ddf8f", bad="#ff8080", warning="#ffc14d",
    seats=("#6fd3ff", "#ff9de2", "#ffe066", "#9dffb0"),
    table="#1e2620", zone="#252d3d", terrain="#74552a",
    legal="#25502f", legal_terrain="#5d8a48", base="#484a50", ghost="#c9b37e",
)  # fmt: skip
LIGHT = Palette(
    paper="#fbfaf6", ink="#1b1b1b", faint="#5f6670", bar="#dde2ea", frame="#9aa3b0",
    accent="#8a4b00", good="#146c2a", bad="#b3121b", warning="#8a5a00",
    seats=("#005a9e", "#a3157e", "#7a5c00", "#126b3a"),
    table="#e9efe0", zone="#d7deee", terrain="#bfae86",
    legal="#b2e3b0", legal_terrain="#86bd66", base="#ffffff", ghost="#7d6a38",
)  # fmt: skip


@dataclass
class Look:
    dark: bool = True
    ascii_only: bool = False
    colourless: bool = False

    @property
    def palette(self) -> Palette:
        return DARK if self.dark else LIGHT

    @property
    def glyphs_only(self) -> bool:
        """Whether ground must be told apart by characters, since shades will not show."""
        return self.ascii_only or self.colourless

    @property
    def fingerprint(self) -> object:
        """A value that differs whenever the same thing would be drawn differently."""
        return self.dark, self.ascii_only, self.colourless, display().language, display().unit

    def seat(self, seat: int) -> Style:
        return _bold(self.palette.seats[seat])

    def printable(self, text: str) -> str:
        return self.with_fractions(text).translate(_PLAIN) if self.ascii_only else text

    def with_fractions(self, text: str) -> str:
        """In ASCII mode, spell out fractions: `1⅝` becomes `1 5/8`."""
        if not self.ascii_only:
            return text
        return re.sub(
            f"([0-9]?)([{''.join(_FRACTIONS)}])",
            lambda found: f"{found[1]} {_FRACTIONS[found[2]]}".lstrip(),
            text,
        )


class PlainAscii(LineFilter):
    """Replaces the glyphs of every widget, Textual's own frames and scrollbars among them."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [each._replace(text=each.text.translate(_PLAIN)) for each in segments]


@cache
def _bold(colour: str) -> Style:
    return Style(color=colour, bold=True)


def shorten(name: str, width: int) -> str:
    """The name, shortened for the screen. A number at its end is kept."""
    if cell_len(name) <= width:
        return name
    tail = name[-2:].lstrip() if name[-1].isdigit() and width > 4 else ""
    return set_cell_size(name, width - 1 - cell_len(tail)).rstrip() + "…" + tail


def padded(name: str, width: int) -> str:
    return set_cell_size(shorten(name, width), width)
