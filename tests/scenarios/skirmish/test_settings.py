import pytest

from scenarios.skirmish.actions import Set
from scenarios.skirmish.library.files import read_scenario, shipped_text, standard_scenario
from scenarios.skirmish.rules import STONES
from tests.scenarios.skirmish.games import FIRST_LINE, ROUND_2, last, refused, warned

STONE = "skip components; stone Ana air"
DEPLOY = "skip stones; side Ana south; deploy Ana chief"
REACH = f"{ROUND_2}; take Ana/x air from 9 9; move Ben/y 15 9; wound x reach y"


def test_the_standard_file_is_a_valid_scenario_that_gives_every_setting():
    scenario = read_scenario(shipped_text("stones"))
    assert scenario.options() == STONES.options((), {})
    assert scenario.misfit() is None


def test_a_game_keeps_its_clubs_figures_and_can_write_them_out():
    options = STONES.options((), {"take-range": 2.0, "tie": "both", "set-vp": 2})
    assert STONES.begin(("Ana", "Ben"), options).scenario.take_range == 2
    assert STONES.settings(options) == [Set("tie", "both"), Set("take-range", 2.0)]
    assert STONES.sample_state({"set-vp": 5}).scenario.set_vp == 5


@pytest.mark.parametrize(
    ("figure", "lines", "standard", "club"),
    [
        ("table-width 60", f"{STONE} 55 south", "table.bounds", ""),
        ("table-depth 48", f"{STONE} 9 20.5", "stone.line/off", ""),
        ("terrain-count 1", "terrain Ana circle 9 9 8; component Ana 9 9", "phase/terrain", ""),
        ("terrain-margin 2", "terrain Ana circle 4 9 3", "terrain.edge", ""),
        (
            "component-count 4",
            "skip terrain; component Ana 5 5; component 15 5; component 25 5",
            "",
            "component.half",
        ),
        (
            "component-spacing 6",
            "skip terrain; component Ana 5 5; component 10 5",
            "",
            "component.spacing",
        ),
        ("inner-line 2", f"{STONE} 9 20", "stone.line/off", ""),
        (
            "outer-line 12",
            f"skip components; {FIRST_LINE}; {FIRST_LINE.replace('south', 'north')}; stone air 9 6",
            "stone.line/off",
            "",
        ),
        ("stone-spacing 5", f"{STONE} 9 south; stone fire 15", "stone.spacing", ""),
        ("deploy-distance 10", f"{DEPLOY} 9 7", "deploy.zone", ""),
        ("take-from-round 1", "skip setup; start; take Ana air", "take.first-round", ""),
        ("take-from-round 3", f"{ROUND_2}; take Ana air", "", "take.first-round"),
        ("take-range 2", f"{ROUND_2}; take Ana air tape 1.5", "take.range", ""),
        ("take-ap 2", f"model Ana/x ap 1; {ROUND_2}; take x air", "", "take.ap"),
        ("take-ap 2", f"model Ana/x ap 2; {ROUND_2}; take x air; spend x 1", "", "spend.ap"),
    ],
    ids=lambda value: value[:20],
)
def test_a_clubs_figure_changes_the_verdict(figure, lines, standard, club):
    assert refused(lines) == standard
    assert refused(f"set {figure}; {lines}") == club


def test_a_club_may_have_a_longer_reach():
    assert (warned(REACH), warned(f"set reach-gap 5; {REACH}")) == ("drop.far", "")


@pytest.mark.parametrize(
    ("lines", "key", "limit"),
    [
        ("set inner-line 10.5", "inner-line", 10.5),
        ("set outer-line 18", "outer-line", 18),
        ("set table-depth 26", "deploy-distance", 13),
        ("set terrain-margin 18", "terrain-margin", 18),
        ("set table-width 6", "terrain-margin", 3),
    ],
)
def test_a_figure_that_the_others_leave_no_room_for_is_warned_of_once(lines, key, limit):
    (warning,) = last(lines).warnings
    assert (warning.facts["key"], warning.limit) == (key, limit)
    assert warned(f"{lines}; set tie both") == ""


@pytest.mark.parametrize(
    "changes",
    [
        {"deploy-distance": 11.0, "table-depth": 26.0},
        {"table-depth": 60.0, "deploy-distance": 20.0},
    ],
)
def test_differences_come_in_an_order_that_keeps_the_figures_fitting(changes):
    assert list(
        standard_scenario().changed(changes).differences(standard_scenario()).items()
    ) == list(changes.items())
