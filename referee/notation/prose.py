"""What people write around notation: the numbers and bullets of a list, and headings."""

import re
from collections.abc import Sequence

from scenarios.names import find
from scenarios.tokens import Token

_BULLET = r"[-*+>•◦▪▫■●○·‣⁃–—\uf0b7]"
_NUMBER = r"\(?[0-9]{1,6}(?:\.[0-9]{1,3})*[.):]+"
_LIST_MARK = re.compile(rf"{_BULLET}|{_NUMBER}|[0-9]{{1,3}}|\(?[a-zA-Z][.)]")
_JOINED_MARK = re.compile(rf"{_BULLET}(?=\w)|{_NUMBER}(?=[^\W\d_])")
_HEADING = re.compile(
    r"\W*+(?:$|(?:game|round|table|match|partie|ronde|tour|manche)\s*(?:n[o°º]\.?\s*|#)?[0-9]+\b)",
    re.IGNORECASE,
)


def without_list_mark(tokens: list[Token], players: Sequence[str]) -> list[Token]:
    """Strip the list number or bullet from a line such as `1. end` or `- end`."""
    for at, token in enumerate(tokens):
        if find(token.full_name, players):
            return tokens[at:]
        if joined := _JOINED_MARK.match(token.text):
            word = token.text[joined.end() :]
            return [Token(word, word), *tokens[at + 1 :]]
        if not _LIST_MARK.fullmatch(token.text):
            return tokens[at:]
    return tokens


def is_heading(line: str) -> bool:
    """Whether the line looks like `Round 3` or `-----`, and so cannot be a mistyped action."""
    return _HEADING.match(line) is not None
