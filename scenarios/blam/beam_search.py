"""Beam search for the last seat with a reserve, which makes every move that is left.

Nobody replies, so alpha-beta would cut nothing off, and the good lines are long: they recover a
pyramid here to pay for a capture there.
"""

from collections.abc import Callable, Iterator, Sequence
from heapq import nlargest
from operator import attrgetter, mul
from typing import NamedTuple

from scenarios.blam.board import Move, Position
from scenarios.blam.compact import (
    AREA,
    EDGE_NEARNESS,
    NOBODY,
    TURN,
    Board,
    board_after,
    gains,
    in_reserve,
    pack,
    sizes,
    worth_table,
)

WIDTHS = (1, 4, 16, 64)
PIP = 200  # A captured pip.
PIECE = PIP // 16  # A captured pyramid, as a tie-break.
TEMPO = 2 * PIP  # The value of a pyramid in reserve, used only to rank the beam's lines.
# For each square: the value of a rival's pip standing there, also used only for ranking.
_EXPOSURE = [(0, 20, 50, 90)[nearness] for nearness in EDGE_NEARNESS]


class _Line(NamedTuple):
    promise: int
    capture_value: int
    first: Move | None
    board: Board


class BeamSearch:
    """One search for the seat to move."""

    def __init__(
        self, position: Position, should_stop: Callable[[], bool], tiebreak_pieces: bool = False
    ) -> None:
        self._root = pack(position)
        self._overloaded = position.overloaded
        self._should_stop = should_stop
        self._seat = self._root[TURN]
        self._worth = worth_table(self._seat, own=0, pip=PIP, piece=tiebreak_pieces * PIECE)
        self._rival_pips = bytes(worth_table(self._seat, own=0, pip=1)).ljust(256, b"\0")

    def widen(self, moves: Sequence[Move], max_moves: int) -> Move | None:
        """Return the first move of the line that captures most, or None if no line captures."""
        best_loot, best_move = 0, None
        for width in WIDTHS:
            beam = [_Line(0, 0, None, self._root)]
            for length in range(max_moves):
                reached: dict[bytes, _Line] = {}
                for line in beam:
                    options = self._moves(line.board) if length else moves
                    for longer in self._extend(line, options, length):
                        if longer.capture_value > best_loot:
                            best_loot, best_move = longer.capture_value, longer.first
                        if longer.board[TURN] != NOBODY:
                            reached.setdefault(bytes(longer.board), longer)
                    if self._should_stop():
                        return best_move
                beam = nlargest(width, reached.values(), key=attrgetter("promise"))
        return best_move

    def _moves(self, board: Board) -> list[Move]:
        # Nobody can capture the last player's pyramids, so size only affects the push.
        usable = sizes(board) if self._overloaded else sizes(board)[:1]
        return [Move(pips, at) for pips in usable for at in range(AREA) if not board[at]]

    def _extend(self, line: _Line, moves: Sequence[Move], length: int) -> Iterator[_Line]:
        forces = {pips: pips if self._overloaded else 1 for pips in sizes(line.board)}
        captures = {force: gains(line.board, self._worth, force) for force in set(forces.values())}
        for move in moves:
            force = forces[move.pips]
            board = board_after(line.board, move.pips, move.square, force)
            # Each move of delay costs a capture 1%, so that none is put off for ever.
            loot = line.capture_value + captures[force][move.square] * (100 - length) // 100
            ripeness = sum(map(mul, board.translate(self._rival_pips), _EXPOSURE))
            promise = loot + TEMPO * in_reserve(board, self._seat) + ripeness
            yield _Line(promise, loot, line.first or move, board)
