"""The search's push rule, played against the referee's."""

import pytest

from scenarios.blam.board import legal_moves, play, shock_wave
from scenarios.blam.compact import board_after, gains, pack
from tests.scenarios.blam.test_board import VARIANTS, random_game

# No two different sets of fallen pyramids have the same total.
TELLTALE = [100**code for code in range(16)]


@VARIANTS
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_move_of_random_games_agrees_with_the_referee(players, overloaded):
    for position in random_game(0, players, overloaded):
        board = pack(position)
        totals = {force: gains(board, TELLTALE, force) for force in (1, 2, 3)}
        for move in legal_moves(position):
            force = move.pips if overloaded else 1
            assert board_after(board, *move, force) == pack(play(position, move))
            fallen = [each.pyramid for each in shock_wave(position, move) if each.end is None]
            expected = sum(TELLTALE[4 * seat + pips] for seat, pips in fallen)
            assert totals[force][move.square] == expected
