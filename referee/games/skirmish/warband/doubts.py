"""The reasons to doubt that a row of a warband is a model."""

import re
from collections.abc import Container

from referee.games.skirmish.warband.models import NUMBER_WORD, ParsedModel
from referee.language import mark, tr
from referee.wording.problems import quotable
from scenarios.tokens import fold_accents

HEADING = mark(
    "`{text}` could be a heading or a model. Put # before a heading, and a model's name in quotes."
)
SUB_ITEM = mark(
    "`{text}` could be a model, or belong to the one above it. "
    "Take it out, or put its name in quotes."
)
ROW_NUMBER = mark(
    "The number in `{text}` may not be a count. Write a count as `2x`, and a row's number as `2.`"
)
SEVERAL = mark(
    "`{text}` could be one model or several. Give each its own line, or put the name in quotes."
)
_MANY = mark("`{text}` would be a great many models. If it is, put their name in quotes.")
_OVAL = mark("`{text}` seems to give a base two sizes. Give its longer one, such as `base 50mm`.")
_NOT_A_NAME = mark(
    "`{text}` may be more than a name. Write such as `Iron Captain x2 base 40mm ap 4`, "
    "or put the name in quotes."
)

_MAX_LIKELY_COPIES = 12
_TWO_SIZES = re.compile(r"[0-9] ?(?:mm)? ?[x×/] ?[0-9]{2}(?! ?p)", re.IGNORECASE)
_WORD = r"[^\W\d_]+(?:['’.-][^\W\d_]+)*['’.]?"
_PLAIN_NAME = re.compile(rf"(?!(?:{NUMBER_WORD}) ){_WORD}(?: {_WORD}){{0,5}}", re.IGNORECASE)
# An unreadable detail is left in the name. These words show that this has happened.
_NOT_IN_A_NAME = re.compile(r" (?:(?<!de )base|socle|ap|pa|x|no-\S+|sans-\S+)\b|take|ramasse")
_CONJUNCTION = re.compile(r" (?:and|et|&|\+) ")
_SUM = r"(?:grand |sub-?|sous[- ])?tota(?:l|ls|ux)"
_TOTAL = re.compile(
    rf"{_SUM}(?: general| des?)?(?:[\W0-9]|pts?|points?|models?|figurines?)*"
    r"|[0-9/ ]+(?:pts?|points?)"
)
_SECTION_NAME = re.compile(
    rf".*\b(?:{_SUM}|cards|cartes)\b.*|(?:heroe?|troop|troupe|leader|character|personnage|unite?|model|figurine"
    r"|point|pt|reserve|note|somme|sum)s?"
)


def say(doubt: str, text: str) -> str:
    return tr(doubt, text=quotable(" ".join(text.split()))) if doubt else ""


def is_total(text: str) -> bool:
    return _TOTAL.fullmatch(fold_accents(" ".join(text.split()))) is not None


def is_section_name(name: str) -> bool:
    """Whether the text names a section of a list, such as `Troops` or `Heroes subtotal`."""
    return _SECTION_NAME.fullmatch(fold_accents(name)) is not None


def doubt_about(model: ParsedModel, text: str, names: Container[str]) -> str:
    """The doubt about one model, if any. A name in quotes is never doubted."""
    name = model.member.name
    is_many = (model.number or 1) > _MAX_LIKELY_COPIES
    if _TWO_SIZES.search(text) and (is_many or not model.is_quoted) and '"' not in name:
        return _OVAL
    if model.is_quoted:
        return ""
    if is_many:
        return _MANY
    if is_section_name(name):
        return HEADING
    if _CONJUNCTION.search(name):
        return SEVERAL
    # `Guard 2` could mean two guards, unless the list also has `Guard 1`.
    stem = re.sub(r" #?[0-9]{1,2}$", "", name)
    is_plain = _PLAIN_NAME.fullmatch(stem if f"{stem} 1" in names else name)
    return "" if is_plain and not _NOT_IN_A_NAME.search(fold_accents(name)) else _NOT_A_NAME
