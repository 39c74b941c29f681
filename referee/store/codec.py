"""Entries to and from JSON. Pydantic guards both ways, so nothing is stored that will not load."""

from functools import cache
from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter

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
from referee.session.event import deeds
from referee.session.session import EVENT
from scenarios.event.actions import Join, Leave, Open, SetPoints

_TAGGED = Field(discriminator="kind")


def encode(kind: str, entry: Entry) -> bytes:
    body = _adapter(kind).dump_json(entry, warnings="error")
    decode(kind, body)
    return body


def decode(kind: str, body: bytes) -> Entry:
    """Raises `ValueError` if the body is no entry of this kind of game."""
    return _adapter(kind).validate_json(body)


@cache
def _adapter(kind: str) -> TypeAdapter[Entry]:
    config = ConfigDict(allow_inf_nan=False, extra="forbid")
    return TypeAdapter(_event_entry() if kind == EVENT else _game_entry(kind), config=config)


def _game_entry(kind: str) -> Any:
    action: Any = Annotated[GAMES[kind].action_type, _TAGGED]
    with_steps: Any = Played[action] | PlayedAll[action] | Corrected[action]
    entry: Any = Began | Resumed | with_steps | Rewound | Rolled | ClockSet
    return Annotated[entry, _TAGGED]


def _event_entry() -> Any:
    action: Any = Annotated[deeds.event_rules().action_type, _TAGGED]
    with_actions: Any = deeds.NewRound[action] | deeds.Prepare[action]
    deed: Any = Open | Join | Leave | SetPoints | with_actions | deeds.RoundClock | deeds.Call
    return Organised[Annotated[deed, _TAGGED]]
