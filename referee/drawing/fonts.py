"""How wide text is, and which PDF font can write it. reportlab is imported on first use."""

from collections.abc import Iterator
from functools import cache
from itertools import groupby
from unicodedata import bidirectional, category

from referee.drawing import FONT_FILE, Unprintable
from referee.language import harmless, tr

_BUNDLED_FONT = FONT_FILE.stem
# PDF viewers supply these themselves. Each has the letters of its national encoding.
_EAST_ASIAN = {"gbk": "STSong-Light", "shift_jis": "HeiseiKakuGo-W5", "euc_kr": "HYGothic-Medium"}
_RIGHT_TO_LEFT = "R", "AL"
_MISSING_SYMBOL = "□"
_ELLIPSIS = "…"


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    """The text's width in Helvetica.

    A letter that Helvetica lacks counts as one em, so that the layout is the same everywhere.
    """
    from reportlab.pdfbase import pdfmetrics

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


def font_runs(text: str, *, bold: bool) -> Iterator[tuple[str, str]]:
    """Split the text into (font, characters) runs. Raises `Unprintable`.

    An emoji that no font has becomes a box, since a name can be read without it.
    """
    text = harmless(text)
    for font, characters in groupby(text, lambda character: _font_with(character, bold)):
        run = "".join(characters)
        if font:
            yield font, run
        elif any(map(str.isalnum, run)):
            raise Unprintable(
                tr(
                    "A PDF cannot show the letters of “{text}”. Write it in Latin letters, "
                    "or choose another kind of file, such as .svg or .csv.",
                    text=text,
                )
            )
        else:  # Joiners and accents take no room of their own.
            count = sum(category(character) not in ("Cf", "Mn") for character in run)
            yield _BUNDLED_FONT, _MISSING_SYMBOL * count


def _helvetica(bold: bool) -> str:
    return "Helvetica-Bold" if bold else "Helvetica"


def _font_with(letter: str, bold: bool) -> str | None:
    if letter.encode("cp1252", errors="ignore"):
        return _helvetica(bold)
    if bidirectional(letter) in _RIGHT_TO_LEFT:
        return None  # Right-to-left letters would come out unjoined and in reverse.
    if ord(letter) in _bundled_code_points():
        return _BUNDLED_FONT
    for encoding, name in _EAST_ASIAN.items():
        if letter.encode(encoding, errors="ignore"):
            return _east_asian(name)
    return None


@cache
def _bundled_code_points() -> frozenset[int]:
    from reportlab.pdfbase import pdfmetrics, ttfonts

    font = ttfonts.TTFont(_BUNDLED_FONT, FONT_FILE)
    pdfmetrics.registerFont(font)
    # reportlab maps glyphs above U+FFFF, such as emoji, to the wrong character.
    return frozenset(code for code in font.face.charToGlyph or () if code <= 0xFFFF)


@cache
def _east_asian(name: str) -> str:
    from reportlab.pdfbase import cidfonts, pdfmetrics

    pdfmetrics.registerFont(cidfonts.UnicodeCIDFont(name))
    return name
