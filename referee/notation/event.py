"""An event's lines, read and written."""

from collections.abc import Iterator, Sequence
from typing import Any

from referee.notation.opening_line import read_pairing, read_roster, write_player
from referee.session.event import commands
from referee.session.event.evening import Evening
from scenarios.event.actions import Join, Leave, Open, SetPoints
from scenarios.reported import read_result
from scenarios.tokens import write_name
from scenarios.words import ENGLISH, Keywords, Words

MAX_POINTS = 1_000
_OFF = Keywords[str]({"off": ["fini", "terminé"]})


def read_event_action(word: str, words: Words, entrants: Sequence[str]) -> Any:
    """What follows one of the event's words."""
    match word:
        case "event":
            return Open(read_roster(words))
        case "join":
            return Join(words.name("<player>"))
        case "leave":
            return Leave(words.name("<player>"))
        case "pair":
            return commands.NewRound(read_pairing(words, entrants))
        case "table":
            return commands.ToTable(words.count())
        case "result":
            return commands.GiveResult(*read_result(words))
        case "points":
            win, draw, loss = (words.count(most=MAX_POINTS) for _ in range(3))
            return SetPoints(win, draw, loss)
        case "call":
            return commands.Call(not words.maybe(_OFF))
    player = words.name("<player>") if word == "for" else None
    rules = commands.event_rules()
    return commands.Prepare(player, tuple(rules.read_action(words, rules.sample({}))))


def event_line(action: commands.EventAction) -> str | None:
    """Clocks and calls are not exported, and preparations only as they stand in the end."""
    match action:
        case Open(players):
            return " ".join(("event", *map(write_player, players)))
        case commands.NewRound(order):
            return " ".join(("pair", *map(write_player, order)))
        case Join(player) | Leave(player):
            return f"{action.kind} {write_name(player)}"
        case SetPoints(win, draw, loss):
            return f"points {win} {draw} {loss}"
    return None


def preparation_lines(evening: Evening) -> Iterator[str]:
    write, prepared = commands.event_rules().write_action, evening.plan.prepared
    for player in None, *evening.event.players:
        start = "every" if player is None else f"for {write_name(player)}"
        yield from (f"{start} {write(action, ENGLISH)}" for action in prepared.get(player, ()))
