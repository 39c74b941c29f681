"""Judges what is done to an event, and applies it."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import assert_never

from scenarios.event.actions import Action, Join, Leave, Open, Pair, SetPoints
from scenarios.event.pairing import next_round
from scenarios.event.standings import standings
from scenarios.event.state import Event, Points, Round
from scenarios.game import Finding, Judgement, Refused, Standing, hard_refusal
from scenarios.names import find, folded, player_named
from scenarios.tokens import MAX_LINE, quoted

MAX_PLAYERS = 512
MAX_ROUNDS = 100


def judge(
    event: Event, action: Action, games: Sequence[Standing], lot: Random
) -> Judgement[Action]:
    """The games are those of all its rounds, in order. Raises `Refused`."""
    match action:
        case Open(players):
            if event.players:
                raise Refused(hard_refusal("event.one"))
            _check_roster(players)
        case Join(name):
            if player := find(name, event.present):
                raise Refused(hard_refusal("name.taken", "event", name=player))
            player = find(name, event.left)
            _check_roster(event.players if player else (*event.players, name))
            return Judgement(Join(player or name))
        case Leave(name):
            player = player_named(name, event.players)
            _check_present(event, player)
            return Judgement(Leave(player))
        case Pair(order):
            _check_ready(event, games)
            if not order:
                order = next_round(event, standings(event, games), lot).order
            paired = Round.of(_everyone(event, order))
            return Judgement(Pair(paired.order), warnings=tuple(_repeats(event, paired)))
        case SetPoints(win, draw, loss):
            if not win >= draw >= loss or win == loss:
                raise Refused(hard_refusal("event.points"))
        case _:
            assert_never(action)
    return Judgement(action)


def apply(event: Event, action: Action) -> Event:
    match action:
        case Open(players):
            return event._replace(players=players)
        case Join(player) if player in event.left:
            return event._replace(left=event.left - {player})
        case Join(player):
            return event._replace(players=(*event.players, player))
        case Leave(player):
            return event._replace(left=event.left | {player})
        case Pair(order):
            return event._replace(rounds=(*event.rounds, Round.of(order)))
        case SetPoints(win, draw, loss):
            return event._replace(points=Points(win, draw, loss))
    assert_never(action)


def _check_roster(players: Sequence[str]) -> None:
    if len(players) < 2:
        raise Refused(hard_refusal("event.players", "few"))
    # An export names them all on one line.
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
    if len(event.present) < 2:
        raise Refused(hard_refusal("event.players", "few"))


def _everyone(event: Event, names: Sequence[str]) -> list[str]:
    """The names as they were first given, provided that they are all who are present."""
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
