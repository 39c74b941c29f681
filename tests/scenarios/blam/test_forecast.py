from itertools import count

from scenarios.blam.board import legal_moves, opening
from scenarios.blam.forecast import Forecaster
from scenarios.blam.search import choose_move
from tests.scenarios.blam.test_board import arranged, random_game
from tests.scenarios.blam.test_search import after_polls

LAST_PYRAMIDS = ((0, 0, 1), (1, 0, 0))


def with_three_seats(position):
    return position._replace(reserves=(*position.reserves, (1, 0, 0)), chests=((),) * 3)


def choices(position, **options):
    return {
        str(choose_move(position, should_stop=after_polls(500), seed=seed, **options))
        for seed in range(8)
    }


def test_it_leaves_the_next_seat_no_capture():
    # Several moves capture h4, but g4 also pushes a 3 to the edge.
    position = with_three_seats(arranged("3g2 3g3", "1h4", LAST_PYRAMIDS))
    assert "3g4" in choices(position, level="easy")
    assert choices(position) == {"3g5"}


def test_the_pieces_tiebreak_counts():
    position = with_three_seats(arranged("", "1a2 1b1 2h5", ((1, 0, 0), (1, 0, 0))))
    assert choices(position, tiebreak_pieces=True) == {"1b2"}


def test_it_places_its_smallest_pyramid_when_all_push_alike():
    assert {move[0] for move in choices(opening(4))} == {"1"}


def test_it_goes_no_further_once_told_to_stop():
    polls = count(1)
    choose_move(opening(4), should_stop=lambda: next(polls) >= 30)
    assert next(polls) == 31


def test_it_chooses_among_the_moves_given_to_the_end_of_a_game():
    for position in random_game(2, 4, False)[:-1:2]:
        moves = legal_moves(position)[-3:]
        assert Forecaster(position, after_polls(8)).best(moves) in moves
