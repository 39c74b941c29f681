"""The keys that every game shares, and which key each choice of a question gets.

A choice's key goes by its id, so that it is the same in every language and whenever it is asked.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from string import ascii_lowercase
from typing import NamedTuple

from referee.dialogue.questions import Choice, Question
from referee.language import mark
from scenarios.tokens import bare


class Key(NamedTuple):
    keys: Sequence[str]  # Characters, or Textual's names for keys.
    help: str = ""  # What the help page says of it, if anything.
    topic: str = ""  # The heading that it stands under there.


Keys = Mapping[str, Sequence[str]]  # By the id of a choice.

EVENT = {
    "tables": Key(")", mark("From a game, back to all the tables.")),
    "pair": Key("+", mark("Pair the next round.")),
    "result": Key("=", mark("Give a game's result alone, or correct it.")),
    "round-clock": Key(";", mark("Start or pause the round clock.")),
    "round-pause": Key(";"),
    "standings": Key("$", mark("The standings.")),
    "players": Key("*", mark("Someone joins, leaves or changes warband.")),
    "settings": Key("%", mark("The time limit, house rules and points.")),
    "codes": Key("_", mark("The event's QR code, for the players.")),
    "print": Key(".", mark("Print the pairings, and a sheet for each table.")),
    # While names are typed, these cannot be letters.
    "remove": Key("<"),
    "split": Key("/"),
    "known": Key("+"),
}
# Those that apply while no question is open are punctuation, which begins no line of notation.
SHARED = {
    "undo": Key(("<", "ctrl+z"), mark("Undo, back to the first action.")),
    "redo": Key((">", "ctrl+y"), mark("Redo.")),
    "offer": Key("!", mark("Take up an offer, such as to overrule.")),
    "log": Key((":", "pageup"), mark("The log. Pick an action to correct it.")),
    "next-game": Key(",", mark("Go to the session's next game.")),
    "clock": Key(";", mark("Switch the chess clock.")),
    "menu": Key("/", mark("The menu. Type a few letters to search it.")),
    "rules": Key("&", mark("The rules and rulings.")),
    "phone": Key("@", mark("The QR code from which to referee on a phone.")),
    "help": Key(("?", "f1")),
    "cancel": Key(["escape"]),
    "next": Key(["tab"]),
    "once-more": Key("!"),
    "rematch": Key("+"),
    "roll": Key("%"),
    "own-dice": Key("="),
    "toward:n": Key(["up"]),
    "toward:s": Key(["down"]),
    "toward:e": Key(["right"]),
    "toward:w": Key(["left"]),
    **EVENT,
}
_NUMBERED = re.compile("(?:table|game|member):([0-9]+)")


def keys_for(question: Question, declared: Keys) -> dict[str, list[str]]:
    """Each choice's keys: those declared for it, or else a letter of its id. No two share one."""
    found: dict[str, list[str]] = {}
    taken: set[str] = set()

    def give(choice: Choice, keys: Iterable[str]) -> None:
        found[choice.id] = [key for key in keys if key not in taken]
        taken.update(found[choice.id])

    for choice in question.choices:
        if numbered := _NUMBERED.fullmatch(choice.id):
            give(choice, [numbered[1]])
        else:
            give(choice, (key for key in declared.get(choice.id, ()) if _is_free(key, question)))
    waiting = [choice for choice in question.choices if _wants_letter(choice, found, declared)]
    # Every initial is handed out before any choice falls back on another letter.
    for most in 1, None:
        for choice in waiting:
            wishes = (key for key in _wishes(choice)[:most] if _is_free(key, question))
            letter = next((key for key in wishes if not _begins_any(key, taken)), None)
            if letter and not found[choice.id]:
                give(choice, letter)
    for choice in question.choices:
        if choice.main:
            found[choice.id] = ["enter", *found[choice.id]]
            break
    return found


def letters_of(name: str) -> str:
    """The keys that suit a name, the best first: its initials, then its other letters."""
    words = re.findall("[a-z0-9]+", bare(name))
    return "".join(word[0] for word in words) + "".join(words)


def is_named(key: str) -> bool:
    """Whether it is a key such as `up` or `ctrl+z`, and not what is typed."""
    return key in _NAMED or (len(key) > 1 and "+" in key)


_NAMED = {"enter", "escape", "tab", "up", "down", "left", "right", "pageup", "pagedown", "f1"}


def _is_free(key: str, question: Question) -> bool:
    """Whether the key could not be the start of what the question has typed."""
    if is_named(key):
        return True
    if question.searchable:
        return False
    if question.typing is None or not key[0].isalnum():
        return question.typing is None or question.typing.kind != "path" or key == "!"
    return question.typing.kind in ("count", "length") and key[0].isalpha()


def _wants_letter(choice: Choice, found: Keys, declared: Keys) -> bool:
    is_ready_answer = choice.id.startswith("text:")
    has_one = found[choice.id] or choice.id in declared or choice.id == "confirm"
    return bool(choice.label) and not has_one and not is_ready_answer


def _wishes(choice: Choice) -> str:
    own = letters_of(choice.id.split(":", 1)[-1])
    return own if choice.listed else own + ascii_lowercase


def _begins_any(letter: str, keys: Iterable[str]) -> bool:
    return any(key.startswith(letter) and not is_named(key) for key in keys)
