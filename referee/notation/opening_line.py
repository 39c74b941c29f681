"""The line that begins a game, with its players as people write them."""

import re
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from referee.catalogue import AnyRules
from referee.session.commands import Begin
from scenarios.game import Finding
from scenarios.names import find, folded
from scenarios.token_reader import Keywords, TokenReader
from scenarios.tokens import NotationError, Token, checked_name, fold_accents, quoted, write_name

_SEPARATOR_WORDS = ("vs", "vs.", "v", "v.", "versus", "against", "contre", "and", "et")
_PUNCTUATION = ("&", "-", "—", "+", "/", ":")
_COMMAS = re.compile("[,;]")
_COMMA = Token(",", ",")  # Stands for any punctuation between names.
_NEAR_MISS = 0.75
_NO_VARIANTS = Keywords[str]({})
_MAX_WORDS_IN_A_VARIANT = 6  # ( loi du plus fort )


class _Readings(NamedTuple):
    """Two readings of a line's names: split at separators, and split at every word.

    The two are the same if the line has no separator.
    """

    by_separators: tuple[str, ...]
    by_words: tuple[str, ...]

    def ambiguity(self) -> NotationError:
        return NotationError(
            "two-readings", readings=[" ".join(map(write_player, r)) for r in self]
        )


def read_opening(words: TokenReader, rules: AnyRules) -> Begin:
    variant_words = Keywords(rules.variants)
    _mark_commas(words)
    tokens: list[Token] = []
    variants, seated = [], False
    while words.peek():
        # Until there are enough players, a word is a name even if it spells a variant.
        seated = seated or sum(map(len, _groups(tokens))) >= rules.seats[0]
        if variant := _variant(words, variant_words, seated):
            variants.append(variant)
        else:
            tokens.append(_name(words))
    words.note_expected("<player>", variant_words)
    readings = _readings(tokens)
    legal = {names for names in readings if len(names) in rules.seats and _are_distinct(names)}
    if len(legal) > 1:
        raise readings.ambiguity()
    players = legal.pop() if legal else readings.by_separators
    in_quotes = {token.full_name for token in tokens if token.quoted}
    doubts = (_name_warning(name, variant_words) for name in players if name not in in_quotes)
    return Begin(rules.kind, players, tuple(variants), doubts=tuple(filter(None, doubts)))


def read_pairing(words: TokenReader, players: Sequence[str]) -> tuple[str, ...]:
    """Read a pairing's names. Of the two readings, take the one with fewer unknown players."""
    readings = _readings(_rest(words))
    return min(readings, key=lambda names: sum(not find(name, players) for name in names))


def read_roster(words: TokenReader) -> tuple[str, ...]:
    """Read an event's names. Between commas a name may have several words.

    With `and` but no comma, a name of several words is ambiguous and is refused.
    """
    has_comma = any(_COMMAS.search(token.text) for token in words.tokens if not token.quoted)
    readings = _readings(_rest(words))
    if not has_comma and len(set(readings)) > 1 and _are_distinct(readings.by_words):
        raise readings.ambiguity()
    return readings.by_separators


def write_player(name: str, variants: Keywords[str] = _NO_VARIANTS) -> str:
    """Write a name for a list of players, in quotes if it could be misread."""
    return quoted(name) if _name_warning(name, variants) else write_name(name)


def _mark_commas(words: TokenReader) -> None:
    """Give each comma, and other punctuation between names, a token of its own."""
    marked = []
    for token in words.tokens[words.at :]:
        parts = [token.text] if token.quoted else _COMMAS.split(token.text)
        for index, part in enumerate(parts):
            if index or fold_accents(part) in _PUNCTUATION:
                marked.append(_COMMA)
            if part and fold_accents(part) not in _PUNCTUATION:
                marked.append(token if len(parts) == 1 else Token(part, part))
    words.tokens[words.at :] = marked


def _rest(words: TokenReader) -> list[Token]:
    _mark_commas(words)
    tokens = []
    while words.peek():
        tokens.append(_name(words))
    words.note_expected("<player>")
    return tokens


def _groups(tokens: Sequence[Token]) -> list[list[Token]]:
    """The runs of words between separators. `and` separates only if it stands between two names."""
    groups: list[list[Token]] = [[]]
    for token, following in zip(tokens, [*tokens[1:], _COMMA], strict=False):
        is_link = (
            fold_accents(token.text) in _SEPARATOR_WORDS and following != _COMMA and any(groups)
        )
        if token == _COMMA or is_link:
            groups.append([])
        else:
            groups[-1].append(token)
    return list(filter(None, groups))


def _readings(tokens: Sequence[Token]) -> _Readings:
    groups = _groups(tokens)
    by_words = tuple(token.full_name for group in groups for token in group)
    # A space next to a quoted name always separates two names.
    if len(groups) < 2 or any(group[1:] and token.quoted for group in groups for token in group):
        return _Readings(by_words, by_words)
    joined = (" ".join(token.full_name for token in group) for group in groups)
    return _Readings(tuple(map(checked_name, joined)), by_words)


def _are_distinct(names: Sequence[str]) -> bool:
    return len(set(map(folded, names))) == len(names)


def _name(words: TokenReader) -> Token:
    words.name("<player>")
    token = words.tokens[words.at - 1]
    if not token.quoted and token.text[0] in '"«':
        raise NotationError("quote", token.text)
    return token


def _variant(words: TokenReader, variants: Keywords[str], seated: bool) -> str | None:
    """Read a variant, if one is in parentheses or follows the players. Hyphens are optional."""
    ahead = [token.text for token in words.tokens[words.at : words.at + _MAX_WORDS_IN_A_VARIANT]]
    for count in range(1, len(ahead) + 1):
        text = " ".join(ahead[:count])
        bracketed = text[0] == "(" and text[-1] == ")"
        variant = variants.meaning("-".join((text[1:-1] if bracketed else text).split()))
        if variant and (bracketed or seated or words.peek(count) is None):
            words.at += count
            return variant
    return None


def _name_warning(name: str, variants: Keywords[str]) -> Finding | None:
    """Return a warning if the name looks like a variant, a separator or other stray text."""
    spellings = [word for key, others in variants.spellings.items() for word in (key, *others)]
    if near := get_close_matches(
        fold_accents(name).rpartition(" ")[2], spellings, n=1, cutoff=_NEAR_MISS
    ):
        return Finding("name.doubt", "variant", {"name": name, "variant": near[0]})
    is_odd = (
        fold_accents(name) in _SEPARATOR_WORDS
        or name[0] in "(["
        or name[-1] in ")]:"
        or name.isdigit()
    )
    if is_odd:
        return Finding("name.doubt", "", {"name": name})
    return None
