"""A warband written as a list: a model to a line, or several parted by commas."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from referee.games.skirmish.warband.asides import is_title, without_asides
from referee.games.skirmish.warband.bullets import Item, read_bullet
from referee.games.skirmish.warband.members import Copies, PassedOver, on_line
from referee.games.skirmish.warband.models import (
    COUNTED,
    DETAILS,
    QUOTED,
    is_detail,
    read_model,
    with_no_take_as_keyword,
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


def read_list(lines: Sequence[str]) -> tuple[list[Copies], list[PassedOver]]:
    asked, passed_over = [], []
    is_first = True
    for number, (written, below) in enumerate(pairwise([*lines, ""]), 1):
        with on_line(number):
            line = _tidied(written)
            if is_first and is_title(line, below) and any(map(str.strip, lines[number:])):
                passed_over.append(PassedOver(number, "title", line))
            else:
                copies, asides = _read_line(line, number, below)
                asked += copies
                passed_over += asides
        is_first = is_first and not _unbulleted(line)
    costs = [aside for aside in passed_over if aside.kind == "cost"]
    return asked, [aside for aside in passed_over if aside.kind != "cost" or aside is costs[0]]


def _read_line(line: str, number: int, below: str) -> tuple[list[Copies], list[PassedOver]]:
    entry = _unbulleted(line)
    models, asides = without_asides(entry, number, below)
    items = _items(models)
    has_heading = any(aside.kind == "title" for aside in asides)
    if entry != line and len(items) > 1 and not has_heading:
        copies, doubts = read_bullet(items, number, entry)
        return copies, asides + doubts
    return [Copies(number, *read_model(item.text)) for item in items], asides


def _tidied(line: str) -> str:
    """The line without its comment or what word processors do to it. Tabs stay."""
    if len(line) > MAX_LINE:
        raise Unreadable("long-line", limit=MAX_LINE)
    line = _EMPTY_CELLS.sub("\t\t", "\t".join(map(plain_text, line.split("\t"))))
    if line.lstrip().startswith(("#", "// ")):
        return ""
    line = _COMMENT.sub(lambda found: "" if found["comment"] else found[0], line)
    line = with_no_take_as_keyword(line)
    return _EMPHASIS.sub(lambda found: found["text"] or found[0], line).strip(" \t")


def _unbulleted(line: str) -> str:
    if _RULED_LINE.fullmatch(line):
        return ""
    bullet = _BULLET.match(line)
    if bullet and not is_detail(words_of(line[bullet.end() :]), alone=True):
        return line[bullet.end() :]
    return line


def _items(line: str) -> list[Item]:
    """Each model's text. In `chief, 40mm, 3 AP` the later parts belong to the first."""
    line = _NO_BASE_CELL.sub(r"\1 ap ", line.strip(" \t"))
    line = _COUNT_CELL.sub(r"\1x ", line)
    if any(map(DETAILS.meaning, line.split())):
        line = line.replace("\t", " ")
    line = _TAB_BETWEEN_WORDS.sub(" ", line)
    items: list[Item] = []
    for part in (part for part in _parts(line) if part.text):
        if items and is_detail(words_of(part.text), alone=True):
            items[-1] = items[-1]._replace(text=f"{items[-1].text} , {part.text}")
        else:
            items.append(part)
    if len(items) > 1:
        items[-1] = items[-1]._replace(text=items[-1].text.removesuffix("."))
    return items


def _parts(line: str) -> Iterator[Item]:
    """`and` parts models before a count, or at the end of a list. `Sword and Shield` is one."""
    cuts = [cut for cut in _PARTS.finditer(line) if cut["comma"] or cut["conjunction"]]
    start, separator = 0, ""
    for cut in cuts:
        ends_list = start > 0 and cut is cuts[-1]
        if cut["comma"] or ends_list or COUNTED.match(line, cut.end()):
            yield Item(separator, line[start : cut.start()].strip(" "))
            start, separator = cut.end(), cut[0]
    yield Item(separator, line[start:].strip(" "))
