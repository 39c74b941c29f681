"""From a warband's text to its models, each with a name of its own."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count

from referee.games.skirmish.warband.lists import read_list
from referee.games.skirmish.warband.members import Copies, Member, Warband, on_line
from referee.games.skirmish.warband.sheets import find_header, read_sheet
from scenarios.names import folded
from scenarios.stones.naming import MAX_MODELS
from scenarios.tokens import Unreadable, checked_name

_CHAT_FENCE = re.compile(r"\s*```[a-z]*\s*")


def understand(text: str) -> Warband:
    """The models, and what was passed over. A fault raises BadWarband."""
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    lines = ["" if _CHAT_FENCE.fullmatch(line) else line for line in lines]
    header = find_header(lines)
    copies, passed_over = read_sheet(lines, header) if header else read_list(lines)
    return Warband(_numbered(copies), passed_over)


def _numbered(asked: Sequence[Copies]) -> list[Member]:
    """Models that share a name become `Recruit 1`, `Recruit 2`, passing over any that is taken."""
    totals = Counter[str]()
    for each in asked:
        totals[folded(each.member.name)] += each.number
    taken = {name for name, total in totals.items() if total == 1}
    spellings: dict[str, str] = {}
    members: list[Member] = []
    for line, member, number in asked:
        with on_line(line):
            if len(members) + number > MAX_MODELS:
                raise Unreadable("long-warband", limit=MAX_MODELS)
            if totals[folded(member.name)] == 1:
                members.append(member)
                continue
            stem = spellings.setdefault(folded(member.name), member.name)
            free = (name for n in count(1) if folded(name := f"{stem} {n}") not in taken)
            for _ in range(number):
                members.append(member._replace(name=checked_name(next(free))))
                taken.add(folded(members[-1].name))
    return members
