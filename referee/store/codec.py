"""Entries to and from JSON. Both ways are validated, so every stored entry can be loaded."""

from functools import cache
from typing import Annotated, Any

from pydantic import ConfigDict, Discriminator, TypeAdapter

from referee.catalogue import GAMES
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

_STRICT = ConfigDict(allow_inf_nan=False, extra="forbid")


def encode(kind: str, entry: Entry) -> bytes:
    body = _adapter(kind).dump_json(entry, by_alias=True, warnings="error")
    decode(kind, body)
    return body


def decode(kind: str, body: bytes) -> Entry:
    """Raises `ValueError` if the body is no entry of this kind of game."""
    return _adapter(kind).validate_json(body)


@cache
def _adapter(kind: str) -> TypeAdapter[Entry]:
    return TypeAdapter(_entry_type(kind), config=_STRICT)


def _entry_type(kind: str) -> Any:
    """The union of all that can be stored for this kind of game, or for the event."""
    if kind == EVENT:
        action: Any = _by_kind(commands.event_rules().action_type)
        rounds: Any = commands.NewRound[action] | commands.PlayScenario[action]
        event_action: Any = _by_kind(rounds | commands.Prepare[action] | commands.PlainAction)
        return _by_kind(Organised[event_action])
    action = _by_kind(GAMES[kind].action_type)
    with_steps: Any = Played[action] | PlayedAll[action] | Corrected[action]
    return _by_kind(Began | Resumed | with_steps | Rewound | Rolled | ClockSet)


def _by_kind(union: Any) -> Any:
    """Without this, pydantic would guess the class of a value that has lost its `kind`."""
    return Annotated[union, Discriminator("kind")]
