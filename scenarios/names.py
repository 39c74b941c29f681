"""How the names of players, models and stones are matched and written."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

from scenarios.game import Refused, hard_refusal
from scenarios.tokens import Token, fold_accents


@lru_cache(maxsize=4096)
def folded(name: str) -> str:
    """The form in which names are matched: without letter case or curled apostrophes."""
    return normalize("NFC", re.sub("[’‘ʼ]", "'", name).casefold())


def loose_form(name: str) -> tuple[str, ...]:
    """The name without its accents, its punctuation or the order of its words."""
    return tuple(sorted(re.findall(r"\w+", fold_accents(name)))) or (name,)


def find(name: str, known: Iterable[str]) -> str | None:
    wanted = folded(name)
    for other in known:
        if folded(other) == wanted:
            return other
    return None


def closest(name: str, known: Iterable[str], likeness: float = 0.0) -> str | None:
    by_form = {folded(other): other for other in known}
    matches = by_form and get_close_matches(folded(name), by_form, n=1, cutoff=likeness)
    return by_form[matches[0]] if matches else None


def unquoted_name(tokens: Sequence[Token], known: Iterable[str]) -> str | None:
    """Find the longest known multi-word name that the tokens spell without quotes."""
    typed = " ".join("\n" if token.quoted else token.full_name for token in tokens)
    line = f" {folded(typed).replace('/', ' ')} "
    spelled = (name for name in known if " " in name and f" {folded(name)} " in line)
    return max(spelled, key=len, default=None)


def player_named(name: str, players: Sequence[str]) -> str:
    """The player's name as it was first given."""
    player = find(name, players)
    if player is None:
        nearest = closest(name, players) or ""
        raise Refused(hard_refusal("name.unknown", "player", name=name, nearest=nearest))
    return player
