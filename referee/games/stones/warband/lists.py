"""A warband written as a list: a model to a line, or several parted by commas."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from referee.games.stones.warband.asides import without_asides
from referee.games.stones.warband.members import Copies, PassedOver, on_line
from referee.games.stones.warband.models import (
    COUNTS_IN_WORDS,
    DETAILS,
    QUOTED,
    is_detail,
    read_model,
    words_of,
)
from scenarios.tokens import MAX_LINE, Unreadable, plain_text

_BULLET = re.compile(
    r"""(?: [-–—*+>•◦▪▫‣●○■□·] | \(?[0-9]{1,3}(?:[.)](?![0-9])|\ [-–]\ ) | [a-z]\)\  )
        \s* (?:\[[ xX]\]\s)?""",
    re.VERBOSE,
)
_RULED_LINE = re.compile(r"[-–—=_*\s]{3,}")
_COMMENT = re.compile(rf"{QUOTED}|(?P<comment>^#.*|\s#(?:\s.*|$))")
_EMPHASIS = re.compile(rf"{QUOTED}|(?<!\S)(?P<stars>\*\*?)(?P<text>[^\s*][^*]*)(?<!\s)(?P=stars)")
_NO_TAKE = re.compile(rf"{QUOTED}|(?P<apart>\b(?:no take|sans prise)\b)", re.IGNORECASE)
_EMPTY_CELLS = re.compile(r"\t[\t ]*\t")
_NO_BASE_CELL = re.compile(r'^([^"«,;\t]+)([,;\t]) *\2 *(?=[0-9]+$)')  # `chief,,3`
_COUNT_CELL = re.compile(r"^([0-9]+) *[,;] *(?=[^\W\d])")  # `3,Recruit,30mm`
_PARTS = re.compile(
    rf"""{QUOTED} | \([^()]*\) | \[[^][]*\]
       | (?:base|socle)[\s:=]+[0-9]+,[0-9]+ | \s[0-9]+,[0-9]+\s?(?:mm|cm|in|po|")  # Decimal commas.
       | (?P<comma>[,;\t|])
       | (?P<conjunction>\s(?:and|et|[&+])\s)""",
    re.VERBOSE | re.IGNORECASE,
)
_TAB_BETWEEN_WORDS = re.compile(r"\t(?![\t ]*[0-9.,]+ *(?:\t|$))")  # Not before a cell's number.
_COUNTED = re.compile(rf"\s*(?:[0-9]+\s*[x×]?|{'|'.join(COUNTS_IN_WORDS)})\s+\D")


def read_list(lines: Sequence[str]) -> tuple[list[Copies], list[PassedOver]]:
    asked, passed_over = [], []
    for number, (line, below) in enumerate(pairwise([*lines, ""]), 1):
        with on_line(number):
            models, asides = without_asides(_unbulleted(_tidied(line)), number, below)
            asked += [Copies(number, *read_model(item)) for item in _items(models)]
        passed_over += asides
    costs = [aside for aside in passed_over if aside.kind == "cost"]
    return asked, [aside for aside in passed_over if aside.kind != "cost" or aside is costs[0]]


def _tidied(line: str) -> str:
    """The line without its comment or what word processors do to it. Tabs stay."""
    if len(line) > MAX_LINE:
        raise Unreadable("long-line", limit=MAX_LINE)
    line = _EMPTY_CELLS.sub("\t\t", "\t".join(map(plain_text, line.split("\t"))))
    if line.lstrip().startswith(("#", "// ")):
        return ""
    line = _COMMENT.sub(lambda found: "" if found["comment"] else found[0], line)
    line = _NO_TAKE.sub(lambda found: "no-take" if found["apart"] else found[0], line)
    return _EMPHASIS.sub(lambda found: found["text"] or found[0], line).strip(" \t")


def _unbulleted(line: str) -> str:
    if _RULED_LINE.fullmatch(line):
        return ""
    bullet = _BULLET.match(line)
    if bullet and not is_detail(words_of(line[bullet.end() :]), alone=True):
        return line[bullet.end() :]
    return line


def _items(line: str) -> list[str]:
    """Each model's text. In `chief, 40mm, 3 AP` the later parts belong to the first."""
    line = _NO_BASE_CELL.sub(r"\1 ap ", line.strip(" \t"))
    line = _COUNT_CELL.sub(r"\1x ", line)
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
