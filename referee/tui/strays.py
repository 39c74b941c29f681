"""A key that answers nothing stays in the prompt, with the keys behind it, and is said to."""

from collections.abc import Iterable

from referee.dialogue.questions import Question
from referee.language import tr
from referee.tui.keys import Key


def complaint(question: Question, text: str, quick_keys: Iterable[Key]) -> str:
    """What is wrong with the prompt's text, if it cannot be an answer."""
    if question.searchable:
        found = any(choice.listed for choice in question.choices)
        return "" if found else tr("Nothing in the list has that.")
    if not text or not _is_stray(question, text, quick_keys):
        return ""
    key = tr("Space") if text[0] == " " else text[0]
    return tr("`{key}` answers nothing here, so nothing is recorded.", key=key)


def _is_stray(question: Question, text: str, quick_keys: Iterable[Key]) -> bool:
    if question.typing is None:
        return True
    if question.typing.kind in ("count", "length"):
        return text.lstrip()[:1].isalpha()
    is_quick = not text[0].isalnum() and any(text[0] in key.keys for key in quick_keys)
    return is_quick and question.typing.kind == "notation"
