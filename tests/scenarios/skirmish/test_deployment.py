import pytest

from geometry.discs import Point
from scenarios.skirmish.state import Model, ModelId
from tests.scenarios.skirmish.games import ROUND_2, after, last, refused, warned

SIDES = "skip stones; side Ana south"
CHIEF = ModelId("Ana", "chief")


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Ana chief 10 4.399 base 1.2", ""),
        ("Ana chief 10 4.4 base 1.2", ""),
        ("Ana chief 10 112mm", ""),
        ("Ana chief 10 112.01mm", "deploy.zone"),
        ("Ana chief 10 4.401 base 1.2", "deploy.zone"),
        ("Ben brute 10 31.599 base 1.2", "deploy.zone"),
        ("Ben brute 10 31.6 base 1.2", ""),
        ("Ben brute W10 N107mm base 40mm", ""),
        ("Ana chief 10 17.5 base 1", "deploy.zone"),
        ("Ana chief 10 17.501 base 1", "deploy.zone/side"),
        ("Ana chief 10 33", "deploy.zone/side"),
        ("Ana chief 15mm 15mm", ""),
        ("Ana chief 14.99mm 2", "table.bounds"),
        ("Ana chief 2 14.99mm", "table.bounds"),
        ("Ben brute 47.001 33 base 2", "table.bounds"),
        ("Ben brute 10 35.001 base 2", "table.bounds"),
        ("Ana ben 10 3", "name.taken/model"),
        ("Cleo chief 10 3", "name.unknown/player"),
        ("chief", "model.unknown/none"),
        ("chief 10 18", "model.unknown/none"),
    ],
)
def test_a_base_is_on_the_table_and_thirteen_inches_from_the_median(line, expected):
    assert refused(f"{SIDES}; deploy {line}") == expected


@pytest.mark.parametrize(
    ("x", "expected"),
    [("11.474", "deploy.overlap"), ("11.475", ""), ("11.6", ""), ("10.1", "deploy.overlap")],
)
def test_bases_overlap_by_the_tolerance_at_most(x, expected):
    lines = (
        f"{SIDES}; deploy Ana chief 10.1 3 base 2; deploy Ana ghost; deploy Ana scout {x} 3 base 1"
    )
    assert refused(lines) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("skip stones; deploy Ana chief 10 18", "deploy.sides"),
        ("skip stones; deploy Ana chief", "deploy.sides"),
        ("side ben south; skip stones; deploy Ana chief 10 33", ""),
        ("side Cleo south", "name.unknown/player"),
        ("cards Cleo 3", "name.unknown/player"),
        (f"cards Ana 4; cards ben 5; {SIDES}; deploy Ana chief", "deploy.order"),
        (f"cards Ana 4; cards Ben 5; {SIDES}; deploy Ben brute; deploy Ana chief", ""),
        (f"cards Ana 5; cards Ben 4; {SIDES}; deploy Ben brute", "deploy.order"),
        (f"cards Ana 4; cards Ben 5; {SIDES}; model Ben/brute; deploy Ana chief", "deploy.order"),
        (f"cards Ana 4; cards Ben 5; cards Ana 5; {SIDES}; deploy Ana chief", ""),
        (f"cards Ana 5; cards Ben 5; {SIDES}; deploy Ben brute", ""),
        (f"cards Ben 5; {SIDES}; deploy Ana chief", ""),
        (f"{SIDES}; deploy Ana chief; deploy Ana CHIEF", "model.duplicate"),
        (f"{SIDES}; deploy Ana chief; deploy Ben chief", ""),
        (f"{SIDES}; start", "phase/no-model"),
        (f"{SIDES}; deploy Ana chief; start", "phase/no-model"),
        (f"{SIDES}; deploy Ana chief; deploy Ben brute; start", ""),
        (f"{SIDES}; model Ana/chief base 2; deploy chief 10 4.001", "deploy.zone"),
        (f"{SIDES}; model Ben/brute; deploy brute 10 3", "deploy.zone/side"),
        (f"set base 2; {SIDES}; deploy Ana chief 10 4.001", "deploy.zone"),
        (f"{ROUND_2}; move Ana/chief 1 9; model chief base 2", ""),
        (f"{ROUND_2}; move Ana/chief 1 9; model chief base 2.001", "table.bounds"),
    ],
)
def test_sides_order_and_names(lines, expected):
    assert refused(lines) == expected


def test_a_model_deployed_without_a_player_is_told_by_its_side():
    assert list(after(f"{SIDES}; deploy chief 9 3; deploy brute 9 33").models) == [
        CHIEF,
        ("Ben", "brute"),
    ]


def test_a_model_keeps_its_base_and_ap_until_they_are_given_again():
    state = after(f"{SIDES}; model Ana/chief base 2 ap 3; deploy chief 10 3")
    assert state.models[CHIEF] == Model(CHIEF, 2, 3, Point(10, 3), deployed=True, listed=True)
    assert after("model chief ap 0", state).models[CHIEF][1:4] == (2, 0, (10, 3))
    assert after("model chief base 1", state).models[CHIEF][1:4] == (1, 3, (10, 3))
    usual = Model(CHIEF, pytest.approx(30 / 25.4), listed=True)
    assert after("model Ana/chief").models[CHIEF] == usual


def test_deploying_without_a_position_is_unmeasured():
    assert last(f"{SIDES}; deploy Ana chief").unmeasured is True
    assert last(f"{SIDES}; deploy Ana chief 9 3").unmeasured is False


def test_declaring_or_deploying_a_model_is_not_a_surprise():
    assert warned(f"{SIDES}; deploy Ana chief; deploy Ana scout") == ""
    assert warned(f"{SIDES}; deploy Ana chief; model Ana/scout") == ""
