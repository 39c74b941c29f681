"""Where each of a question's choices goes. The likeliest answers are nearest to the thumb."""

from typing import Literal, NamedTuple

from referee.dialogue.questions import Choice, Question, Typed
from referee.web.phone.scene import Scene

# From left to right.
_IN_BAR = "cancel", "undo", "redo", "log", "rules", "next-game", "tables", "menu"


class Buttons(NamedTuple):
    rows: list[Choice]  # Of a list.
    lesser: list[Choice]
    answers: list[Choice]
    bar: list[Choice]
    field: Literal["open", "folded"] | None  # For typing in. A button unfolds it.


def arrange(question: Question, scene: Scene | None) -> Buttons:
    # Undo keeps its place while there is nothing to undo, so that its neighbours do not move.
    offered = [choice for choice in question.choices if choice.label or choice.id == "undo"]
    if question.typing and question.typing.kind == "length":
        # Beside the keypad a ready length would pass for a key, and yet be judged at once.
        offered = [choice for choice in offered if not isinstance(choice.value, Typed)]
    rows = [choice for choice in offered if choice.listed]
    drawn = {*scene.picture.offers, *scene.controls.offers} if scene else set()
    others = [choice for choice in offered if not choice.listed and choice.id not in drawn]
    # At rest there is nothing to go back from, so a cancel stands by what it calls off.
    in_bar = [id for id in _IN_BAR if id != "cancel" or not question.choice("menu")]
    bar = [choice for id in in_bar for choice in others if choice.id == id]
    if question.choice("tables"):  # There is no room for both, and it leads to every game.
        bar = [choice for choice in bar if choice.id != "next-game"]
    buttons = [choice for choice in others if choice.id not in in_bar]
    expected = scene.expected if scene else ()
    answers = sorted((c for c in buttons if c.id in expected or _is_answer(c)), key=_is_last)
    lesser = [choice for choice in buttons if choice not in answers]
    if not (answers or (scene and scene.controls.html)):
        answers, lesser = lesser, []
    return Buttons(rows, lesser, answers, bar, _field(question, [*rows, *answers]))


def _is_answer(choice: Choice) -> bool:
    """The expected one, or a piece, a person or a value. The rest are other ways to go on."""
    return choice.main or (":" in choice.id and not choice.id.startswith("rule:"))


def _is_last(choice: Choice) -> bool:
    return choice.main and ":" not in choice.id


def _field(question: Question, choices: list[Choice]) -> Literal["open", "folded"] | None:
    typing = question.typing
    if typing is None or typing.kind == "notation":
        return None
    if typing.kind == "count":  # Its ready answers are a keypad in themselves.
        return "folded" if choices else "open"
    only_ready = all(isinstance(choice.value, Typed) for choice in choices)
    return "open" if only_ready or typing.kind == "lines" else "folded"
