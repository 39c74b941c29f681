"""Positions as a tape gives them: `12 8`, `(12, 8)` or `E6 N4`."""

import re
from typing import NamedTuple

from geometry.discs import Box, Point
from geometry.lengths import MAX_INCHES
from scenarios.token_reader import TokenReader
from scenarios.tokens import NotationError, Token

_EDGES = {"w": "west", "o": "west", "e": "east", "s": "south", "n": "north"}
_NUMERIC = re.compile(r"\(?[nsewo]?[-−+]?[\d.½⅓⅔¼¾⅛⅜⅝⅞]", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"[0-9]+,[0-9]+")
_EIGHTHS = re.compile(r"[0-9]+,(0|5|25|75|125|375|625|875)0*")
# A comma separates two numbers, unless it has only digits around it and so may be a decimal comma.
_SEPARATOR = re.compile(r"[();]|(?<!\d),|,(?!\d)")
_PUNCTUATION = re.compile("[(),;]")
_BRACKETED_PAIR = re.compile(r"\([^,;]+,[^,;]+\)[,;]?")
_OF_A_NUMBER = re.compile(
    rf"{_NUMERIC.pattern}|(?:mm|cm|in|inch|inches|po|pouces?)$", re.IGNORECASE
)


class Coordinate(NamedTuple):
    value: float
    axis: str | None  # "x" or "y", if the coordinate was measured from a named edge.


def sees_number(words: TokenReader, ahead: int = 0) -> bool:
    token = words.peek(ahead)
    return token is not None and (token.text == "(" or bool(_NUMERIC.match(token.text)))


def maybe_coordinate(words: TokenReader, table: Box) -> Coordinate | None:
    if words.at >= words.unpunctuated_until:
        _drop_punctuation(words)
    token = words.peek()
    edge = _EDGES.get(token.text[0].lower()) if token and _NUMERIC.match(token.text) else None
    start, length = words.at, words.maybe_length(skip=1 if edge else 0)
    if length is None:
        words.note_expected("<coordinate>")
        return None
    if edge is None:
        return Coordinate(length, None)
    value = getattr(table, edge) + (length if edge in ("west", "south") else -length)
    if abs(value) > MAX_INCHES:
        raise NotationError("too-large", words.typed_since(start))
    # Round, so that `E39.7` on a 48" table gives exactly the same float as `8.3`.
    return Coordinate(round(value, 12), "x" if edge in ("west", "east") else "y")


def paired(first: Coordinate, second: Coordinate) -> Point:
    if first.axis is not None and first.axis == second.axis:
        raise NotationError("same-axis")
    if first.axis == "y" or second.axis == "x":
        first, second = second, first
    return Point(first.value, second.value)


def maybe_point(words: TokenReader, table: Box) -> Point | None:
    first = maybe_coordinate(words, table)
    if first is None:
        return None
    second = maybe_coordinate(words, table)
    if second is None:
        reject_ambiguous_comma(words.tokens[words.at - 1 : words.at])
        words.fail()
    return paired(first, second)


def point(words: TokenReader, table: Box) -> Point:
    return maybe_point(words, table) or words.fail()


def reject_ambiguous_comma(tokens: list[Token]) -> None:
    """If a number is missing, refuse a token such as `12,8` that may have been meant as two."""
    for token in tokens:
        if _DECIMAL_COMMA.fullmatch(token.text):
            raise NotationError("comma", token.text)


def reject_ambiguous_outline(tokens: list[Token]) -> None:
    """Refuse an outline such as `38,8 44,8 44,10`, which could be pairs or decimals."""
    if all(_DECIMAL_COMMA.fullmatch(token.text) for token in tokens):
        reject_ambiguous_comma([token for token in tokens if not _EIGHTHS.fullmatch(token.text)])


def _drop_punctuation(words: TokenReader) -> None:
    """Take the brackets and commas out of the run of numbers that comes next."""
    numbers: list[Token] = []
    end = words.at
    for token in words.tokens[words.at :]:
        parts = _parts(token.text)
        if token.quoted or not all(map(_OF_A_NUMBER.match, filter(None, parts))):
            break
        for index, part in enumerate(parts):
            if index and numbers:
                numbers[-1] = numbers[-1]._replace(ends_number=True)
            if part:
                numbers.append(Token(part, part))
        end += 1
    words.tokens[words.at : end] = numbers
    words.unpunctuated_until = words.at + len(numbers)


def _parts(word: str) -> list[str]:
    """Split the word at its separators."""
    # In brackets, or beside a decimal point, a comma can only be a separator.
    if _BRACKETED_PAIR.fullmatch(word) or "." in word:
        return _PUNCTUATION.split(word)
    return _SEPARATOR.split(word)
