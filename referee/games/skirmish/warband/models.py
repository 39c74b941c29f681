"""One model as a player writes it: `2x Iron Captain (40mm, 4 AP)`."""

import re
from collections.abc import Sequence

from referee.games.skirmish.warband.members import Member
from scenarios.names import closest
from scenarios.stones.naming import MAX_MODELS
from scenarios.stones.profiles import read_profile
from scenarios.stones.vocabulary import NO_TAKE, PROFILE
from scenarios.tokens import Expected, Unreadable, quoted, split_line
from scenarios.words import Keywords, Words

DETAILS = Keywords[str]({**PROFILE.spellings, **NO_TAKE.spellings})
QUOTED = r'(?<![^\s,;|])(?:"(?:[^"]|"")*+"|«[^»]*»)'
WARBAND = re.compile(r"(?:warband|list|army|bande|liste|arm[ée]e)\b", re.IGNORECASE)
_NO_TAKE = re.compile(
    rf"""{QUOTED} | (?P<phrase> \b(?:no\ take|sans\ prise)\b
       | \b(?:(?:that|which|who|qui)\ )?
         (?: (?:can\ ?not|can['’]?t|may\ not)\ (?:take|pick\ up) (?:\ (?:a\ |any\ )?stones?)?
           | takes\ no\ stones?
           | ne\ (?: peu(?:ven)?t\ pas\ (?:ramasser|prendre) | (?:ramasse|prend)\ pas )
             (?:\ (?:de|les|une)\ pierres?)? )
         \b (?! \ (?!(?:base|socle|ap|pa|x[0-9]*|and|et)\b) [^\W\d] ) \.?  # `cannot take wounds`
       )""",
    re.VERBOSE | re.IGNORECASE,
)
_WORD = re.compile(rf"{QUOTED}(?![^ :])|[^ ]+")
_COUNT_BEFORE = re.compile(r"([0-9]+)(?: *[×*] *| *[xX] +|x(?=[^\W\da-z])| +)|[xX×]([0-9]+) +")
_COUNTS_IN_WORDS = {
    word: str(count)
    for words in (
        "one two three four five six seven eight nine ten",
        "un deux trois quatre cinq six sept huit neuf dix",
        "une",
    )
    for count, word in enumerate(words.split(), 1)
}
COUNTED = re.compile(rf"\s*(?:[0-9]+\s*[x×]?|{'|'.join(_COUNTS_IN_WORDS)})\s+\D")
_COUNT_AFTER = re.compile(
    rf"""{QUOTED} | (?P<lead>\ |\ ?[(\[]|(?=×))
         (?: [x×*]\ ?(?P<after>[0-9]+) | (?P<before>[0-9]+)[x×] ) (?=[ ,)\]]|$)""",
    re.VERBOSE | re.IGNORECASE,
)
_PUNCTUATION = re.compile(r"[()\[\]:=;]|,(?![0-9])|(?<![0-9]),|(?<![^ ])[-–—/](?![^ ])")
_GLUED = re.compile(r"(?<=[0-9])(?=(?:ap|pa)\b)|(?<=\b(?:ap|pa))(?=[0-9])", re.IGNORECASE)
_NUMBER = re.compile(r"[0-9]+(?:[.,][0-9]+)?")
_WITH_UNIT = re.compile(r"""[0-9.,/½¼¾]+ ?(?:mm|cm|in|po|"|'')(?: |$)""", re.IGNORECASE)
_KEYWORDS = [word for key, others in DETAILS.spellings.items() for word in (key, *others)]
_LOOKALIKE = 0.75
_PAST_ANY_PROFILE = 20  # Words. A fault lies within them, so no more need be read.
_SMALLEST_BASE_IN_MM = 10


def words_of(text: str) -> list[str]:
    return _WORD.findall(text.replace("\t", " "))


def with_no_take_as_keyword(text: str) -> str:
    """`Wolf (cannot take stones)` as `Wolf (no-take)`."""
    return _NO_TAKE.sub(lambda found: "no-take" if found["phrase"] else found[0], text)


def read_model(text: str) -> tuple[Member, int]:
    """The model, and how many of it there are."""
    first, _, rest = text.partition(" ")
    # In lower case only, since `Three Eyes` is a name.
    if first in _COUNTS_IN_WORDS and not is_detail(words_of(rest), alone=True):
        text = f"{_COUNTS_IN_WORDS[first]} {rest}"
    text, copies = without_count(text)
    words = words_of(text)
    if words[0][0] in '"«':
        end = 1
    else:
        end = next((at for at in range(1, len(words)) if _ends_name(words, at)), len(words))
    name = _name(words[:end], has_details=end < len(words))
    return with_profile(name, _in_notation(words[end:])), copies


def without_count(text: str, *, marked: bool = False) -> tuple[str, int]:
    """The text without its `2x` or `x2`, or unless it must be `marked`, its bare leading number."""
    counts = []
    if before := _COUNT_BEFORE.match(text):
        rest = text[before.end() :]
        is_bare = before[0].strip().isdigit()
        if not (marked and is_bare) and not is_detail(words_of(rest), alone=True):
            counts.append(before[1] or before[2])
            text = rest

    def taken_out(found: re.Match[str]) -> str:
        if found["lead"] is None:
            return found[0]
        counts.append(found["after"] or found["before"])
        return found["lead"]

    rest = _COUNT_AFTER.sub(taken_out, text)
    if len(counts) > 1:
        raise Unreadable("two-counts", text)
    rest = re.sub(r"\(\)|\[\]", "", rest).rstrip(" ,:-–—")
    if not counts or not rest:
        return text, 1
    return rest, words_in(counts[0]).count(least=1, most=MAX_MODELS)


def is_detail(words: Sequence[str], *, alone: bool = False) -> bool:
    """Whether the words begin with a base, AP or `no-take`. `alone` admits a bare number too."""
    text = _unpunctuated(words[:4])
    first, second, *_ = *text.split(), "", ""
    if DETAILS.meaning(first) or _WITH_UNIT.match(text):
        return True
    if _NUMBER.fullmatch(first) and DETAILS.meaning(second) == "ap":
        return not _is_whole_number(text.split()[2:])  # Not `Guard 2 ap 3`.
    return alone and re.fullmatch(r"[x×*]?[0-9., ]*[x×]?", text, re.IGNORECASE) is not None


def with_profile(name: str, notation: str) -> Member:
    words = words_in(notation)
    member = Member(name, *read_profile(words))
    words.finish()
    return member


def words_in(text: str) -> Words:
    tokens, reason = split_line(text)
    if reason is not None:
        raise Unreadable("word", "!", Expected("<end>", "<end>"))
    return Words(tokens)


def literal_name(text: str) -> str:
    """The text as one name, held to all that the notation asks of a name."""
    return words_in(quoted(text)).name("<model>")


def _ends_name(words: Sequence[str], at: int) -> bool:
    if words[at] == "," or words[at].startswith("!"):
        return True
    # `soldat de base` is a name.
    of_name = words[at - 1].lower() == "de" and not _is_whole_number(words[at + 1 : at + 2])
    return is_detail(words[at:]) and not (of_name and DETAILS.meaning(words[at]) == "base")


def _name(words: Sequence[str], *, has_details: bool) -> str:
    if words[0][0] in '"«':
        return words_in(words[0]).name("<model>")
    text = " ".join(words)
    if has_details:
        text = re.sub(r"(?<=.)(?: ?:| [-–—])$", "", text)
    if len(words) == 1:
        return words_in(text).name("<model>")
    if text.endswith(":") or (":" in text and WARBAND.match(text)):
        raise Unreadable("heading", text)
    if numbers := re.search(r"\([0-9]+\)$|(?<= )[0-9]+ [0-9]+$|(?<=[:=] )[0-9]+$", text):
        raise Unreadable("bare-number", numbers[0])
    for word, following in zip(words[1:], [*words[2:], "1" if has_details else ""], strict=True):
        meant = closest(word, _KEYWORDS, _LOOKALIKE) or word.lower()
        if meant != word.lower() and (following[:1].isdigit() or "-" in word):
            raise Unreadable("misspelt", word, about=meant)
    return literal_name(text)


def _unpunctuated(words: Sequence[str]) -> str:
    return " ".join(_GLUED.sub(" ", _PUNCTUATION.sub(" ", " ".join(words))).split())


def _is_whole_number(words: Sequence[str]) -> bool:
    return bool(words) and words[0].isdigit() and not _WITH_UNIT.match(" ".join(words))


def _in_notation(details: Sequence[str]) -> str:
    """`40mm, 3 AP` as `base 40mm ap 3`. Bare numbers stand in that order too."""
    text = _unpunctuated(details)
    text = re.sub(r'(?i)(?<=[0-9½¼¾]) (?=(?:mm|cm|in|po)\b|"(?: |$))', "", text)
    words, said = text.split()[:_PAST_ANY_PROFILE], list[str]()
    while words:
        word = words.pop(0)
        follows = DETAILS.meaning(words[0]) if words else None
        awaited = DETAILS.meaning(said[-1]) in ("base", "ap") if said else False
        is_size, is_number = _WITH_UNIT.match(word), _NUMBER.fullmatch(word)
        given = set(map(DETAILS.meaning, said))
        if awaited or not (is_size or is_number):
            said.append(word)
        elif follows == ("base" if is_size else "ap") and not _is_whole_number(words[1:]):
            said += [words.pop(0), word]
        elif "base" in given and is_size:
            said.append(word)  # The end of `base 1 1/2"`.
        elif "base" not in given and (is_size or _is_millimetres(word)):
            said += ["base", word]
        elif "base" in given and "ap" not in given:
            said += ["ap", word]
        else:
            raise Unreadable("bare-number", word)
    return " ".join(said)


def _is_millimetres(number: str) -> bool:
    return float(number.replace(",", ".")) >= _SMALLEST_BASE_IN_MM
