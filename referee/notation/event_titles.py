"""Tells an event's first line from a transcript's title, such as `Event night at the club`."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.notation import vocabulary as say
from referee.notation.prose import without_list_mark
from scenarios.names import folded
from scenarios.tokens import Token


class _Line(NamedTuple):
    number: int
    word: str  # `event`, `pair`, or `game` for an opening line.
    names: frozenset[str]
    capital: bool


def titles_like_an_event(lines: Sequence[tuple[int, str]]) -> set[int]:
    """The numbers of the lines above the first game that begin with `event` and are titles."""
    games = say.game_words()
    telling: list[_Line] = []
    for number, text in lines:
        first, *rest = _words(text) or [""]
        word = "game" if games.meaning(first) else say.EVENT_WORDS.meaning(first)
        if word == "game" and not telling:
            return set()
        if word in ("game", "event", "pair"):
            names = frozenset(folded(name.strip('",')) for name in rest)
            telling.append(_Line(number, word, names, first[0].isupper()))
    titles = set()
    for at, line in enumerate(telling):
        if line.word == "game":
            break
        if line.word == "event":
            if not _is_title(line, telling[at + 1 :]):
                break
            titles.add(line.number)
    return titles


def _words(line: str) -> list[str]:
    tokens = [Token(word, word) for word in line.partition(" #")[0].split()]
    return [token.text for token in without_list_mark(tokens, ())]


def _is_title(event: _Line, later: Sequence[_Line]) -> bool:
    """It is, if games are begun without it and none is paired, or a true event line follows it."""
    game_begun = False
    for line in later:
        if line.word == "pair" and (not line.names or line.names & event.names):
            return False
        if line.word == "event" and (game_begun or event.capital):
            return True
        game_begun = game_begun or line.word == "game"
    return game_begun
