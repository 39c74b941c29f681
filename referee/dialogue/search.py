"""Searches choices by word prefixes in any order, and says whether the best match is certain."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from referee.dialogue.questions import Choice, Section
from referee.wording.verdicts import Remark
from scenarios.tokens import fold_accents

_WORD = re.compile(r"[^\W\d_]+|\d+|[^\w\s\x00-\u206f]")  # Letters, a number, or an emoji.
_JOINED = re.compile(r"([^\W\d_]+) ?(\d+)")
_STOP_WORD = re.compile(r"\b[a-zà]{1,2}\b")


class Preview(NamedTuple):
    remarks: Sequence[Remark] = ()
    highlights: Any = None  # What to highlight on the game's board.


class Suggestion(NamedTuple):
    """A choice, and the words by which it is found."""

    choice: Choice
    key_words: tuple[str, ...]  # The words that set it apart: who acts, and on what.
    owner_words: tuple[str, ...] = ()  # The name of the player whose piece it is about.
    other_words: tuple[str, ...] = ()
    preview: Callable[[], Preview] = Preview  # Called only for a row that is shown.


class Matches(NamedTuple):
    rows: Sequence[Suggestion] = ()  # The best first.
    sure: bool = False  # True if the first row is clearly what was meant.


@lru_cache(maxsize=4096)
def words(text: str) -> tuple[str, ...]:
    """Split into words, dropping case and accents. Digits split off, so `f2` finds `fire 2`."""
    return tuple(_WORD.findall(fold_accents(text)))


def suggest(
    choice: Choice,
    key: str = "",
    *,
    owner: str = "",
    also: str = "",
    preview: Callable[[], Preview] = Preview,
) -> Suggestion:
    """Make a choice searchable.

    The `key` defaults to its label, less words such as `a` and `de`.
    """
    key_words = words(key or _STOP_WORD.sub("", choice.label) or choice.label)
    others = [*words(choice.label), *words(also)]
    for word in *key_words, *words(owner):
        if word in others:
            others.remove(word)
    return Suggestion(choice, key_words, words(owner), tuple(others), preview)


def search(suggestions: Iterable[Suggestion], text: str) -> Matches:
    """Find the suggestions in which each typed word begins a different word.

    Matches on key words rank first, and then whole words. Among equal matches, the first is `sure`
    only if every other has all its key words and more. So `sul fi` means "Suleman takes fire",
    although "Suleman takes fire by the tape" matches too.
    """
    typed = sorted(words(text), key=len, reverse=True)
    joined = _JOINED.findall(fold_accents(text))
    found = [
        ((*fit, _count_adjacent_pairs(each, joined)), each)
        for each in suggestions
        if typed and (fit := _match_score(each, typed))
    ]
    if not found:
        return Matches()
    found.sort(key=lambda pair: (pair[0], -len(pair[1].key_words)), reverse=True)
    (best, first), *rest = found
    plainest = Counter(first.key_words)
    sure = all(plainest < Counter(each.key_words) for fit, each in rest if fit == best)
    return Matches([each for _, each in found], sure)


def search_page(page: Sequence[Section], text: str) -> list[Section]:
    """The page's rows that have all the words.

    A row with an empty first cell is kept or dropped with the row above.
    """

    def fits(*texts: str) -> bool:
        own = words(" ".join(texts))
        return all(any(word.startswith(part) for word in own) for part in words(text))

    found: list[Section] = []
    for section in page:
        entries: list[list[Sequence[str]]] = []
        for row in section.rows:
            if row[0] or not entries:
                entries.append([])
            entries[-1].append(row)
        rows = [row for entry in entries if fits(*map(" ".join, entry)) for row in entry]
        if rows := [row for row in rows if not any(row in each.rows for each in found)]:
            found.append(section._replace(rows=rows))
    return found


def _match_score(suggestion: Suggestion, typed: Sequence[str]) -> tuple[int, int, int] | None:
    """Count the typed words that begin a key word, equal one, and begin the owner's name.

    Return None if a typed word matches nothing.
    """
    keys, owner = list(suggestion.key_words), list(suggestion.owner_words)
    others, begun, whole, owned = list(suggestion.other_words), 0, 0, 0
    for part in typed:
        if part in keys:
            keys.remove(part)
            begun, whole = begun + 1, whole + 1
        elif _consume_prefix_match(keys, part):
            begun += 1
        elif _consume_prefix_match(owner, part):
            owned += 1
        elif not _consume_prefix_match(others, part):
            return None
    return begun, whole, owned


def _count_adjacent_pairs(suggestion: Suggestion, joined: Sequence[tuple[str, str]]) -> int:
    """Count the typed word-number pairs, as in `scout 2`, that are adjacent in the label."""
    if not joined:
        return 0
    pairs = list(pairwise(words(suggestion.choice.label)))
    return sum(
        any(word.startswith(start) and after == number for word, after in pairs)
        for start, number in joined
    )


def _consume_prefix_match(unused: list[str], part: str) -> bool:
    for word in unused:
        if word.startswith(part):
            unused.remove(word)
            return True
    return False
