"""A warband written as a list: a model to a line, or several parted by commas."""

import re
from collections.abc import Iterator, Sequence

from referee.games.stones.warband.members import Copies, on_line
from referee.games.stones.warband.models import DETAILS, QUOTED, is_detail, read_model, words_of
from scenarios.tokens import MAX_LINE, Unreadable, plain_text

_BULLET = re.compile(
    r"""(?: [-–—*+>•◦▪▫‣●○■□·] | \(?[0-9]{1,3}(?:[.)](?![0-9])|\ [-–]\ ) )
        \s* (?:\[[ xX]\]\s)?""",
    re.VERBOSE,
)
_RULED_LINE = re.compile(r"[-–—=_*\s]{3,}")
_COMMENT = re.compile(rf"{QUOTED}|(?P<comment>^#.*|\s#(?:\s.*|$))")
_PARTS = re.compile(
    rf"""{QUOTED} | \([^()]*\) | \[[^][]*\]
       | (?:base|socle)[\s:=]+[0-9]+,[0-9]+ | \s[0-9]+,[0-9]+\s?(?:mm|cm|in|po|")  # Decimal commas.
       | (?P<comma>[,;\t|])
       | (?P<conjunction>\s(?:and|et|[&+])\s)""",
    re.VERBOSE | re.IGNORECASE,
)
_TAB_BETWEEN_WORDS = re.compile(r"\t(?![\t ]*[0-9.,]+ *(?:\t|$))")  # Not before a cell's number.
_COUNTED = re.compile(r"\s*[0-9]+\s*[x×]?\s+\D")


def read_list(lines: Sequence[str]) -> list[Copies]:
    asked = []
    for number, line in enumerate(lines, 1):
        with on_line(number):
            asked += [Copies(number, *read_model(item)) for item in _items(tidied(line))]
    return asked


def tidied(line: str) -> str:
    """The line without its comment or what word processors do to it. Tabs stay."""
    if len(line) > MAX_LINE:
        raise Unreadable("long-line", limit=MAX_LINE)
    line = "\t".join(map(plain_text, line.split("\t")))
    if line.lstrip().startswith("#"):
        return ""
    return _COMMENT.sub(lambda found: "" if found["comment"] else found[0], line)


def _items(line: str) -> list[str]:
    """Each model's text. In `chief, 40mm, 3 AP` the later parts belong to the first."""
    line = line.strip(" \t")
    if _RULED_LINE.fullmatch(line):
        return []
    bullet = _BULLET.match(line)
    if bullet and not is_detail(words_of(line[bullet.end() :]), alone=True):
        line = line[bullet.end() :]
    if any(map(DETAILS.meaning, line.split())):
        line = line.replace("\t", " ")
    line = _TAB_BETWEEN_WORDS.sub(" ", line)
    items: list[str] = []
    for part in filter(None, (part.strip(" ") for part in _parts(line))):
        if items and is_detail(words_of(part), alone=True):
            items[-1] += f" , {part}"
        else:
            items.append(part)
    if len(items) > 1:
        items[-1] = items[-1].removesuffix(".")
    return items


def _parts(line: str) -> Iterator[str]:
    """`and` parts models before a count, or at the end of a list. `Sword and Shield` is one."""
    cuts = [cut for cut in _PARTS.finditer(line) if cut["comma"] or cut["conjunction"]]
    start = 0
    for cut in cuts:
        ends_list = start > 0 and cut is cuts[-1]
        if cut["comma"] or ends_list or _COUNTED.match(line, cut.end()):
            yield line[start : cut.start()]
            start = cut.end()
    yield line[start:]
