"""Why a line of a warband was not understood, or was passed over."""

from referee.games.skirmish.warband.members import BadWarband, PassedOver
from referee.language import mark, tr
from referee.wording.problems import place, quotable, say_unreadable

_FAULTS = {
    "bare-number": mark(
        "`{word}` could be a count, a base or AP. "
        "Write such as `x3`, `base 30mm` or `ap 3`, or put the name in quotes."
    ),
    "two-counts": mark("`{word}` is counted twice. Give one count, or put the name in quotes."),
    "heading": mark(
        "`{word}` looks like a heading. Put it on a line of its own after `#`, "
        "or in quotes if it is a name."
    ),
    "misspelt": mark("Did you mean `{meant}` for `{word}`? If not, put the name in quotes."),
    "long-row": mark(
        "`{word}` stands past the last column. Put quotes round a cell that holds a comma."
    ),
    "nameless-row": mark("This row has no name. Give it one, or take it out."),
}
_PASSED_OVER = {
    "title": mark("`{text}` was passed over as a title."),
    "column": mark("The column `{text}` was passed over."),
    "row": mark("The row `{text}` was passed over."),
    "cost": mark("Costs such as `{text}` were passed over."),
    "one-model": mark("`{text}` was read as one model. If it is several, give each its own line."),
    "several-models": mark(
        "`{text}` was read as several models. If it is one, put its name in quotes."
    ),
}


def say_fault(bad: BadWarband, source: str = "") -> str:
    """The fault after its file and line, or if there is no file, its line alone."""
    cause = bad.cause
    if cause.fault in _FAULTS:
        sentence = tr(_FAULTS[cause.fault], word=quotable(cause.word), meant=cause.about)
    else:
        sentence = say_unreadable(cause)
    if cause.fault in ("word", "short") and not bad.in_sheet:
        sentence += " " + tr("A model is written as `Iron Captain x2 base 40mm ap 4`.")
    return _placed(sentence, source, bad.line)


def say_passed_over(part: PassedOver, source: str = "") -> str:
    return _placed(tr(_PASSED_OVER[part.kind], text=quotable(part.text)), source, part.line)


def _placed(sentence: str, source: str, line: int) -> str:
    if source:
        return f"{place(source, line)}: {sentence}"
    return tr("Line {line}: {sentence}", line=line, sentence=sentence)
