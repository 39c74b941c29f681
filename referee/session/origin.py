"""Who sends a command, and what they had in front of them."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Role:
    name: str
    table: int | None = None  # Of an event, for its players.


REFEREE = Role("referee")


def players_at(table: int) -> Role:
    return Role(f"table {table}", table)


class Origin(NamedTuple):
    game: int | None = None  # The sender's own; None for the session's game in play.
    revision: int | None = None  # The last that the sender saw; None to take the game as it is.
    device: str = ""
    request: str = ""  # Names the command, so that sending it twice records it once.
    role: Role = REFEREE


HERE = Origin()  # The referee at this keyboard, in the game in play.
