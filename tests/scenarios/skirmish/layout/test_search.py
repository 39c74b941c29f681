from hashlib import sha256

import pytest

from geometry.footprints import Circle, Rect
from scenarios.game import Finding, Judgement
from scenarios.skirmish.engine.notation import write_action
from scenarios.skirmish.layout import NoLayout, lay_out, search
from scenarios.skirmish.layout.stock import ORIGIN, StockPiece
from tests.scenarios.skirmish.layout.tables import (
    SET_UP,
    assert_no_stone_is_buried,
    assert_sound,
    begun,
    new_game,
)

SMALL_TABLE = {"table_width": 24.0, "table_depth": 24.0, "deploy_distance": 8.0}


def lines(layout):
    return [write_action(action) for action in layout.actions]


def obstacle(state, collection=None):
    with pytest.raises(NoLayout) as caught:
        lay_out(state, 1, collection)
    return caught.value.obstacle


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"spacing": "all", "stone_size": 1.0, "component_size": 0.5},
        {"tolerance": 0.0},
        {"tolerance": 0.5},
        {"stone_spacing": 13.0},
        {"component_count": 0, "terrain_count": 3},
        {"component_count": 16},
        {"terrain_count": 1},
        {"terrain_count": 30},
        {"table_width": 47.25, "table_depth": 35.4, "inner_line": 3.3, "terrain_margin": 0.0},
        SMALL_TABLE,
    ],
    ids=str,
)
def test_a_layout_is_legal_fair_and_can_be_copied_by_hand(settings):
    state = new_game(**settings)
    layout = lay_out(state, 3)
    assert_sound(state, layout)
    assert_no_stone_is_buried(layout.state)
    assert layout.fairness.is_fair


@pytest.mark.parametrize(
    ("seed", "settings", "digest"),
    [
        (0, {}, "440e11689822"),
        (1, {}, "7dd9ab164b85"),
        (-1, {}, "266b0a193e0b"),
        (10**30, {"spacing": "all", "stone_size": 1.0}, "0aae96f8aa4c"),
        (7, SMALL_TABLE, "1360a3336700"),
    ],
)
def test_a_seed_gives_the_same_table_for_ever(seed, settings, digest):
    """Organisers pass seeds around, so a change that fails this breaks their tables."""
    transcript = "\n".join(lines(lay_out(new_game(**settings), seed)))
    assert sha256(transcript.encode()).hexdigest()[:12] == digest


def test_the_winners_of_the_rolls_begin_and_the_table_stays_the_same():
    tables = []
    for one, other in ("Ana", "Ben"), ("Ben", "Ana"):
        layout = lay_out(new_game(), 5, first={"terrain": one, "components": other, "stones": one})
        assert [layout.actions[index].by for index in (0, 8, 16)] == [one, other, one]
        tables.append([line.replace("Ana", "Ben") for line in lines(layout)])
    assert tables[0] == tables[1]


def test_the_ordinary_pieces_can_be_renamed():
    plain, renamed = (lay_out(new_game(), 5, names=names) for names in ({}, {"wood": "bois"}))
    assert lines(renamed) != lines(plain)
    assert lines(renamed) == [line.replace("wood", "bois") for line in lines(plain)]


@pytest.mark.parametrize("placed", [1, 7, 8, 11, 16, 17, 23, 28, 31, 32])
def test_a_begun_set_up_is_finished_whoever_won_the_roll(placed):
    state = begun(*SET_UP[:placed])
    layout = lay_out(state, placed, first=dict.fromkeys(["terrain", "components", "stones"], "Ben"))
    assert len(layout.actions) == 32 - placed
    assert_sound(state, layout)


@pytest.mark.parametrize(
    ("skipped", "left", "measured"),
    [("terrain", 24, 2), ("components", 16, 1), ("stones", 0, 0)],
)
def test_skipped_steps_stay_skipped_and_unmeasured(skipped, left, measured):
    state = begun(SET_UP[0], f"skip {skipped}")
    layout = lay_out(state, 1)
    assert (len(layout.actions), len(layout.fairness.figures)) == (left, measured)
    assert_sound(state, layout)


def test_stones_lie_on_the_players_terrain_only_on_a_line_that_it_fills():
    state = begun("terrain Ana rect 24 14.5 41 2")
    layout = lay_out(state, 1)
    assert_sound(state, layout)
    assert layout.fairness.buried == 2


def test_lopsided_terrain_is_finished_and_called_uneven():
    south = [f"terrain rect {x} 11 7 3" for x in (17, 26, 35)]
    north = [f"terrain circle {x} 25 2" for x in (8, 17, 26, 35)]
    fairness = lay_out(begun("terrain Ana rect 8 11 7 3", *south, *north), 1).fairness
    assert (fairness.route.is_balanced, fairness.cover.is_balanced, fairness.is_fair) == (
        True,
        False,
        False,
    )


def test_a_piece_can_stand_within_the_bounds_of_a_diagonal_one():
    state = begun(
        "set terrain-count 2", "set component-count 0", "terrain Ana poly 4 4 44 32 43 32"
    )
    assert_sound(state, lay_out(state, 1, [StockPiece(Circle(ORIGIN, 4.0))]))


def test_a_clubs_pieces_are_each_used_once_at_their_own_size():
    club = [StockPiece(Circle(ORIGIN, 3 + n / 2), f"p{n}") for n in range(8)]
    layout = lay_out(begun("terrain Ana circle 20 25 3"), 2, club)
    used = {piece.name: piece.footprint.diameter for piece in layout.state.terrain[1:]}
    assert used == {piece.name: piece.shape.diameter for piece in club[1:]}


def test_a_collection_that_is_mostly_too_large_gives_up_its_small_pieces():
    club = [StockPiece(Rect(ORIGIN, 20.0, 16.0))] * 20 + [StockPiece(Rect(ORIGIN, 5.0, 4.0))] * 8
    assert_sound(new_game(), lay_out(new_game(), 1, club))


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"stone_spacing": 16.0}, "stones"),
        ({"outer_line": 17.75, "stone_size": 1.0}, "stones"),
        ({"component_spacing": 30.0}, "components"),
        ({"tolerance": 2.0}, "footing"),
        ({"tolerance": 12.0}, "components"),
        ({"table_depth": 20.0}, "misfit"),
    ],
)
def test_figures_that_leave_no_room_are_named(settings, expected):
    assert obstacle(new_game(**settings)) == expected


@pytest.mark.parametrize(
    ("diameters", "expected"),
    [
        ([4.0] * 7, "few-pieces"),
        ([4.0] * 7 + [30.0], "large-pieces"),
        ([25.0] * 8, "terrain"),
        ([0.5] * 8, "footing"),
    ],
)
def test_a_collection_that_will_not_do_is_named(diameters, expected):
    assert (
        obstacle(new_game(), [StockPiece(Circle(ORIGIN, size)) for size in diameters]) == expected
    )


def test_new_terrain_never_buries_a_stone():
    state = new_game(terrain_count=1, component_count=0)
    assert obstacle(state, [StockPiece(Rect(ORIGIN, 41.0, 20.0))]) == "buried"


@pytest.mark.parametrize(
    ("played", "expected"),
    [
        (["survey"], "survey"),
        (["skip setup", "start"], "started"),
        (["concede Ana"], "started"),
        (
            ["skip terrain", *(f"component Ana {x} {y} ! x" for x in (5, 15) for y in (5, 30))],
            "overruled",
        ),
        (["skip components", "stone Ana water 5 south", "stone Ana fire 15 ! x"], "overruled"),
    ],
)
def test_a_game_that_cannot_be_laid_out_is_named(played, expected):
    assert obstacle(begun(*played)) == expected


def test_a_table_that_the_rules_warn_about_is_not_returned(monkeypatch):
    warned = (Finding("stone.stuck"),)
    monkeypatch.setattr(search, "judge", lambda _, action: Judgement(action, (), warned))
    assert obstacle(begun(*SET_UP[:31])) == "judged"
