"""Decides what is asked of an event, and changes nothing."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from random import SystemRandom
from typing import Any, Literal

from referee import catalogue
from referee.session.commands import (
    REFEREE,
    Command,
    GoTo,
    Organise,
    Origin,
    Play,
    Rewind,
    SetClock,
)
from referee.session.dispatch.clocks import clock_set
from referee.session.dispatch.players_role import authorise_player
from referee.session.dispatch.two_games import two_games_warnings
from referee.session.entries import Entry, Organised
from referee.session.event import round_games
from referee.session.event.commands import (
    Call,
    Claim,
    EventAction,
    GiveResult,
    NewRound,
    PlayScenario,
    Prepare,
    Release,
    RoundClock,
    ToTable,
    event_rules,
)
from referee.session.event.event_session import EventSession
from referee.session.game import AnyGame
from referee.session.session import Session
from referee.session.verdict import Verdict
from scenarios.event import rules
from scenarios.event.actions import Absent, Open, Pair, Rename, Seat
from scenarios.event.state import Event
from scenarios.game import Finding, Judgement, Options, Refused, hard_refusal
from scenarios.names import find, player_named
from scenarios.token_reader import ENGLISH

MAX_PREPARED = 500  # The most prepared actions, for all tables or for one player.


def normalise_command(session: Session, command: Command, origin: Origin) -> tuple[Command, Origin]:
    """Convert the command for judging. Raises `Refused` if its sender may not give it.

    Going to a table, a result and an absence become commands that any session has.
    """
    if origin.role != REFEREE:
        return authorise_player(session, command, origin)
    match command:
        case Organise(ToTable(number)):
            return GoTo(_game_at(_evening(session), number).number), origin
        case Organise(GiveResult(score, draw)):
            game = _game_between(session, [name for name, _ in score], session.game_of(origin))
            assert game.rules.result_action is not None
            return Play(game.rules.result_action(score, draw)), origin._replace(game=game.number)
        case Organise(Absent(name)) if table := _table_of(session, name, origin):
            assert table.rules.no_show is not None
            return Play(table.rules.no_show(name)), origin._replace(game=table.number)
        case SetClock():
            return _scope_clock_command(session, command, origin), origin
    return command, origin


def event_verdict(
    session: Session, command: Command, origin: Origin, now: datetime, scenario: Options
) -> Verdict | None:
    """The verdict on an event's command, or None for any other command. Raises `Refused`."""
    way: Literal["do", "undo", "redo"] = "do"
    if isinstance(command, Organise):
        action = command.action
    elif isinstance(command, Rewind) and (
        action := _action_to_rewind(session, command.way, origin)
    ):
        way = command.way
    else:
        return None
    if way == "undo":
        return Verdict(command, None, Organised(now, 0, action, way))
    try:
        action, warnings, along = _resolve_action(session, action, origin, now, scenario)
    except round_games.OpeningRefused as cannot:
        return Verdict(command, refusals=(cannot.finding,), conflicts=cannot.causes)
    return Verdict(
        command, None, Organised(now, 0, action, way, warnings, len(along)), extra_entries=along
    )


def _resolve_action(
    session: Session, action: EventAction, origin: Origin, now: datetime, scenario: Options
) -> tuple[EventAction, tuple[Finding, ...], tuple[Entry, ...]]:
    """Return the completed action, its warnings, and the entries to store along with it."""
    if isinstance(action, Open) and session.evening is None:
        rules.judge(Event(), action, (), SystemRandom())
        return action, (), ()
    evening = _evening(session)
    match action:
        case NewRound():
            _check_not_stale(evening, origin)
            judgement = _judged(evening, Pair(action.order))
            assert isinstance(judgement.decided, Pair)
            action = replace(action, order=judgement.decided.order, number=evening.round + 1)
            options, first = round_games.options_for(evening, scenario), len(session.games) + 1
            warnings = (
                *judgement.warnings,
                *two_games_warnings(session, event_rules(), action.order),
            )
            return (
                action,
                warnings,
                tuple(round_games.round_entries(evening, action, first, options, now)),
            )
        case Seat():
            judgement, number = _judged(evening, action), len(session.games) + 1
            along = round_games.late_entries(evening, judgement.decided.player, number, now)
            return judgement.decided, judgement.warnings, tuple(along)
        case Rename():
            return _renamed(evening, action), (), ()
        case PlayScenario():
            return *_with_scenario(evening, action, scenario), ()
        case Prepare():
            return _prepared(evening, action, scenario), (), ()
        case RoundClock():
            return action, (), tuple(_clocks_set(evening, action, now))
        case Claim():
            return _claimed(evening, action), (), ()
        case Release():
            return _released(evening, action), (), ()
        case Call():
            game = session.game_of(origin)
            table = evening.table_of(game.number) if game else None
            if table is None:
                raise Refused(hard_refusal("event.table"))
            return replace(action, table=table), (), ()
    return _judged(evening, action).decided, (), ()


def _renamed(evening: EventSession, action: Rename) -> Rename:
    decided: Rename = _judged(evening, action).decided
    games = (game for game in evening.games if decided.old in game.players)
    if any(find(decided.new, game.rules.other_names(game.state)) for game in games):
        raise Refused(hard_refusal("name.taken", "by-model", name=decided.new))
    return decided


def _with_scenario(
    evening: EventSession, action: PlayScenario[Any], scenario: Options
) -> tuple[PlayScenario[Any], tuple[Finding, ...]]:
    """Choose the scenario. Prepared actions that it has no use for are dropped, with a warning."""
    options = action.options or catalogue.look_up(action.stem, scenario).options
    shortened, lines = [], list[str]()
    for player, actions in evening.plan.prepared.items():
        kept = tuple(each for each in actions if round_games.supports_action(options, each))
        lines += (event_rules().write_action(it, ENGLISH) for it in actions if it not in kept)
        shortened += [Prepare(player, kept, replacing=True)] if kept != actions else []
    warnings = (Finding("event.opening", "dropped", {"lines": tuple(lines)}),) if lines else ()
    return PlayScenario(
        catalogue.ScenarioOption.of(options).stem, options, tuple(shortened)
    ), warnings


def _table_of(session: Session, name: str, origin: Origin) -> AnyGame | None:
    """Find the player's game in this round. Without an event, use the sender's game."""
    if evening := session.evening:
        return evening.game_of(player_named(name, evening.event.players))
    own = session.game_of(origin)
    return own if own and own.rules.no_show else None


def _claimed(evening: EventSession, action: Claim) -> Claim:
    if not action.phone:
        raise Refused(hard_refusal("event.phone", "referee"))
    if held := evening.player_of(action.phone):
        raise Refused(hard_refusal("event.phone", "has-name", name=held))
    player = player_named(action.player, evening.active_players)
    if player in evening.claims:
        raise Refused(hard_refusal("event.phone", "taken", name=player))
    return replace(action, player=player)


def _released(evening: EventSession, action: Release) -> Release:
    player = player_named(action.player, evening.event.players)
    if player not in evening.claims:
        raise Refused(hard_refusal("event.phone", "free", name=player))
    return Release(player)


def _scope_clock_command(session: Session, command: SetClock, origin: Origin) -> SetClock:
    """Scope a clock command in an event: switch to the chess clock, start to the round clock."""
    game = session.game_of(origin)
    if game and session.evening and session.evening.place_of(game.number):
        if command.control == "switch":
            return command._replace(scope="chess")
        if command.control == "start" and not game.clock.chess_has_begun:
            return command._replace(scope="round")
    return command


def _check_not_stale(evening: EventSession, origin: Origin) -> None:
    if origin.revision is not None and origin.revision < evening.changed_at:
        raise Refused(hard_refusal("history.stale"))


def _judged(evening: EventSession, action: Any) -> Judgement[Any]:
    games = [game.standing for game in evening.games]
    return rules.judge(evening.event, action, games, SystemRandom())


def _evening(session: Session) -> EventSession:
    if session.evening is None:
        raise Refused(hard_refusal("event.none"))
    return session.evening


def _game_at(evening: EventSession, table: int) -> AnyGame:
    if game := evening.game_at(table):
        return game
    last = len(evening.tables)
    raise Refused(
        hard_refusal("name.unknown", "table" if last else "no-table", number=table, last=last)
    )


def _game_between(session: Session, names: Sequence[str], own: AnyGame | None) -> AnyGame:
    """The game that a result is for: an unfinished one if possible, the sender's own first."""

    def is_theirs(game: AnyGame) -> bool:
        return bool(game.rules.result_action) and all(find(name, game.players) for name in names)

    if session.evening is None and own and own.rules.result_action:
        return own  # The game's rules will refuse any wrong name.
    games = [own] if own and is_theirs(own) else []
    evening = _evening(session)
    if not games:
        names = [player_named(name, evening.event.players) for name in names]
    games += reversed(evening.games)
    finished = None
    for game in filter(is_theirs, games):
        if not game.standing.result:
            return game
        finished = finished or game
    if finished is None:
        raise Refused(hard_refusal("event.result", names=tuple(names)))
    return finished


def _prepared(evening: EventSession, action: Prepare[Any], scenario: Options) -> Prepare[Any]:
    """Try the actions in a sample game, so that a fault shows now and not at the pairing."""
    prepared = evening.plan.prepared
    player = action.player and player_named(action.player, evening.event.players)
    shared = prepared.get(None, ()) if player else ()
    kept = () if action.replacing else prepared.get(player, ())
    if len(kept) + len(action.actions) > MAX_PREPARED:
        raise Refused(hard_refusal("event.opening", "long", most=MAX_PREPARED))
    options = round_games.options_for(evening, scenario)
    if not all(round_games.supports_action(options, each) for each in action.actions):
        raise Refused(hard_refusal("event.opening", "scenario"))
    try:
        round_games.check_opening(evening, player, options, (*shared, *kept, *action.actions))
    except round_games.OpeningRefused as cannot:
        raise round_games.OpeningRefused(
            hard_refusal("event.opening", "any"), cannot.causes
        ) from None
    return replace(action, player=player)


def _clocks_set(evening: EventSession, action: RoundClock, now: datetime) -> Iterator[Entry]:
    if action.control in ("start", "pause") and not evening.round:
        raise Refused(hard_refusal("name.unknown", "no-table"))
    if action.control == "add" and not (evening.round and evening.clock.limit):
        raise Refused(hard_refusal("game.clock", "round"))
    for game in evening.tables:
        if action.control in ("start", "pause"):  # Finished games too; their clocks stay stopped.
            yield clock_set(game, SetClock(action.control, scope="round"), now)
        elif not game.standing.result and (action.control != "add" or game.clock.limit):
            yield clock_set(game, SetClock(action.control, action.minutes), now)


def _action_to_rewind(
    session: Session, way: Literal["undo", "redo"], origin: Origin
) -> EventAction | None:
    """The event's action to undo or redo, unless the sender's last step was in their game."""
    evening, game = session.latest_evening, session.game_of(origin)
    if evening is None or origin.role != REFEREE:
        return None
    _check_not_stale(evening, origin)
    if not (event_entries := evening.done if way == "undo" else evening.undone):
        return None
    last = event_entries[-1]
    is_latest = last.revision > evening.last_in_game.get(origin.device, 0)
    if game and way == "redo" and not game.undone:
        is_latest = True  # The game has nothing left to redo, so the event's action is next.
    if game and not (last.device == origin.device and is_latest):
        untouched = evening.table_of(game.number) and not evening.is_played_in(game)
        if way == "redo" or not untouched:
            return None
        _check_unplayed(session, evening, evening.begun_by(last) or evening.tables)
    if way == "undo" and (begun := evening.begun_by(last)):
        _check_unplayed(session, evening, begun)
    return last.action


def _check_unplayed(session: Session, evening: EventSession, games: Sequence[AnyGame]) -> None:
    for table, game in enumerate(evening.tables, 1):
        if game in games and evening.is_played_in(game):
            raise Refused(hard_refusal("history.empty", "played-in", table=table))
    if session.games[-1] is not evening.tables[-1]:
        raise Refused(hard_refusal("history.empty", "begun-since", number=session.games[-1].number))
