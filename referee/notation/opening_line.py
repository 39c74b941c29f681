"""The line that begins a game, with its players as people write them."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from referee.registry import AnyRules
from referee.session.commands import Begin
from scenarios.game import Finding
from scenarios.tokens import Token, Unreadable, bare, checked_name, quoted, write_name
from scenarios.words import Keywords, Words

_AGAINST = ("vs", "vs.", "v", "v.", "versus", "against", "contre")
_LINKS = (*_AGAINST, "and", "et")
_PUNCTUATION = ("&", "-", "—", "+", "/", ":")
_COMMAS = re.compile("[,;]")
_NEAR_MISS = 0.75
_NO_VARIANTS = Keywords[str]({})
_MOST_WORDS_IN_A_VARIANT = 6  # ( loi du plus fort )


def read_opening(words: Words, rules: AnyRules) -> Begin:
    variant_words = Keywords(rules.variants)
    unparted = _unparted(words)
    _part_at_commas(words)
    names: list[Token] = []
    variants = []
    while words.peek():
        # The first names can only be names, whatever they spell.
        seated = len(_without_links(names)) >= rules.seats[0]
        if variant := _variant(words, variant_words, seated):
            variants.append(variant)
        else:
            names.append(_name(words))
    words.note("<player>", variant_words)
    names = _without_links(names)
    doubts = (
        _doubt(name.whole, variant_words, name.whole in unparted)
        for name in names
        if not name.quoted
    )
    players = tuple(name.whole for name in names)
    return Begin(rules.kind, players, tuple(variants), doubts=tuple(filter(None, doubts)))


def read_players(words: Words) -> tuple[str, ...]:
    """The rest of the line, as a list of names."""
    _part_at_commas(words)
    names = []
    while words.peek():
        names.append(_name(words))
    words.note("<player>")
    return tuple(name.whole for name in _without_links(names))


def read_roster(words: Words) -> tuple[str, ...]:
    """Like `read_players`, but between commas a name may have several words."""
    if not any(_COMMAS.search(token.text) for token in words.tokens if not token.quoted):
        return read_players(words)
    groups = _groups(words.tokens[words.at :], (*_LINKS, *_PUNCTUATION))
    words.tokens[words.at :] = [token for group in groups for token in group]
    names = [" ".join(_name(words).whole for _ in group) for group in groups]
    words.note("<player>")
    return tuple(map(checked_name, names))


def write_player(name: str, variants: Keywords[str] = _NO_VARIANTS) -> str:
    """The name as it stands in a list of players."""
    return quoted(name) if _doubt(name, variants) else write_name(name)


def _groups(tokens: Sequence[Token], separators: Sequence[str]) -> list[list[Token]]:
    """The runs of words between commas and these separators."""
    groups: list[list[Token]] = [[]]
    for token in tokens:
        parts = [token.text] if token.quoted else _COMMAS.split(token.text)
        for index, part in enumerate(parts):
            if index or bare(part) in separators:
                groups.append([])
            if part and bare(part) not in separators:
                groups[-1].append(token if len(parts) == 1 else Token(part, part))
    return list(filter(None, groups))


def _part_at_commas(words: Words) -> None:
    groups = _groups(words.tokens[words.at :], _PUNCTUATION)
    words.tokens[words.at :] = [token for group in groups for token in group]


def _unparted(words: Words) -> set[str]:
    """Where some names are parted by a comma or `vs`, the words that run on, as surnames do."""
    tokens = words.tokens[words.at :]
    if len(_groups(tokens, _AGAINST)) < 2:
        return set()
    groups = _groups(tokens, (*_LINKS, *_PUNCTUATION))
    return {token.whole for group in groups for token in group[1:]}


def _name(words: Words) -> Token:
    words.name("<player>")
    token = words.tokens[words.at - 1]
    if not token.quoted and token.text[0] in '"«':
        raise Unreadable("quote", token.text)
    return token


def _without_links(names: Sequence[Token]) -> list[Token]:
    """Only between two others is `and` no name."""
    ends = 0, len(names) - 1
    return [name for at, name in enumerate(names) if at in ends or bare(name.text) not in _LINKS]


def _variant(words: Words, variants: Keywords[str], seated: bool) -> str | None:
    """A variant in parentheses, or after the players, with its hyphens or without."""
    ahead = [token.text for token in words.tokens[words.at : words.at + _MOST_WORDS_IN_A_VARIANT]]
    for count in range(1, len(ahead) + 1):
        text = " ".join(ahead[:count])
        bracketed = text[0] == "(" and text[-1] == ")"
        variant = variants.meaning("-".join((text[1:-1] if bracketed else text).split()))
        if variant and (bracketed or seated or words.peek(count) is None):
            words.at += count
            return variant
    return None


def _doubt(name: str, variants: Keywords[str], unparted: bool = False) -> Finding | None:
    """Why a word that was taken for a name may have been meant as something else."""
    spellings = [word for key, others in variants.spellings.items() for word in (key, *others)]
    if near := get_close_matches(bare(name), spellings, n=1, cutoff=_NEAR_MISS):
        return Finding("name.doubt", "variant", {"name": name, "variant": near[0]})
    is_odd = bare(name) in _LINKS or name[0] in "([" or name[-1] in ")]:" or name.isdigit()
    if is_odd or unparted:
        return Finding("name.doubt", "", {"name": name})
    return None
