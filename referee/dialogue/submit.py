"""Takes a command to the session, and asks about a likely slip, a stale view or a failed save."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from referee.dialogue.answers import read_reason
from referee.dialogue.comparisons import compare_correction
from referee.dialogue.person import Person
from referee.dialogue.questions import (
    Asking,
    Choice,
    Flow,
    Question,
    TextInput,
    back,
    confirm,
    live,
    note,
    type_in,
)
from referee.files import home
from referee.files.names import read_path
from referee.files.problem import FileProblem
from referee.language import tr
from referee.session.commands import REFEREE, Command, Correct, Organise, Play, PlayAll, Rewind
from referee.session.dispatch.staleness import pinned
from referee.session.entries import Rewound, own_steps
from referee.session.verdict import Verdict
from referee.wording.messages import say_finding
from referee.wording.problems import say_file_problem
from referee.wording.verdicts import Remark, say_progress
from scenarios.event.actions import Join, Open
from scenarios.names import find, loose_form

_MAX_MISSED = 3  # How many missed remarks follow "Meanwhile". The log has the rest.
# These warnings need confirming on a screen. In a file, the action is simply accepted.
_LIKELY_MISTAKES = "result.doubt", "take.nobody"


def send(person: Person, command: Command) -> Asking[Verdict]:
    """Submit the command, asking again until it is either saved or refused."""
    while True:
        try:
            verdict = person.submit(command)
        except FileProblem as problem:
            yield from _not_saved(person, problem)
            continue
        if not verdict.stale:
            break
        if not (yield from _confirm_after_change(person, command)):
            break
    if verdict.can_be_overruled and person.role == REFEREE:
        person.offer_follow_up(tr("overrule"), partial(_overrule, person, verdict))
    return verdict


def correct(person: Person, command: Correct) -> Asking[Verdict]:
    """Show what the correction changes, and make it once that is confirmed."""
    return _confirm_correction(person, _pinned(person, command))


def _pinned(person: Person, command: Correct) -> Correct:
    return pinned(person.last_game, command) if person.last_game else command


@live
def _confirm_correction(person: Person, command: Correct) -> Asking[Verdict]:
    person.mark_seen(stay=True)
    if (verdict := person.judge(command)).ok:
        rows, remarks = compare_correction(verdict)
        ways = [Choice("confirm", tr("correct"), main=True)]
        yield Question(tr("Correct it?"), ways, remarks, comparison=rows)
    return (yield from send(person, command))


def ask_reason() -> Asking[str]:
    offers = [tr("both players agreed"), tr("the referee's decision")]
    return type_in(tr("Reason for overruling"), read_reason, offers)


def save_elsewhere(person: Person) -> Flow:
    stem = person.stored.path.stem if person.stored.path else "session"
    folders = (home.folder("sessions"), Path.home(), Path.cwd())
    offers = [str(home.unused_path(f, stem, home.SESSION_SUFFIX)) for f in folders if f.is_dir()]
    detail: list[Remark] = []
    while True:
        try:
            path = yield from type_in(tr("Save as"), read_path, offers, TextInput("path"), detail)
            person.stored.save_as(path)
            break
        except FileProblem as problem:
            detail = [Remark("refused", say_file_problem(problem))]
    person.follow_up = person.file_problem = None
    person.front_end.file_changed()
    person.tell(tr("The session is now kept in {path}.", path=str(path)))


def report_file_problem(person: Person, problem: FileProblem, text: str) -> None:
    """Report that the file cannot be used. Only the laptop is told its path or can move it."""
    person.file_problem, person.last_verdict = problem, None
    if person.front_end.on_laptop:
        person.tell(f"{text} {say_file_problem(problem)}".lstrip(), "refused")
        person.offer_follow_up(tr("save elsewhere"), partial(save_elsewhere, person))
    else:
        why = tr("The laptop cannot use the session file.")
        person.tell(f"{text} {why}".lstrip(), "refused")


def _not_saved(person: Person, problem: FileProblem) -> Flow:
    report_file_problem(person, problem, tr("Not saved."))
    choices = [Choice("retry", tr("try again"), main=True), *filter(None, [person.follow_up])]
    # Typed text also retries, so that a stray key cannot drop the action.
    answer = yield Question(tr("Not saved"), choices, typing=TextInput())
    if callable(answer):
        yield from answer()


def _confirm_after_change(person: Person, command: Command) -> Asking[bool]:
    is_done = _was_done_meanwhile(person, command)
    missed = person.log.missed(person.revision, person.last_game)[-_MAX_MISSED:]
    person.mark_seen(stay=True)
    if not person.judge(command).ok:
        return True  # Send it again anyway, so that the refusal is shown.
    what = " ".join(remark.text for remark in missed) or tr("The session has changed.")
    meanwhile = tr("Meanwhile: {what}", what=what)
    first, *rest = person.preview(command)
    now = note(tr("It would now be: {what}", what=first.text))
    detail = [Remark("warning", meanwhile), now, *rest]
    if not is_done:
        yield from confirm(tr("Not recorded. Do it all the same?"), tr("record it"), detail)
        return True
    ways = [
        Choice("enough", tr("once is enough"), False, main=True),
        Choice("once-more", tr("do it again"), True),
    ]
    return bool((yield Question(tr("Someone else has just done that."), ways, detail)))


def _was_done_meanwhile(person: Person, command: Command) -> bool:
    """Whether someone else has just done the same, as when both players end the round."""
    game = person.last_game
    unseen = person.session.since(person.revision, game.number) if game else []
    if isinstance(command, Rewind):
        return any(isinstance(entry, Rewound) and entry.way == command.way for entry in unseen)
    plays = command.plays if isinstance(command, PlayAll) else [command]
    done = [step.action for entry in unseen for step in own_steps(entry)]
    return any(isinstance(play, Play) and play.action in done for play in plays)


def _overrule(person: Person, refused: Verdict) -> Asking[Verdict]:
    if isinstance(refused.command, Correct):  # The game may move on while the reason is typed.
        refused = replace(refused, command=_pinned(person, refused.command))
    command = refused.overruled((yield from ask_reason()))
    if isinstance(command, Correct):
        return (yield from correct(person, command))
    return (yield from send(person, command))


def confirm_if_doubtful(person: Person, command: Command) -> Asking[bool]:
    """Ask for confirmation if the command is legal but probably a mistake."""
    if not person.would_accept(command):
        return True  # Send it anyway, so that the refusal is shown.
    detail = _doubts_in_game(person.judge(command)) or _lookalike_players(person, command)
    if not detail:
        return True
    # The default is no, so that a stray Enter records nothing.
    ways = [Choice("record-it", tr("record it"), True), back(tr("leave it"))._replace(main=True)]
    if (yield Question(tr("Record it all the same?"), ways, detail)):
        return True
    person.tell(tr("It was not recorded."), "warning")
    return False


def _doubts_in_game(verdict: Verdict) -> list[Remark]:
    warnings = [found for step in verdict.steps for found in step.warnings]
    doubts = [found for found in warnings if found.rule in _LIKELY_MISTAKES]
    if verdict.game is None or not doubts:
        return []
    return [
        note(tr("The game now: {progress}", progress=say_progress(verdict.game))),
        *(Remark("warning", say_finding(found, verdict.game.rules.kind)) for found in doubts),
    ]


def _lookalike_players(person: Person, command: Command) -> list[Remark]:
    """Warn of each new player whose name may be another spelling of an earlier one."""
    match command:
        case Organise(Join(name)):
            names: Sequence[str] = [name]
        case Organise(Open(names)):
            pass
        case _:
            return []
    known, doubts = list(person.session.entrants), []
    for name in names:
        other = next((each for each in known if loose_form(each) == loose_form(name)), None)
        if other and not find(name, known):
            text = tr("{name} would be a second player, beside {other}.", name=name, other=other)
            doubts.append(Remark("warning", text))
        known.append(name)
    return doubts
