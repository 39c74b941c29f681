"""What a question highlights on the board. Each front end draws it in its own way."""

from collections.abc import Sequence
from typing import NamedTuple

from scenarios.blam.board import Move
from scenarios.blam.search import Level


class Highlights(NamedTuple):
    pips: int = 0  # The selected pyramid size.
    square: int | None = None  # The selected square.
    move: Move | None = None  # The move with that size and square, if legal. Its push is previewed.
    levels: Sequence[Level | None] = ()  # The computer's level for each seat, or None for a person.
