"""An event's lines, read and written."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from referee.catalogue import GAMES
from referee.notation.opening_line import read_pairing, read_roster, write_player
from referee.notation.scenario_choice import read_scenario_choice, write_scenario_choice
from referee.session.event import commands
from referee.session.event.event_session import EventSession
from scenarios.event.actions import (
    Absent,
    CountRounds,
    Join,
    Leave,
    Open,
    Remove,
    Rename,
    Seat,
    SetDate,
    SetName,
    SetPoints,
)
from scenarios.event.rules import MAX_ROUNDS
from scenarios.result_only import read_result
from scenarios.token_reader import ENGLISH, Keywords, TokenReader
from scenarios.tokens import NotationError, write_name

MAX_POINTS = 1_000
_OFF = Keywords[str]({"off": ["fini", "terminé"]})
_NONE = Keywords[str]({"none": ["aucun", "aucune"]})
_HALF = re.compile("([0-9]{0,3})(?:[.,]50*|½)|1/2")
_ABOUT_A_PLAYER = {"join": Join, "leave": Leave, "absent": Absent, "remove": Remove, "seat": Seat}


def read_event_action(word: str, words: TokenReader, entrants: Sequence[str]) -> Any:
    """Parse the rest of a line that begins with an event keyword."""
    match word:
        case "event":
            return Open(read_roster(words))
        case _ if word in _ABOUT_A_PLAYER:
            return _ABOUT_A_PLAYER[word](words.name("<player>"))
        case "pair":
            return commands.NewRound(read_pairing(words, entrants))
        case "table":
            return commands.ToTable(words.count())
        case "result":
            return commands.GiveResult(*read_result(words))
        case "points":
            return SetPoints(read_points(words), read_points(words), read_points(words))
        case "call":
            return commands.Call(not words.maybe_keyword(_OFF))
        case "rename":
            return Rename(words.name("<player>"), words.name("<name>"))
        case "named":
            return SetName(words.name("<name>"))
        case "dated":
            return SetDate(read_date(words))
        case "count":
            return CountRounds(None if words.maybe_keyword(_NONE) else words.count(1, MAX_ROUNDS))
        case "play":
            return commands.PlayScenario(*read_scenario_choice(words))
    player = words.name("<player>") if word == "for" else None
    return commands.Prepare(player, _actions_of_any_scenario(words))


def read_points(words: TokenReader) -> float:
    """A whole number or a half: `3`, `0.5`, `0,5` or `½`."""
    token = words.peek()
    if not (token and (half := _HALF.fullmatch(token.text))):
        return words.count(most=MAX_POINTS)
    words.at += 1
    return int(half[1] or 0) + 0.5


def read_date(words: TokenReader) -> str:
    """Read year, month and day. No other order is accepted, since it could be misread."""
    text = words.token("<date>").text
    try:
        return date.fromisoformat(text).isoformat()
    except ValueError:
        raise NotationError("date", text) from None


def _actions_of_any_scenario(words: TokenReader) -> tuple[Any, ...]:
    """Read actions in any scenario's grammar. The session later checks them against the round's."""
    for rules in GAMES.values():
        trial = TokenReader(words.tokens[words.at :], words.unit)
        with suppress(NotationError):
            if rules.result_action and (
                actions := rules.read_action(trial, rules.sample_state({}))
            ):
                words.at = len(words.tokens)
                return tuple(actions)
    rules = commands.event_rules()
    # Parse again to raise the usual game's error.
    return tuple(rules.read_action(words, rules.sample_state({})))


def event_line(action: commands.EventAction) -> str | None:
    """Write the action as a line, or return None if it has no line.

    Clocks and calls are not exported. For renames and preparations, only the outcome is.
    """
    match action:
        case Open(players):
            return " ".join(("event", *map(write_player, players)))
        case commands.NewRound(order):
            return " ".join(("pair", *map(write_player, order)))
        case Seat(player):
            return f"round seat {write_name(player)}"
        case commands.PlayScenario(options=options) if options:
            return f"round play {write_scenario_choice(options)}"
        case CountRounds(count):
            return f"round count {count or 'none'}"
        case SetName(name):
            return f"named {write_name(name)}"
        case SetDate(day):
            return f"dated {day}"
        case Join(player) | Leave(player) | Absent(player) | Remove(player):
            return f"{action.kind} {write_name(player)}"
        case SetPoints(win, draw, loss):
            return f"points {win} {draw} {loss}"
    return None


def preparation_lines(evening: EventSession) -> Iterator[str]:
    write, prepared = commands.event_rules().write_action, evening.plan.prepared
    for player in None, *evening.event.players:
        start = "every" if player is None else f"for {write_name(player)}"
        yield from (f"{start} {write(action, ENGLISH)}" for action in prepared.get(player, ()))
