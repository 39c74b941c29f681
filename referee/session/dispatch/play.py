"""Judges actions and corrections by their game's rules, and makes steps of them."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any

from referee.session import entries
from referee.session.commands import Correct, Origin, Play, PlayAll
from referee.session.entries import Step
from referee.session.game import AnyGame, Change
from referee.session.verdict import Verdict
from scenarios.game import Correction, Finding, Judgement, Refused, hard_refusal


def judge_play(game: AnyGame, command: Play, now: datetime, origin: Origin) -> Verdict:
    step = _judged_step(game, game.state, command, origin)
    if isinstance(step, Verdict):
        return step
    entry = entries.Played(now, game.number, step)
    return Verdict(command, game, entry, change=game.change_by(entry), before=game.state)


def judge_play_all(game: AnyGame, command: PlayAll, now: datetime, origin: Origin) -> Verdict:
    if not command.plays:
        raise Refused(hard_refusal("history.empty", "plays"))
    state, steps = game.state, []
    for index, play in enumerate(command.plays):
        step = _judged_step(game, state, play, origin)
        if isinstance(step, Verdict):
            return replace(step, command=command, refused_at=index)
        steps.append(step)
        state = game.rules.apply(state, step.action)
    entry = entries.PlayedAll(now, game.number, tuple(steps))
    change = game.change_by(entry)
    return Verdict(command, game, entry, change=change, before=game.state, after=state)


def judge_correction(game: AnyGame, command: Correct, now: datetime, origin: Origin) -> Verdict:
    later = _later_steps(game, command)
    state, steps = game.state_after(command.number - 1), []
    meant = game.rules.propagate_correction(
        state,
        Correction(
            old=None if command.kind == "insert" else game.steps[command.number - 1].action,
            new=command.play.action if command.play else None,
            later=tuple(step.action for step in later.values()),
        ),
    )
    if command.play:
        play = command.play._replace(action=meant.new)
        step = _judged_step(game, state, play, origin, meant.later)
        if isinstance(step, Verdict):
            return replace(step, command=command)
        steps.append(step)
        state = game.rules.apply(state, step.action)
    for (number, old), action in zip(later.items(), meant.later, strict=True):
        judgement = game.rules.judge(state, meant.adjust_action(state, action), ())
        if old.reason:
            judgement = judgement.refuse_likely_mistakes(old.waived)
        if conflicts := _unwaived_refusals(judgement, old.waived):
            refusal = hard_refusal("history.conflict", number=number)
            named = Change(number - 1, (old,), (), state=game.state_after(number - 1))
            return Verdict(command, game, refusals=(refusal,), conflicts=conflicts, change=named)
        steps.append(_step(judgement, old.reason, old.waived, old.device))
        state = game.rules.apply(state, judgement.decided)
    entry = entries.Corrected(
        now, game.number, command.kind, command.number, tuple(steps), command.instead_of
    )
    change = game.change_by(entry)
    return Verdict(command, game, entry, change=change, before=game.state, after=state)


def _later_steps(game: AnyGame, command: Correct) -> dict[int, Step[Any]]:
    """The steps that will follow the correction, keyed by their current numbers."""
    last = len(game.steps)
    if not 1 <= command.number <= last:
        raise Refused(
            hard_refusal("history.range", "" if last else "none", number=command.number, last=last)
        )
    first = command.number if command.kind == "insert" else command.number + 1
    later = dict(enumerate(game.steps[first - 1 :], first))
    if command.instead_of is not None and later.pop(command.instead_of, None) is None:
        raise Refused(
            hard_refusal(
                "history.range", "later", number=command.instead_of, first=first, last=last
            )
        )
    return later


def _judged_step(
    game: AnyGame, state: Any, play: Play, origin: Origin, later: Sequence[Any] = ()
) -> Step[Any] | Verdict:
    """The step that the action makes, or the verdict that refuses it."""
    judgement = game.rules.judge(state, play.action, later)
    if play.reason or not origin.from_file:
        judgement = judgement.refuse_likely_mistakes()
    waived = tuple(dict.fromkeys(found.rule for found in judgement.refusals if play.reason))
    if _unwaived_refusals(judgement, waived):
        return Verdict(play, game, refusals=judgement.refusals, before=state)
    return _step(judgement, play.reason if waived else None, waived, origin.device)


def _unwaived_refusals(judgement: Judgement[Any], waived: Sequence[str]) -> tuple[Finding, ...]:
    return tuple(
        found for found in judgement.refusals if not found.overrulable or found.rule not in waived
    )


def _step(
    judgement: Judgement[Any], reason: str | None, waived: tuple[str, ...], device: str
) -> Step[Any]:
    decided, warnings = judgement.decided, judgement.warnings + judgement.if_overruled()
    return Step(decided, warnings, judgement.unmeasured, judgement.refusals, reason, waived, device)
