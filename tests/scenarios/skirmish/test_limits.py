"""The set-up's rules as a scenario file gives them, each with its comparison."""

import pytest

from scenarios.skirmish.engine.advice import advise
from scenarios.skirmish.engine.faults import table_faults
from tests.scenarios.skirmish.games import codes, last, read
from tests.scenarios.skirmish.scenarios import Club

FIRST = "terrain Ana circle 10 10 4"


@pytest.mark.parametrize(
    ("key", "lines", "rule"),
    [
        ("terrain-margin", "terrain Ana circle 5 10 4", "terrain.edge"),
        ("terrain-spacing", f"{FIRST}; terrain rect 17 10 4 4", "terrain.spacing"),
        ("terrain-clearance", "terrain Ana circle 30 24 4", "terrain.objective"),
        (
            "component-spacing",
            "skip terrain; component Ana 9 9; component 12 9",
            "component.spacing",
        ),
        (
            "deploy-distance",
            "skip components; side Ana south; deploy Ana a 9 14.5 base 1",
            "deploy.zone",
        ),
    ],
)
def test_a_gap_of_exactly_the_limit_follows_the_comparison(key, lines, rule):
    def refused(limit):
        keys = "terrain-count = 2; component-count = 4; objectives = [[30, 18]]; objective-size = 2"
        return Club(f'{keys}; {key} = "{limit}"').refused(lines)

    assert [refused(limit) for limit in ("more than 3", "at least 3", "none")] == [rule, "", ""]


@pytest.mark.parametrize(
    ("keys", "line", "outcome"),
    [
        (
            "terrain-margin = 3; terrain-spacing = 3",
            "tape 3",
            "terrain.edge/tape terrain.spacing/tape",
        ),
        ("terrain-margin = 3; terrain-spacing = 3", "tape 3 1/8", ""),
        ("terrain-margin = 3; terrain-spacing = 2", "tape 4", "terrain.tape"),
        ("terrain-margin = 3; terrain-spacing = 2", "tape 2 1/2 to terrain", ""),
        ("terrain-margin = 3; terrain-spacing = 2", "tape 2 1/2 to edge", "terrain.edge/tape"),
        ("terrain-margin = 3", "tape 1 to terrain", "tape.needless"),
        ("terrain-margin = 0", "circle 1 9 4", "table.bounds terrain.edge/off"),
        ("rounds = 4", "circle 1 9 4", "table.bounds"),
    ],
)
def test_a_second_piece_of_terrain(keys, line, outcome):
    judgement = Club(f"terrain-count = 2; {keys}").last(f"terrain Ana seen; terrain {line}")
    assert codes(judgement.refusals or judgement.warnings) == outcome


def test_terrain_keeps_out_of_the_opponents_zone_only():
    club = Club('terrain-count = 2; terrain-zone = "not-enemy"; deploy-distance = 10')
    assert club.refused("terrain Ana seen") == "deploy.sides"
    pieces = (f"side Ana south; terrain Ana circle 9 {y} 4" for y in (3, 26, 26.01))
    assert list(map(club.refused, pieces)) == ["", "", "terrain.zone"]


@pytest.mark.parametrize("first", ["circle 10 10 4", "rect 10 10 4 4 45"])
@pytest.mark.parametrize("second", ["circle 14 10 3", "rect 14 10 3 2", "poly 13 9 16 9 16 12"])
def test_crowded_terrain_is_sent_to_a_legal_spot_in_turn_and_in_a_survey(first, second):
    club = Club(
        "terrain-count = 2; terrain-spacing = 3; terrain-clearance = 1; objectives = [[19, 10]]"
    )
    state = club.after(f"terrain Ana {first}")
    action = read(state, f"terrain {second}")
    assert advise(state, action).facts["spot"] != action.target_spot(state)
    laid = f"survey; terrain {first}; terrain {second}"
    (x, y), (to_x, to_y) = (fix := table_faults(club.after(laid))[0].fix).start, fix.to
    assert table_faults(club.after(f"{laid}; shift terrain {x} {y} to {to_x} {to_y}")) == []


@pytest.mark.parametrize(
    ("keys", "x", "refusals"),
    [
        ('component-place = "on"', 12.01, "component.terrain"),
        ('component-place = "touching"', 12.125, ""),
        ('component-place = "touching"', 12.13, "component.terrain/touching"),
        ('component-place = "touching"; component-size = 1', 12.625, ""),
    ],
)
def test_a_component_on_or_touching_terrain(keys, x, refusals):
    club = Club(f"terrain-count = 1; component-count = 2; {keys}")
    assert club.refused(f"{FIRST}; component Ana {x} 10") == refusals


@pytest.mark.parametrize(
    ("keys", "refusals"), [("rounds = 4", "component.half"), ("component-each-half = 0", "")]
)
def test_a_player_leaves_enough_components_for_the_other_half(keys, refusals):
    club = Club(f"component-count = 6; {keys}")
    assert (
        club.refused("; ".join(["component Ana seen north", *["component seen north"] * 4]))
        == refusals
    )


def test_the_other_player_may_have_to_begin_the_components():
    club = Club('terrain-count = 2; component-count = 2; component-first = "other"')
    assert club.refused("terrain Ana seen; terrain seen; component Ana seen north") == "turn"
    assert club.refused("skip terrain; component Ana seen north") == ""


def test_the_stone_game_can_have_these_rules_too():
    lines = f"set terrain-spacing at least 3; {FIRST}; terrain circle 16 10 4"
    assert codes(last(lines).refusals) == "terrain.spacing"
