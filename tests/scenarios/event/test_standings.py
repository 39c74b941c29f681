from scenarios.event.actions import Join, Leave, SetPoints
from scenarios.event.standings import Ranking, standings
from scenarios.game import Standing
from tests.scenarios.event.evenings import after, game, opened, paired


def test_a_win_is_6_a_draw_3_a_loss_1_and_a_bye_a_win_with_no_vp():
    games = [game(Ana=2, Ben=6), game(Cleo=7, Dan=6, draw=True)]
    assert standings(paired("Ana Ben Cleo Dan Eve"), games) == [
        Ranking(1, "Ben", 6, 1, 0, 0, 6, "vp", games=1),
        Ranking(2, "Eve", 6, 1, 0, 0, 0, "points", byes=1),
        Ranking(3, "Cleo", 3, 0, 1, 0, 7, "vp", games=1),
        Ranking(4, "Dan", 3, 0, 1, 0, 6, "points", games=1),
        Ranking(5, "Ana", 1, 0, 0, 1, 2, None, games=1),
    ]


def test_level_points_go_to_wins_and_then_draws_before_vp():
    event = after(opened("Ana Ben Cleo Dan Eve"), SetPoints(2, 1, 1))
    games = [game(Ana=1, Eve=0), *(game(Ben=1, Eve=1) for _ in range(2))]
    games += [game(Cleo=8, Dan=9) for _ in range(2)]
    places = [place for place in standings(event, games) if place.points == 2]
    assert [(place.player, place.ahead_on) for place in places] == [
        ("Ana", "wins"), ("Ben", "draws"), ("Cleo", None),
    ]  # fmt: skip


def test_players_who_are_level_on_everything_share_a_rank():
    places = standings(paired("Ana Ben Cleo Dan"), [game(Ana=6, Ben=1), game(Cleo=6, Dan=1)])
    assert [(place.rank, place.ahead_on) for place in places] == [
        (1, None), (1, "points"), (3, None), (3, None),
    ]  # fmt: skip


def test_a_game_under_way_counts_for_nothing():
    places = standings(paired("Ana Ben"), [Standing({"Ana": 5, "Ben": 0}, None)])
    assert [(place.points, place.vp) for place in places] == [(0, 0), (0, 0)]


def test_those_who_left_keep_their_place_and_newcomers_have_none_to_make_up():
    event = after(paired("Ana Ben"), Leave("Ana"), Join("Fay"))
    places = standings(event, [game(Ana=6, Ben=0)])
    assert [(p.player, p.points) for p in places] == [("Ana", 6), ("Ben", 1), ("Fay", 0)]
