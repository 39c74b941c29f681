"""The wording of an event's entries, tables and standings. It includes no distances."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, Literal, NamedTuple

from referee.language import mark, notation_style, tr, trn, with_decimal_mark
from referee.session.event import commands
from referee.session.event.event_session import EventSession
from referee.session.event.round_games import rules_for
from referee.session.game import AnyGame
from referee.wording.clocks import say_time
from referee.wording.game import WORDINGS, say_status
from scenarios.event.actions import CountRounds, Open, SetPoints
from scenarios.event.standings import Criterion, Ranking
from scenarios.event.state import Round
from scenarios.game import Options

_CLOCK = {
    "limit": mark("A heat lasts {minutes} min."),
    "chess": mark("At every table, the chess clock gives each player {minutes} min."),
    "add": mark("The heat is {minutes} min longer."),
    "start": mark("The heat clock is running."),
    "pause": mark("The heat clock is paused."),
    "off": mark("The heat clock is put away."),
}
_PLAIN = {
    "join": mark("{player} joins, and plays from the next heat."),
    "leave": mark("{player} leaves, and will not be paired again."),
    "seat": mark("{player} plays this heat, against the player who had the bye."),
    "absent": mark("{player} did not come."),
    "remove": mark("{player} is taken off the list."),
    "rename": mark("{old} is now called {new}."),
    "named": mark("The event is called {name}."),
    "dated": mark("The event's date is {date}."),
    "claim": mark("{player} has picked their name on a phone."),
    "release": mark("The name {player} is free for a phone to pick."),
}
_AHEAD_ON: dict[Criterion | None, str] = {
    "points": mark("more points"),
    "wins": mark("more wins"),
    "draws": mark("more draws"),
    "vp": mark("more VP"),
    None: mark("level"),
}


Condition = Literal["calling", "finished", "late", "paused", "running"]
_CONDITIONS: dict[Condition, tuple[str, str]] = {
    "calling": ("!", mark("calling")),
    "finished": ("✓", mark("over")),
    "late": ("✗", mark("out of time")),
    "paused": ("=", mark("paused")),
    "running": ("›", mark("playing")),
}


class TableRow(NamedTuple):
    number: int
    players: tuple[str, ...]
    status: str
    score: str
    time: str
    condition: Condition
    winners: tuple[str, ...]

    @property
    def sign(self) -> str:
        """The table's condition, as a symbol and a word."""
        shape, word = _CONDITIONS[self.condition]
        return f"{shape} {tr(word)}"


def say_event_action(event_action: commands.EventAction) -> Iterator[str]:
    """A headline, and then any details."""
    match event_action:
        case Open(players):
            yield tr(
                "The event has {count} players: {players:and}.", count=len(players), players=players
            )
        case SetPoints(win, draw, loss):
            yield tr(
                "Points: {win} for a win, {draw} for a draw, {loss} for a loss.",
                win=say_figure(win),
                draw=say_figure(draw),
                loss=say_figure(loss),
            )
        case CountRounds(count):
            ends = tr("The event ends after heat {round}.", round=count)
            yield ends if count else tr("The event has no set number of heats.")
        case commands.NewRound(order, number=number):
            yield tr("Heat {round} is paired.", round=number)
            yield from say_pairings(Round.of(order))
        case commands.Prepare():
            yield _say_prepared(event_action)
        case commands.RoundClock(control, minutes):
            yield tr(_CLOCK[control], minutes=minutes)
        case commands.Call(True, table):
            yield say_calls([table])
        case commands.Call(False, table):
            yield tr("Table {table} has cancelled its call.", table=table)
        case commands.PlayScenario(options=options):
            yield tr("From the next heat on, the scenario is {title}.", title=say_scenario(options))
        case _:
            yield tr(_PLAIN[event_action.kind], **vars(event_action))


def say_scenario(options: Options | None) -> str:
    rules = rules_for(options or {})
    wording = WORDINGS[rules.kind]
    return wording.own_title(rules.sample_state(options or {})) or tr(wording.title)


def say_figure(points: float) -> str:
    """Event points, which may have a half. `tr` would show a float as a length."""
    return with_decimal_mark(f"{points:g}")


def _say_prepared(event_action: commands.Prepare[Any]) -> str:
    write = commands.event_rules().write_action
    lines = [f"`{write(action, notation_style())}`" for action in event_action.actions]
    if not lines and event_action.player:
        template = mark("From the next heat on, {player} has no warband.")
    elif not lines:
        template = mark("From the next heat on, games begin with no house rule.")
    elif event_action.player:
        return trn(
            "From the next heat on, {player} has a warband of {count} model.",
            "From the next heat on, {player} has a warband of {count} models.",
            len(lines),
            player=event_action.player,
        )
    else:
        template = mark("From the next heat on, every game begins with {lines:and}.")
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


def say_round(evening: EventSession) -> str:
    if evening.is_over:
        return tr("Final standings")
    if evening.round:
        return say_heat(evening, evening.round)
    return trn("Event, {count} player", "Event, {count} players", len(evening.event.present))


def say_heat(evening: EventSession, number: int) -> str:
    """An event's round is called a heat, since a game has rounds of its own."""
    if count := evening.event.round_count:
        return tr("Heat {round} of {count}", round=number, count=count)
    return tr("Heat {round}", round=number)


def say_place(evening: EventSession, game: AnyGame) -> str:
    """The game's round and table, or "" if it is not part of the event."""
    place = evening.place_of(game.number)
    return tr("Heat {round}, table {table}", round=place[0], table=place[1]) if place else ""


def say_seat(evening: EventSession, player: str) -> str:
    """Tell a player their table and opponent in this round, or why they have none."""
    if game := evening.game_of(player):
        (opponent,) = (other for other in game.players if other != player)
        table = evening.table_of(game.number)
        return tr("Table {table}, against {opponent}", table=table, opponent=opponent)
    if player == evening.event.last_round.bye:
        return tr("You have the bye in heat {round}", round=evening.round)
    if player in evening.event.left:
        return tr("You have left the event")
    return tr("Waiting for heat {round}", round=evening.round + 1)


def table_rows(evening: EventSession, now: datetime) -> list[TableRow]:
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
                _condition(game, now, is_calling=number in evening.calling),
                result.winners if result else (),
            )
        )
    return rows


def _condition(game: AnyGame, now: datetime, *, is_calling: bool) -> Condition:
    clock = game.clock_at(now)
    if is_calling or game.standing.result:
        return "calling" if is_calling else "finished"
    if clock.is_up:
        return "late"
    return "paused" if clock.paused else "running"


def standings_headings() -> tuple[str, ...]:
    return (
        tr("Rank"), tr("Player"), tr("Points"), tr("Wins"), tr("Draws"), tr("Losses"), tr("VP"),
        tr("Lead over the next"),
    )  # fmt: skip


def standings_rows(evening: EventSession) -> list[tuple[str, ...]]:
    """The standings' rows, in the columns of `standings_headings`."""
    places, rows = evening.standings(), []
    for place in places:
        record = say_figure(place.points), place.wins, place.draws, place.losses, place.vp
        lead = "" if place is places[-1] else tr(_AHEAD_ON[place.ahead_on])
        rows.append((str(place.rank), _say_player(place), *map(str, record), lead))
    return rows


def _say_player(place: Ranking) -> str:
    return f"{place.player} ({remarks})" if (remarks := say_remarks(place)) else place.player


def say_remarks(place: Ranking) -> str:
    """List a player's byes and absences, and whether they have left."""
    byes = trn("had the bye", "{count} byes", place.byes) if place.byes else ""
    absences = (
        trn("missed a heat", "missed {count} heats", place.absences) if place.absences else ""
    )
    return ", ".join(filter(None, (byes, absences, tr("has left") if place.left else "")))


def say_winners(evening: EventSession) -> str:
    """Who won, or nothing until the event is over."""
    if not (winners := evening.winners):
        return ""
    return trn(
        "{players:and} wins the event.",
        "{players:and} share the event's first place.",
        len(winners),
        players=winners,
    )


def say_name_and_date(evening: EventSession) -> str:
    """The event's name and date, where given."""
    return " · ".join(filter(None, (evening.event.name, evening.event.date)))


def say_points(evening: EventSession) -> str:
    (worth,) = say_event_action(SetPoints(*evening.event.points))
    return (
        worth + " " + tr("A bye is a win with no VP. Ties are broken by wins, then draws, then VP.")
    )


def say_standings(evening: EventSession) -> Iterator[str]:
    yield " · ".join(filter(None, (say_name_and_date(evening), say_round(evening))))
    for place in evening.standings():
        yield tr(
            "{rank}. {player}: {points} pts, {wins} won, {draws} drawn, {vp} VP",
            **place._asdict() | {"player": _say_player(place), "points": say_figure(place.points)},
        )
    yield from filter(None, [say_winners(evening)])
