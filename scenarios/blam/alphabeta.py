"""Alpha-beta search for a position in which two or more seats still have pyramids to place.

A line of play is valued by the gains along it, so a board's value does not depend on how the board
was reached. With three or four players, all the rivals are treated as one side.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from operator import itemgetter
from typing import NamedTuple

from scenarios.blam.board import Move, Position
from scenarios.blam.compact import (
    AREA,
    EDGE_NEARNESS,
    MAX_SEATS,
    NOBODY,
    TURN,
    Board,
    board_after,
    gains,
    in_reserve,
    next_seat,
    pack,
    seat_weights,
    sizes,
    worth_table,
)

PIP = 16  # A captured pip. It outweighs any lead in pieces, which count 1 each as a tie-break.
# The worth of a pyramid in reserve. It is one more move, and the last player to move captures
# unopposed.
TEMPO = 5 * PIP // 2
# The penalty for a search that ends on the mover's own move, which it overrates.
HORIZON_PENALTY = 2 * PIP
ENDGAME_RESERVE = 3  # With a reserve this small, a place near the edge earns no bonus.
MAX_PLIES = 16
TABLE_LIMIT = 50_000  # Boards remembered, at about 250 bytes each.
_INFINITY = 1 << 24

_Choice = tuple[int, int, int]  # What a move gains at once, its pips and its square.


class Outcome(NamedTuple):
    """The best move so far, and its value."""

    move: Move
    value: int
    plies: int  # The depth to which every move has been searched.


class _StoppedError(Exception):
    pass


class Search:
    """One search for the seat to move, with tables of its own."""

    def __init__(
        self,
        position: Position,
        should_stop: Callable[[], bool],
        tiebreak_pieces: bool = False,
        tempo: int = TEMPO,
    ) -> None:
        self._root = pack(position)
        self._overloaded = position.overloaded
        self._should_stop = should_stop
        stakes = seat_weights(position, self._root[TURN])
        self._stake = stakes[self._root[TURN]]
        self._is_rival = [seat != position.to_move for seat in range(MAX_SEATS)]
        self._tempo = [tempo * stake for stake in stakes]
        self._worth = [
            worth_table(seat, own=tempo * stake, pip=PIP * stake, piece=tiebreak_pieces * stake)
            for seat, stake in enumerate(stakes)
        ]
        # Transposition table. For each board: depth searched, bounds on its value, best move.
        self._table: dict[bytes, tuple[int, int, int, _Choice]] = {}
        # History heuristic. For each seat and square: the cut-offs caused, weighted by depth.
        self._history = [[0] * AREA for _ in stakes]

    def deepen(self, moves: Sequence[Move], max_plies: int = MAX_PLIES) -> Outcome:
        """Search `moves` one ply deeper at a time until stopped. The earlier move wins a tie."""
        board = self._root
        choices = {
            (pips, square): (gain + self._edge_bonus(pips, square), pips, square)
            for gain, pips, square in self._choices(board, sizes(board))
        }
        ranked = sorted((choices[move] for move in moves), key=itemgetter(0), reverse=True)
        value, plies = ranked[0][0] - self._tempo[board[TURN]], 1
        with suppress(_StoppedError):
            for depth in range(2, max_plies + 1):
                value = self._move_value(board, ranked[0], depth, -_INFINITY, _INFINITY)
                bar = value + self._horizon_penalty(depth)
                for choice in ranked[1:]:
                    if self._move_value(board, choice, depth, bar, bar + 1) > bar:
                        ranked.remove(choice)
                        ranked.insert(0, choice)
                        bar = value = self._move_value(board, choice, depth, bar, _INFINITY)
                plies = depth
        return Outcome(Move(*ranked[0][1:]), value, plies)

    def _edge_bonus(self, pips: int, square: int) -> int:
        """A small bonus for own pyramids near the edge, where they can soon be recovered."""
        seat = self._root[TURN]
        if in_reserve(self._root, seat) <= ENDGAME_RESERVE:
            return 0
        child = board_after(self._root, pips, square, pips if self._overloaded else 1)
        return self._stake * sum(
            nearness if code >> 2 == seat else -nearness
            for code, nearness in zip(child, EDGE_NEARNESS, strict=False)
            if code
        )

    def _horizon_penalty(self, depth: int) -> int:
        """How much better a move must look to unseat the best move of the depth before."""
        seats_in_play = sum(in_reserve(self._root, seat) > 0 for seat in range(MAX_SEATS))
        has_last_word = (depth - 1) % seats_in_play == 0
        return HORIZON_PENALTY * self._stake if has_last_word else 0

    def _move_value(self, board: Board, choice: _Choice, depth: int, alpha: int, beta: int) -> int:
        """The value of one move to the side that makes it."""
        gain, pips, square = choice
        seat = board[TURN]
        gain -= self._tempo[seat]
        child = board_after(board, pips, square, pips if self._overloaded else 1)
        follower = child[TURN]
        if follower == NOBODY:
            return gain
        if depth == 2:
            # Score the last ply without playing it. The largest pyramid pushes off the most.
            force = sizes(child)[-1] if self._overloaded else 1
            rest = max(gains(child, self._worth[follower], force)) - self._tempo[follower]
            return gain + rest if self._is_rival[follower] == self._is_rival[seat] else gain - rest
        if self._is_rival[follower] == self._is_rival[seat]:
            return gain + self._value(child, depth - 1, alpha - gain, beta - gain)
        return gain - self._value(child, depth - 1, gain - beta, gain - alpha)

    def _value(self, board: Board, depth: int, alpha: int, beta: int) -> int:
        """The value to the side to move, or a bound on it if it lies outside the window."""
        if self._should_stop():
            raise _StoppedError
        key = bytes(board)
        first = None
        if entry := self._table.get(key):
            searched, lower, upper, first = entry
            if searched == depth:
                if lower >= beta or lower == upper:
                    return lower
                if upper <= alpha:
                    return upper

        seat = board[TURN]
        follower = next_seat(board)
        # If only a rival's reply is left, the best case is that it captures nothing.
        capped = depth == 2 and self._is_rival[follower] != self._is_rival[seat]
        slack = self._tempo[follower] - self._tempo[seat]
        best = -_INFINITY
        for choice in self._ordered(board, depth, first):
            floor = max(alpha, best)
            if capped and choice[0] + slack <= floor:
                value = choice[0] + slack
            else:
                value = self._move_value(board, choice, depth, floor, beta)
            if value > best:
                best, best_choice = value, choice
                if best >= beta:
                    self._history[seat][choice[2]] += depth * depth
                    break

        if len(self._table) >= TABLE_LIMIT:
            self._table.clear()
        lower = best if best > alpha else -_INFINITY
        upper = best if best < beta else _INFINITY
        self._table[key] = (depth, lower, upper, best_choice)
        return best

    def _ordered(self, board: Board, depth: int, first: _Choice | None) -> Iterator[_Choice]:
        """The moves worth trying, likeliest first.

        It is lazy, since most nodes are cut off early.
        """
        if first:
            yield first
        usable = sizes(board)
        if depth <= 3 and not self._overloaded:
            # All sizes push equally, so this near the depth limit a larger one only adds risk.
            del usable[1:]
        history = self._history[board[TURN]]
        choices = self._choices(board, usable)
        choices.sort(key=lambda choice: (choice[0], history[choice[2]]), reverse=True)
        yield from (choice for choice in choices if choice != first)

    def _choices(self, board: Board, usable: list[int]) -> list[_Choice]:
        worth = self._worth[board[TURN]]
        choices: list[_Choice] = []
        for pips in usable:
            if self._overloaded or not choices:
                gain = gains(board, worth, pips if self._overloaded else 1)
            choices += [(gain[square], pips, square) for square in range(AREA) if not board[square]]
        return choices
