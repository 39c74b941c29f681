"""A base's diameter as it is written. Players give it in millimetres, often with no unit."""

from geometry.compare import at_least
from geometry.lengths import read_length, write_length

_LEAST_MILLIMETRES = 10


def read_base(text: str) -> float | None:
    """Like `read_length`, but a bare number of 10 or more is millimetres.

    >>> read_base("25.4"), read_base("2"), read_base("12in")
    (1.0, 2.0, 12.0)
    """
    inches = read_length(text)
    if inches is None or not at_least(inches, _LEAST_MILLIMETRES):
        return inches
    return read_length(f"{text}mm") or inches  # With a second unit it is no length.


def write_base(inches: float) -> str:
    text = write_length(inches)
    return text if read_base(text) == inches else f"{text}in"
