"""Reading one model from text such as `2x Iron Captain (40mm, 4 AP)`."""

import re
from typing import NamedTuple

from referee.games.skirmish.warband.members import Member
from scenarios.skirmish.model_names import MAX_MODELS
from scenarios.skirmish.values import read_profile
from scenarios.token_reader import TokenReader
from scenarios.tokens import MAX_NAME, Expected, NotationError, quoted, split_line

QUOTED = r'"(?:[^"]|"")*+"|«[^»]*»'
_NUMBERS = {
    word: str(number)
    for words in (
        "one two three four five six seven eight nine ten",
        "un deux trois quatre cinq six sept huit neuf dix",
        "une",
    )
    for number, word in enumerate(words.split(), 1)
}
NUMBER_WORD = "|".join(_NUMBERS)
COUNT = re.compile(
    rf"(?:(?P<bare>[0-9]+|{NUMBER_WORD})|(?P<marked>[0-9]+ ?[xX×]|[xX×][0-9]+))"
    r'(?: |(?<=×))(?![xX] )(?=[^\W\d]|["«])'
)
_GAP = r"(?:[\s,;:|()\[\]]|(?<=\s)[-–—/](?=\s))*+"
_SIZE = r"(?:[0-9]+[ -][0-9]/[0-9]+|[0-9]*[.,/]?[0-9]+[½¼¾]?|[½¼¾])"
_UNIT = r'(?:mm|cm|in(?:ch(?:es)?)?|po(?:uces?)?|")'
# A number is read only beside the word or the unit that says what it is.
_DETAIL = re.compile(
    rf"""{_GAP} (?<![\w./-])
        (?: (?:base|socle)[\s:=]* (?P<base>{_SIZE} (?:\ ?{_UNIT})?)
          | (?P<size>{_SIZE}\ ?[mc]m) (?:\ (?:base|socle))?
          | (?:ap|pa)[\s:=]* (?P<ap>[0-9]+) | (?P<actions>[0-9]+)\ ?(?:ap|pa)
          | [x×]\ ?(?P<count>[0-9]+) | (?P<times>[0-9]+)[x×]
          | (?P<cost>[0-9]+)\ ?(?:pts?|points?)\.?
          | (?P<no_take> no[-\ ]take | sans[-\ ]prise
              | (?:cannot|can['’]t|may\ not)\ take(?:\ stones)? | ne\ peut\ pas\ ramasser )
        ) (?!\w) {_GAP}""",
    re.VERBOSE | re.IGNORECASE,
)
_DETAIL_ALIASES = {"size": "base", "actions": "ap", "times": "count"}
_AFTER_A_NAME = " ,;:|([×"
_MAX_DETAILS = 6
_LONGEST_MODEL = 2 * MAX_NAME + 100  # Room for a name made of escaped quotes, plus its details.


class ParsedModel(NamedTuple):
    member: Member
    number: int | None = None  # The count written on the line, if any.
    cost: int | None = None
    is_quoted: bool = False
    has_bare_count: bool = False  # A bare number could also be the row's number.

    @property
    def copies(self) -> list[Member]:
        return [self.member] * (self.number or 1)

    @property
    def has_profile(self) -> bool:
        return self.member != Member(self.member.name)


def read_model(text: str) -> ParsedModel:
    """Read a model.

    Whatever is not a count or a detail is part of the name. Raises `NotationError`.
    """
    text = " ".join(text.split())
    if len(text) > _LONGEST_MODEL:
        raise NotationError("long-name", text, limit=MAX_NAME)
    before = COUNT.match(text)
    if before and details_in(text[before.end() :]):
        before = None  # `six ap 1` is a model called six.
    text = text[before.end() :] if before else text
    in_quotes = re.match(QUOTED, text)
    ends = range(in_quotes.end() if in_quotes else 1, len(text))
    end = next(
        (at for at in ends if text[at] in _AFTER_A_NAME and details_in(text[at:])), len(text)
    )
    details = details_in(text[end:])
    if before:
        details.append(("count", _NUMBERS.get(before["bare"], before[0].strip("xX× "))))
    given = dict(details)
    if len(given) < len(details):
        kinds = [kind for kind, _ in details]
        raise NotationError("twice", max(kinds, key=kinds.count).replace("count", "x"))
    is_quoted = bool(in_quotes and in_quotes.end() == end)
    name = words_in(text[:end] if is_quoted else quoted(text[:end])).name("<model>")
    return ParsedModel(
        with_profile(name, given.get("base"), given.get("ap"), "no_take" in given),
        read_count(given["count"], least=1) if "count" in given else None,
        int(given["cost"]) if "cost" in given else None,
        is_quoted,
        bool(before and before[0].strip().isdigit()),
    )


def details_in(text: str) -> list[tuple[str, str]]:
    """The kind and value of each detail. Empty if the text holds anything but details."""
    details, at = list[tuple[str, str]](), 0
    while at < len(text):
        if len(details) == _MAX_DETAILS or not (found := _DETAIL.match(text, at)):
            return []
        kind = found.lastgroup or ""
        details.append((_DETAIL_ALIASES.get(kind, kind), found[kind]))
        at = found.end()
    return details


def with_profile(name: str, base: str | None, ap: str | None, no_take: bool) -> Member:
    words = words_in((f"base {base} " if base else "") + (f"ap {ap}" if ap else ""))
    profile = read_profile(words)
    words.finish()
    return Member(name, profile.base, profile.ap, no_take)


def read_count(text: str, least: int = 0) -> int:
    words = words_in(text)
    count = words.count(least, MAX_MODELS)
    words.finish()
    return count


def words_in(text: str) -> TokenReader:
    tokens, reason = split_line(text)
    if reason is not None:
        raise NotationError("word", "!", Expected("<end>", "<end>"))
    return TokenReader(tokens)
