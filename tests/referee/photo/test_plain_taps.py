"""A bare finger's tap is moved onto the corner or the token that it meant."""

import json
from dataclasses import replace
from math import dist
from random import Random

import pytest

from referee.games.skirmish.photo import photo_report
from referee.games.skirmish.photo.stone_search import with_tokens_centred
from referee.games.skirmish.photo.survey import build_survey
from referee.photo.corners import corners_near
from referee.photo.marks import read_marks
from referee.photo.picture import open_picture
from scenarios.skirmish.engine.faults import distances
from scenarios.skirmish.setup.distances import gap_for
from tests.referee.command import referee
from tests.referee.photo.drawn import Table, troubled
from tests.scenarios.skirmish.games import after

SLIP = 14.0  # Three pixels of a phone's screen, in the picture's.


def tapped(pixel, dice):
    return tuple(dice.gauss(part, SLIP) for part in pixel)


@pytest.mark.parametrize("mat", ["grass", "snow"])
def test_a_tap_snaps_to_the_mats_corner_and_to_nothing_on_a_straight_edge(mat):
    table, dice = Table(mat=mat), Random(1)
    *corners, _ = table.phone.corners().values()
    taps = [tapped(pixel, dice) for pixel in (*corners, table.phone.pixel(0, 30))]
    *found, on_an_edge = corners_near(open_picture(table.file()), taps, SLIP)
    assert on_an_edge is None
    assert dist(found[1], corners[1]) < 3


def test_a_tapped_component_is_centred_and_its_margin_narrows():
    table, dice = Table(), Random(2)
    picture, (x, y) = open_picture(table.file()), table.components[1]
    pixels = [tapped(table.phone.pixel(x, y, 0.2), dice)]
    piece = {"id": "one", "kind": "component", "pixels": pixels, "slip": SLIP, "height": 0.2}
    marks = read_marks(json.dumps({"corners": table.phone.corners(), "pieces": [piece]}).encode())
    rough = build_survey(picture.frame, marks, after())
    centred = build_survey(picture.frame, with_tokens_centred(picture, rough, marks).marks, after())
    before, now = rough.pieces["component1"], centred.pieces["component1"]
    assert dist(now.at, (x, y)) < now.margin < before.margin


def surveyed_without(*ids, table=None):
    table = table or Table()
    marks = table.marks()
    marks["pieces"] = [each for each in marks["pieces"] if not each["id"].startswith(ids)]
    for each in marks["pieces"]:
        if each["kind"] == "component":
            del each["height"]
    frame = open_picture(table.file()).frame
    return build_survey(frame, read_marks(json.dumps(marks).encode()), after())


@pytest.mark.parametrize(
    ("missing", "unchecked"),
    [
        ("nothing", {}),
        ("stone4", {f"stone{n}": ["stone.spacing"] for n in (1, 2, 3)}),
        ("component8", {f"component{n}": ["component.spacing"] for n in range(1, 8)}),
        ("terrain8", {f"component{n}": ["component.terrain"] for n in range(1, 9)}),
    ],
)
def test_a_rule_that_an_unmarked_piece_could_break_is_not_passed(missing, unchecked):
    table = surveyed_without(missing)
    assert {name: rules for name in table.pieces if (rules := table.unchecked(name))} == unchecked


@pytest.mark.parametrize("height", [0, 3])
def test_a_component_on_terrain_that_is_not_outlined_is_inside_its_margin(height):
    drawn = Table()
    drawn.terrain[7] = drawn.terrain[7]._replace(height=height)
    piece = surveyed_without("terrain", table=drawn).pieces["component8"]
    assert dist(piece.at, drawn.components[7]) < piece.margin


@pytest.mark.parametrize("tape", [0.0, 1.5, 12.0])
def test_any_reading_of_any_gap_still_gets_its_verdicts_and_moves(tape):
    drawn = troubled()
    drawn.stones[5] = "air", 24, 23
    drawn.components[1] = 10, 11
    table = surveyed_without("nothing", table=drawn)
    named = {name for _, finding in table.findings for name in finding.pieces}
    gaps = [each for each in distances(table.state) if each.piece in named and each.length < 8]
    assert {"line", "edge", "terrain", "median"} <= {each.to for each in gaps}
    for gap in gaps:
        read = table.with_action(replace(gap_for(table.state, gap), tape=tape))
        assert all(photo_report.say(finding) for _, finding in read.findings)
        assert read.faults


def test_the_command_follows_the_scenario(tmp_path):
    table = Table()
    outlines = table.terrain[0].outline, [(11, 9), (14, 9), (14, 12)]
    pieces = [
        {
            "id": f"t{n}",
            "kind": "terrain",
            "height": 0,
            "pixels": [table.phone.pixel(*at) for at in each],
        }
        for n, each in enumerate(outlines)
    ]
    (tmp_path / "club.toml").write_text(
        'name = "Club"\nbased-on = "blank"\nterrain-count = 2\nterrain-spacing = 3'
    )
    (tmp_path / "marks.json").write_text(
        json.dumps({"corners": table.phone.corners(), "pieces": pieces})
    )
    (tmp_path / "table.jpg").write_bytes(table.file())
    files = (
        tmp_path / "table.jpg",
        "--marks",
        tmp_path / "marks.json",
        "--scenario",
        tmp_path / "club.toml",
    )
    done = referee("photo", *files, "--json", "-o", tmp_path / "survey.txt")
    assert [(each["rule"], each["pieces"]) for each in done.json["faults"]] == [
        ("terrain.spacing", ["t1", "t0"])
    ]
    checked = referee("check", tmp_path / "survey.txt", "--json").json
    assert [each["rule"] for each in checked["refusals"]] == ["terrain.spacing"]
