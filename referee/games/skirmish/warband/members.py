"""A warband's models, and the canonical form in which they are written."""

from collections.abc import Iterable
from typing import NamedTuple

from scenarios.skirmish.notation_writer import write_profile
from scenarios.token_reader import Keywords
from scenarios.tokens import quoted, write_name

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


def write_warband(members: Iterable[Member]) -> str:
    """One model a line, as `"Guard 2" base 30mm ap 2`."""
    return "".join(f"{_write_member(member)}\n" for member in members)


def _write_member(member: Member) -> str:
    write = quoted if NAME_HEADINGS.meaning(member.name) else write_name
    profile = write_profile(member.base, member.ap, member.no_take)
    return " ".join((write(member.name), *profile))
