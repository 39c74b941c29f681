"""Reading what is typed in answer to a question."""

from collections.abc import Callable
from typing import TypeVar

from geometry.lengths import Unit, read_length
from referee.language import display
from scenarios.token_reader import TokenReader
from scenarios.tokens import plain_text, quoted, split_line

Value = TypeVar("Value")


def reader(read: Callable[[TokenReader], Value], unit: Unit = "in") -> Callable[[str], Value]:
    """Wrap a grammar function so that it parses a whole answer, with no words left over."""

    def read_text(text: str) -> Value:
        words = TokenReader(split_line(text)[0], unit)
        value = read(words)
        words.finish()
        return value

    return read_text


def length_reader(read: Callable[[TokenReader], Value]) -> Callable[[str], Value]:
    """Like `reader`, but a length with no unit is in the unit that the screen shows."""
    return reader(read, display().unit)


def with_unit(title: str) -> str:
    return f"{title} (cm)" if display().unit == "cm" else title


def inches_per_unit() -> float:
    return read_length("1", display().unit) or 1.0


def read_name(text: str) -> str:
    """Read the whole text as one name. Quotes around it are optional."""
    text = plain_text(text).strip()
    is_quoted = len(text) > 1 and text[0] == text[-1] == '"'
    return reader(lambda words: words.name("<name>"))(text if is_quoted else quoted(text))


def read_reason(text: str) -> str:
    return split_line(f"! {text}")[1] or ""
