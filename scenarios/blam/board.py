"""The board, the reserves and the shock wave. Squares count from a1 = 0 to h8 = 63."""

from typing import NamedTuple

SIDE = 8
FILES = "abcdefgh"
PIPS = (1, 2, 3)
PYRAMIDS_OF_A_SIZE = 5


class Pyramid(NamedTuple):
    seat: int
    pips: int


class Move(NamedTuple):
    pips: int
    square: int

    def __str__(self) -> str:
        return f"{self.pips}{square_name(self.square)}"


class Shove(NamedTuple):
    """One pyramid's part in a shock wave. It has no `end` if it falls off the board."""

    pyramid: Pyramid
    start: int
    end: int | None


class Position(NamedTuple):
    squares: tuple[Pyramid | None, ...]
    reserves: tuple[tuple[int, ...], ...]  # By seat: how many are left of 1, 2 and 3 pips.
    chests: tuple[tuple[int, ...], ...]  # By seat: the pips of each captured pyramid.
    to_move: int | None  # None once every reserve is empty.
    overloaded: bool


def square_name(square: int) -> str:
    rank, file = divmod(square, SIDE)
    return f"{FILES[file]}{rank + 1}"


SQUARES = {square_name(square): square for square in range(SIDE * SIDE)}


def _ray(square: int, east: int, north: int) -> tuple[int, ...]:
    rank, file = divmod(square, SIDE)
    steps = ((file + east * n, rank + north * n) for n in range(1, SIDE))
    return tuple(r * SIDE + f for f, r in steps if 0 <= f < SIDE and 0 <= r < SIDE)


_DIRECTIONS = [(east, north) for east in (-1, 0, 1) for north in (-1, 0, 1) if east or north]
# For each square, the squares from its neighbour to the edge, in each direction that has any.
RAYS = tuple(
    tuple(ray for direction in _DIRECTIONS if (ray := _ray(square, *direction)))
    for square in range(SIDE * SIDE)
)


def opening(players: int, overloaded: bool = False) -> Position:
    reserve = (PYRAMIDS_OF_A_SIZE,) * len(PIPS)
    return Position((None,) * SIDE * SIDE, (reserve,) * players, ((),) * players, 0, overloaded)


def legal_moves(position: Position) -> list[Move]:
    if position.to_move is None:
        return []
    reserve = position.reserves[position.to_move]
    empty = [square for square, pyramid in enumerate(position.squares) if pyramid is None]
    return [Move(pips, square) for pips in PIPS if reserve[pips - 1] for square in empty]


def shock_wave(position: Position, move: Move) -> list[Shove]:
    """Every pyramid that the move would push, and where to."""
    shoves = []
    for ray in RAYS[move.square]:
        if position.squares[ray[0]] is None:
            continue
        force = move.pips if position.overloaded else 1
        for index, square in enumerate(ray):
            pyramid = position.squares[square]
            if pyramid is not None:
                end = index + force
                shoves.append(Shove(pyramid, square, ray[end] if end < len(ray) else None))
                continue
            force -= 1  # Each empty square absorbs one square of the push.
            if not force:
                break
    return shoves


def play(position: Position, move: Move) -> Position:
    """The position after a legal move."""
    mover = position.to_move
    assert mover is not None
    squares = list(position.squares)
    reserve = list(position.reserves[mover])
    chest = list(position.chests[mover])
    shoves = shock_wave(position, move)
    for shove in shoves:
        squares[shove.start] = None
    for pyramid, _, end in shoves:
        if end is not None:
            squares[end] = pyramid
        elif pyramid.seat == mover:
            reserve[pyramid.pips - 1] += 1
        else:
            chest.append(pyramid.pips)
    squares[move.square] = Pyramid(mover, move.pips)
    reserve[move.pips - 1] -= 1

    reserves = (*position.reserves[:mover], tuple(reserve), *position.reserves[mover + 1 :])
    chests = (*position.chests[:mover], tuple(chest), *position.chests[mover + 1 :])
    to_move = next(
        (seat for seat in seats_after(mover, len(reserves)) if any(reserves[seat])), None
    )
    return Position(tuple(squares), reserves, chests, to_move, position.overloaded)


def seats_after(seat: int, players: int) -> list[int]:
    """The seats in playing order, starting after `seat` and ending with it."""
    return [(seat + step) % players for step in range(1, players + 1)]


def scores(position: Position) -> tuple[int, ...]:
    """Each seat's pips, in chest and reserve."""
    return tuple(
        sum(chest) + sum(pips * reserve[pips - 1] for pips in PIPS)
        for chest, reserve in zip(position.chests, position.reserves, strict=True)
    )
