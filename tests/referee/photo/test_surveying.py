import json
import random
from dataclasses import replace
from math import dist

import pytest
from PIL import ImageDraw

from geometry.camera import Frame
from geometry.footprints import Circle, bounds
from referee.games.skirmish.photo.corner_check import DoubtfulCorners
from referee.games.skirmish.photo.stone_search import with_stones_found, with_tokens_centred
from referee.games.skirmish.photo.survey import build_survey
from referee.photo.marks import read_marks
from referee.photo.picture import Picture
from tests.referee.photo.drawn import Phone, Table, Terrain, block, ring
from tests.scenarios.skirmish.games import after

PHONE = Phone()


def survey_of(marks, phone=PHONE):
    frame = Frame(*phone.size, phone.focal)
    return build_survey(frame, read_marks(json.dumps(marks).encode()), after())


def with_pieces(*pieces, **more):
    named = [{"id": f"mark{number}", **piece} for number, piece in enumerate(pieces)]
    return survey_of({"corners": PHONE.corners(), "pieces": named, **more})


def terrain(places, level, **more):
    pixels = [PHONE.pixel(x, y, level) for x, y in places]
    return {"kind": "terrain", "pixels": pixels, "height": level, **more}


def token(kind, x, y, level, **more):
    return {"kind": kind, "pixels": [PHONE.pixel(x, y, level)], **more}


def test_a_photo_never_gives_a_verdict_that_the_tape_would_reverse():
    rng, standings = random.Random(3), set()
    for seed in range(40):
        place = rng.uniform(18, 30), rng.uniform(-18, -13), rng.uniform(40, 48)
        phone = Phone(place, focal=24, bend=rng.gauss(0, 0.01))
        stones, components, edge = (rng.uniform(-0.8, 0.8) for _ in range(3))
        table = Table(
            phone,
            terrain=[Terrain(block(24, 31 - edge, 4, 4), 2.0, ())],
            components=[(8, 22), (8, 27 + components)],
            stones=[("air", 30, 28.5), ("fire", 37 + stones, 28.5)],
            seed=seed,
        )
        found = survey_of(table.marks(tap=1.4), phone)
        for name, room in {"terrain1": edge, "component1": components, "stone1": stones}.items():
            standings.add(standing := found.verdict(name).certainty)
            assert standing != ("clear" if room < 0 else "fault")
            assert standing != "doubt" or abs(room) < 0.8
    assert standings == {"clear", "doubt", "fault"}


def test_a_gap_is_judged_by_its_own_margin():
    stones = (token("stone", x, 28.5, 0.15, colour=c) for c, x in (("air", 20), ("fire", 27.45)))
    found = with_pieces(*stones)
    assert found.pieces["stone1"].margin + found.pieces["stone2"].margin > 0.7
    assert found.verdict("stone1").certainty == "clear"


def test_three_corners_make_a_rectangle_and_two_points_a_circle():
    found = with_pieces(
        terrain(block(10, 10, 6, 4)[:3], 1.5, shape="rect"),
        terrain([(28, 25), (32, 25)], 0, shape="circle"),
    )
    assert bounds(found.pieces["terrain1"].footprint) == pytest.approx((7, 8, 13, 12), abs=0.02)
    assert found.pieces["terrain2"].footprint == Circle((30, 25), 4)


@pytest.mark.parametrize(("kind", "more"), [("component", {}), ("stone", {"colour": "air"})])
def test_a_token_takes_the_height_of_the_terrain_under_it(kind, more):
    hill = terrain(block(20, 28, 6, 6), 2)
    found = with_pieces(hill, token(kind, 20, 28.5, 2.15, height="terrain", **more))
    assert dist(found.pieces[f"{kind}1"].at, (20, 28.5)) < 0.02


def test_a_stone_behind_terrain_stays_on_the_table():
    wall = terrain(block(20, 26, 6, 3), 2)
    found = with_pieces(wall, token("stone", 20, 28.5, 0.15, colour="air", height="terrain"))
    assert dist(found.pieces["stone1"].at, (20, 28.5)) < 0.02


@pytest.mark.parametrize("level", [0.15, 2.15])
def test_a_component_on_terrain_that_is_not_outlined_has_a_margin_for_its_height(level):
    piece = with_pieces(token("component", 20, 30, level)).pieces["component1"]
    assert 0.5 < dist(piece.at, (20, 30)) < piece.margin


def test_a_stone_seen_just_past_the_edge_is_a_doubt_and_no_error():
    found = with_pieces(token("stone", -0.05, 14.5, 0.15, colour="air"))
    assert found.verdict("stone1") == ("doubt", ["table.bounds"])


def test_the_mats_real_size_is_the_tables():
    width, depth = 120 / 2.54, 90 / 2.54
    stone = token("stone", 40, depth / 2 + 10.5, 0.15, colour="air")
    found = with_pieces(stone, corners=PHONE.corners(width, depth), table=[width, depth])
    assert found.state.scenario.table == (0, 0, width, depth)
    assert found.pieces["stone1"].at.x == pytest.approx(40, abs=0.02)
    assert with_pieces(table=[48, 36]).actions[0].table is None


def with_corners_out(table, **pixels_down):
    marks = table.marks(tap=1)
    for name, down in pixels_down.items():
        marks["corners"][name][1] += down
    return marks


@pytest.mark.parametrize("stray", [0, 1.6])
@pytest.mark.parametrize(("corner", "down"), [("ne", 30), ("ne", -30), ("nw", 30), ("sw", 30)])
def test_stones_that_are_off_their_lines_alike_put_a_corner_in_doubt(corner, down, stray):
    table = Table()
    table.stones[5] = "air", 24, 21.5 - stray
    marks = with_corners_out(table, **{corner: down})
    with pytest.raises(DoubtfulCorners) as doubt:
        survey_of(marks)
    assert doubt.value.corners == [corner]
    marks["corners"]["checked"] = True
    assert "stone.line" in {fault.finding.rule for fault in survey_of(marks).faults}


def test_an_edge_that_is_out_puts_every_corner_in_doubt():
    with pytest.raises(DoubtfulCorners, match="Check each corner"):
        survey_of(with_corners_out(Table(), ne=18, nw=18))


@pytest.mark.parametrize("off", [[0], [12, 15], [0, 1, 2, 3], [12, 13, 14, 15], [1, 6, 8, 15]])
def test_stones_that_are_really_off_their_lines_are_faults(off):
    table = Table()
    for index in off:
        colour, x, y = table.stones[index]
        table.stones[index] = colour, x, y + 1.3
    faults = survey_of(table.marks(tap=1)).faults
    assert [each.finding.pieces[0] for each in faults] == [f"stone{index + 1}" for index in off]


@pytest.mark.parametrize("zoom", [1.3, 2])
def test_zoom_that_the_focal_length_leaves_out_is_measured(zoom):
    table = Table(Phone(place=(26, 18 - 32 * zoom, 42 * zoom), focal=26 * zoom))
    marks = table.marks(tap=1)
    found = survey_of(marks)
    assert (found.camera.zoomed, found.faults) == (True, [])
    for number, at in enumerate(table.components, 1):
        piece = found.pieces[f"component{number}"]
        assert dist(piece.at, at) < piece.margin


def stones_found(table, examples):
    marks = read_marks(json.dumps({**table.marks(), "pieces": examples}).encode())
    picture = Picture(table.image(), Frame(*table.phone.size, table.phone.focal))
    marks = with_stones_found(picture, build_survey(picture.frame, marks, after()), marks).marks
    return build_survey(picture.frame, marks, after())


def misses(table, found):
    """Each stone that was laid is to be found once, within its margin."""
    stones = [piece for piece in found.pieces.values() if piece.mark.kind == "stone"]
    assert len(stones) <= len(table.stones)
    return [
        (colour, at)
        for colour, *at in table.stones
        if not any(
            each.mark.colour == colour and dist(each.at, at) < each.margin for each in stones
        )
    ]


@pytest.mark.parametrize(
    ("mat", "make", "paints"),
    [
        ("grass", "bead", "plain"),
        ("sand", "cube", "plain"),
        ("slate", "printed", "pastel"),
        ("snow", "disc", "plain"),
        ("mud", "bead", "pastel"),
        ("sea", "cube", "pastel"),
    ],
)
def test_stones_are_found_whatever_they_are_made_of(mat, make, paints):
    table = Table(mat=mat, make=make, paints=paints)
    assert misses(table, stones_found(table, table.marks(tap=1)["pieces"][16:20])) == []


def test_a_stone_off_its_line_or_of_a_repeated_colour_is_still_found():
    table = Table()
    table.stones[5], table.stones[10] = ("air", 24, 19.9), ("fire", 35, 7.5)
    found = stones_found(table, table.marks()["pieces"][16:20])
    assert misses(table, found) == []
    assert {fault.finding.rule for fault in found.faults} == {"stone.line", "stone.colour"}


def test_a_bare_fingers_tap_is_moved_onto_its_stone():
    table = replace(Table(), seed=5)
    examples = [{**each, "slip": 10} for each in table.marks(tap=9)["pieces"][16:20]]
    found = stones_found(table, examples)
    assert misses(table, found) == []
    assert found.pieces["stone1"].margin < 0.6


@pytest.mark.parametrize("mat", ["grass", "sand", "slate", "snow", "mud", "sea"])
@pytest.mark.parametrize(("slip", "kept"), [(12.0, 0), (0.0, 1)])
def test_bare_mat_is_no_example_of_a_stone(mat, slip, kept):
    table = Table(mat=mat)
    bare = token("stone", 10, 18, 0.15, colour="air") | {"id": "bare", "slip": slip}
    marks = read_marks(json.dumps({**table.marks(), "pieces": [bare]}).encode())
    picture = Picture(table.image(), Frame(*table.phone.size, table.phone.focal))
    search = with_stones_found(picture, build_survey(picture.frame, marks, after()), marks)
    assert (len(search.marks.pieces), search.missed) == (kept, list(marks.pieces))


def test_a_speck_in_snow_is_no_token_and_a_faint_stone_is():
    table = Table(mat="snow", make="disc")
    image = table.image()
    speck = [PHONE.pixel(x, y) for x, y in ring(10, 18, 0.2)]
    ImageDraw.Draw(image, "RGBA").polygon(speck, (0, 0, 0, 55))
    taps = [
        token("stone", *at, 0.15, colour="air", id=id, slip=12.0)
        for id, at in {"speck": (10, 18), "white": (24, 21.5)}.items()
    ]
    marks = read_marks(json.dumps({**table.marks(), "pieces": taps}).encode())
    picture = Picture(image, Frame(*PHONE.size, PHONE.focal))
    search = with_tokens_centred(picture, build_survey(picture.frame, marks, after()), marks)
    assert [each.id for each in search.missed] == ["speck"]
