"""Lengths as people type and read them. Every value is in inches."""

import re
from decimal import Decimal
from fractions import Fraction
from typing import Literal
from unicodedata import normalize

from geometry.compare import compare_lengths

Unit = Literal["in", "cm"]

MAX_DIGITS = 32
MAX_INCHES = 1_000_000
_SMALLEST = 1e-12  # Anything finer is zero, so that every length can be written out.
_MM_PER_INCH = Fraction(254, 10)
_INCHES_PER = {
    **dict.fromkeys(['"', "''", "in", "inch", "inches", "po", "pouce", "pouces"], Fraction(1)),
    "mm": 1 / _MM_PER_INCH,
    "cm": 10 / _MM_PER_INCH,
}
_GLYPHS = "½⅓⅔¼¾⅛⅜⅝⅞"
_EIGHTHS = ("", *"⅛¼⅜½⅝¾⅞")
_UNIT = "|".join(sorted(_INCHES_PER, key=len, reverse=True))
_FRACTION = rf"[0-9]+[/⁄][0-9]+|[{_GLYPHS}]"
_LENGTH = re.compile(
    rf"""(?P<sign>[-−+])?
    (?: (?:(?P<whole>[0-9]+)(?:[ -]|(?=[{_GLYPHS}])))? (?P<fraction>{_FRACTION})
      | (?P<decimal>[0-9]+(?:[.,][0-9]+|\.)?|\.[0-9]+) )
    [ ]?(?P<unit>{_UNIT})?""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_PLAIN_INCHES = re.compile(r"[0-9]{1,6}(?:\.[0-9]{1,9})?")
_PLAIN_FRACTION = re.compile(rf"([0-9]{{2,{MAX_DIGITS}}})[/⁄]([0-9]{{1,{MAX_DIGITS}}})")
_NOT_FINITE = re.compile(r"[-−+]?(nan|inf|infinity|∞)", re.IGNORECASE)


class BadLength(ValueError):
    """Text that is written as a number, but cannot be a length."""

    def __init__(
        self, fault: Literal["not-finite", "zero-division", "too-large", "run-together"]
    ) -> None:
        super().__init__(fault)
        self.fault = fault


def read_length(text: str, unit: Unit = "in") -> float | None:
    """The inches that the text spells, or None if it is not written as a length.

    The unit is that of a length that names none.

    >>> read_length("3 1/2"), read_length("3,5"), read_length("177.8mm"), read_length("north")
    (3.5, 3.5, 7.0, None)
    """
    if unit == "in" and _PLAIN_INCHES.fullmatch(text):
        return float(text)  # Fast path: the same float as below at a tenth of the cost.
    if _NOT_FINITE.fullmatch(text):
        raise BadLength("not-finite")
    match = _LENGTH.fullmatch(text)
    if match is None:
        return None
    if sum(map(str.isdigit, text)) > MAX_DIGITS:
        raise BadLength("too-large")
    # Exact until the last step, so that every spelling of one length gives one float.
    if match["decimal"]:
        amount = Fraction(match["decimal"].replace(",", "."))
    else:
        above, below = map(int, re.split("[/⁄]", normalize("NFKC", match["fraction"])))
        if not below:
            raise BadLength("zero-division")
        if fraction_readings(match["fraction"]):
            raise BadLength("run-together")
        amount = int(match["whole"] or 0) + Fraction(above, below)
    inches = amount * _INCHES_PER[(match["unit"] or unit).lower()]
    if inches > MAX_INCHES:
        raise BadLength("too-large")
    if inches < _SMALLEST:
        return 0.0
    return float(-inches if match["sign"] in ("-", "−") else inches)


def fraction_readings(text: str) -> list[str]:
    """The possible meanings of a fraction such as `61/2`, which may lack a space.

    A fraction below 1 is an ordinary mark on a tape, so it has only one meaning.

    >>> fraction_readings("61/2"), fraction_readings("15/16"), fraction_readings("25/2")
    (['6 1/2', '30.5'], [], [])
    """
    match = _PLAIN_FRACTION.search(text)
    if match is None or not 0 < int(match[2]) <= int(match[1]):
        return []
    above, below = match[1].lstrip("0"), int(match[2])
    mixed = [
        f"{above[:cut]} {above[cut:]}/{below}"
        for cut in range(1, len(above))
        if above[cut] != "0" and int(above[cut:]) < below
    ]
    return [*mixed, show_length(int(above) / below, places=4)] if mixed else []


def write_length(inches: float, *, metric: bool = True) -> str:
    """The shortest text that reads back as exactly this length.

    >>> write_length(14.5), write_length(read_length("30mm"))
    ('14.5', '30mm')
    """
    if abs(inches) < _SMALLEST:
        return "0"
    plain = _without_zeros(format(Decimal(repr(inches)), "f"))
    mm = _without_zeros(f"{inches * float(_MM_PER_INCH):.3f}") + "mm"
    return mm if metric and len(mm) < len(plain) and read_length(mm) == inches else plain


def show_length(inches: float, unit: Unit = "in", places: int = 3) -> str:
    """The length as a bare, rounded figure in the unit."""
    return _without_zeros(f"{inches / float(_INCHES_PER[unit]):.{places}f}")


def show_eighths(inches: float) -> str | None:
    """The length as a tape is marked, or None if it falls between two eighths.

    >>> show_eighths(1.625), show_eighths(0.5), show_eighths(-7), show_eighths(1.6)
    ('1⅝', '½', '-7', None)
    """
    eighths = round(abs(inches) * 8)
    if compare_lengths(eighths / 8, abs(inches)):
        return None
    whole, part = divmod(eighths, 8)
    figure = f"{whole or ''}{_EIGHTHS[part]}" or "0"
    return f"-{figure}" if inches < 0 and eighths else figure


def show_with_limit(measured: float, limit: float, unit: Unit = "in") -> tuple[str, str]:
    """Both figures, with enough places that they compare as the lengths do.

    >>> show_with_limit(0.99996, 1)
    ('0.99996', '1')
    """
    wanted = compare_lengths(measured, limit)
    if not wanted:
        measured = limit
    for places in range(3, 11):
        figures = show_length(measured, unit, places), show_length(limit, unit, places)
        if Decimal(figures[0]).compare(Decimal(figures[1])) == wanted:
            break
    return figures


def _without_zeros(figure: str) -> str:
    if "." in figure:
        figure = figure.rstrip("0").rstrip(".")
    return "0" if figure == "-0" else figure
