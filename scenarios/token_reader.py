"""A cursor over a line's words, from which each game builds its grammar."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, NoReturn, TypeVar, overload

from geometry.lengths import MAX_DIGITS, BadLength, Unit, read_length, write_length
from scenarios.tokens import Expected, NotationError, Token, checked_name, fold_accents

Key = TypeVar("Key", bound=str)

MAX_COUNT = 1_000_000
_MAX_WORDS_IN_A_LENGTH = 3  # 3 1/2 in


class Keywords(Generic[Key]):
    """A set of alternative keywords. Each key is the English; its list starts with the French."""

    def __init__(self, spellings: Mapping[Key, Sequence[str]]) -> None:
        self.spellings = spellings
        self.expected = [Expected(key, others[0]) for key, others in spellings.items()]
        self._meanings = {
            fold_accents(spelling): key
            for key, others in spellings.items()
            for spelling in (key, *others)
        }

    def meaning(self, word: str) -> Key | None:
        return self._meanings.get(fold_accents(word))


class Style(NamedTuple):
    """How notation is written. Files are English and exact; the log uses the user's settings."""

    french: bool = False
    length: Callable[[float], str] = write_length

    @overload
    def spell(self, keywords: Keywords[Key], key: Key) -> str: ...
    @overload
    def spell(self, keywords: Keywords[Key], key: Key | None) -> str | None: ...
    def spell(self, keywords: Keywords[Key], key: Key | None) -> str | None:
        return keywords.spellings[key][0] if key and self.french else key


ENGLISH = Style()


class TokenReader:
    """Reads words in order. A failure names the word, and all that was tried in its place."""

    def __init__(self, tokens: Sequence[Token], unit: Unit = "in") -> None:
        self.tokens = list(tokens)
        self.unit = unit  # The unit for lengths that are typed without one.
        self.at = 0
        # The tokens before this index have had their punctuation removed.
        self.unpunctuated_until = 0
        self._tried: list[tuple[int, str | Keywords[Any]]] = []

    def peek(self, ahead: int = 0) -> Token | None:
        index = self.at + ahead
        return self.tokens[index] if index < len(self.tokens) else None

    def note_expected(self, *expected: str | Keywords[Any]) -> None:
        """Remember what could have come next, for an error message or a completion."""
        for each in expected:
            self._tried.append((self.at, each))

    def expected_at(self, index: int) -> list[Expected]:
        expected: list[Expected] = []
        for at, each in self._tried:
            if at == index:
                expected += [Expected(each, each)] if isinstance(each, str) else each.expected
        return list(dict.fromkeys(expected))

    def fail(self, *expected: str | Keywords[Any]) -> NoReturn:
        self.note_expected(*expected)
        tried = self.expected_at(self.at)
        token = self.peek()
        raise (
            NotationError("word", token.text, *tried)
            if token
            else NotationError("short", "", *tried)
        )

    def finish(self) -> None:
        if self.peek():
            self.fail("<end>")

    def peek_keyword(self, keywords: Keywords[Key], ahead: int = 0) -> Key | None:
        index = self.at + ahead
        return keywords.meaning(self.tokens[index].text) if index < len(self.tokens) else None

    def maybe_keyword(self, keywords: Keywords[Key]) -> Key | None:
        key = self.peek_keyword(keywords)
        if key is None:
            self._tried.append((self.at, keywords))
        else:
            self.at += 1
        return key

    def keyword(self, keywords: Keywords[Key]) -> Key:
        return self.maybe_keyword(keywords) or self.fail()

    def token(self, expected: str) -> Token:
        token = self.peek() or self.fail(expected)
        self.at += 1
        return token

    def name(self, expected: str) -> str:
        """Read a name with no owner prefix, so that `/` is an ordinary character."""
        token = self.token(expected)
        if token.owner is not None and token.quoted:
            raise NotationError("quote", token.text)
        return checked_name(token.full_name)

    def count(self, least: int = 0, most: int = MAX_COUNT) -> int:
        token = self.peek()
        if token is None or not re.fullmatch("-?[0-9]+", token.text):
            self.fail("<count>")
        if len(token.text) > MAX_DIGITS or int(token.text) > most:
            raise NotationError("above", token.text, limit=most)
        if int(token.text) < least:
            raise NotationError("below", token.text, limit=least)
        self.at += 1
        return int(token.text)

    def maybe_length(self, skip: int = 0, unit: Unit | None = None) -> float | None:
        """Read the longest run of words that spells a length, ignoring the first `skip` letters."""
        run = []
        for token in self.tokens[self.at : self.at + _MAX_WORDS_IN_A_LENGTH]:
            run.append(token.text.replace("’’", '"'))
            if token.ends_number:
                break
        while run:
            text = " ".join(run)
            try:
                length = read_length(text[skip:], unit or self.unit)
            except BadLength as error:
                raise NotationError(error.fault, text) from None
            if length is not None:
                self.at += len(run)
                return length
            run.pop()
        return None

    def length(self) -> float:
        length = self.maybe_length()
        return self.fail("<length>") if length is None else length

    def size(self, *, may_be_zero: bool = True) -> float:
        """A length that cannot be negative."""
        start, length = self.at, self.length()
        if length < 0 or not (length or may_be_zero):
            raise NotationError("negative" if length else "zero", self.typed_since(start))
        return length

    def typed_since(self, start: int) -> str:
        return " ".join(token.text for token in self.tokens[start : self.at])
