"""How wide text is, and which PDF font can write it."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from unicodedata import category

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from referee.language import harmless

# Looked for on this computer, and only for a letter that Helvetica lacks.
_INSTALLED = "DejaVuSans.ttf", "Arial Unicode.ttf", "Arial.ttf", "arial.ttf", "seguisym.ttf"
# PDF viewers bring these themselves. Each has the letters of its national encoding.
_EAST_ASIAN = {"gbk": "STSong-Light", "shift_jis": "HeiseiKakuGo-W5", "euc_kr": "HYGothic-Medium"}
_ELLIPSIS = "…"


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    """A letter that Helvetica lacks counts as a square, so a page is laid out alike everywhere."""
    text = harmless(text)
    latin = text.encode("cp1252", errors="ignore").decode("cp1252")
    return pdfmetrics.stringWidth(latin, _helvetica(bold), size) + size * (len(text) - len(latin))


def shortened(text: str, size: float, width: float, *, bold: bool = False) -> str:
    if text_width(text, size, bold=bold) <= width:
        return text
    kept = 0
    while text_width(text[: kept + 1] + _ELLIPSIS, size, bold=bold) <= width:
        kept += 1
    return text[:kept].rstrip() + _ELLIPSIS


def wrapped(text: str, size: float, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and text_width(longer := f"{lines[-1]} {word}", size) <= width:
            lines[-1] = longer
        else:
            lines.append(shortened(word, size, width))
    return lines


def runs(text: str, *, bold: bool) -> Iterator[tuple[str, str]]:
    """Each stretch of the text after the font that has its letters. Any that none has is a `?`."""
    for font, letters in groupby(harmless(text), lambda letter: _font_with(letter, bold)):
        stretch = "".join(letters)
        if font:
            yield font, stretch
        else:  # Joiners and accents take no room of their own.
            yield _helvetica(bold), "?" * sum(category(c) not in ("Cf", "Mn") for c in stretch)


def _helvetica(bold: bool) -> str:
    return "Helvetica-Bold" if bold else "Helvetica"


def _font_with(letter: str, bold: bool) -> str | None:
    if letter.encode("cp1252", errors="ignore"):
        return _helvetica(bold)
    for name in _INSTALLED:
        if ord(letter) in _installed_letters(name):
            return name
    for encoding, name in _EAST_ASIAN.items():
        if letter.encode(encoding, errors="ignore"):
            return _east_asian(name)
    return None


@cache
def _installed_letters(name: str) -> frozenset[int]:
    try:
        font = TTFont(name, name)
    except TTFError:
        return frozenset()
    pdfmetrics.registerFont(font)
    # Beyond 16 bits, as emoji are, reportlab tells a reader that it is some other letter.
    return frozenset(code for code in font.face.charToGlyph or () if code <= 0xFFFF)


@cache
def _east_asian(name: str) -> str:
    pdfmetrics.registerFont(UnicodeCIDFont(name))
    return name
