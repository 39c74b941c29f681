"""What a correction, an undo or a redo changes, in words."""

from collections.abc import Iterator
from typing import Any

from referee.language import mark, notation_style, tr, trn
from referee.notation.writing import step_line
from referee.session.differences import Placed, Warned, later_places
from referee.session.entries import Step
from referee.session.game import AnyGame, Change, Moment
from referee.wording.game import WORDINGS
from referee.wording.messages import say_finding

_MOST_DIFFERENCES = 20  # The log has the rest.

_MADE = {
    "amend": mark("Action {number} is now `{new}`, not `{old}`."),
    "strike": mark("Action {number}, `{old}`, is struck out."),
    "insert": mark("`{new}` is inserted as action {number}."),
}
_STANDING = {
    "amend": mark("Action {number} was amended from `{old}` to `{new}`."),
    "insert": mark("Action {number} was inserted as `{new}`."),
}
_GONE = {
    "amend": mark("`{old}` was amended to `{new}` {where}, and taken out later."),
    "strike": mark("`{old}` was struck out {where}."),
    "insert": mark("`{new}` was inserted {where}, and taken out later."),
}


def as_typed(game: AnyGame, step: Step[Any]) -> str:
    return step_line(game, step, notation_style())


def say_action(game: AnyGame, moment: Moment) -> str:
    text = WORDINGS[game.rules.kind].narrate(moment.step.action, moment.before, moment.after)
    return text + " " + tr("(unmeasured)") if moment.step.unmeasured else text


def say_correction(game: AnyGame, change: Change) -> str:
    """A correction as it is made."""
    assert change.correction is not None
    return _filled(game, change, _MADE[change.correction], number=change.start + 1)


def say_placed(game: AnyGame, placed: Placed) -> str:
    """An earlier correction, by the numbers that the actions have now."""
    change, number, gone = placed
    assert change.correction is not None
    if not gone:
        return _filled(game, change, _STANDING[change.correction], number=number)
    where = tr("after action {number}", number=number) if number else tr("at the start")
    return _filled(game, change, _GONE[change.correction], where=where)


def _filled(game: AnyGame, change: Change, template: str, **values: object) -> str:
    old, new = (as_typed(game, steps[0]) if steps else "" for steps in (change.old, change.new))
    text = tr(template, old=old, new=new, **values)
    if change.instead_of is None:
        return text
    dropped = as_typed(game, change.old[change.instead_of - 1 - change.start])
    return text + " " + tr("It takes the place of the later `{old}`.", old=dropped)


def say_rewound(game: AnyGame, change: Change, *, undo: bool) -> str:
    number = change.start + 1
    if change.correction:
        undone = mark("Took back the correction of action {number}.")
        template = undone if undo else mark("Redid the correction of action {number}.")
        return tr(template, number=number)
    if len(change.new) > 1:
        undone = mark("Took back actions {first} to {last}.")
        template = undone if undo else mark("Redid actions {first} to {last}.")
        return tr(template, first=number, last=change.start + len(change.new))
    undone = mark("Took back action {number}, `{action}`.")
    template = undone if undo else mark("Redid action {number}, `{action}`.")
    return tr(template, number=number, action=as_typed(game, change.new[0]))


def say_to_rewind(game: AnyGame, change: Change) -> str:
    """What an undo or a redo is about, before it is made."""
    number = change.start + 1
    if change.correction:
        return tr("The correction of action {number}.", number=number)
    if len(change.new) > 1:
        return tr("Actions {first} to {last}.", first=number, last=change.start + len(change.new))
    return tr("Action {number}, `{action}`.", number=number, action=as_typed(game, change.new[0]))


def say_warned(game: AnyGame, warned: Warned) -> str:
    text = say_finding(warned.finding, game.rules.kind)
    if warned.number is None:
        return text
    return tr("Action {number}: {text}", number=warned.number, text=text)


def say_differences(game: AnyGame, change: Change, *, undo: bool = False) -> list[str]:
    """How many later actions come out differently, and then each of them."""
    differences = list(_differences(game, change, undo))
    if not differences:
        return []
    count = trn(
        "{count} later action comes out differently.",
        "{count} later actions come out differently.",
        len(differences),
    )
    lines = [
        tr("Action {number}: {new} Before: {old}", number=number, new=new, old=old)
        for number, old, new in differences[:_MOST_DIFFERENCES]
    ]
    if rest := differences[_MOST_DIFFERENCES:]:
        lines.append(tr("The log has the others, from action {number} on.", number=rest[0][0]))
    return [count, *lines]


def _differences(game: AnyGame, change: Change, undo: bool) -> Iterator[tuple[int, str, str]]:
    olds = list(game.moments_of(change.old, change.start, change.state))
    news = list(game.moments_of(change.new, change.start, change.state))
    for old, new in later_places(change):
        was, now = (news[new], olds[old]) if undo else (olds[old], news[new])
        before, after = _outcome(game, was), _outcome(game, now)
        if before != after:
            yield now.number, before, after


def _outcome(game: AnyGame, moment: Moment) -> str:
    text = say_action(game, moment)
    return text + " " + tr("(overruled)") if moment.step.overruled else text
