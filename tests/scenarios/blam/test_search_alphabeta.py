from random import Random

import pytest

from scenarios.blam import alphabeta
from scenarios.blam.alphabeta import PIP, TABLE_LIMIT, TEMPO, Search
from scenarios.blam.board import Pyramid, legal_moves, opening, play
from tests.scenarios.blam.test_board import VARIANTS


def crowded(seed, reserves, overloaded):
    """A board with so few empty squares that every line can be played out."""
    random = Random(seed)
    squares = [Pyramid(random.randrange(len(reserves)), random.randint(1, 3)) for _ in range(64)]
    for square in random.sample(range(64), 3):
        squares[square] = None
    return opening(len(reserves), overloaded)._replace(squares=tuple(squares), reserves=reserves)


def standing(position):
    """The first seat's lead over the others, when the chests began level."""
    own, *rivals = (
        PIP * sum(chest) + TEMPO * sum(reserve)
        for chest, reserve in zip(position.chests, position.reserves, strict=True)
    )
    return 2 * (len(rivals) * own - sum(rivals))


def minimax(position, depth, alpha, beta):
    """The textbook search on the referee's board, with every rival against the first seat."""
    if depth == 0 or position.to_move is None:
        return standing(position)
    for move in legal_moves(position):
        value = minimax(play(position, move), depth - 1, alpha, beta)
        if position.to_move == 0:
            alpha = max(alpha, value)
        else:
            beta = min(beta, value)
        if alpha >= beta:
            break
    return alpha if position.to_move == 0 else beta


@VARIANTS
@pytest.mark.parametrize(
    ("reserves", "table_limit"),
    [
        (((1, 0, 1), (0, 1, 1)), TABLE_LIMIT),
        (((0, 1, 0), (1, 0, 0)), 5),
        (((0, 0, 1), (0, 0, 0), (1, 0, 0)), TABLE_LIMIT),
        (((2, 0, 0), (0, 1, 0), (1, 0, 0), (0, 0, 1)), TABLE_LIMIT),
    ],
)
def test_the_short_cuts_leave_the_minimax_value(reserves, overloaded, table_limit, monkeypatch):
    monkeypatch.setattr(alphabeta, "TABLE_LIMIT", table_limit)
    position = crowded(0, reserves, overloaded)
    found = Search(position, lambda: False).deepen(legal_moves(position), 4)
    value = standing(position) + found.value
    assert found.plies == 4
    assert minimax(position, 4, value - 1, value + 1) == value
    assert minimax(play(position, found.move), 3, value - 1, value + 1) == value
