"""Questions to the referee, and the flows that ask them.

A flow is a generator: it yields an `Ask` and is sent the answer. Questions are plain state rather
than screens, so the focus never moves and a burst of keys cannot overtake a dialogue.
"""

import re
from collections.abc import Callable, Collection, Generator, Iterable, Sequence
from dataclasses import dataclass
from string import ascii_letters
from typing import Any, NamedTuple, TypeVar

from rich.text import Text

from referee.wording.problems import say_unreadable
from referee.wording.verdicts import Remark
from scenarios.tokens import Unreadable, bare

Answer = TypeVar("Answer")

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, 1), "down": (0, -1)}


class Choice(NamedTuple):
    label: str  # Without one, the key works but is not shown.
    value: Any
    key: str = ""  # A character, or Textual's name for a key.
    listed: bool = False  # Shown as a row of the page rather than in the key bar.


class Typed(NamedTuple):
    text: str


class Click(NamedTuple):
    """A cell of the board."""

    column: int
    row: int


@dataclass(frozen=True)
class Ask:
    title: str
    choices: Sequence[Choice] = ()
    detail: Sequence[Remark] = ()  # Shown under the log while the question is open.
    page: Sequence[Text] | None = None  # Shown in place of the board.
    typing: bool = False  # Text is an answer too. Characters are keys only while there is none.
    draft: str = ""
    clicks: bool = False  # A click on the board is an answer too.
    highlight: int | None = None
    preview: Callable[[str], Sequence[Remark]] | None = None  # The detail while there is text.


Asking = Generator[Ask, Any, Answer]
Flow = Asking[None]
Start = Callable[[], Flow | None]  # What a quick key or a line of a menu does.


def free_letter(label: str, taken: Collection[str]) -> str:
    """A letter of the label if one is free, initials first; else any; else none."""
    words = re.findall("[a-z]+", bare(label))
    wishes = (*(word[0] for word in words), *"".join(words), *ascii_letters)
    return next((letter for letter in wishes if letter not in taken), "")


def lettered(choices: Iterable[Choice]) -> list[Choice]:
    """Give a letter to each choice that lacks a key."""
    choices = list(choices)
    # Every initial is handed out before any label falls back on another letter.
    for initials_only in True, False:
        for index, choice in enumerate(choices):
            letter = "" if choice.key else free_letter(choice.label, {c.key for c in choices})
            if letter and (not initials_only or letter == free_letter(choice.label, ())):
                choices[index] = choice._replace(key=letter)
    return choices


def choose(title: str, options: Iterable[tuple[str, Answer]], *extra: Choice) -> Asking[Answer]:
    answer: Answer = yield Ask(title, lettered([*(Choice(*o) for o in options), *extra]))
    return answer


def menu(title: str, items: Iterable[Choice], page: Sequence[Text] = ()) -> Flow:
    """List the items, and start the one that is picked."""
    start = yield Ask(title, lettered(item._replace(listed=True) for item in items), page=page)
    yield from start() or ()


def confirm(title: str, label: str, detail: Sequence[Remark] = ()) -> Flow:
    """Returns on Enter. Like any question, Escape closes the whole flow instead."""
    yield Ask(title, [Choice(label, None, "enter")], detail)


def type_in(
    title: str, read: Callable[[str], Answer], offers: Sequence[str] = (), draft: str = ""
) -> Asking[Answer]:
    """Ask until the text can be read. The offers can be clicked, and Enter takes the first."""
    choices = [
        Choice(o, Typed(o), "" if n else "enter") for n, o in enumerate(dict.fromkeys(offers))
    ]
    detail: list[Remark] = []
    while True:
        typed = yield Ask(title, choices, detail, typing=True, draft=draft)
        try:
            return read(typed.text)
        except Unreadable as error:
            detail, draft = [Remark("refused", say_unreadable(error))], typed.text


def note(text: str) -> Remark:
    return Remark("note", text)
