"""The computer player: its levels, the search that suits the position, and ending the game."""

from collections.abc import Callable, Collection
from random import Random
from typing import Literal

from scenarios.blam.alphabeta import MAX_PLIES, PIP, TEMPO, Search
from scenarios.blam.beam_search import BeamSearch
from scenarios.blam.board import Move, Position, legal_moves, play, shock_wave
from scenarios.blam.forecast import Forecaster, OverloadedForecaster

Level = Literal["easy", "medium", "hard"]

# Moves without a capture, after which the player stops recovering its pyramids.
MAX_QUIET_MOVES = 24
# For each level: the search depth, and the value of recovering a pyramid. Only hard knows how much
# it matters to be the last to move.
_SKILL: dict[Level, tuple[int, int]] = {
    "easy": (1, PIP // 2),
    "medium": (2, PIP),
    "hard": (MAX_PLIES, TEMPO),
}


def choose_move(
    position: Position,
    *,
    should_stop: Callable[[], bool],
    level: Level = "hard",
    seed: int = 0,
    earlier: Collection[Position] = (),
    tiebreak_pieces: bool = False,
) -> Move:
    """A legal move for the seat to move, as soon as `should_stop()` or the search is done.

    `seed` settles the choice between equal moves. The player is sure to end a game only if
    `earlier` holds at least the last `MAX_QUIET_MOVES` positions, or all of a shorter game.
    """
    moves = legal_moves(position)
    if not moves:
        raise ValueError("The game is over, so there is no move to choose.")
    Random(seed).shuffle(moves)
    moves.sort(key=lambda move: move.pips)  # Other things being equal, risk the fewest pips.
    if sum(before.chests == position.chests for before in earlier) >= MAX_QUIET_MOVES:
        moves = _closing_moves(position, moves)
    else:
        moves = _fresh_moves(position, moves, earlier)

    plies, tempo = _SKILL[level]
    seats_in_play = sum(any(reserve) for reserve in position.reserves)
    if seats_in_play > 2 and level == "hard":
        forecaster = OverloadedForecaster if position.overloaded else Forecaster
        return forecaster(position, should_stop, tiebreak_pieces, seed).best(moves)
    if seats_in_play > 1:
        return Search(position, should_stop, tiebreak_pieces, tempo).deepen(moves, plies).move
    capturing = BeamSearch(position, should_stop, tiebreak_pieces).widen(moves, plies)
    return capturing or _closing_moves(position, moves)[0]


def _closing_moves(position: Position, moves: list[Move]) -> list[Move]:
    """The moves that bring the end nearer: they capture, or else leave a smaller reserve."""

    def only_recovers(move: Move) -> bool:
        fallen = {shove.pyramid.seat for shove in shock_wave(position, move) if shove.end is None}
        return fallen == {position.to_move}

    return [move for move in moves if not only_recovers(move)] or moves


def _fresh_moves(
    position: Position, moves: list[Move], earlier: Collection[Position]
) -> list[Move]:
    """The moves that capture, or that put the mover's pyramids where they have not been."""

    def footprint(of: Position) -> tuple[int, ...]:
        return tuple(at.pips if at and at.seat == position.to_move else 0 for at in of.squares)

    stale = {footprint(before) for before in earlier if before.chests == position.chests}

    def is_fresh(reached: Position) -> bool:
        return reached.chests != position.chests or footprint(reached) not in stale

    return [move for move in moves if is_fresh(play(position, move))] or moves
