"""Who sends a command, and what they had in front of them."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class Role:
    name: str
    event: str = ""  # For a player: the id of the event whose code they scanned.
    phone: str = ""  # Their phone's fingerprint, by which the session knows whose it is.


REFEREE = Role("referee")


def players_phone(event: str, phone: str) -> Role:
    return Role("player", event, phone)


class Origin(NamedTuple):
    game: int | None = None  # The sender's own; None for the session's game in play.
    revision: int | None = None  # The last that the sender saw; None to take the game as it is.
    device: str = ""
    request: str = ""  # Names the command, so that sending it twice records it once.
    role: Role = REFEREE
    from_file: bool = False  # What looks like a slip then stands, as an old export may hold it.


HERE = Origin()  # The referee at this keyboard, in the game in play.
FROM_FILE = Origin(from_file=True)
