"""Decides a command against a session, and changes nothing."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from typing import Any, assert_never

from referee.registry import GAMES
from referee.session import commands, entries
from referee.session.commands import Command
from referee.session.entries import Step
from referee.session.game import AnyGame, Change
from referee.session.session import Session
from referee.session.verdict import Verdict
from scenarios.game import Finding, Judgement, Options, Refused, firm
from scenarios.names import find, player_named

MAX_ACTIONS = 250_000
DIE_FACES = 6


def verdict_on(
    session: Session, command: Command, *, now: datetime, scenario: Options, die: Callable[[], int]
) -> Verdict:
    game = session.current
    try:
        if session.size >= MAX_ACTIONS:
            raise Refused(firm("game.limit", most=MAX_ACTIONS))
        if isinstance(command, commands.Begin):
            return Verdict(command, None, _began(session, command, now, scenario))
        if isinstance(command, commands.GoTo):
            return _resumed(session, command, now)
        if game is None:
            if isinstance(command, commands.Rewind):
                raise Refused(firm("history.empty", command.way))
            raise Refused(firm("game.none"))
        match command:
            case commands.Play():
                return _played(game, command, now)
            case commands.Correct():
                return _corrected(game, command, now)
            case commands.Rewind():
                return _rewound(game, command, now)
            case commands.Roll():
                return Verdict(command, game, _rolled(game, command, now, die))
            case commands.SetClock():
                return Verdict(command, game, _clock_set(game, command, now))
        assert_never(command)
    except Refused as refused:
        return Verdict(command, game, refusals=(refused.finding,))


def _began(
    session: Session, command: commands.Begin, now: datetime, scenario: Options
) -> entries.Began:
    rules, players = GAMES[command.kind], command.players
    if len(players) not in rules.seats:
        least, most = rules.seats[0], rules.seats[-1]
        case = "exactly" if least == most else ""
        raise Refused(firm("game.players", case, given=len(players), least=least, most=most))
    for seat, player in enumerate(players):
        if find(player, players[:seat]):
            raise Refused(firm("name.taken", "player", name=player))
    options = rules.options(command.variants, scenario)
    return entries.Began(now, len(session.games) + 1, rules.kind, players, options)


def _resumed(session: Session, command: commands.GoTo, now: datetime) -> Verdict:
    if not session.games:
        raise Refused(firm("name.unknown", "no-game"))
    nearest = min(max(command.game, 1), len(session.games))
    if nearest != command.game:
        raise Refused(firm("name.unknown", "game", number=command.game, nearest=nearest))
    return Verdict(command, session.games[nearest - 1], entries.Resumed(now, nearest))


def _standing_refusals(judgement: Judgement[Any], waived: Sequence[str]) -> tuple[Finding, ...]:
    return tuple(found for found in judgement.refusals if found.firm or found.rule not in waived)


def _judged_step(
    game: AnyGame, state: Any, play: commands.Play, later: Sequence[Step[Any]] = ()
) -> Step[Any] | Verdict:
    """The step that the action makes, or the verdict that refuses it."""
    judgement = game.rules.judge(state, play.action, [step.action for step in later])
    waived = tuple(dict.fromkeys(found.rule for found in judgement.refusals if play.reason))
    if _standing_refusals(judgement, waived):
        return Verdict(play, game, refusals=judgement.refusals, before=state)
    return _step(judgement, play.reason if waived else None, waived)


def _step(judgement: Judgement[Any], reason: str | None, waived: tuple[str, ...]) -> Step[Any]:
    decided, warnings = judgement.decided, judgement.warnings
    return Step(decided, warnings, judgement.unmeasured, judgement.refusals, reason, waived)


def _played(game: AnyGame, command: commands.Play, now: datetime) -> Verdict:
    step = _judged_step(game, game.state, command)
    if isinstance(step, Verdict):
        return step
    entry, change = entries.Played(now, game.number, step), Change(len(game.steps), (), (step,))
    return Verdict(command, game, entry, change=change, before=game.state)


def _corrected(game: AnyGame, command: commands.Correct, now: datetime) -> Verdict:
    if not 1 <= command.number <= len(game.steps):
        case = "" if game.steps else "none"
        raise Refused(firm("history.range", case, number=command.number, last=len(game.steps)))
    start = command.number - 1
    first_later = start if command.kind == "insert" else start + 1
    state, later = game.state_after(start), game.steps[first_later:]
    steps = []
    if command.play:
        step = _judged_step(game, state, command.play, later)
        if isinstance(step, Verdict):
            return replace(step, command=command)
        steps.append(step)
        state = game.rules.apply(state, step.action)
    for number, old in enumerate(later, first_later + 1):
        judgement = game.rules.judge(state, old.action, ())
        if conflicts := _standing_refusals(judgement, old.waived):
            refusal = firm("history.conflict", number=number)
            named = Change(number - 1, (old,), ())
            return Verdict(command, game, refusals=(refusal,), conflicts=conflicts, change=named)
        steps.append(_step(judgement, old.reason, old.waived))
        state = game.rules.apply(state, judgement.decided)
    entry = entries.Corrected(now, game.number, command.kind, command.number, tuple(steps))
    change = Change(start, tuple(game.steps[start:]), entry.steps, command.kind)
    return Verdict(command, game, entry, change=change, before=game.state, after=state)


def _rewound(game: AnyGame, command: commands.Rewind, now: datetime) -> Verdict:
    changes = game.done if command.way == "undo" else game.undone
    if not changes:
        raise Refused(firm("history.empty", command.way))
    entry = entries.Rewound(now, game.number, command.way)
    return Verdict(command, game, entry, change=changes[-1], before=game.state)


def _rolled(
    game: AnyGame, command: commands.Roll, now: datetime, die: Callable[[], int]
) -> entries.Rolled:
    dice = command.dice
    while not dice or dice.count(max(dice)) > 1:
        if command.dice:
            raise Refused(firm("game.dice"))
        dice = tuple(die() for _ in game.players)
    return entries.Rolled(now, game.number, command.purpose, dice, bool(command.dice))


def _clock_set(game: AnyGame, command: commands.SetClock, now: datetime) -> entries.ClockSet:
    players, player = game.players, None
    if command.control == "switch":
        if game.clock.allowance is None:
            raise Refused(firm("game.clock"))
        following = players.index(game.clock.on_move) + 1 if game.clock.on_move else 0
        player = player_named(command.player or players[following % len(players)], players)
    return entries.ClockSet(now, game.number, command.control, command.minutes, player)
