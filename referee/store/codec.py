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
    Played,
    PlayedAll,
    Resumed,
    Rewound,
    Rolled,
)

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
    action: Any = Annotated[GAMES[kind].action_type, _TAGGED]
    with_steps: Any = Played[action] | PlayedAll[action] | Corrected[action]
    entry: Any = Began | Resumed | with_steps | Rewound | Rolled | ClockSet
    config = ConfigDict(allow_inf_nan=False, extra="forbid")
    return TypeAdapter(Annotated[entry, _TAGGED], config=config)
