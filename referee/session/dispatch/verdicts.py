"""The verdict on any command. The other modules here each decide one kind."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import assert_never

from referee import catalogue
from referee.catalogue import GAMES
from referee.session import commands, entries
from referee.session.commands import LOCAL_ORIGIN, Command, Origin
from referee.session.dispatch import clocks, play, staleness
from referee.session.dispatch.event import event_verdict, normalise_command
from referee.session.dispatch.two_games import two_games_warnings
from referee.session.game import AnyGame
from referee.session.session import Session
from referee.session.verdict import Verdict
from scenarios.game import Options, Refused, hard_refusal
from scenarios.names import find

MAX_ACTIONS = 250_000
DIE_FACES = 6


def verdict_on(
    session: Session,
    command: Command,
    origin: Origin = LOCAL_ORIGIN,
    *,
    now: datetime,
    scenario: Options,
    die: Callable[[], int],
) -> Verdict:
    if origin.request in session.requests:
        return _repeated(session, command, session.requests[origin.request])
    game = None
    try:
        if session.size >= MAX_ACTIONS:
            raise Refused(hard_refusal("game.limit", most=MAX_ACTIONS))
        unpaired = staleness.was_unpaired(session, origin)
        command, origin = normalise_command(session, command, origin)
        if unpaired and isinstance(command, commands.InGame):
            raise Refused(hard_refusal("history.stale", "unpaired"))
        staleness.check_standings(session, command, origin)
        if verdict := event_verdict(session, command, origin, now, scenario):
            staleness.check_target(verdict)
            return _with_origin(verdict, origin)
        assert not isinstance(command, commands.Organise)
        game = session.current if origin.game is None else _game_numbered(session, origin.game)
        if isinstance(command, commands.Begin):
            began = _began(session, command, now, scenario)
            elsewhere = two_games_warnings(session, GAMES[began.rules], began.players)
            verdict = Verdict(command, None, began, doubts=(*command.doubts, *elsewhere))
        elif isinstance(command, commands.GoTo):
            wanted = _game_numbered(session, command.game)
            verdict = Verdict(command, wanted, entries.Resumed(now, wanted.number))
        elif game:
            verdict = _judge_unless_stale(session, game, command, origin, now, die)
            staleness.check_target(verdict)
            verdict = _warned_if_reopened(session, game, verdict)
        elif isinstance(command, commands.Rewind):
            raise Refused(hard_refusal("history.empty", command.way))
        else:
            raise Refused(hard_refusal("game.none", "event" if session.evening else ""))
    except Refused as refused:
        return Verdict(command, game, refusals=(refused.finding,))
    return _with_origin(verdict, origin)


def _repeated(session: Session, command: Command, revision: int) -> Verdict:
    entry = session.entries[revision - 1]
    if isinstance(entry, entries.Organised):
        return Verdict(command, None, entry, repeated=True)
    if session.latest_evening and revision < session.latest_evening.removed_at.get(entry.game, 0):
        return Verdict(command, refusals=(hard_refusal("history.stale"),))
    game = session.games[entry.game - 1]
    entry, change, before, after = next(session.applied_since(revision - 1, game.number))
    return Verdict(command, game, entry, change=change, before=before, after=after, repeated=True)


def _with_origin(verdict: Verdict, origin: Origin) -> Verdict:
    if verdict.entry is None or not (origin.device or origin.request):
        return verdict
    entry = replace(verdict.entry, device=origin.device, request=origin.request)
    return replace(verdict, entry=entry)


def _judge_unless_stale(
    session: Session,
    game: AnyGame,
    command: commands.InGame,
    origin: Origin,
    now: datetime,
    die: Callable[[], int],
) -> Verdict:
    unseen = [] if origin.revision is None else session.since(origin.revision, game.number)
    if not (unseen and staleness.is_stale(game, command, unseen)):
        return _judge_in_game(game, command, origin, now, die)
    if isinstance(command, commands.Play | commands.PlayAll):
        # Prefer a specific refusal: "that stone is gone" says more than "the game has changed".
        verdict = _judge_in_game(game, command, origin, now, die)
        if not verdict.ok:
            return verdict
    raise Refused(hard_refusal("history.stale"))


def _warned_if_reopened(session: Session, game: AnyGame, verdict: Verdict) -> Verdict:
    if verdict.entry is None or not game.standing.result:
        return verdict
    if game.rules.standing(game.state_with(verdict.entry)).result:
        return verdict
    return replace(
        verdict, doubts=two_games_warnings(session, game.rules, game.players, game.number)
    )


def _judge_in_game(
    game: AnyGame, command: commands.InGame, origin: Origin, now: datetime, die: Callable[[], int]
) -> Verdict:
    match command:
        case commands.Play():
            return play.judge_play(game, command, now, origin)
        case commands.PlayAll():
            return play.judge_play_all(game, command, now, origin)
        case commands.Correct():
            return play.judge_correction(game, staleness.renumbered(game, command), now, origin)
        case commands.Rewind():
            return _judge_rewind(game, command, now)
        case commands.Roll():
            return Verdict(command, game, _rolled(game, command, now, die))
        case commands.SetClock():
            return Verdict(command, game, clocks.clock_set(game, command, now))
    assert_never(command)


def _began(
    session: Session, command: commands.Begin, now: datetime, scenario: Options
) -> entries.Began:
    if command.scenario:
        spelled_out = command.options and catalogue.ScenarioOption.of(command.options)
        offer = spelled_out or catalogue.look_up(command.scenario, scenario)
        command = command._replace(kind=offer.kind, options=offer.options)
    rules, players = GAMES[command.kind], command.players
    if len(players) not in rules.seats:
        least, most = rules.seats[0], rules.seats[-1]
        case = "exactly" if least == most else ""
        raise Refused(
            hard_refusal("game.players", case, given=len(players), least=least, most=most)
        )
    for seat, player in enumerate(players):
        if find(player, players[:seat]):
            raise Refused(hard_refusal("name.taken", "player", name=player))
    if command.options is None:
        options = rules.options(command.variants, catalogue.stone_overrides(scenario))
    else:
        kept = [variant for variant in rules.variants if command.options.get(variant)]
        options = rules.options([*command.variants, *kept], command.options)
    return entries.Began(now, len(session.games) + 1, rules.kind, players, options)


def _game_numbered(session: Session, number: int) -> AnyGame:
    if not session.games:
        raise Refused(hard_refusal("name.unknown", "no-game"))
    nearest = min(max(number, 1), len(session.games))
    if nearest != number:
        case = "next-game" if number == len(session.games) + 1 else "game"
        raise Refused(hard_refusal("name.unknown", case, number=number, nearest=nearest))
    return session.games[number - 1]


def _judge_rewind(game: AnyGame, command: commands.Rewind, now: datetime) -> Verdict:
    changes = game.done if command.way == "undo" else game.undone
    if not changes:
        raise Refused(hard_refusal("history.empty", command.way))
    entry = entries.Rewound(now, game.number, command.way)
    return Verdict(command, game, entry, change=changes[-1], before=game.state)


def _rolled(
    game: AnyGame, command: commands.Roll, now: datetime, die: Callable[[], int]
) -> entries.Rolled:
    dice = command.dice
    while not dice or dice.count(max(dice)) > 1:
        if command.dice:
            raise Refused(hard_refusal("game.dice"))
        dice = tuple(die() for _ in game.players)
    return entries.Rolled(now, game.number, command.purpose, dice, bool(command.dice))
