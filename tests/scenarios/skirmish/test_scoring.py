import pytest

from scenarios.skirmish.state import Award, ScoredRound
from tests.scenarios.skirmish.games import after, last, refused, rounds, warned

BOTH = ("Ana", "Ben")


@pytest.mark.parametrize(
    ("settings", "hands", "points"),
    [
        ("", "-", "0-0"),
        ("", "w-", "1-0"),
        ("", "w-fa", "0-1"),
        ("", "wfa- -e", "1-0 0-1"),
        ("", "w-f", "0-0"),
        ("set tie both", "w-f - wf-a", "1-1 0-0 1-0"),
        ("", "ww-fae w- -", "0-1 3-0 2-0"),
        ("", "ww-ww", "0-0"),
        ("", "-wwww", "0-3"),
        ("", "wwwfff-", "3-0"),
        ("set sets each", "wwwfff-aaa", "5-2"),
        ("set majority-vp 4; set set-vp 1; set set-size 2", "ww-f", "5-0"),
        ("set majority-vp 2; set tie both", "w-f", "2-2"),
    ],
)
def test_the_points_of_each_round(settings, hands, points):
    state = after(f"{settings}; {rounds(*hands.split())}")
    scored = [tuple(each.points.values()) for each in state.scored][1:]
    assert " ".join(f"{ana}-{ben}" for ana, ben in scored) == points
    assert tuple(state.score.values()) == tuple(map(sum, zip(*scored, strict=True)))


def test_a_scored_round_gives_the_reason_for_each_point():
    assert after(rounds("ww-", "w-fa")).scored.last == ScoredRound(
        number=3,
        counted={"Ana": ("water",), "Ben": ("fire", "air")},
        awards=(Award("Ben", 1, "majority"), Award("Ana", 2, "set", ("water",))),
        points={"Ana": 2, "Ben": 1},
        totals={"Ana": 3, "Ben": 1},
    )
    assert after(f"set tie both; {rounds('w-f')}").scored.last.awards == (
        Award("Ana", 1, "tie"),
        Award("Ben", 1, "tie"),
    )
    assert after(f"set majority-vp 0; {rounds('w-')}").scored.last.awards == ()


@pytest.mark.parametrize(
    ("settings", "hands", "result"),
    [
        ("", "www- -", None),
        ("", "www- f-", (("Ana",), "points")),
        ("", "-www - -", (("Ben",), "points")),
        ("", "www-fff - a-", (BOTH, "both")),
        ("set finish higher", "www-fff - -a", (("Ben",), "both")),
        ("set finish higher", "www-fff - -", (BOTH, "both")),
        ("set rounds 4", "www-fff - a-", (BOTH, "both")),
        ("set rounds 3", "www- f-", (("Ana",), "points")),
        ("set rounds 3", "-w", None),
        ("set rounds 3", "-w -", (("Ben",), "rounds")),
        ("set rounds 2", "-", (BOTH, "rounds")),
        ("set rounds 2; set rounds none", "-", None),
        ("", "wweeffaa-wweeffa", None),
        ("", "wweeffaa-wweeffaa", (BOTH, "exhausted")),
        ("", "wweeffa-wweeffaa a- ", (BOTH, "exhausted")),
        ("", "wweeffaa-wweeff -a -a", (("Ben",), "exhausted")),
        ("", "weeffaa-wwweeffaa", None),
        ("set winning-vp 1", "w-", (("Ana",), "points")),
    ],
)
def test_how_a_round_ends_the_game(settings, hands, result):
    state = after(f"{settings}; {rounds(*hands.split())}")
    assert state.result == result
    assert state.round == len(state.scored) + (result is None)


@pytest.mark.parametrize(
    ("line", "result"),
    [
        ("stop", (("Ana",), "time")),
        ("take Ben air; take Ben air; take Ben air; stop", (("Ana",), "time")),
        ("take Ben air; end; stop", (BOTH, "time")),
        ("stop draw", (BOTH, "agreed")),
        ("concede ana", (("Ben",), "conceded")),
        ("concede Ben", (("Ana",), "conceded")),
        ("set rounds 1; end", (("Ana",), "rounds")),
    ],
)
def test_how_a_game_ends_early(line, result):
    assert after(f"{rounds('w-')}; {line}").result == result


def test_only_a_player_concedes():
    assert refused("concede Cleo") == "name.unknown/player"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("stop", ""),
        ("take Ben air; stop draw", ""),
        ("take Ben air; stop", "game.carried/drawn"),
        ("take Ana air; stop", "game.carried/won"),
        ("set rounds 2", "game.rounds"),
        ("set rounds 3", ""),
        ("set rounds none", ""),
    ],
)
def test_warnings_about_the_end(lines, expected):
    assert warned(f"{rounds('w-')}; {lines}") == expected


def test_finishing_the_round_is_shown_as_the_rules_would_end_it():
    (warning,) = last(f"{rounds('www-fff', '-')}; take Ana air; stop").warnings
    assert (warning.case, warning.facts["score"]) == ("drawn", ("7", "6"))


def test_a_scoring_house_rule_holds_from_then_on():
    state = after(f"{rounds('w-f')}; take Ana air; take Ben air; set tie both; end")
    assert [each.points["Ana"] for each in state.scored] == [0, 0, 1]
