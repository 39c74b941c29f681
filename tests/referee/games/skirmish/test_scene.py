"""Every picture of the table shows what the scene says, and nothing else."""

import re

import pytest

from geometry.discs import Box, Point
from geometry.footprints import Circle
from referee.dialogue.questions import Question
from referee.drawing.shapes import SEATS, Dot, Outline, Text
from referee.games.skirmish.highlights import NO_HIGHLIGHTS
from referee.games.skirmish.page import symbols
from referee.games.skirmish.page.chart import draw_chart
from referee.games.skirmish.page.plan import draw_plan
from referee.games.skirmish.page.sheet import draw_sheet
from referee.games.skirmish.phone import table as phone
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import Face, Guide, Owner, Piece, Scene, Zone, slot_position
from referee.games.skirmish.terminal import table_diagram, table_map
from referee.games.skirmish.terminal.tokens import short_names
from referee.games.skirmish.terminal.viewport import Viewport
from referee.tui.theme import SEAT_GLYPHS, Look
from scenarios.skirmish.engine.mechanics import new_state
from scenarios.skirmish.layout import lay_out
from scenarios.skirmish.library.files import shipped
from tests.helpers import play
from tests.referee.pages.test_sheet import placed

PLAYING = "stones Ana Ben; skip setup; start; end"


def state_of(transcript):
    return play(transcript).session.current.state


def plan_shapes(scene):
    """At ten points to the inch."""
    return list(placed(draw_plan(scene, (scene.table.east * 10 + 2, 1000)).shapes))


def on_plan(scene, text):
    x, y = next((x, y) for s, x, y, _ in plan_shapes(scene) if getattr(s, "text", "") == text)
    return (x - 1) / 10, scene.table.north - (y - 1) / 10


def on_phone(state, table, choice):
    html = phone.table_picture(state, Question("")).html
    left, bottom = re.search(f'"{choice}"[^>]*left:(.*?)%;bottom:(.*?)%', html).groups()
    return float(left) * table.east / 100, float(bottom) * table.north / 100


def map_rows(state, scene):
    table = scene.table
    viewport = Viewport.showing(table, 96, 48, 1, table.centre)
    strips = table_map.TableMap(state, scene, NO_HIGHLIGHTS, viewport, Look()).draw()
    return viewport, [strip.text for strip in strips]


@pytest.mark.parametrize(
    ("more", "name", "at"),
    [
        ("", "water1", (17.28, 14.5)),
        ("; place earth1 3 14.5", "air4", (43.2, 28.5)),
        ("; place fire2 9 21.5; take Ana fire2 seen; wound Ana/m1 shot", "fire2", (9, 21.5)),
    ],
)
def test_a_stone_with_no_position_stands_at_the_same_place_in_every_picture(more, name, at):
    state = state_of(PLAYING + more)
    scene, token = scene_of(state), name[0].upper() + name[-1]
    assert on_plan(scene, token) == pytest.approx(at, abs=0.01)
    assert on_phone(state, scene.table, f"stone:{name}") == pytest.approx(at, abs=0.01)
    viewport, rows = map_rows(state, scene)
    column, row = viewport.cell(Point(*at))
    assert rows[row][column:].startswith(f"{token}?")


def test_on_the_plan_a_stone_with_no_position_gives_way_to_one_that_has():
    scene = scene_of(state_of(f"{PLAYING}; place earth1 17.25 14.5"))
    (x, y), (u, v) = on_plan(scene, "W1"), on_plan(scene, "E1")
    assert (u, v) == pytest.approx((17.25, 14.5))
    assert y == pytest.approx(14.5)
    assert abs(x - u) > 1.9


def test_a_wide_table_keeps_its_stones_on_their_lines():
    scene = scene_of(state_of("stones Ana Ben; set table-width 96; skip setup"))
    shapes = placed(draw_plan(scene, (386, 386)).shapes)  # Four points to the inch.
    levels = {round(36 - (y - 1) / 4, 2) for shape, _, y, _ in shapes if isinstance(shape, Dot)}
    assert levels == {7.5, 14.5, 21.5, 28.5}


def test_a_carried_stone_is_shown_on_its_carrier_alone():
    scene = scene_of(state_of(f"{PLAYING}; take Ana fire2; move Ana/m1 5 5"))
    (model,) = scene.having("model")
    assert (model.carries.name, model.owner) == ("fire", Owner("Ana", 0))
    assert "fire2" not in [marker.name for marker in scene.having("marker")]


@pytest.fixture
def posts(monkeypatch):
    """Another scenario's scene: a square table, no lines, a held marker and an unplaced one."""
    table, face = Box(0, 0, 30, 30), Face("post", "P", "white", "circle")
    at, ben = Point(6, 10), Owner("Ben", 1)
    post = Piece("marker", "post1", "post:1", "post1", 1, face=face)
    held = post._replace(at=at, shape=Circle(at, 1), owner=ben)
    unplaced = post._replace(
        name="post2", id="post:2", number=2, fallback_at=slot_position(table, 15, 0, 1)
    )
    zones = Zone("south", Box(0, 0, 30, 3), None), Zone("north", Box(0, 27, 30, 30), ben)
    median = Guide("median", 15, slots=(held, unplaced))
    scene = Scene(table, zones, None, (median,), (held, unplaced), True, (face,), (Circle(at, 7),))
    for renderer in table_diagram, phone:
        monkeypatch.setattr(renderer, "scene_of", lambda state: scene)
    return scene


def test_the_plan_draws_another_scenario(posts):
    shapes = [shape for shape, *_ in plan_shapes(posts)]
    assert on_plan(posts, "P1") == pytest.approx((6, 10))
    assert Dot(60, 200, 35, symbols.RANGE) in shapes
    assert SEATS[1].fill in [shape.paint.fill for shape in shapes if isinstance(shape, Dot)]
    texts = {shape.text for shape in shapes if isinstance(shape, Text)}
    assert texts == {"P1", "P2", "?", "Ben", "No recorded position"}


def test_the_phone_draws_another_scenario(posts):
    state = state_of(PLAYING)
    html = phone.table_picture(state, Question("")).html
    assert set(re.findall('name="choice" value="(.*?)"', html)) == {"post:1", "post:2"}
    assert re.findall('<path class="(.*?)"', html) == ["zone", "zone", "range", "median"]
    assert on_phone(state, posts.table, "post:1") == pytest.approx((6, 10), abs=0.01)


def test_the_terminal_draws_another_scenario(posts):
    state, held = state_of(PLAYING), f"{SEAT_GLYPHS[1]}P1"
    drawn = "".join(map_rows(state, posts)[1])
    assert held in drawn
    assert "P2?" in drawn
    assert "┄" not in drawn
    rows = [
        line.plain.replace("═", " ").split()
        for line in table_diagram.draw_lines(state, NO_HIGHLIGHTS, Look(), 60, 20)
    ]
    assert [held, "P2"] in rows


def words_on_sheet(stem):
    sheet = draw_sheet(lay_out(new_state(("Ana", "Ben"), shipped(stem)), 1).state, "a4")
    return " ".join(shape.text for shape, *_ in placed(sheet.shapes) if isinstance(shape, Text))


def test_a_sheet_names_its_scenario_and_only_the_pieces_that_it_has():
    blank, blitz = words_on_sheet("blank").lower(), words_on_sheet("alkemy-blitz")
    assert not re.search("stone|terrain|component|house rules", blank)
    assert blitz.startswith(shipped("alkemy-blitz").name)
    assert "Terrain" in blitz
    assert "Components" in blitz
    assert "stone" not in blitz.lower()


def test_the_chart_has_room_for_a_total_below_zero():
    chart = draw_chart(state_of(f"{PLAYING}; score Ana -9; score Ben 2; end; score Ana 5; end"))
    heights = [y for s in chart.shapes if isinstance(s, Outline) for _, y in s.points]
    assert 0 < min(heights) < max(heights) < chart.height - 30


def test_names_that_would_be_cut_alike_lose_their_middles_instead():
    names = ["Templar of the North", "Templar of the South", "Recruit 12", "Djinn"]
    assert list(short_names(names, 9).values()) == ["Temp…orth", "Temp…outh", "Recrui…12", "Djinn"]
