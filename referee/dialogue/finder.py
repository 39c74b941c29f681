"""Searches the available actions, commands and choices for the typed text."""

import re
from collections.abc import Iterator

from referee.dialogue.conversation import Conversation
from referee.dialogue.flows.menu import menu_items
from referee.dialogue.questions import Choice, Question
from referee.dialogue.search import Matches, Suggestion, search, suggest, words
from referee.language import tr
from referee.notation.parser import read_line
from referee.session.commands import Begin
from scenarios.tokens import NotationError, fold_accents

_NUMBERED = re.compile("(?:table:|member:)?([0-9]+)")


def find(conversation: Conversation, question: Question, text: str) -> Matches:
    """Search for what the text may mean.

    If the text is a complete answer, no match is `sure`, except a quick answer's initial.
    """
    is_own = is_complete_answer(conversation, question, text)
    if is_own and question.typing and question.typing.kind in ("count", "length"):
        return Matches()
    rows, sure = search(_suggestions(conversation, question, text), text)
    table = question.choice(f"table:{text.strip()}")
    if table and (own := [row for row in rows if row.choice.id == table.id]):
        return Matches([*own, *(row for row in rows if row not in own)], not is_own)
    if choice := initials(conversation, question).get(fold_accents(text)):
        return Matches([suggest(choice), *(r for r in rows if r.choice.id != choice.id)], True)
    return Matches(rows, sure and not is_own)


def is_complete_answer(conversation: Conversation, question: Question, text: str) -> bool:
    """Whether the text is a complete answer: notation, or the name or number asked for."""
    if question.typing is None:
        return False
    if question.typing.kind in ("count", "length"):
        return not text.lstrip()[:1].isalpha()
    # A position contains a digit. The ruler (which has arrow choices) also accepts names.
    if question.pointer and not question.choice("toward:n"):
        return any(map(str.isdigit, text))
    typed, labels = words(text), [words(each.label) for each in question.choices]
    if question.typing.kind != "notation":
        # Text that is exactly a button's label, such as "a file", means the button, not a list.
        return not (question.typing.kind == "lines" and typed and typed in labels)
    if len(typed) > 2 and typed in labels:
        return False  # It is a button's whole label, such as "pair heat 2".
    if conversation.person.at_tables and any(label[:1] == typed for label in labels):
        return False  # With all tables in view, `call` means the "call time" button, not notation.
    try:
        commands = read_line(text, conversation.person.last_game)
    except NotationError:
        return False
    # A game's name with no players is a search for that game's form, not notation.
    return any(not isinstance(each, Begin) or each.players for each in commands)


def initials(conversation: Conversation, question: Question) -> dict[str, Choice]:
    """The quick answers by first letter. A letter that two of them share is left out."""
    dialogue = conversation.dialogue
    quick = dialogue.quick_answers(question) if dialogue and conversation.asking else []
    letters = [fold_accents(choice.label)[:1] for choice in quick]
    pairs = zip(letters, quick, strict=True)
    return {each: choice for each, choice in pairs if each.isalpha() and letters.count(each) == 1}


def number_of(choice: Choice) -> str:
    """The number of a table or of a numbered row, or "" for any other choice."""
    numbered = _NUMBERED.fullmatch(choice.id)
    return numbered[1] if numbered else ""


def _suggestions(conversation: Conversation, question: Question, text: str) -> list[Suggestion]:
    dialogue, found = conversation.dialogue, list(_choices(conversation, question))
    if conversation.asking:
        own = question.suggestions(text)
    else:
        found += map(suggest, menu_items(conversation.person, dialogue))
        own = dialogue.suggestions(text) if dialogue else ()
    # A choice that is both a button and a menu item is listed once, with both sets of words.
    by_id = {each.choice.id: each for each in own}
    for each in found:
        if (same := by_id.setdefault(each.choice.id, each)) is not each:
            words_too = (*same.other_words, *each.key_words, *each.other_words)
            by_id[each.choice.id] = same._replace(other_words=words_too)
    return list(by_id.values())


def _choices(conversation: Conversation, question: Question) -> Iterator[Suggestion]:
    dialogue = conversation.dialogue
    for choice in question.choices:
        number = number_of(choice)
        if choice.id in ("undo", "redo") and choice.label:
            # Undo's label names an action. Typing that action must not find Undo.
            yield Suggestion(choice, words(choice.label)[:1])
        elif number and choice.id.startswith("table:"):
            table = tr("Table {table}", table=number)
            yield suggest(choice._replace(label=choice.label or table), table)
        elif choice.id == "log":
            yield suggest(choice, also=tr("correct, amend, fix, change, edit"))
        elif choice.label:
            key = f"{number} {choice.label}" if number else ""
            yield suggest(choice, key, also=" ".join(choice.columns))
        elif conversation.asking and dialogue and (label := dialogue.label_of(choice)):
            yield suggest(choice._replace(label=label))
