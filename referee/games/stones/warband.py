"""A warband file: one model a line, as `chief base 40mm ap 3`."""

from collections.abc import Iterable
from typing import NamedTuple

from scenarios.names import find
from scenarios.stones.naming import MAX_MODELS
from scenarios.stones.profiles import read_profile
from scenarios.stones.writing import write_profile
from scenarios.tokens import Expected, Unreadable, split_line, write_name
from scenarios.words import Words


class Member(NamedTuple):
    name: str
    base: float | None = None
    ap: int | None = None


class BadWarband(Exception):
    def __init__(self, line: int, cause: Unreadable) -> None:
        super().__init__(line, cause)
        self.line, self.cause = line, cause


def read_member(line: str) -> Member | None:
    tokens, reason = split_line(line)
    if reason is not None:
        raise Unreadable("word", "!", Expected("<end>", "<end>"))
    if not tokens:
        return None
    words = Words(tokens)
    member = Member(words.name("<model>"), *read_profile(words)[:2])
    words.finish()
    return member


def read_warband(text: str) -> list[Member]:
    members: list[Member] = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            member = read_member(line)
            if member and find(member.name, (other.name for other in members)):
                raise Unreadable("twice", member.name)
            if member and len(members) == MAX_MODELS:
                raise Unreadable("long-warband", limit=MAX_MODELS)
        except Unreadable as error:
            raise BadWarband(number, error) from None
        members += filter(None, [member])
    return members


def write_warband(members: Iterable[Member]) -> str:
    lines = (" ".join((write_name(name), *write_profile(base, ap))) for name, base, ap in members)
    return "".join(f"{line}\n" for line in lines)
