"""A line of notation, cut into words."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import category, combining, normalize

MAX_LINE = 16_000
MAX_NAME = 200
MAX_REASON = 1_000

_CURLY_QUOTES = re.compile("[“”„‟″]")
_INVISIBLE = re.compile("[\ufeff\u200b\u2060\u00ad\u200e\u200f\x1a]")
_SPACE = re.compile(r"[^\S\n\r\x1c-\x1f]")
_DASHES = str.maketrans("‐‑–", "---")
_UNDECODED = re.compile("[\udc80-\udcff]")  # Surrogate escapes for undecodable bytes.
_NUMBER = re.compile(r"\(?[nsewo]?[0-9.,/]*[0-9½⅓⅔¼¾⅛⅜⅝⅞]", re.IGNORECASE)
_LONE_QUOTE = re.compile(r'"[,;)]?(?= |$)')
_DIRECTION_MARKS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_PLAIN_WORDS = re.compile('[^"«/#!\x1c-\x1f]+(?: |$)')
_COMMENT = re.compile(r"(?:^| )#(?: |$)")
_QUOTED = r'"(?:[^"]|"")*+"|«[^»]*»'
_TOKEN = re.compile(
    rf"""(?: (?P<quoted_owner>{_QUOTED}) / | (?P<owner>[^ /"«][^ /]*) / )?
         (?: (?P<quoted>{_QUOTED}) (?=[ ,;:]|$) | (?P<bare>[^ "«][^ ]*) )""",
    re.VERBOSE,
)
_PLAIN_NAME = re.compile(r"[^\W\d_][\w'’-]*")
_LIKE_A_COORDINATE = re.compile(r"[nsewo]-?\d.*|nan|inf|infinity", re.IGNORECASE)


class Expected(NamedTuple):
    """A keyword in both languages, or a kind of word in angle brackets such as `<player>`."""

    english: str
    french: str


class Allowed(NamedTuple):
    """What a setting may be: one of its words, or a number within bounds."""

    name: Expected
    words: Sequence[Expected]
    number: type[int] | type[float] | None = None  # A float is a length.
    least: float = 0
    most: float = 0
    multiple_of: int | None = None


class NotationError(Exception):
    """Text that is not notation: the word at fault, and what could have stood there."""

    def __init__(
        self,
        fault: str,
        word: str = "",
        *expected: Expected,
        limit: int = 0,
        about: str = "",
        allowed: Allowed | None = None,
        readings: Sequence[str] = (),
    ) -> None:
        super().__init__(fault, word)
        self.fault, self.word, self.expected = fault, word, expected
        self.limit, self.about, self.allowed = limit, about, allowed
        self.readings = readings  # Unambiguous spellings of what may have been meant.
        self.may_be_heading = False


class Token(NamedTuple):
    text: str  # As typed, quotes and all.
    name: str  # Without quotes or owner.
    owner: str | None = None  # What stands before the first `/` outside quotes.
    quoted: bool = False
    ends_number: bool = False  # A comma or a bracket followed it, so no fraction joins it.

    @property
    def full_name(self) -> str:
        """The word read as one name."""
        return self.name if self.owner is None else f"{self.owner}/{self.name}"


def split_line(line: str) -> tuple[list[Token], str | None]:
    """The line's words, and the reason after its `!` if it has one. Comments are dropped."""
    if len(line) > MAX_LINE:
        raise NotationError("long-line", limit=MAX_LINE)
    line = plain_text(line).strip(" \r\n")
    if "\n" in line or "\r" in line:
        raise NotationError("control", line)
    tokens: list[Token] = []
    at = len(line) if line.startswith("#") else 0
    while at < len(line):
        if line[at] == " ":
            at += 1
        elif plain := _PLAIN_WORDS.match(line, at):  # Much quicker than one at a time.
            tokens += map(_plain_token, plain[0].split())
            at = plain.end()
        elif line[at : at + 2] in ("#", "# "):
            break
        elif line[at] == "!":
            return tokens, _reason(line[at + 1 :])
        elif (mark := _LONE_QUOTE.match(line, at)) and tokens and _is_number(tokens[-1]):
            inches = tokens.pop().text + mark[0]
            tokens.append(Token(inches, inches))
            at = mark.end()
        elif match := _TOKEN.match(line, at):
            tokens.append(_token(match))
            at = match.end()
            # Only a quoted word can stop at such punctuation.
            if (after := line[at : at + 1]) in (",", ";", ":"):
                tokens.append(Token(after, after))
                at += 1
        else:
            raise NotationError("quote", line[at:])
    return tokens, None


@lru_cache(maxsize=4096)
def _plain_token(word: str) -> Token:
    return Token(checked_text(word), word)


def plain_text(text: str) -> str:
    """Normalise the curly quotes, odd spaces and invisible characters that word processors add."""
    if text.isascii() and text.isprintable():
        return text
    return normalize("NFC", _CURLY_QUOTES.sub('"', _SPACE.sub(" ", _INVISIBLE.sub("", text))))


def is_unsafe(character: str) -> bool:
    """Whether showing the character could drive a terminal or reorder the text around it."""
    return category(character) in ("Cc", "Cs") or character in _DIRECTION_MARKS + "\ufffe\uffff"


def is_undecoded(text: str) -> bool:
    return _UNDECODED.search(text) is not None


def _is_number(token: Token) -> bool:
    return _NUMBER.fullmatch(token.text) is not None


def checked_text(text: str) -> str:
    if not text.isprintable() and any(map(is_unsafe, text)):
        raise NotationError("encoding" if is_undecoded(text) else "control", text)
    return text


def _reason(rest: str) -> str:
    reason = checked_text(_COMMENT.split(rest, maxsplit=1)[0].strip(" "))
    if not reason:
        raise NotationError("reason")
    if len(reason) > MAX_REASON:
        raise NotationError("long-reason", limit=MAX_REASON)
    return reason


def _token(match: re.Match[str]) -> Token:
    owner = match["owner"] or (match["quoted_owner"] and _unquoted(match["quoted_owner"]))
    name = match["bare"] or _unquoted(match["quoted"])
    return Token(
        checked_text(match[0]), name, owner, bool(match["quoted"] or match["quoted_owner"])
    )


def _unquoted(text: str) -> str:
    inside = text[1:-1].replace('""', '"') if text[0] == '"' else text[1:-1]
    return " ".join(filter(None, inside.split(" ")))


def checked_name(name: str) -> str:
    if not name:
        raise NotationError("empty-name")
    if len(name) > MAX_NAME:
        raise NotationError("long-name", name, limit=MAX_NAME)
    return name


def quoted(name: str) -> str:
    return '"{}"'.format(name.replace('"', '""'))


def write_name(name: str) -> str:
    """Write a name for the notation, in quotes if it could be read as anything else."""
    plain = _PLAIN_NAME.fullmatch(name) and not _LIKE_A_COORDINATE.fullmatch(name)
    return name if plain else quoted(name)


@lru_cache(maxsize=4096)
def fold_accents(word: str) -> str:
    """The form in which keywords are matched: without letter case or accents."""
    if word.isascii():
        return word.lower()
    letters = normalize("NFD", word.casefold().translate(_DASHES))
    return "".join(letter for letter in letters if not combining(letter))
