"""Decides a command to a game's clocks."""

from datetime import datetime

from referee.session.commands import SetClock
from referee.session.entries import ClockSet
from referee.session.game import AnyGame
from scenarios.game import Refused, hard_refusal
from scenarios.names import player_named


def clock_set(game: AnyGame, command: SetClock, now: datetime) -> ClockSet:
    whose = _whose(game, command)
    return ClockSet(now, game.number, command.control, command.minutes, whose, command.scope)


def _whose(game: AnyGame, command: SetClock) -> str | None:
    """The player whose clock the command runs, or adds to."""
    clock = game.clock
    if command.control == "start" and clock.player_limit and command.scope != "round":
        return clock.on_move or game.players[0]
    if command.control == "add" and command.player is None:
        if clock.limit is None:
            case = "whose" if clock.player_limit else "limit"
            raise Refused(hard_refusal("game.clock", case, minutes=command.minutes or 0))
    elif command.control in ("add", "switch"):
        if clock.player_limit is None:
            raise Refused(hard_refusal("game.clock"))
        return player_named(command.player or _next_on_move(game), game.players)
    return None


def _next_on_move(game: AnyGame) -> str:
    clock, players = game.clock, game.players
    if clock.on_move is None:
        return players[0]
    # The clock has already followed the turn, so a press out of habit must not switch it again.
    if clock.set_by_turn:
        return clock.on_move
    return players[(players.index(clock.on_move) + 1) % len(players)]
