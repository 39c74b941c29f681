"""Reads and writes the notation of Blam!"""

import re
from typing import Literal

from scenarios.blam.actions import Action, Pass, Put, SetTiebreak, Stop
from scenarios.blam.game import State
from scenarios.names import find
from scenarios.token_reader import ENGLISH, Keywords, Style, TokenReader
from scenarios.tokens import Token, quoted, write_name

VERBS = Keywords[str]({"set": ["règle"], "stop": ["arrêter", "arrêt"]})
PASS = Keywords[str]({"pass": ["passer", "passe"]})
TIEBREAK = Keywords[str]({"tiebreak": ["départage"]})
TIEBREAKS = Keywords[Literal["none", "pieces"]]({"none": ["aucun"], "pieces": ["pièces"]})

_NUMBER = r"\(?[0-9]{1,6}(?:[.:)…]+)"
_MOVE = re.compile(
    rf"(?:{_NUMBER})?([0-9]{{1,3}})([a-z][0-9]{{1,3}})[,;]?", re.IGNORECASE | re.ASCII
)
_MOVE_IN_LINE = re.compile(r"[0-9][a-zA-Z][0-9]")
_MOVE_NUMBER = re.compile(rf"{_NUMBER}|[0-9]{{1,6}}|\.\.\.|[-–…]")


def read_action(words: TokenReader, state: State) -> list[Action]:
    following = words.peek(1)
    names_a_player = _sees_move(words, 1) or (following and following.text.startswith(":"))
    verb = None if names_a_player else words.maybe_keyword(VERBS)
    if verb is None:
        moves = [_move(words, state)]
        while words.peek():
            moves.append(_move(words, state))
        return moves
    action: Action = Stop()
    if verb == "set":
        words.keyword(TIEBREAK)
        action = SetTiebreak(words.keyword(TIEBREAKS))
    words.finish()
    return [action]


def count_moves(line: str) -> int:
    """Count the moves on a line without parsing it."""
    return len(_MOVE_IN_LINE.findall(line))


def _sees_move(words: TokenReader, ahead: int = 0) -> bool:
    token = words.peek(ahead)
    return token is not None and bool(
        _MOVE.fullmatch(token.text) or words.peek_keyword(PASS, ahead)
    )


def _move(words: TokenReader, state: State) -> Action:
    if put := _maybe_put(words):
        return put
    # Records number their moves: `12. 3d4`.
    while (token := words.peek()) and words.peek(1) and _MOVE_NUMBER.fullmatch(token.text):
        if find(token.text, state.players):
            break
        words.at += 1
    player = None if _sees_move(words) else _player(words, state)
    if words.maybe_keyword(PASS):
        return Pass(player)
    return _maybe_put(words, player) or words.fail("<move>")


def _maybe_put(words: TokenReader, player: str | None = None) -> Put | None:
    token = words.peek()
    if not (match := token and _MOVE.fullmatch(token.text)):
        return None
    words.at += 1
    return Put(int(match[1]), match[2].lower(), player)


def _player(words: TokenReader, state: State) -> str | None:
    """The name before a move: `Ana 3d4`, `Ana: 3d4`, `Ana : 3d4` or `Ana:3d4`."""
    token, as_typed = words.peek(), words.tokens[words.at :]
    if token and not find(token.full_name, state.players):
        _drop_colon(words, words.at)
    if (following := words.peek(1)) and following.text.startswith(":"):
        _drop_colon(words, words.at + 1)
    token = words.peek()
    if token and (_sees_move(words, 1) or find(token.full_name, state.players)):
        return words.name("<player>")
    if not _sees_move(words):
        words.tokens[words.at :] = as_typed  # The message must quote what was written.
    return None


def _drop_colon(words: TokenReader, at: int) -> None:
    for token in words.tokens[at : at + 1]:
        if ":" in token.text and not token.quoted:
            parts = token.text.rsplit(":", 1)
            words.tokens[at : at + 1] = [Token(part, part) for part in parts if part]


def write_action(action: Action, style: Style = ENGLISH) -> str:
    match action:
        case Put(pips, square, player):
            return _after_name(player, f"{pips}{square}")
        case Pass(player):
            return _after_name(player, style.spell(PASS, "pass"))
        case Stop():
            return style.spell(VERBS, "stop")
    words = style.spell(VERBS, "set"), style.spell(TIEBREAK, "tiebreak")
    return " ".join((*words, style.spell(TIEBREAKS, action.value)))


def _after_name(player: str | None, move: str) -> str:
    """A name that was typed is kept, since it is checked whenever the move is judged again."""
    if player is None:
        return move
    return f"{quoted(player) if PASS.meaning(player) else write_name(player)} {move}"
