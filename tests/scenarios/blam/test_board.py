from collections import Counter
from random import Random

import pytest

from scenarios.blam.board import (
    PIPS,
    SQUARES,
    Move,
    Pyramid,
    Shove,
    legal_moves,
    opening,
    play,
    scores,
    shock_wave,
    square_name,
)

VARIANTS = pytest.mark.parametrize("overloaded", [False, True], ids=["standard", "overloaded"])


def move(text):
    return Move(int(text[0]), SQUARES[text[1:]])


def played(moves, overloaded=False):
    position = opening(2, overloaded)
    for text in moves.split():
        position = play(position, move(text))
    return position


def arranged(first, second, reserves, overloaded=False):
    """Two seats' pyramids, written as moves, with the first seat to move."""
    squares = [None] * len(SQUARES)
    for seat, pyramids in enumerate([first, second]):
        for pips, square in map(move, pyramids.split()):
            squares[square] = Pyramid(seat, pips)
    return opening(2, overloaded)._replace(squares=tuple(squares), reserves=reserves)


def random_game(seed, players, overloaded):
    """Every position of a game of random moves, the last one included."""
    random = Random(seed)
    positions = [opening(players, overloaded)]
    while moves := legal_moves(positions[-1]):
        positions.append(play(positions[-1], random.choice(moves)))
    return positions


def layout(position):
    return {square_name(square): at for square, at in enumerate(position.squares) if at}


def count_lines(position, depth):
    moves = legal_moves(position)
    if depth == 1:
        return len(moves)
    return sum(count_lines(play(position, each), depth - 1) for each in moves)


def test_a_move_pushes_all_eight_neighbours_straight_away():
    ring = arranged("", "1c3 1c4 1c5 1d3 1d5 2e3 2e4 2e5", ((1, 0, 0), (0, 0, 0)))
    after = play(ring, move("1d4"))
    assert set(layout(after)) == {"d4", "b2", "b4", "b6", "d2", "d6", "f2", "f4", "f6"}


@pytest.mark.parametrize(("overloaded", "ends"), [(False, ("d4", "e4")), (True, ("f4", "g4"))])
def test_only_an_overloaded_push_crosses_a_gap(overloaded, ends):
    assert layout(played("1c4 2e4 3b4", overloaded=overloaded)) == {
        "b4": Pyramid(0, 3),
        ends[0]: Pyramid(0, 1),
        ends[1]: Pyramid(1, 2),
    }


def test_the_shock_wave_says_what_moves_and_what_falls():
    row = arranged("1g4", "2h4", ((1, 0, 0), (0, 0, 0)))
    assert shock_wave(row, move("1f4")) == [
        Shove(Pyramid(0, 1), SQUARES["g4"], SQUARES["h4"]),
        Shove(Pyramid(1, 2), SQUARES["h4"], None),
    ]


def test_one_push_can_both_capture_and_recover():
    position = played("2h4 1f4 1e6 3e4", overloaded=True)
    assert position.chests == ((), (2,))
    assert position.reserves == ((4, 4, 5), (5, 5, 4))
    assert scores(position) == (27, 29)


def test_an_empty_reserve_is_skipped_and_a_recovery_prolongs_the_game():
    position = arranged("3a1", "", ((1, 0, 0), (0, 0, 0)))
    assert play(position, move("1b2")).to_move == 0
    assert play(position, move("1d4")).to_move is None
    assert legal_moves(play(position, move("1d4"))) == []


EMPTY = ("", "", ((5, 5, 5), (5, 5, 5)))
LATE = ("1a1 2b2 3c4 1h4 2g7", "3a2 1b4 2d4 3f4 1h8", ((0, 1, 1), (1, 0, 1)))
LAST_TO_MOVE = ("1a1 2b2 3h4", "3a2 1g4", ((0, 0, 1), (0, 0, 0)))


# The counts come from a separate program that pushes one pyramid one square at a time.
@pytest.mark.parametrize(
    ("table", "overloaded", "counts"),
    [
        (EMPTY, False, [192, 36_288]),
        (EMPTY, True, [192, 36_288]),
        (LATE, False, [108, 11_496, 672_668]),
        (LATE, True, [108, 11_586, 795_360]),
        (LAST_TO_MOVE, False, [59, 355, 1_785]),
        (LAST_TO_MOVE, True, [59, 659, 19_667]),
    ],
)
def test_move_counts(table, overloaded, counts):
    position = arranged(*table, overloaded)
    assert [count_lines(position, depth) for depth in range(1, len(counts) + 1)] == counts


@VARIANTS
@pytest.mark.parametrize("players", [2, 3, 4])
def test_no_pyramid_appears_or_vanishes(players, overloaded):
    for seed in range(5):
        for position in random_game(seed, players, overloaded):
            on_board = Counter(filter(None, position.squares))
            captured = [Counter(chest) for chest in position.chests]
            for pips in PIPS:
                gone = [
                    5 - reserve[pips - 1] - on_board[seat, pips]
                    for seat, reserve in enumerate(position.reserves)
                ]
                assert sum(gone) == sum(chest[pips] for chest in captured)
                # A seat's lost pyramids must fit in the chests of the others.
                for lost, own_chest in zip(gone, captured, strict=True):
                    assert 0 <= lost <= sum(gone) - own_chest[pips]
