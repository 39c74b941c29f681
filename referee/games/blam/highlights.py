"""What a question lays over the board, for each front end to draw in its own way."""

from collections.abc import Sequence
from typing import NamedTuple

from scenarios.blam.board import Move
from scenarios.blam.search import Level


class Highlights(NamedTuple):
    pips: int = 0  # The size that the mover has in hand.
    square: int | None = None  # The one that is being considered.
    move: Move | None = None  # The two together, if that is legal. Its push is shown.
    levels: Sequence[Level | None] = ()  # Of the computer, for each seat.
