"""A position as 81 bytes, which the computer player can copy, push and hash quickly.

A pyramid is the code `4 * seat + pips`. Bytes 0 to 63 are the squares, with 0 for an empty one.
Byte `RESERVE + code` counts those pyramids in reserve, byte `RESERVE + 4 * seat` counts the seat's
whole reserve, and byte `TURN` is the seat to move. Chests are left out: they change no later move.

This is a second statement of the push rule, so the tests play it against `board` on random games.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import compress

from scenarios.blam.board import PIPS, RAYS, SIDE, Position, seats_after

Board = bytearray
Worth = Sequence[int]  # By code: what the mover gains when such a pyramid falls off.

MAX_SEATS = 4
AREA = SIDE * SIDE
RESERVE = AREA
TURN = RESERVE + 4 * MAX_SEATS
NOBODY = MAX_SEATS  # The seat to move once every reserve is empty.
# By square: 3 on the edge, down to 0 in the centre.
EDGE_NEARNESS = [
    max(abs(2 * rank + 1 - SIDE), abs(2 * file + 1 - SIDE)) // 2
    for rank in range(SIDE)
    for file in range(SIDE)
]

_SEATS_AFTER = [seats_after(seat, MAX_SEATS) for seat in range(MAX_SEATS)]
_NEIGHBOURS = [[(ray[0], ray) for ray in rays] for rays in RAYS]


def _lines() -> list[tuple[int, ...]]:
    """Every row, file and diagonal, once from each of its ends."""
    paths = [(*reversed(ray), square) for square, rays in enumerate(RAYS) for ray in rays]
    longest = {path[:2]: path for path in sorted(paths, key=len)}
    return list(longest.values())


_LINES = _lines()
_INWARD = [
    (edge, [line[1:] for line in _LINES if line[0] == edge])
    for edge in sorted({line[0] for line in _LINES})
]
# For each square: the neighbours that can push it, each with the path from the edge that it is
# pushed towards back to the square.
_PUSHES = [
    [
        (line[at + 1], line[: at + 1])
        for line in _LINES
        for at in range(len(line) - 1)
        if line[at] == square
    ]
    for square in range(AREA)
]


def pack(position: Position) -> Board:
    board = bytearray(TURN + 1)
    for square, pyramid in enumerate(position.squares):
        if pyramid is not None:
            board[square] = 4 * pyramid.seat + pyramid.pips
    for seat, reserve in enumerate(position.reserves):
        start = RESERVE + 4 * seat
        board[start : start + 4] = (sum(reserve), *reserve)
    board[TURN] = NOBODY if position.to_move is None else position.to_move
    return board


def worth_table(seat: int, *, own: int, pip: int, piece: int = 0) -> Worth:
    """Value each pyramid for `seat`: `own` if it is theirs, else `piece` plus `pip` per pip."""
    return [own if code // 4 == seat else piece + pip * (code % 4) for code in range(4 * MAX_SEATS)]


def seat_weights(position: Position, seat: int) -> list[int]:
    """Weight each seat's gains for `seat`. Its own weight is the sum of its rivals' weights."""
    chests = [sum(chest) for chest in position.chests]
    lead = max(pips for rival, pips in enumerate(chests) if rival != seat)
    stakes = [2 if pips == lead else 1 for pips in chests]
    stakes[seat] = sum(stakes) - stakes[seat]
    return stakes


def in_reserve(board: Board, seat: int) -> int:
    return board[RESERVE + 4 * seat]


def sizes(board: Board) -> list[int]:
    """The sizes that the mover has left, smallest first."""
    start = RESERVE + 4 * board[TURN]
    return [pips for pips in PIPS if board[start + pips]]


def next_seat(board: Board) -> int:
    """The next seat that has a reserve. The mover's own seat is tried last."""
    for seat in _SEATS_AFTER[board[TURN]]:
        if board[RESERVE + 4 * seat]:
            return seat
    return NOBODY


def board_after(board: Board, pips: int, square: int, force: int) -> Board:
    """The board after a legal move that pushes each neighbour `force` squares."""
    board = board[:]
    seat = board[TURN]
    for neighbour, ray in _NEIGHBOURS[square]:
        if not board[neighbour]:
            continue
        for path in (ray,) if force == 1 else [ray[step:] for step in range(force)]:
            carried = 0
            for ahead in path:
                carried, board[ahead] = board[ahead], carried
                if not carried:
                    break
            if carried and carried >> 2 == seat:
                board[RESERVE + carried] += 1
                board[RESERVE + 4 * seat] += 1
    board[square] = 4 * seat + pips
    board[RESERVE + 4 * seat + pips] -= 1
    board[RESERVE + 4 * seat] -= 1
    board[TURN] = next_seat(board)
    return board


def gains(board: Board, worth: Worth, force: int) -> list[int]:
    """For each square, the worth of what a move there would push off. No move is made."""
    totals = [0] * AREA
    if force > 1:
        for (pips, square), gain in overloaded_gains(board, worth).items():
            if pips == force:
                totals[square] = gain
        return totals
    # Only a pyramid on the edge can fall, pushed from the first gap in a line behind it.
    for edge, lines in _INWARD:
        if board[edge]:
            gain = worth[board[edge]]
            for line in lines:
                for square in line:
                    if not board[square]:
                        totals[square] += gain
                        break
    return totals


def overloaded_gains(board: Board, worth: Worth) -> dict[tuple[int, int], int]:
    """Map each move (pips, square) that pushes pyramids off the board to their total worth."""
    # Each empty square on the way to the edge absorbs one square of the push. Each remaining square
    # of the push drops one pyramid, the outermost first.
    totals: dict[tuple[int, int], int] = defaultdict(int)
    for square in compress(range(AREA), board):
        for behind, path in _PUSHES[square]:
            if not board[behind]:
                row = [worth[board[at]] for at in path if board[at]]
                gaps = len(path) - len(row)
                for pips in PIPS[gaps:]:
                    totals[pips, behind] += sum(row[: pips - gaps])
    return totals
