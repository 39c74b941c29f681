"""A bullet of several parts: one model, as `Fu Nihao, alchemist`, or several."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from referee.games.skirmish.warband.members import Copies, Member, PassedOver
from referee.games.skirmish.warband.models import (
    COUNTED,
    QUOTED,
    literal_name,
    read_model,
    without_count,
)
from scenarios.tokens import Unreadable


class Item(NamedTuple):
    """A part of a line that could be a model."""

    separator: str  # The comma or `and` before it.
    text: str


def read_bullet(
    items: Sequence[Item], line: int, written: str
) -> tuple[list[Copies], list[PassedOver]]:
    """Its models, and which way it was read, unless a count on every part leaves no doubt."""
    parts = [Copies(line, *read_model(item.text)) for item in items]
    if all(map(_is_counted, items)):
        return parts, []
    if member := _as_one(items, [part.member for part in parts]):
        return [parts[0]._replace(member=member)], [PassedOver(line, "one-model", member.name)]
    return parts, [PassedOver(line, "several-models", written)]


def _is_counted(item: Item) -> bool:
    return bool(COUNTED.match(item.text)) or without_count(item.text)[0] != item.text


def _as_one(items: Sequence[Item], members: Sequence[Member]) -> Member | None:
    """A name and then what its bearer is, with no count, profile or quotes of its own."""
    first, *others = (member.name[0] for member in members)
    if not (first.isupper() and all(map(str.islower, others))):
        return None
    profiled = [member for member in members if member != Member(member.name)]
    is_quoted = any(re.match(QUOTED, item.text) for item in items)
    if any(map(_is_counted, items[1:])) or len(profiled) > 1 or is_quoted:
        return None
    name = members[0].name
    for item, member in zip(items[1:], members[1:], strict=True):
        name += f"{item.separator.rstrip()} {member.name}"
    try:
        return (profiled or members)[0]._replace(name=literal_name(name))
    except Unreadable:
        return None
