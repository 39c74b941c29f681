from itertools import count

import pytest

from scenarios.blam.board import legal_moves, opening, play
from scenarios.blam.search import MAX_QUIET_MOVES, choose_move
from tests.scenarios.blam.test_board import VARIANTS, arranged, played, random_game

LEVELS = pytest.mark.parametrize("level", ["easy", "medium", "hard"])
FULL = ((5, 5, 5), (5, 5, 5))


def after_polls(limit):
    polls = count()
    return lambda: next(polls) >= limit


def choices(position, **options):
    """The moves that a search with no time limit comes to, over many seeds."""
    return {
        str(choose_move(position, should_stop=lambda: False, seed=seed, **options))
        for seed in range(16)
    }


def play_out(position, level, polls):
    """The positions of a game between computer seats that remember as little as they may."""
    positions = [position]
    while position.to_move is not None:
        assert len(positions) < 400
        earlier = positions[-MAX_QUIET_MOVES - 1 : -1]
        chosen = choose_move(position, should_stop=after_polls(polls), level=level, earlier=earlier)
        assert chosen in legal_moves(position)
        position = play(position, chosen)
        positions.append(position)
    return positions


@VARIANTS
@pytest.mark.parametrize(("players", "level"), [(2, "hard"), (3, "medium"), (4, "easy")])
def test_computer_seats_finish_their_game(players, level, overloaded):
    last = play_out(opening(players, overloaded), level, polls=3)[-1]
    assert any(last.chests)


@VARIANTS
def test_a_search_stopped_at_once_gives_a_legal_move(overloaded):
    for position in random_game(1, 3, overloaded)[:-1:3]:
        assert choose_move(position, should_stop=lambda: True) in legal_moves(position)


@pytest.mark.parametrize("reserves", [FULL, ((5, 5, 5), (0, 0, 0))], ids=["rivals", "alone"])
def test_the_search_goes_no_further_once_told_to_stop(reserves):
    polls = count(1)
    choose_move(arranged("1c3", "3d4 2f6", reserves), should_stop=lambda: next(polls) >= 30)
    assert next(polls) == 31


def test_a_finished_game_has_no_move():
    with pytest.raises(ValueError, match="game is over"):
        choose_move(random_game(0, 2, False)[-1], should_stop=lambda: False)


@LEVELS
def test_every_level_takes_a_double_capture(level):
    position = arranged("", "3a2 3b1", FULL)
    chosen = choose_move(position, should_stop=after_polls(200), level=level)
    assert play(position, chosen).chests[0] == (3, 3)


def test_easy_can_leave_a_capture_that_medium_foresees():
    # Several moves capture h4, but g4 also pushes a 3 to the edge.
    position = arranged("3g2 3g3", "1h4", ((0, 0, 1), (1, 0, 0)))
    assert "3g4" in choices(position, level="easy")
    assert "3g4" not in choices(position, level="medium")


def test_the_seed_alone_settles_equal_moves():
    assert choices(opening(2), level="easy") == choices(opening(2), level="easy")
    assert len(choices(opening(2), level="easy")) > 1


@pytest.mark.parametrize("rival_reserve", [(0, 0, 0), (1, 0, 0)], ids=["alone", "rivals"])
def test_the_pieces_tiebreak_prefers_two_small_captures_to_one_of_their_size(rival_reserve):
    position = arranged("", "1a2 1b1 2h5", ((1, 0, 0), rival_reserve))

    assert choices(position, level="easy") == {"1b2", "1g4", "1g5", "1g6"}
    assert choices(position, level="easy", tiebreak_pieces=True) == {"1b2"}


def test_the_last_player_spends_its_reserve_when_nothing_is_left_to_capture():
    position = arranged("1a2", "", ((1, 1, 0), (0, 0, 0)))
    assert len(play_out(position, "hard", polls=20)) == 3


def test_the_last_player_works_for_a_capture_several_moves_away():
    position = arranged("", "3c4", ((3, 0, 0), (0, 0, 0)))
    assert play_out(position, "hard", polls=100)[-1].chests[0] == (3,)


def test_it_does_not_put_its_pyramids_back_as_they_were():
    earlier = [arranged("1a2", "", ((2, 0, 0), (2, 0, 0)))]
    position = arranged("1b1", "1d5", ((2, 0, 0), (1, 0, 0)))
    assert "1a2" in choices(position, level="easy")
    assert "1a2" not in choices(position, level="easy", earlier=earlier)


@pytest.mark.parametrize(("waited", "reserve"), [(MAX_QUIET_MOVES - 1, 14), (MAX_QUIET_MOVES, 13)])
def test_it_stops_recovering_when_nobody_has_captured_for_long(waited, reserve):
    position = played("1a2 1d5")
    chosen = choose_move(
        position, should_stop=lambda: False, level="easy", earlier=[opening(2)] * waited
    )
    assert sum(play(position, chosen).reserves[0]) == reserve
