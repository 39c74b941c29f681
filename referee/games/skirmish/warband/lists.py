"""A warband written as a list: a model to a line, or all on one line between commas."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from referee.dialogue.lists.parsed_list import Line, ListEdits, Row, Table, read_row, split_bullet
from referee.dialogue.lists.sheet import skipped_row
from referee.games.skirmish.warband import doubts
from referee.games.skirmish.warband.members import NAME_HEADINGS, Member
from referee.games.skirmish.warband.models import COUNT, QUOTED, ParsedModel, details_in, read_model
from referee.language import tr
from referee.wording.problems import say_unreadable
from scenarios.skirmish.model_names import MAX_MODELS
from scenarios.tokens import NotationError, fold_accents

_COMMENT = re.compile(rf"(?<!\S)(?:{QUOTED})|(?P<comment>^\s*#.*|\s#(?:\s.*|$))")
_BETWEEN_MODELS = re.compile(
    rf"""(?<![^\s,;])(?:{QUOTED}) | \([^()]*\) | [0-9],[0-9]
       | (?P<comma>[,;]) | (?P<link>\s(?:and|et|[&+])\s)""",
    re.VERBOSE,
)
_IN_A_TITLE = re.compile(
    r"\b(?:warband|list|army|faction|kingdom|empire|republic|nation"
    r"|bande|liste|armee|royaume|republique)\b|['’]s "
)
_MIN_COST_OF_A_LIST = 100
_MAX_LINES = 2 * MAX_MODELS


class _Entry(NamedTuple):
    """A line that reads as a model, with its indent and bullet."""

    line: int
    indent: int
    bullet: str
    model: ParsedModel


def read_list(lines: Sequence[Line], answers: ListEdits) -> Table[Member]:
    uncommented = (Line(number, _COMMENT.sub(_strip_comment, text)) for number, text in lines)
    written = [line for line in uncommented if line.text.strip()]
    if len(written) == 1:
        written = [Line(written[0].number, part) for part in _split_models(written[0].text)]
    if len(written) > _MAX_LINES:
        too_long = say_unreadable(NotationError("long-warband", limit=MAX_MODELS))
        return Table([Row(*written[_MAX_LINES], doubt=too_long)])
    entries = dict(_entries(written))
    read = partial(_read_line, names={entry.model.member.name for entry in entries.values()})
    rows = [read_row(line, read) for line in written]
    for at, doubt in _layout_doubts(entries, _paragraph_heads(lines)):
        if not (rows[at].doubt or entries[at].model.is_quoted):
            rows[at] = rows[at]._replace(doubt=doubts.say(doubt, rows[at].text))
    if len(rows) > 1 and NAME_HEADINGS.meaning(rows[0].text.strip()):
        rows[0] = skipped_row(written[0])
    return Table(answers.applied(rows, read))


def _strip_comment(found: re.Match[str]) -> str:
    return "" if found["comment"] else found[0]


def _is_no_model(text: str) -> bool:
    return not text or text.endswith(":") or doubts.is_total(text)


def _read_line(line: Line, names: set[str]) -> Row[Member]:
    text = split_bullet(line.text)[1]
    if _is_no_model(text) or not (parts := _split_models(text)):
        return skipped_row(line)
    if text[0] == text[-1] == "*":  # Bold or italics, in a chat.
        return Row(*line, read_model(text.strip("*")).copies, doubts.say(doubts.HEADING, text))
    models = list(map(read_model, parts))
    doubt = doubts.SEVERAL if len(models) > 1 else doubts.doubt_about(models[0], text, names)
    note = "" if models[0].cost is None else tr("Costs in points were passed over.")
    members = [member for model in models for member in model.copies]
    return Row(*line, members, doubts.say(doubt, text), note)


def _split_models(text: str) -> list[str]:
    """Split a line into models.

    In `chief, 40mm, 3 AP`, the later parts are details of the first.
    """
    cuts = [
        cut
        for cut in _BETWEEN_MODELS.finditer(text)
        if cut["comma"] or (cut["link"] and COUNT.match(text, cut.end()))
    ]
    starts, ends = [0, *(cut.end() for cut in cuts)], [*(cut.start() for cut in cuts), len(text)]
    parts: list[str] = []
    for start, end in zip(starts, ends, strict=True):
        part = text[start:end].strip()
        if parts and details_in(part):
            parts[-1] += f", {part}"
        elif part:
            parts.append(part.removesuffix(".") if parts else part)
    return parts


def _entries(written: Sequence[Line]) -> Iterator[tuple[int, _Entry]]:
    for at, (number, line) in enumerate(written):
        bullet, text = split_bullet(line)
        indent = len(line.expandtabs()) - len(line.expandtabs().lstrip())
        with suppress(NotationError):  # `_read_line` reports the error in the line's row.
            if not _is_no_model(text):
                yield at, _Entry(number, indent, bullet, read_model(text))


def _paragraph_heads(lines: Sequence[Line]) -> set[int]:
    """The number of each paragraph's first line, if blank lines split the list into groups."""
    filled = {line.number for line in lines if line.text.strip()}
    heads = {number for number in filled if number - 1 not in filled}
    return heads if 1 < len(heads) < len(filled) else set()


def _layout_doubts(entries: dict[int, _Entry], heads: set[int]) -> Iterator[tuple[int, str]]:
    """Doubt each line that is laid out unlike the others, since it may not be a model."""
    every = list(entries.values())
    bullet = next((entry.bullet for entry in every if entry.bullet), "")
    lower_case_lines = {entry.line for entry in every if not entry.model.member.name.isupper()}
    numbers = [entry.model.number for entry in every if entry.model.has_bare_count]
    is_numbered = len(numbers) > 1 and numbers == list(range(1, len(every) + 1))
    for at, entry in entries.items():
        model = entry.model
        is_bare = not (entry.bullet or model.number or model.has_profile)
        in_capitals = lower_case_lines and entry.line not in lower_case_lines
        stands_out = in_capitals or entry.line in heads
        if entry.indent > every[0].indent + 1 or entry.bullet not in ("", bullet):
            yield at, doubts.SUB_ITEM
        elif is_numbered and model.number != 1:
            yield at, doubts.ROW_NUMBER
        elif is_bare and (bullet or stands_out or (at == 0 and _may_be_title(every))):
            yield at, doubts.HEADING


def _may_be_title(entries: Sequence[_Entry]) -> bool:
    """Whether the first line is worded as a title, or lacks what every other line has."""
    first, *others = (entry.model for entry in entries)
    name = fold_accents(first.member.name)
    if others and (_IN_A_TITLE.search(name) or (first.cost or 0) >= _MIN_COST_OF_A_LIST):
        return True
    counts = [model.number for model in others]
    return (" " in name and first.cost is None and len(others) > 1) and (
        (all(counts) and 1 in counts)
        or all(model.cost for model in others)
        or all(model.has_profile for model in others)
    )
