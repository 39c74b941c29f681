"""Gives the search, which has no clock, its time limit."""

import time
from threading import Event

from scenarios.blam.board import Move
from scenarios.blam.game import State
from scenarios.blam.search import Level, choose_move

MAX_SECONDS = 600


def think(
    state: State, level: Level, deadline: float, cancelled: Event | None = None, seed: int = 0
) -> Move:
    """The computer's move, by the deadline on the monotonic clock."""
    cancelled = cancelled or Event()
    return choose_move(
        state.position,
        should_stop=lambda: cancelled.is_set() or time.monotonic() >= deadline,
        level=level,
        seed=seed,
        earlier=state.recent,
        tiebreak_pieces=state.tiebreak_pieces,
    )
