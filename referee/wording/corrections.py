"""What a correction, an undo or a redo changes, in words."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from referee.language import mark, notation_style, tr, trn
from referee.notation.export import step_line
from referee.notes import Note
from referee.session.differences import NumberedWarning, PlacedCorrection, later_index_pairs
from referee.session.entries import Step, is_undo
from referee.session.game import AnyGame, Change, ReplayedStep
from referee.session.session import AppliedEntry
from referee.wording.game import WORDINGS
from referee.wording.messages import say_finding

_MAX_DIFFERENCES = 20  # The log has the rest.

_MADE = {
    "amend": mark("Action {number} is now {new}, not {old}."),
    "strike": mark("Action {number}, {old}, is struck out."),
    "insert": mark("{new} is inserted as action {number}."),
}
_STANDING = {
    "amend": mark("Action {number} was amended from {old} to {new}."),
    "insert": mark("Action {number} was inserted as {new}."),
}
_GONE = {
    "amend": mark("{old} was amended to {new} {where}, and taken out later."),
    "strike": mark("{old} was struck out {where}."),
    "insert": mark("{new} was inserted {where}, and taken out later."),
}

# How a sentence names an action: `as_typed` for those who write notation, or else `in_words`.
Quote = Callable[[AnyGame, ReplayedStep], str]


def as_typed(game: AnyGame, moment: ReplayedStep) -> str:
    return f"`{step_line(game, moment.step, notation_style())}`"


def in_words(game: AnyGame, moment: ReplayedStep) -> str:
    return say_quoted(say_action(game, moment))


def say_quoted(sentence: str) -> str:
    return tr("“{text}”", text=sentence.removesuffix("."))


def say_action(game: AnyGame, moment: ReplayedStep) -> str:
    if isinstance(moment.step.action, Note):
        return tr("Note: {text}", text=moment.step.action.text)
    return WORDINGS[game.rules.kind].narrate(moment.step.action, moment.before, moment.after)


def say_correction(game: AnyGame, change: Change, quote: Quote) -> str:
    """Describe a correction at the time it is made."""
    assert change.correction is not None
    return _filled(game, change, quote, _MADE[change.correction], number=change.start + 1)


def say_past_correction(game: AnyGame, placed: PlacedCorrection) -> str:
    """Describe an earlier correction, using the current action numbers."""
    change, number, gone = placed
    assert change.correction is not None
    if not gone:
        return _filled(game, change, in_words, _STANDING[change.correction], number=number)
    where = tr("after action {number}", number=number) if number else tr("at the start")
    return _filled(game, change, in_words, _GONE[change.correction], where=where)


def _filled(game: AnyGame, change: Change, quote: Quote, template: str, **values: object) -> str:
    def first(steps: Sequence[Step[Any]], quote: Quote) -> str:
        moment = next(game.replay_steps(steps, change.start, change.state), None)
        return quote(game, moment) if moment else ""

    old, new = first(change.old, quote), first(change.new, quote)
    # The sentences are the same, so show the notation instead.
    if old == new and change.correction == "amend":
        old, new = first(change.old, as_typed), first(change.new, as_typed)
    text = tr(template, old=old, new=new, **values)
    if change.instead_of is None:
        return text
    olds = list(game.replay_steps(change.old, change.start, change.state))
    dropped = quote(game, olds[change.instead_of - 1 - change.start])
    return text + " " + tr("It takes the place of the later {old}.", old=dropped)


def say_rewound(game: AnyGame, happening: AppliedEntry, quote: Quote) -> str:
    """Describe an undo or a redo that has been made."""
    template = mark("Took back {what}.") if is_undo(happening.entry) else mark("Redid {what}.")
    return tr(template, what=say_rewind_target(game, happening, quote))


def say_rewind_target(game: AnyGame, happening: AppliedEntry, quote: Quote) -> str:
    """Name the target of an undo or a redo, as part of a sentence."""
    entry, change, before, after = happening
    assert change is not None
    number = change.start + 1
    if change.correction:
        return tr("the correction of action {number}", number=number)
    if len(change.new) > 1:
        return tr("actions {first} to {last}", first=number, last=change.start + len(change.new))
    states = (after, before) if is_undo(entry) else (before, after)
    action = quote(game, ReplayedStep(number, change.new[0], *states))
    return tr("action {number}, {action}", number=number, action=action)


def say_warned(game: AnyGame, warned: NumberedWarning) -> str:
    text = say_finding(warned.finding, game.rules.kind)
    if warned.number is None:
        return text
    return tr("Action {number}: {text}", number=warned.number, text=text)


def say_differences(game: AnyGame, change: Change, *, undo: bool = False) -> list[str]:
    """How many later actions come out differently, and then each of them."""
    differences = list(later_differences(game, change, undo=undo))
    if not differences:
        return []
    count = trn(
        "{count} later action comes out differently.",
        "{count} later actions come out differently.",
        len(differences),
    )
    lines = [
        tr("Action {number}: {new} Before: {old}", number=number, new=new, old=old)
        for number, old, new in differences[:_MAX_DIFFERENCES]
    ]
    if rest := differences[_MAX_DIFFERENCES:]:
        lines.append(tr("The log has the others, from action {number} on.", number=rest[0][0]))
    return [count, *lines]


def later_differences(
    game: AnyGame, change: Change, *, undo: bool = False
) -> Iterator[tuple[int, str, str]]:
    """Yield the number, old wording and new wording of each later action that has changed."""
    olds = list(game.replay_steps(change.old, change.start, change.state))
    news = list(game.replay_steps(change.new, change.start, change.state))
    for old, new in later_index_pairs(change):
        was, now = (news[new], olds[old]) if undo else (olds[old], news[new])
        before, after = _outcome(game, was), _outcome(game, now)
        if before != after:
            yield now.number, before, after


def _outcome(game: AnyGame, moment: ReplayedStep) -> str:
    text = say_action(game, moment)
    text += " " + tr("(unmeasured)") if moment.step.unmeasured else ""
    return text + " " + tr("(overruled)") if moment.step.overruled else text
