"""`note TEXT`. The rest of the line is kept as it is, with its quotes, `#` and `!`."""

import re
from collections.abc import Sequence

from referee.notation import vocabulary as say
from referee.notation.prose import without_list_mark
from referee.notes import MAX_NOTE, NOTE, Note
from scenarios.tokens import NotationError, Token, checked_text, plain_text

# A list's mark and a correction may come first, as in `- amend 7 note …`.
_NOTE_LINE = re.compile(r"((?:\S+ +){0,3}?\S*?noter?)(?: *:| |$) *(.*)", re.IGNORECASE)


def split_note(line: str, players: Sequence[str]) -> list[Token]:
    """Tokenise a note line, with its text as one token. Return [] for any other line."""
    match = "not" in line.lower() and _NOTE_LINE.fullmatch(plain_text(line).strip())
    if not match:
        return []
    words = without_list_mark([Token(word, word) for word in match[1].split()], players)
    corrects = len(words) == 3 and say.CORRECTIONS.meaning(words[0].text)
    if not (NOTE.meaning(words[-1].text) and (len(words) == 1 or corrects)):
        return []
    return [*words, Token(match[2], match[2], quoted=True)] if match[2] else words


def read_note(text: str) -> Note:
    text = checked_text(plain_text(text).strip())
    if not text:
        raise NotationError("empty-note")
    if len(text) > MAX_NOTE:
        raise NotationError("long-note", limit=MAX_NOTE)
    return Note(text)
