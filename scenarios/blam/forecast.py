"""The search for a game in which three or more seats still have pyramids to place.

Rivals do not play as one side, so each is expected to take what gains it most at once. Most of
their moves are ties, so a move is valued by its mean over several forecasts of the round.
"""

from collections.abc import Callable, Sequence
from operator import mul
from random import Random

from scenarios.blam.board import Move, Position, seats_after
from scenarios.blam.compact import (
    AREA,
    EDGE_NEARNESS,
    NOBODY,
    TURN,
    Board,
    board_after,
    gains,
    in_reserve,
    overloaded_gains,
    pack,
    seat_weights,
    sizes,
    worth_table,
)

PIP = 16  # A captured pip. A captured pyramid counts 1 as a tie-break.
TEMPO = 5 * PIP  # A pyramid in reserve. One more move is worth more on a fuller board.
FORECASTS = (1, 4, 16, 64)  # The starting number of forecasts per move, in each successive contest.
# For each square: the bonus for an own pyramid, which is easier to recover near the edge.
_RECOVERABLE = [(0, 0, PIP, 2 * PIP)[nearness] for nearness in EDGE_NEARNESS]
_PIPS_OF = worth_table(NOBODY, own=0, pip=1)  # A rival values its own pyramids like anyone else's.


class Forecaster:
    """One search for the seat to move, in the standard game."""

    tempo = TEMPO

    def __init__(
        self,
        position: Position,
        should_stop: Callable[[], bool],
        tiebreak_pieces: bool = False,
        seed: int = 0,
    ) -> None:
        self._root = pack(position)
        self._should_stop = should_stop
        self._random = Random(seed)
        self._seat = self._root[TURN]
        self._stakes = seat_weights(position, self._seat)
        seats = range(len(position.reserves))
        *rivals, _ = seats_after(self._seat, len(seats))
        self._rivals = [seat for seat in rivals if in_reserve(self._root, seat)]
        self._worth = [
            worth_table(seat, own=self.tempo, pip=PIP, piece=tiebreak_pieces) for seat in seats
        ]
        self._is_own = bytes(code >> 2 == self._seat and code > 0 for code in range(256))

    def best(self, moves: Sequence[Move]) -> Move:
        """The winner of the last contest that finished in time. The earlier move wins a tie."""
        made = self._candidate_moves(moves)
        winner = max(made, key=lambda move: made[move][0])
        for forecasts in FORECASTS:
            later = self._successive_halving(made, forecasts)
            if later is None:
                break
            winner = later
        return winner

    def _candidate_moves(self, moves: Sequence[Move]) -> dict[Move, tuple[int, Board]]:
        """The moves that are worth a forecast, each with its own value and the board after it."""
        # All sizes push equally, so a larger pyramid only adds risk.
        smallest = {square: pips for pips, square in sorted(moves, reverse=True)}
        gain = gains(self._root, self._worth[self._seat], force=1)
        return {
            move: (
                self._stakes[self._seat] * gain[move.square],
                board_after(self._root, *move, force=1),
            )
            for move in moves
            if move.pips == smallest[move.square]
        }

    def _successive_halving(
        self, made: dict[Move, tuple[int, Board]], forecasts: int
    ) -> Move | None:
        """Drop the worse half of the moves and double the forecasts, until one is left."""
        totals = dict.fromkeys(made, 0)
        left = list(made)
        while len(left) > 1:
            for _ in range(forecasts):
                # All moves use the same random choices, so that chance affects their totals alike.
                orders = [self._random.sample(range(AREA), AREA) for _ in self._rivals]
                for move in left:
                    if self._should_stop():
                        return None
                    gain, board = made[move]
                    totals[move] += gain + self._simulate_replies(board, orders)
            left.sort(key=totals.__getitem__, reverse=True)
            del left[(len(left) + 1) // 2 :]
            forecasts *= 2
        return left[0]

    def _simulate_replies(self, board: Board, orders: Sequence[Sequence[int]]) -> int:
        """Play the rivals' replies and return their value. `orders` breaks each rival's ties."""
        value = 0
        for rival, order in zip(self._rivals, orders, strict=True):
            gain = gains(board, self._worth[rival], force=1)
            square = max((at for at in order if not board[at]), key=gain.__getitem__)
            value -= self._stakes[rival] * gain[square]
            board = board_after(board, sizes(board)[0], square, force=1)
        if in_reserve(board, self._seat):
            recoverable = sum(map(mul, board.translate(self._is_own), _RECOVERABLE))
            value += self._stakes[self._seat] * recoverable
        return value


class OverloadedForecaster(Forecaster):
    """The search for the overloaded game.

    The board stays nearly empty, so what counts is the capture on the next turn.
    """

    tempo = 3 * PIP // 2
    size_cost = 3 * PIP // 5  # Per pip placed, since a large pyramid is worth keeping.
    candidates = 30

    def _candidate_moves(self, moves: Sequence[Move]) -> dict[Move, tuple[int, Board]]:
        gain = overloaded_gains(self._root, self._worth[self._seat])
        values = {move: gain.get(move, 0) - self.size_cost * move.pips for move in moves}
        return {
            move: (
                self._stakes[self._seat] * values[move],
                board_after(self._root, *move, move.pips),
            )
            for move in sorted(moves, key=values.__getitem__, reverse=True)[: self.candidates]
        }

    def _simulate_replies(self, board: Board, orders: Sequence[Sequence[int]]) -> int:
        value = 0
        for rival, order in zip(self._rivals, orders, strict=True):
            gain, held = overloaded_gains(board, _PIPS_OF), sizes(board)
            quiet = held[0], next(at for at in order if not board[at])
            options = [quiet, *(move for move in gain if move[0] in held)]
            pips, square = max(
                options, key=lambda move: (gain.get(move, 0) - move[0], -order.index(move[1]))
            )
            value -= self._stakes[rival] * PIP * gain.get((pips, square), 0)
            board = board_after(board, pips, square, pips)
        if board[TURN] == self._seat:
            gain, held = overloaded_gains(board, self._worth[self._seat]), sizes(board)
            taking = (
                each - self.size_cost * pips for (pips, _), each in gain.items() if pips in held
            )
            value += self._stakes[self._seat] * max([-self.size_cost * held[0], *taking])
        return value
