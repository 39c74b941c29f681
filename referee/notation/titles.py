"""Tells a transcript's title, such as `Event night at the club`, from a line of notation."""

from collections.abc import Sequence
from typing import NamedTuple

from referee.notation import vocabulary as say
from referee.notation.parser import read_line
from referee.notation.prose import without_list_mark
from referee.session.commands import Begin, Command, Play
from scenarios.names import folded
from scenarios.token_reader import Keywords
from scenarios.tokens import NotationError, Token


class _Line(NamedTuple):
    number: int
    word: str  # `event`, `pair`, or `game` for an opening line.
    names: frozenset[str]
    capital: bool


# Keywords that older transcripts may use to begin a title, as in `Score sheet`.
_NEWER_KEYWORDS = Keywords[str]({
    "score": ["marquer"], "claim": ["contrôler", "capturer"], "near": ["près"],
    "objective": ["objectif"], "note": ["noter"], "absent": ["absente"], "rename": ["renommer"],
    "remove": ["retirer"], "named": ["nommé", "nommée"], "dated": ["daté", "datée"],
})  # fmt: skip


def titles_like_notation(lines: Sequence[tuple[int, str]]) -> set[int]:
    """Find the titles above the first game that begin with a keyword, by line number."""
    titles = _newer_keyword_titles(lines)
    return titles | _titles_like_an_event([line for line in lines if line[0] not in titles])


def _newer_keyword_titles(lines: Sequence[tuple[int, str]]) -> set[int]:
    """Find titles that begin with a verb from a later release, such as `Score sheet`.

    Such a line is a title if a game or an event begins below it, with no action in between.
    """
    titles, may_have_begun = set[int](), False
    for number, text in lines:
        first, *_ = _words(text) or [""]
        opening = say.game_words().meaning(first)
        # An export writes `play` in lower case. Any other `play` begins a game only if actions
        # follow.
        is_prose = opening == "play" and (first[0].isupper() or not _is_a_game(text))
        if _NEWER_KEYWORDS.meaning(first) and _is_an_action(text) and may_have_begun:
            break
        may_have_begun = may_have_begun or (is_prose and _is_a_game(text))
        if is_prose or _NEWER_KEYWORDS.meaning(first):
            titles.add(number)
        elif opening or say.EVENT_WORDS.meaning(first) == "event":
            return titles
        elif titles and _is_an_action(text):
            break
    return set()


def _commands(text: str) -> list[Command]:
    try:
        return read_line(text, None)
    except NotationError:
        return []


def _is_a_game(text: str) -> bool:
    return any(isinstance(it, Begin) and len(it.players) == 2 for it in _commands(text))


def _is_an_action(text: str) -> bool:
    return any(isinstance(command, Play) for command in _commands(text))


def _titles_like_an_event(lines: Sequence[tuple[int, str]]) -> set[int]:
    games = say.game_words()
    keyword_lines: list[_Line] = []
    for number, text in lines:
        first, *rest = _words(text) or [""]
        word = "game" if games.meaning(first) else say.EVENT_WORDS.meaning(first)
        if word == "game" and not keyword_lines:
            return set()
        if word in ("game", "event", "pair"):
            names = frozenset(folded(name.strip('",')) for name in rest)
            keyword_lines.append(_Line(number, word, names, first[0].isupper()))
    titles = set()
    for at, line in enumerate(keyword_lines):
        if line.word == "game":
            break
        if line.word == "event":
            if not _is_title(line, keyword_lines[at + 1 :]):
                break
            titles.add(line.number)
    return titles


def _words(line: str) -> list[str]:
    tokens = [Token(word, word) for word in line.partition(" #")[0].split()]
    return [token.text for token in without_list_mark(tokens, ())]


def _is_title(event: _Line, later: Sequence[_Line]) -> bool:
    """Whether an `event` line is only a title.

    It is if a real `event` line follows it, or if games begin below it with no pairing of its
    players.
    """
    game_begun = False
    for line in later:
        if line.word == "pair" and (not line.names or line.names & event.names):
            return False
        if line.word == "event" and (game_begun or event.capital):
            return True
        game_begun = game_begun or line.word == "game"
    return game_begun
