"""Completes a typed line. The parser supplies the candidates, so they always match the grammar."""

import re
from contextlib import suppress
from os.path import commonprefix
from typing import NamedTuple

from referee.dialogue.conversation import Conversation
from referee.language import tr
from referee.notation import vocabulary as say
from referee.notation.opening_line import write_player
from referee.notation.parser import read_words
from referee.wording.problems import KINDS_OF_WORD, spelled
from scenarios.token_reader import TokenReader
from scenarios.tokens import NotationError, fold_accents, split_line, write_name


class Completion(NamedTuple):
    head: str  # The text before the word that is being typed.
    words: list[str]
    kinds: list[str]  # Descriptions of values that cannot be listed, such as a coordinate.

    def line_with(self, word: str) -> str:
        return f"{self.head}{word} "

    def extended(self, text: str) -> str:
        """The text after Tab: extended to the candidates' common prefix, or else to the first."""
        shared = self.head + commonprefix(self.words)  # noqa: RUF071  These are not paths.
        if len(self.words) > 1 and len(shared) > len(text):
            return shared
        return self.line_with(self.words[0]) if self.words else text


def complete(conversation: Conversation, text: str) -> Completion:
    # The word being typed may hold spaces, inside quotes that are still open.
    match = re.search(r'(?:^| )((?:[^ "]*/)?"[^"]*|[^ ]*)$', text)
    begun = match[1] if match else ""
    head = text.removesuffix(begun)
    try:
        tokens, reason = split_line(head)
    except NotationError:
        return Completion(head, [], [])
    words, person = TokenReader(tokens), conversation.person
    names_anyone = words.peek_keyword(say.game_words()) or words.peek_keyword(say.EVENT_WORDS)
    if person.session.evening:
        words.note_expected(say.EVENT_WORDS)
    with suppress(NotationError):
        read_words(words, person.game)
    if reason or words.peek() or "#" in text:
        return Completion(head, [], [])
    offered, kinds = [], []
    for expected in words.expected_at(words.at):
        if expected.english not in KINDS_OF_WORD:
            offered.append(spelled(expected))
        elif names := _names(conversation, expected.english, anyone=bool(names_anyone)):
            offered += names
        else:
            kinds.append(tr(KINDS_OF_WORD[expected.english]))
    fitting = [
        word
        for word in offered
        if fold_accents(word.lstrip('"')).startswith(fold_accents(begun.lstrip('"')))
    ]
    return Completion(head, list(dict.fromkeys(fitting)), kinds)


def _names(conversation: Conversation, kind: str, *, anyone: bool) -> list[str]:
    """The names that fit a word such as `<player>`. With `anyone`, every player of the session."""
    dialogue = conversation.dialogue
    if anyone and kind == "<player>":
        return list(map(write_player, conversation.person.session.players))
    if dialogue is None:
        return []
    if kind == "<player>":
        return list(map(write_name, dialogue.game.players))
    return dialogue.names(kind)
