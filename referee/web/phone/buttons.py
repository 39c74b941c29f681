"""Where each of a question's choices goes. The likeliest answers are nearest to the thumb."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple

from geometry.discs import Point
from referee.dialogue.answers import inches_per_unit
from referee.dialogue.questions import ARROW_STEPS, Choice, Question, Typed
from referee.language import display, mark, tr
from referee.web.phone.scene import Scene

# The choices that go in the bottom bar, from left to right.
_IN_BAR = (
    "cancel", "undo", "redo", "call", "call-off", "log", "rules", "next-game", "tables", "menu",
)  # fmt: skip
_ALWAYS_SHOWN = "undo", "redo"  # Shown even when disabled, so that their neighbours do not move.
_ABOUT_VERDICT = "offer", "ruling"
_MAX_IN_BAR = 5
_CHARS_PER_ROW = 34  # Letters in a row of buttons on the narrowest phone.
_MAX_COLUMNS = 5
_MAX_SECONDARY = 3  # With more secondary choices than this, the minor ones go behind "more".
_STEPS = {"in": 1 / 4, "cm": 1 / 2}
_ARROWS = {
    "toward:w": ("←", mark("west")),
    "toward:n": ("↑", mark("north")),
    "toward:s": ("↓", mark("south")),
    "toward:e": ("→", mark("east")),
}


class Grid(NamedTuple):
    """Buttons of one kind, in even rows."""

    kind: str
    choices: Sequence[Choice]

    @property
    def columns(self) -> int:
        """The number of columns: as many as the labels allow, reduced to keep the rows even."""
        if len(self.choices) <= _MAX_SECONDARY:
            return len(self.choices)
        longest = max(len(choice.label) for choice in self.choices)
        most = min(max(_CHARS_PER_ROW // (longest + 2), 2), _MAX_COLUMNS)
        return ceil(len(self.choices) / ceil(len(self.choices) / most))


def option_columns(options: Sequence[Choice]) -> int:
    """A form's options are in smaller type, so a few short ones can share a row."""
    fit = sum(len(option.label) + 2 for option in options) <= _CHARS_PER_ROW
    return len(options) if fit else Grid("", options).columns


class Buttons(NamedTuple):
    rows: list[Choice]  # The choices that are shown as rows of a list.
    minor: list[Grid]  # Shown on request.
    lesser: list[Grid]
    answers: list[Grid]
    bar: list[Choice]
    field: Literal["open", "folded"] | None  # The text field. A button opens a folded one.
    one_row: bool = False


def arrange(question: Question, scene: Scene | None) -> Buttons:
    offered = [choice for choice in question.choices if choice.label or choice.id in _ALWAYS_SHOWN]
    if question.typing and question.typing.kind == "length":
        # Beside the keypad, a preset length would look like a key but be recorded at once.
        offered = [choice for choice in offered if not isinstance(choice.value, Typed)]
    rows = [choice for choice in offered if choice.listed]
    drawn = {*scene.picture.choice_ids, *scene.controls.choice_ids} if scene else set()
    others = [choice for choice in offered if not choice.listed and choice.id not in drawn]
    # With no question open, `cancel` is an ordinary button, such as Blam!'s "cancel the preview".
    # So is `call-off`, in the question that confirms it.
    ordinary = "cancel" if question.choice("menu") else "call-off"
    in_bar = [id for id in _IN_BAR if id != ordinary]
    bar = [choice for id in in_bar for choice in others if choice.id == id]
    # The bar has no room for both, and "Tables" leads to every game anyway.
    if question.choice("tables"):
        bar = [choice for choice in bar if choice.id != "next-game"]
    if len(bar) > _MAX_IN_BAR:  # The rules are in the menu too.
        bar = [choice for choice in bar if choice.id != "rules"]
    buttons = [choice for choice in others if choice.id not in in_bar]
    expected = scene.expected if scene and question.state is None else ()
    answers = [it for it in buttons if (it.id in expected and not it.minor) or _is_answer(it)]
    lesser = [choice for choice in buttons if choice not in answers]
    is_idle = bool(scene and question.choice("menu"))
    minor = [each for each in lesser if each.minor and (is_idle or len(lesser) > _MAX_SECONDARY)]
    lesser = [choice for choice in lesser if choice not in minor]
    field = _text_field_state(question, [*rows, *(answers or lesser)])
    # Between actions the picture needs the room, so a few buttons share one row. Those about
    # the last verdict go above it, so that the row never changes under the thumb.
    verdict_choices = [choice for choice in lesser if choice.id in _ABOUT_VERDICT]
    steady = [choice for choice in lesser + answers if choice not in verdict_choices]
    is_few = len(steady) <= _MAX_SECONDARY and not any(each.main for each in answers)
    if scene and is_idle and (scene.controls.html or (is_few and not scene.links)):
        return Buttons(
            rows, _one_grid(minor), _one_grid(verdict_choices), _one_grid(steady), bar, field, True
        )
    if not (answers or minor):
        answers, lesser = lesser, []
    return Buttons(rows, _one_grid(minor), _one_grid(lesser), _by_kind(answers), bar, field)


def _one_grid(choices: Sequence[Choice]) -> list[Grid]:
    return [Grid("", choices)] if choices else []


def _by_kind(choices: Sequence[Choice]) -> list[Grid]:
    """A grid for each kind of choice. The main action has the last row to itself."""
    kinds = [_kind(choice) for choice in choices]
    ordered = sorted(choices, key=lambda each: (_kind(each) == "main", kinds.index(_kind(each))))
    return [Grid(kind, _in_order(list(own))) for kind, own in groupby(ordered, _kind)]


def _in_order(choices: list[Choice]) -> list[Choice]:
    """Sort preset numbers. They come with the default first, but read better in rising order."""
    are_numbers = all(choice.label.isdecimal() for choice in choices)
    return sorted(choices, key=lambda choice: int(choice.label)) if are_numbers else choices


def _kind(choice: Choice) -> str:
    kind, is_named, _ = choice.id.partition(":")
    return kind if is_named else "main" if choice.main else ""


def _is_answer(choice: Choice) -> bool:
    """Whether the choice is the main one, or is a piece, a person or a value."""
    return choice.main or (":" in choice.id and not choice.id.startswith("rule:"))


def _text_field_state(
    question: Question, choices: list[Choice]
) -> Literal["open", "folded"] | None:
    typing = question.typing
    if typing is None or typing.kind == "notation":
        return None
    if typing.kind == "count":  # The preset numbers already serve as a keypad.
        return "folded" if choices else "open"
    only_presets = all(isinstance(choice.value, Typed) for choice in choices)
    return "open" if only_presets or typing.kind == "lines" else "folded"


class Nudge(NamedTuple):
    """An arrow that moves the pointer by one small step, since a finger is not precise."""

    arrow: str
    name: str
    to: Point
    choice: str  # If not empty, the arrow takes this choice instead of moving to `to`.


def point_step() -> float:
    return _STEPS[display().unit] * inches_per_unit()


def nudges(question: Question) -> list[Nudge]:
    if (pointer := question.pointer) is None:
        return []
    step = point_step()
    return [
        Nudge(
            arrow,
            tr(name),
            pointer.moved(*ARROW_STEPS[way], step),
            way if question.choice(way) else "",
        )
        for way, (arrow, name) in _ARROWS.items()
    ]
