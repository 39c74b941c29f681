"""The language and unit in which things are shown. English is the source; French is gettext."""

import gettext
import locale
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache
from io import BytesIO
from math import isclose
from pathlib import Path
from typing import Any, Literal, get_args

import polib

from geometry.lengths import (
    Unit,
    read_length,
    show_eighths,
    show_length,
    show_with_limit,
    write_length,
)
from scenarios.token_reader import Style
from scenarios.tokens import is_unsafe

Language = Literal["en", "fr"]
LANGUAGES: tuple[Language, ...] = get_args(Language)
UNITS: tuple[Unit, ...] = get_args(Unit)
CATALOGUES = Path(__file__).parent / "locale"
_PLACES = {"in": 3, "cm": 2}
_EXACT_PLACES = 4  # Enough for every eighth of an inch, in either unit.
_OF_A_FIELD = re.compile(r"\bde \{(?P<field>\w+)\}")
_VOWELS = tuple("aàâeéèêëiîïoôœuù")


@dataclass
class Display:
    language: Language = "en"
    unit: Unit = "in"
    chosen: set[str] = field(default_factory=set)  # The command-line options that set these.


_DISPLAY = ContextVar[Display]("display")


def display() -> Display:
    """The language and unit of the person who is being answered."""
    return _DISPLAY.get(None) or Display()


@contextmanager
def using_display(chosen: Display) -> Iterator[Display]:
    """Use this language and unit within the block.

    Tasks started there inherit them; threads do not.
    """
    token = _DISPLAY.set(chosen)
    try:
        yield chosen
    finally:
        _DISPLAY.reset(token)


def language_of_locale() -> Language:
    names = map(os.environ.get, ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, names), None) or locale.setlocale(locale.LC_CTYPE)
    return "fr" if name.lower().startswith("fr") else "en"


@cache
def _catalogue(language: Language) -> gettext.NullTranslations:
    if language == "en":
        return gettext.NullTranslations()
    compiled = polib.pofile(CATALOGUES / f"{language}.po").to_binary()
    return gettext.GNUTranslations(BytesIO(compiled))


def mark(message: str) -> str:
    """Mark a message for the catalogue without translating it. `tr` translates it later."""
    return message


def tr(message: str, /, **values: object) -> str:
    """The message in the current language, with its `{fields}` filled in.

    A float is a length, and a pair of floats a position. Join a list with `{names:and}` or `:or`.
    """
    return _filled(_catalogue(display().language).gettext(message), values)


def trn(singular: str, plural: str, count: int, /, **values: object) -> str:
    """Like `tr`, for a message that depends on a `{count}`."""
    message = _catalogue(display().language).ngettext(singular, plural, count)
    return _filled(message, {**values, "count": count})


def _filled(message: str, values: Mapping[str, object]) -> str:
    def elided(match: re.Match[str]) -> str:
        """French says `de Ben`, but `d'Ana`."""
        value = values.get(match["field"])
        vowel = isinstance(value, str) and value.lower().startswith(_VOWELS)
        return f"d'{{{match['field']}}}" if vowel else match[0]

    if "{" not in message:
        return message
    if display().language == "fr":
        message = _OF_A_FIELD.sub(elided, message)
    return message.format_map({name: _Field(value) for name, value in values.items()})


def figure(inches: float, *, exact: bool = False) -> str:
    """A length without its unit."""
    return with_decimal_mark(
        show_length(inches, display().unit, _EXACT_PLACES if exact else _PLACES[display().unit])
    )


def length(inches: float) -> str:
    return with_unit(figure(inches))


def format_against_limit(measured: float, limit: float) -> tuple[str, str]:
    """Both lengths, shown so that they never contradict the verdict."""
    one, other = show_with_limit(measured, limit, display().unit)
    return with_unit(with_decimal_mark(one)), with_unit(with_decimal_mark(other))


def coordinate(inches: float, *, exact: bool = False) -> str:
    """Format a length as it would be typed. Inches get no suffix."""
    return figure(inches, exact=exact) + ("" if display().unit == "in" else display().unit)


def position(point: Sequence[float], *, exact: bool = False) -> str:
    """A position, rounded to a tape's marks. Use `exact` for a spot that must stay legal."""
    between = " ; " if display().language == "fr" else ", "
    figures = (coordinate(value, exact=True) if exact else _tape_reading(value) for value in point)
    return f"({between.join(figures)})"


def _tape_reading(inches: float) -> str:
    unit = display().unit
    if unit == "in" and (eighths := show_eighths(round(inches * 8) / 8)):
        return eighths
    return with_decimal_mark(show_length(inches, unit, 1)) + ("" if unit == "in" else unit)


def notation_style() -> Style:
    return Style(french=display().language == "fr", length=_as_typed)


def _as_typed(inches: float) -> str:
    """Write a length briefly but exactly, since a rounded length could be refused."""
    unit = display().unit
    suffix = "" if unit == "in" else unit
    for places in range(_PLACES[unit], _EXACT_PLACES + 1):
        text = show_length(inches, unit, places) + suffix
        if isclose(read_length(text) or 0.0, inches, rel_tol=0, abs_tol=1e-12):
            return with_decimal_mark(text)
    text = write_length(inches)
    return with_decimal_mark(f"{text}in" if suffix and text[-1].isdigit() else text)


def joined(items: Sequence[str], word: Literal["and", "or"] = "and") -> str:
    if len(items) < 2:
        return "".join(items)
    template = mark("{first} and {last}") if word == "and" else mark("{first} or {last}")
    return tr(template, first=", ".join(items[:-1]), last=items[-1])


def harmless(text: str) -> str:
    """Escape any character that could control a terminal."""
    if text.isprintable():
        return text
    return "".join(ascii(c)[1:-1] if is_unsafe(c) and c != "\n" else c for c in text)


def with_decimal_mark(number: str) -> str:
    return number.replace(".", ",") if display().language == "fr" else number


def with_unit(number: str) -> str:
    return f'{number}"' if display().unit == "in" else f"{number} cm"


class _Field:
    """A value in a message."""

    def __init__(self, value: Any) -> None:
        self._value = value

    def __format__(self, format_spec: str) -> str:
        value = self._value
        if format_spec in ("and", "or"):
            return joined(list(map(str, value)), "and" if format_spec == "and" else "or")
        if isinstance(value, float):
            return length(value)
        if isinstance(value, tuple) and all(isinstance(part, int | float) for part in value):
            return position(value)
        return format(value, format_spec)
