"""The line that begins a game, with its players as people write them."""

import re
from collections.abc import Sequence
from difflib import get_close_matches

from referee.registry import AnyRules
from referee.session.commands import Begin
from scenarios.game import Finding
from scenarios.tokens import Token, Unreadable, bare, quoted, write_name
from scenarios.words import Keywords, Words

_LINKS = ("vs", "vs.", "v", "v.", "versus", "against", "and", "et", "contre")
_PUNCTUATION = ("&", "-", "—", "+", "/", ":")
_COMMAS = re.compile("[,;]")
_NEAR_MISS = 0.75
_NO_VARIANTS = Keywords[str]({})
_MOST_WORDS_IN_A_VARIANT = 6  # ( loi du plus fort )


def read_opening(words: Words, rules: AnyRules) -> Begin:
    variant_words = Keywords(rules.variants)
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
    doubts = (_doubt(name.whole, variant_words) for name in names if not name.quoted)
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


def write_player(name: str, variants: Keywords[str] = _NO_VARIANTS) -> str:
    """The name as it stands in a list of players."""
    return quoted(name) if _doubt(name, variants) else write_name(name)


def _part_at_commas(words: Words) -> None:
    parted = []
    for token in words.tokens[words.at :]:
        if token.quoted or not _COMMAS.search(token.text):
            parted.append(token)
        else:
            parted += [Token(part, part) for part in _COMMAS.split(token.text) if part]
    words.tokens[words.at :] = [token for token in parted if bare(token.text) not in _PUNCTUATION]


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


def _doubt(name: str, variants: Keywords[str]) -> Finding | None:
    """Why a word that was taken for a name may have been meant as something else."""
    spellings = [word for key, others in variants.spellings.items() for word in (key, *others)]
    if near := get_close_matches(bare(name), spellings, n=1, cutoff=_NEAR_MISS):
        return Finding("name.doubt", "variant", {"name": name, "variant": near[0]})
    if bare(name) in _LINKS or name[0] in "([" or name[-1] in ")]:" or name.isdigit():
        return Finding("name.doubt", "", {"name": name})
    return None
