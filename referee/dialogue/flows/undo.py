"""The undo and redo buttons. Each names the action that it affects, and affects no other."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from itertools import islice

from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow, Question, Section, confirm, live, note
from referee.dialogue.submit import send
from referee.language import mark, tr, trn
from referee.session.commands import REDO, REFEREE, UNDO, Rewind
from referee.session.entries import Organised, is_undo
from referee.session.game import AnyGame, Change
from referee.session.verdict import Verdict
from referee.wording.corrections import in_words, say_correction, say_rewind_target
from referee.wording.event import say_event_action, say_place
from referee.wording.verdicts import Remark, say_heading

_MAX_LISTED = 3
_SENTENCE_END = re.compile(r"(?<=\w{3})\. |(?<=\d)\. ")  # Not the stop after an initial or "Dr".
_VERBS = {"undo": mark("undo"), "redo": mark("redo")}
_LABELS = {"undo": mark("undo: {what}"), "redo": mark("redo: {what}")}
_TITLES = {"undo": mark("Take this back?"), "redo": mark("Redo this?")}
_DONE = {"undo": mark("Took back {what}."), "redo": mark("Redid {what}.")}


def undo_choice(person: Person) -> Choice:
    return _choice(person, UNDO)


def redo_choice(person: Person) -> Choice:
    return _choice(person, REDO)


def several_choice(
    person: Person, command: Rewind, changes: Sequence[Change], what: Callable[[], str]
) -> Choice:
    """One button that undoes or redoes these changes, which are in playing order."""
    way = command.way

    def rewind() -> Flow:
        if person.has_unseen_entries():
            person.mark_seen(stay=True)
            yield from confirm(tr(_TITLES[way]), tr(_VERBS[way]), [note(what())])
        for change in reversed(changes) if way == "undo" else changes:
            verdict = person.judge_rewind(command)
            # Stop if someone else has changed the game meanwhile.
            if not (verdict.ok and verdict.change is change):
                person.log.add(lambda: [note(tr("The session has changed."))])
                return
            if not (yield from send(person, command._replace(target=verdict.target))).ok:
                return
        person.log.add(lambda: [Remark("accepted", tr(_DONE[way], what=what()))])

    return Choice(way, tr(_LABELS[way], what=what()), rewind, short=tr(_VERBS[way]))


def _choice(person: Person, command: Rewind) -> Choice:
    """Make the undo or redo button. If refused it is hidden, but its key shows the refusal."""
    verdict, way = person.judge_rewind(command), command.way
    if not verdict.ok:
        return Choice(way, "", partial(send, person, command))
    what, evening, game = _short_description(person, verdict), person.session.evening, verdict.game
    if evening and game and game is not person.game and (table := evening.table_of(game.number)):
        what = tr("table {table}, {what}", table=table, what=what)
    label = tr(_LABELS[way], what=what)
    return Choice(way, label, partial(_rewind, person, command, verdict), short=tr(_VERBS[way]))


def _rewind(person: Person, command: Rewind, verdict: Verdict) -> Flow:
    command = command._replace(target=verdict.target)
    if _is_on_screen(person, verdict):
        yield from send(person, command)
    else:
        yield from _ask_first(person, command)


def _is_on_screen(person: Person, verdict: Verdict) -> bool:
    """Whether the undo or redo is about the last log line that the person saw."""
    if verdict.change is None or verdict.game is not person.game or person.has_unseen_entries():
        return False
    if person.role != REFEREE and not (person.last_verdict and person.last_verdict.steps):
        return False  # Players cannot redo, so they confirm any undo except of their own last tap.
    undo, change = is_undo(verdict.applied_entry.entry), verdict.change
    is_several = len(change.new) > 1 and not change.correction
    if undo and is_several and change.new[0].device != person.device:
        return False  # The line shows only the last of the actions that someone else recorded.
    return person.log.ends_with(change, undone=not undo)


@live
def _ask_first(person: Person, command: Rewind) -> Flow:
    person.mark_seen(stay=True)
    if (verdict := person.judge(command)).ok:
        title, texts = tr(_TITLES[command.way]), _full_description(person, verdict)
        if verdict.game and verdict.game is not person.game:
            # Use a page. Over the pairings, the question would seem to be about undoing them.
            page = [Section(_say_where(person, verdict.game), " ".join(texts))]
            ways = [Choice("confirm", tr(_VERBS[command.way]), main=True)]
            only = tr("Only the game of {players:and} changes.", players=verdict.game.players)
            yield Question(title, ways, [note(only)], page)
        else:
            yield from confirm(title, tr(_VERBS[command.way]), list(map(note, texts)))
    yield from send(person, command)


def _say_where(person: Person, game: AnyGame) -> str:
    evening = person.session.evening
    return (evening and say_place(evening, game)) or say_heading(game)


def _short_description(person: Person, verdict: Verdict) -> str:
    game, change = verdict.game, verdict.change
    if game and change and (change.correction or len(change.new) > 1):
        return say_rewind_target(game, verdict.applied_entry, in_words)
    sentence = _SENTENCE_END.split(_full_description(person, verdict)[-1])[0]
    return sentence.removesuffix(".")


def _full_description(person: Person, verdict: Verdict) -> list[str]:
    if isinstance(verdict.entry, Organised):
        return [next(say_event_action(verdict.entry.action))]
    game, change = verdict.game, verdict.change
    assert game is not None
    assert change is not None
    if change.correction:
        made = say_correction(game, change, in_words)
        return [tr("The correction: {what}", what=made)]
    moments = game.replay_steps(change.new, change.start, game.state_after(change.start))
    said = [person.log.narrate(game, moment) for moment in islice(moments, _MAX_LISTED)]
    if more := len(change.new) - len(said):
        said.append(trn("And {count} more action.", "And {count} more actions.", more))
    return said
