"""What is said of an event: its entries, its tables and its standings. None of it is a distance."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, NamedTuple

from referee.language import mark, notation_style, tr, trn
from referee.session.clock import Clock
from referee.session.event import commands
from referee.session.event.evening import Evening
from referee.session.game import AnyGame
from referee.wording.game import say_status
from scenarios.event.actions import Join, Leave, Open, SetPoints
from scenarios.event.standings import Criterion, Ranking
from scenarios.event.state import Round

_CLOCK = {
    "limit": mark("A round lasts {minutes} min."),
    "chess": mark("At every table, the chess clock gives each player {minutes} min."),
    "add": mark("The round is {minutes} min longer."),
    "start": mark("The round clock is running."),
    "pause": mark("The round clock is paused."),
    "off": mark("The round clock is put away."),
}
_AHEAD_ON: dict[Criterion | None, str] = {
    "points": mark("more points"),
    "wins": mark("more wins"),
    "draws": mark("more draws"),
    "vp": mark("more VP"),
    None: mark("level"),
}


class TableRow(NamedTuple):
    number: int
    players: tuple[str, ...]
    status: str
    score: str
    time: str
    calling: bool
    winners: tuple[str, ...]  # Nobody, while the game is on.


def say_event_action(event_action: commands.EventAction) -> Iterator[str]:
    """A headline, and then any details."""
    match event_action:
        case Open(players):
            yield tr(
                "The event has {count} players: {players:and}.", count=len(players), players=players
            )
        case Join(player):
            yield tr("{player} joins, and plays from the next round.", player=player)
        case Leave(player):
            yield tr("{player} leaves, and will not be paired again.", player=player)
        case SetPoints(win, draw, loss):
            yield tr(
                "Points: {win} for a win, {draw} for a draw, {loss} for a loss.",
                win=win,
                draw=draw,
                loss=loss,
            )
        case commands.NewRound(order, number=number):
            yield tr("Round {round} of the event is paired.", round=number)
            yield from say_pairings(Round.of(order))
        case commands.Prepare():
            yield _say_prepared(event_action)
        case commands.RoundClock(control, minutes):
            yield tr(_CLOCK[control], minutes=minutes)
        case commands.Call(True, table):
            yield say_calls([table])
        case commands.Call(False, table):
            yield tr("Table {table} has cancelled its call.", table=table)
        case commands.Claim(player):
            yield tr("{player} has picked their name on a phone.", player=player)
        case commands.Release(player):
            yield tr("The name {player} is free for a phone to pick.", player=player)


def _say_prepared(event_action: commands.Prepare[Any]) -> str:
    write = commands.event_rules().write_action
    lines = [f"`{write(action, notation_style())}`" for action in event_action.actions]
    if not lines and event_action.player:
        template = mark("From the next round on, {player} has no warband.")
    elif not lines:
        template = mark("From the next round on, games begin with no house rule.")
    elif event_action.player:
        return trn(
            "From the next round on, {player} has a warband of {count} model.",
            "From the next round on, {player} has a warband of {count} models.",
            len(lines),
            player=event_action.player,
        )
    else:
        template = mark("From the next round on, every game begins with {lines:and}.")
    return tr(template, player=event_action.player, lines=lines)


def say_calls(tables: Sequence[int]) -> str:
    return trn(
        "Table {tables:and} calls the referee.",
        "Tables {tables:and} call the referee.",
        len(tables),
        tables=tables,
    )


def say_pairings(paired: Round) -> Iterator[str]:
    for number, (one, other) in enumerate(paired.tables, 1):
        yield tr("Table {table}: {one} – {other}", table=number, one=one, other=other)
    if paired.bye:
        yield say_bye(paired.bye)


def say_bye(player: str) -> str:
    return tr("{player} has the bye.", player=player)


def say_round(evening: Evening) -> str:
    if evening.round:
        return tr("Event, round {round}", round=evening.round)
    return trn("Event, {count} player", "Event, {count} players", len(evening.event.present))


def say_place(evening: Evening, game: AnyGame) -> str:
    """The game's round and table; nothing if it is no game of the event."""
    place = evening.place_of(game.number)
    return tr("Event round {round}, table {table}", round=place[0], table=place[1]) if place else ""


def say_seat(evening: Evening, player: str) -> str:
    """Where the player is in this round, as they are told it."""
    if game := evening.game_of(player):
        (opponent,) = (other for other in game.players if other != player)
        table = evening.table_of(game.number)
        return tr("Table {table}, against {opponent}", table=table, opponent=opponent)
    if player == evening.event.last_round.bye:
        return tr("You have the bye in round {round}", round=evening.round)
    if player in evening.event.left:
        return tr("You have left the event")
    return tr("Waiting for round {round}", round=evening.round + 1)


def say_time(clock: Clock) -> str:
    """What is left if there is a limit, and otherwise what has passed."""
    if clock.left is None and not (clock.elapsed or clock.time_runs):
        return ""
    seconds = int(clock.elapsed) if clock.limit is None else clock.limit - int(clock.elapsed)
    return "{}{}:{:02}".format("-" if seconds < 0 else "", *divmod(abs(seconds), 60))


def table_rows(evening: Evening, now: datetime) -> list[TableRow]:
    rows = []
    for number, game in enumerate(evening.tables, 1):
        score, result = game.standing
        rows.append(
            TableRow(
                number,
                game.players,
                say_status(game),
                "–".join(map(str, score.values())),
                "" if result else say_time(game.clock_at(now)),
                number in evening.calling,
                result.winners if result else (),
            )
        )
    return rows


def standings_heads() -> tuple[str, ...]:
    return (
        tr("Rank"), tr("Player"), tr("Points"), tr("Wins"), tr("Draws"), tr("Losses"), tr("VP"),
        tr("Lead over the next"),
    )  # fmt: skip


def standings_rows(evening: Evening) -> list[tuple[str, ...]]:
    """Under `standings_heads`."""
    places, rows = evening.standings(), []
    for place in places:
        record = place.points, place.wins, place.draws, place.losses, place.vp
        lead = "" if place is places[-1] else tr(_AHEAD_ON[place.ahead_on])
        rows.append((str(place.rank), _say_player(place), *map(str, record), lead))
    return rows


def _say_player(place: Ranking) -> str:
    return f"{place.player} ({tr('has left')})" if place.left else place.player


def say_points(evening: Evening) -> str:
    (worth,) = say_event_action(SetPoints(*evening.event.points))
    return (
        worth + " " + tr("A bye is a win with no VP. Ties are broken by wins, then draws, then VP.")
    )


def say_standings(evening: Evening) -> Iterator[str]:
    yield say_round(evening)
    for place in evening.standings():
        yield tr(
            "{rank}. {player}: {points} pts, {wins} won, {draws} drawn, {vp} VP",
            **place._replace(player=_say_player(place))._asdict(),
        )
