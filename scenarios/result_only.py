"""A game that is entered as its result alone: `result Ana 6 Ben 4 draw`."""

from scenarios.token_reader import Keywords, Style, TokenReader
from scenarios.tokens import write_name

Score = tuple[tuple[str, int], tuple[str, int]]

MAX_VP = 1_000
RESULT = Keywords[str]({"result": ["résultat"]})
ABSENT = Keywords[str]({"absent": ["absent", "absente"]})
NO_SHOW = "absent"  # The reason for the result of a game that a player did not come to.
DRAW = Keywords[str]({"draw": ["nul", "nulle", "égalité"]})


def read_result(words: TokenReader) -> tuple[Score, bool]:
    """Read the rest of a `result` line: the score, and whether it is declared a draw."""
    one = _players_vp(words)
    if (between := words.peek()) and between.text in ("-", "–", ","):
        words.at += 1
    return (one, _players_vp(words)), bool(words.maybe_keyword(DRAW))


def _players_vp(words: TokenReader) -> tuple[str, int]:
    player = words.name("<player>")
    if token := words.peek():  # Scores are shown as `Ana 6, Ben 4`, so accept the comma.
        words.tokens[words.at] = token._replace(text=token.text.removesuffix(","))
    return player, words.count(most=MAX_VP)


def write_result(score: Score, draw: bool, style: Style) -> str:
    words = [style.spell(RESULT, "result"), *(f"{write_name(name)} {vp}" for name, vp in score)]
    return " ".join([*words, style.spell(DRAW, "draw")] if draw else words)
