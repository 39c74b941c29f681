"""The one place where a length is compared with a rule's limit.

Two lengths that are equal on paper can differ by about 1e-14 in floats, either way. So lengths
within a billionth of an inch are the same length. Each function also takes an array of lengths.

>>> more_than(8.3 - 1.3, 7), at_least(8.3 - 1.3, 7), more_than(7.001, 7)
(False, True, True)
"""

from typing import Protocol, TypeVar

EPSILON = 1e-9

_Answer_co = TypeVar("_Answer_co", covariant=True)
_Answer = TypeVar("_Answer")


class _Length(Protocol[_Answer_co]):
    def __lt__(self, limit: float, /) -> _Answer_co: ...
    def __le__(self, limit: float, /) -> _Answer_co: ...
    def __gt__(self, limit: float, /) -> _Answer_co: ...
    def __ge__(self, limit: float, /) -> _Answer_co: ...


def more_than(length: _Length[_Answer], limit: float) -> _Answer:
    return length > limit + EPSILON


def less_than(length: _Length[_Answer], limit: float) -> _Answer:
    return length < limit - EPSILON


def at_least(length: _Length[_Answer], limit: float) -> _Answer:
    return length >= limit - EPSILON


def at_most(length: _Length[_Answer], limit: float) -> _Answer:
    return length <= limit + EPSILON


def compare_lengths(length: float, limit: float) -> int:
    """-1, 0 or 1 as the length is under, on or over the limit."""
    return more_than(length, limit) - less_than(length, limit)


def round_off_noise(length: float) -> float:
    """The length without its float noise, for reports: 7.000000000000001 becomes 7.0."""
    return round(length, 10) + 0.0
