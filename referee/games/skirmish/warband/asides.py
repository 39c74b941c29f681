"""What a list holds besides its models: headings, costs and a total."""

import re

from referee.games.skirmish.warband.members import PassedOver
from referee.games.skirmish.warband.models import (
    QUOTED,
    WARBAND,
    is_detail,
    without_count,
    words_of,
)

_SUMMED = r"(?:pts?|points?|models?|figurines?|cards?|cartes?)\b"
_TOTAL = re.compile(
    rf"""(?:total|totals|totaux) (?: \s*: | \s+[0-9] | \s+(?:des?\ )?{_SUMMED} ) .*
       | (?: [0-9]+ (?:\ ?/\ ?[0-9]+)? \ ?{_SUMMED} [-–—/,;.\ ]* )+""",
    re.VERBOSE | re.IGNORECASE,
)
_ABOUT_THE_LIST = re.compile(r"(?:faction|player|joueur|joueuse) ?:[^,;]*", re.IGNORECASE)
_LABEL = re.compile(r'(?P<label>[^"«:,;(\[]+):(?P<rest>.*)')
_SEVERAL = re.compile(r"\s*[0-9]+\s*[x×]?\s+\D|.*[,;]")
_COUNTS_MODELS = re.compile(rf":(?:.*[,;])? *[0-9]+[x×]? (?!{_SUMMED})[^\W\d]", re.IGNORECASE)
_UNDERLINE = re.compile(r"\s*={3,}\s*")
_POINTS = r"[0-9]+\ ?(?:pts?|points?)\b(?!\ d['’]action)\.?(?:\ (?:each|chacune?))?"
_COST = re.compile(
    rf"""{QUOTED} | (?P<cost> [(\[]{_POINTS}[)\]] | (?:\ [-–—]|\ ?[:=])?\s{_POINTS} )""",
    re.VERBOSE | re.IGNORECASE,
)


def is_total(line: str) -> bool:
    return _TOTAL.fullmatch(line) is not None


def is_title(first_line: str, below: str) -> bool:
    """`Army of Jade (180 pts)`, but not `Army Standard Bearer 30mm`."""
    if not WARBAND.match(first_line):
        return False
    if len(words_of(first_line)) == 1:
        return not below.strip()  # A saved warband may begin with a model called `army`.
    text = _COST.sub("", first_line)
    words = words_of(text)
    has_keyword = any(is_detail(words[at : at + 4]) for at in range(len(words)))
    has_profile = has_keyword and re.search("[0-9]|no-take|sans-prise", text)  # `Liste de base`
    return not (has_profile or _COUNTS_MODELS.search(text) or without_count(text)[1] > 1)


def without_asides(line: str, number: int, below: str) -> tuple[str, list[PassedOver]]:
    """The part of the line that lists models, and the parts that do not."""
    if is_total(line):
        return "", [PassedOver(number, "row", line)]
    if _ABOUT_THE_LIST.fullmatch(line) or (line and _UNDERLINE.fullmatch(below)):
        return "", [PassedOver(number, "title", line)]
    asides = []

    def taken_out(found: re.Match[str]) -> str:
        if not found["cost"]:
            return found[0]
        asides.append(PassedOver(number, "cost", found["cost"].strip(" \t()[]-–—:=")))
        return ""

    labelled = _LABEL.fullmatch(line)
    if labelled and _is_heading(labelled["label"], labelled["rest"]):
        asides.append(PassedOver(number, "title", labelled["label"].strip()))
        line = labelled["rest"]
    return _COST.sub(taken_out, line), asides


def _is_heading(label: str, rest: str) -> bool:
    """`Heroes:` and `Ana: chief, scout`, but neither `chief: 40mm, 3 AP` nor `Ysolde: the Red`."""
    if not rest.strip():
        return True
    ends_in_keyword = is_detail(words_of(label)[-1:])
    if ends_in_keyword or WARBAND.match(label) or re.match(rf"\s*{_POINTS}", rest):
        return False
    return _SEVERAL.match(rest) is not None and not is_detail(words_of(rest), alone=True)
