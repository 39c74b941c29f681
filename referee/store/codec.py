"""Entries to and from JSON. Pydantic guards both ways, so nothing is stored that will not load."""

from functools import cache
from typing import Any

from pydantic_core import SchemaSerializer, SchemaValidator

from referee.registry import GAMES
from referee.session.entries import (
    Began,
    ClockSet,
    Corrected,
    Entry,
    Organised,
    Played,
    PlayedAll,
    Resumed,
    Rewound,
    Rolled,
)
from referee.session.event import commands
from referee.session.session import EVENT
from referee.store.schema import schema_of
from scenarios.event.actions import Join, Leave, Open, SetPoints


def encode(kind: str, entry: Entry) -> bytes:
    body = _writer(kind).to_json(entry, warnings="error")
    decode(kind, body)
    return body


def decode(kind: str, body: bytes) -> Entry:
    """Raises `ValueError` if the body is no entry of this kind of game."""
    entry: Entry = _reader(kind).validate_json(body)
    return entry


def entry_type(kind: str) -> Any:
    """The union of all that can be stored for this kind of game, or for the event."""
    if kind == EVENT:
        action: Any = commands.event_rules().action_type
        with_actions: Any = commands.NewRound[action] | commands.Prepare[action]
        deed: Any = (
            Open | Join | Leave | SetPoints | with_actions | commands.RoundClock | commands.Call
        )
        return Organised[deed]
    action = GAMES[kind].action_type
    with_steps: Any = Played[action] | PlayedAll[action] | Corrected[action]
    return Began | Resumed | with_steps | Rewound | Rolled | ClockSet


@cache
def _reader(kind: str) -> SchemaValidator:
    return SchemaValidator(schema_of(entry_type(kind)))


@cache
def _writer(kind: str) -> SchemaSerializer:
    return SchemaSerializer(schema_of(entry_type(kind)))
