"""A warband's models, and the one form in which they are written."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from scenarios.stones.writing import write_profile
from scenarios.tokens import Unreadable, quoted, write_name
from scenarios.words import Keywords

NAME_HEADINGS = Keywords[str]({
    "name": ["nom", "names", "noms", "model name", "nom de la figurine"],
    "model": ["figurine", "models", "figurines", "modèle", "miniature", "figure"],
    "unit": ["unité", "profile", "profil"],
})  # fmt: skip


class Member(NamedTuple):
    name: str
    base: float | None = None
    ap: int | None = None
    no_take: bool = False


class Copies(NamedTuple):
    """So many of one model, as a line asks for them."""

    line: int
    member: Member
    number: int


class PassedOver(NamedTuple):
    """A part of the text that gave no model, or a bullet that could be read in another way."""

    line: int
    kind: Literal["title", "column", "row", "cost", "one-model", "several-models"]
    text: str


class Warband(NamedTuple):
    members: list[Member]
    passed_over: Sequence[PassedOver] = ()


class BadWarband(Exception):
    def __init__(self, line: int, cause: Unreadable, *, in_sheet: bool = False) -> None:
        super().__init__(line, cause)
        self.line, self.cause, self.in_sheet = line, cause, in_sheet


@contextmanager
def on_line(number: int, *, in_sheet: bool = False) -> Iterator[None]:
    try:
        yield
    except Unreadable as error:
        raise BadWarband(number, error, in_sheet=in_sheet) from None


def write_warband(members: Iterable[Member]) -> str:
    """One model a line, as `"Guard 2" base 30mm ap 2`."""
    return "".join(f"{_write_member(member)}\n" for member in members)


def _write_member(member: Member) -> str:
    write = quoted if NAME_HEADINGS.meaning(member.name) else write_name
    profile = write_profile(member.base, member.ap, member.no_take)
    return " ".join((write(member.name), *profile))
