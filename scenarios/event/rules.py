"""Judges what is done to an event, and applies it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import assert_never

from scenarios.event.actions import (
    Absent,
    Action,
    CountRounds,
    Join,
    Leave,
    Open,
    Pair,
    Remove,
    Rename,
    Seat,
    SetDate,
    SetName,
    SetPoints,
)
from scenarios.event.pairing import next_round
from scenarios.event.standings import standings
from scenarios.event.state import Event, Points, Round
from scenarios.game import Finding, Judgement, Refused, Standing, hard_refusal
from scenarios.names import find, folded, player_named
from scenarios.result_only import NO_SHOW
from scenarios.tokens import MAX_LINE, quoted

MAX_PLAYERS = 512
MAX_ROUNDS = 100


def judge(
    event: Event, action: Action, games: Sequence[Standing], lot: Random
) -> Judgement[Action]:
    """Judge an action, given the games of all the event's rounds in order. Raises `Refused`."""
    match action:
        case Open(players):
            if event.players:
                raise Refused(hard_refusal("event.one"))
            _check_roster(players)
        case Join(name):
            if player := find(name, event.present):
                raise Refused(hard_refusal("name.taken", "event", name=player))
            return Judgement(Join(_resolve_newcomer(event, name)))
        case Seat(name):
            return _judge_seat(event, name)
        case Absent(name):
            return Judgement(Absent(_check_absent_bye(event, name)))
        case Remove(name):
            return Judgement(Remove(_check_removable(event, name, games)))
        case Rename(name, new):
            return Judgement(_judge_rename(event, name, new))
        case CountRounds(count):
            if count is not None and count < len(event.rounds):
                raise Refused(hard_refusal("event.count", paired=len(event.rounds)))
        case Leave(name):
            player = player_named(name, event.players)
            _check_present(event, player)
            return Judgement(Leave(player))
        case Pair(order):
            _check_ready(event, games)
            if not order:
                order = next_round(event, standings(event, games), lot).order
            paired = Round.of(_resolve_order(event, order))
            return Judgement(Pair(paired.order), warnings=tuple(_repeats(event, paired)))
        case SetPoints(win, draw, loss):
            if not win >= draw >= loss or win == loss:
                raise Refused(hard_refusal("event.points"))
    return Judgement(action)


def apply(event: Event, action: Action) -> Event:
    match action:
        case Open(players):
            return event._replace(players=players)
        case Join(player):
            players = tuple(dict.fromkeys((*event.players, player)))
            return event._replace(players=players, left=event.left - {player})
        case Seat(player):
            seated = Round.of((*event.last_round.order, player))
            return apply(event, Join(player))._replace(rounds=(*event.rounds[:-1], seated))
        case Absent():
            return event._replace(missed_byes=event.missed_byes | {len(event.rounds)})
        case Remove(player):
            players = tuple(other for other in event.players if other != player)
            return event._replace(players=players, left=event.left - {player})
        case Rename(old, new):
            return event.renamed(old, new)
        case CountRounds(count):
            return event._replace(round_count=count)
        case SetName(name):
            return event._replace(name=name)
        case SetDate(date):
            return event._replace(date=date)
        case Leave(player):
            return event._replace(left=event.left | {player})
        case Pair(order):
            return event._replace(rounds=(*event.rounds, Round.of(order)))
        case SetPoints(win, draw, loss):
            return event._replace(points=Points(win, draw, loss))
    assert_never(action)


def _resolve_newcomer(event: Event, name: str) -> str:
    """The name of someone who joins. A returning player keeps their earlier spelling."""
    player = find(name, _ever_named(event)) or name
    _check_roster(tuple(dict.fromkeys((*event.players, player))))
    return player


def _ever_named(event: Event) -> set[str]:
    """Everyone in the event, including removed players who appear in earlier rounds."""
    return set(event.players).union(*(paired.order for paired in event.rounds))


def _judge_seat(event: Event, name: str) -> Judgement[Action]:
    bye = event.last_round.bye
    if bye not in event.present or len(event.rounds) in event.missed_byes:
        raise Refused(hard_refusal("event.seat"))
    if player := find(name, event.last_round.order):
        raise Refused(hard_refusal("event.seat", "paired", name=player))
    player = _resolve_newcomer(event, name)
    return Judgement(Seat(player), warnings=tuple(_repeats(event, Round(((bye, player),)))))


def _check_absent_bye(event: Event, name: str) -> str:
    player = player_named(name, event.players)
    if player != event.last_round.bye:
        raise Refused(hard_refusal("event.absent", "unpaired", name=player))
    if len(event.rounds) in event.missed_byes:
        raise Refused(hard_refusal("event.absent", name=player))
    return player


def _check_removable(event: Event, name: str, games: Sequence[Standing]) -> str:
    player = player_named(name, event.players)
    results = [game.result for game in games if player in game.score]
    if not all(result and result.reason == NO_SHOW for result in results):
        raise Refused(hard_refusal("event.players", "played", name=player))
    _check_roster([other for other in event.players if other != player])
    return player


def _judge_rename(event: Event, name: str, new: str) -> Rename:
    old = player_named(name, event.players)
    if namesake := old if new == old else find(new, _ever_named(event) - {old}):
        raise Refused(hard_refusal("name.taken", "event", name=namesake))
    _check_roster(event.renamed(old, new).players)
    return Rename(old, new)


def _check_roster(players: Sequence[str]) -> None:
    if len(players) < 2:
        raise Refused(hard_refusal("event.players", "few"))
    # An export lists all the players on one line.
    written = len("event") + sum(len(quoted(player)) + 1 for player in players)
    if len(players) > MAX_PLAYERS or written > MAX_LINE:
        raise Refused(hard_refusal("event.players", "many", most=MAX_PLAYERS, letters=MAX_LINE))
    if twice := _named_twice(players):
        raise Refused(hard_refusal("name.taken", "player", name=twice))


def _named_twice(names: Sequence[str]) -> str | None:
    seen = set()
    for name in names:
        if folded(name) in seen:
            return name
        seen.add(folded(name))
    return None


def _check_present(event: Event, player: str) -> None:
    if player in event.left:
        raise Refused(hard_refusal("event.players", "left", name=player))


def _check_ready(event: Event, games: Sequence[Standing]) -> None:
    if len(event.rounds) >= MAX_ROUNDS:
        raise Refused(hard_refusal("event.pairing", "rounds", most=MAX_ROUNDS))
    if unfinished := tuple(" – ".join(game.score) for game in games if not game.result):
        raise Refused(hard_refusal("event.unfinished", games=unfinished))
    if event.is_over(games):
        raise Refused(hard_refusal("event.count", "over", more=len(event.rounds) + 1))
    if len(event.present) < 2:
        raise Refused(hard_refusal("event.players", "few"))


def _resolve_order(event: Event, names: Sequence[str]) -> list[str]:
    """Resolve the names, and check that they list every present player exactly once."""
    order = [player_named(name, event.players) for name in names]
    for player in order:
        _check_present(event, player)
    if twice := _named_twice(order):
        raise Refused(hard_refusal("event.pairing", "twice", name=twice))
    if missing := tuple(player for player in event.present if player not in order):
        raise Refused(hard_refusal("event.pairing", "missing", names=missing))
    return order


def _repeats(event: Event, paired: Round) -> Iterator[Finding]:
    met = event.met
    for table in paired.tables:
        if frozenset(table) in met:
            yield Finding("event.pairing", "rematch", {"names": table})
    if paired.bye and event.byes(paired.bye) > min(map(event.byes, event.present)):
        yield Finding("event.pairing", "bye", {"name": paired.bye})
