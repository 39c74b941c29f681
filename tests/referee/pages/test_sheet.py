from dataclasses import replace
from io import BytesIO
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from geometry.discs import Point
from referee.drawing import fonts
from referee.drawing.shapes import Dot, Group, Outline, Text, Window
from referee.games.skirmish.page import symbols
from referee.games.skirmish.page.plan import draw_plan
from referee.games.skirmish.page.sheet import draw_sheet, sheet_bytes
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.stones import face_of
from referee.games.skirmish.scene.tape_readings import tapes
from referee.language import display
from scenarios.skirmish.state import Component
from scenarios.skirmish.stones.state import COLOURS
from tests.helpers import EXAMPLES, play
from tests.referee.command import referee

SET_UP = (EXAMPLES / "stones.txt").read_text().split("side Ana")[0]


def state_of(transcript):
    return play(transcript).session.current.state


def svg_texts(state, notes=()):
    root = ElementTree.fromstring(sheet_bytes(state, "svg", "a4", notes))
    return [text.text for text in root.iter("{http://www.w3.org/2000/svg}text")]


def pdf_page(state, paper="a4"):
    (page,) = PdfReader(BytesIO(sheet_bytes(state, "pdf", paper))).pages
    return page


def placed(shapes, x=0.0, y=0.0, scale=1.0):
    """Each plain shape, with the origin and the scale that its groups give it."""
    for shape in shapes:
        if isinstance(shape, Group):
            origin = x + shape.x * scale, y + shape.y * scale
            yield from placed(shape.shapes, *origin, scale * shape.scale)
        elif isinstance(shape, Window):
            yield from placed(shape.shapes, x, y, scale)
        else:
            yield shape, x, y, scale


def crowded_club_table():
    piece = f"terrain {'W' * 200} rect 9 9 3 1 30 as {'long' * 40}"
    state = state_of(f"stones {'W' * 200} {'M' * 200}; set table-width 96; {piece}")
    components = tuple(Component(Point(5.125 + 2 * n, 4.375 + n / 2)) for n in range(40))
    return replace(
        state_of(SET_UP),
        players=state.players,
        scenario=state.scenario,
        terrain=state.terrain * 40,
        components=components,
        sides={},
        models={},
    )


@pytest.mark.parametrize(
    ("at", "expected"),
    [((8, 10), ("W 8", "S 10")), ((42, 32.5), ("E 6", "N 3.5")), ((24, 18), ("W 24", "S 18"))],
)
def test_readings_are_from_the_two_nearest_edges(at, expected):
    assert tapes(state_of("stones Ana Ben"), Point(*at)) == expected


def test_readings_follow_the_table_language_and_unit():
    state = state_of("stones Ana Ben; set table-width 72")
    display().language, display().unit = "fr", "cm"
    assert tapes(state, Point(42, 35)) == ("E 76,2", "N 2,54")


def test_every_reading_typed_back_is_where_the_piece_stands():
    state = state_of(SET_UP)
    texts = svg_texts(state)
    printed = set(pairwise(texts))
    for piece in (*state.components, *state.stones.values()):
        across, up = tapes(state, piece.at)
        assert (across, up) in printed
        typed = f"component Ana {across.replace(' ', '')} {up.replace(' ', '')}"
        assert state_of(f"stones Ana Ben; skip terrain; {typed}").components[0].at == piece.at


def test_a_turned_piece_and_an_outline_get_two_corners():
    texts = svg_texts(state_of(SET_UP))
    assert "8 × 2, 45° · a: E 20 S 6.5 · b: E 14.5 S 12" in texts
    assert "6 × 6 · a: E 10 S 8 · b: E 4 S 8" in texts
    assert "6 × 4" in texts


@pytest.mark.parametrize(("paper", "size"), [("a4", (595.28, 841.89)), ("letter", (612, 792))])
def test_the_pdf_is_one_page_of_the_paper(paper, size):
    page = pdf_page(state_of(SET_UP), paper)
    assert (page.mediabox.width, page.mediabox.height) == pytest.approx(size)
    assert "VP by round" in page.extract_text()


def test_the_sheet_in_french():
    display().language = "fr"
    text = pdf_page(state_of(SET_UP)).extract_text()
    assert "PV par tour" in text
    assert "médiane" in text


@pytest.mark.parametrize("kind", ["pdf", "svg"])
def test_the_same_table_gives_the_same_bytes(kind):
    first = sheet_bytes(state_of(SET_UP), kind, "a4")
    sheet_bytes(state_of("stones Łucja 李明"), kind, "a4")
    assert sheet_bytes(state_of(SET_UP), kind, "a4") == first


@pytest.mark.parametrize("name", ["<b>Ana", "]]>&amp;", "Cœur’(d\\", "李明", "민수", "Иван"])
def test_a_name_stays_text(name):
    state = state_of(f'stones "{name}" Ben\nterrain Ben circle 9 9 4 as "{name}"')
    assert svg_texts(state).count(name) == 2
    assert name in pdf_page(state).extract_text()


def test_an_emoji_is_a_box_in_pdf_alone():
    state = state_of("stones Ana Zoé😀")
    assert "Zoé□" in pdf_page(state).extract_text()
    assert "Zoé😀" in svg_texts(state)


@pytest.mark.parametrize("name", ["สมชาย", "ليلى", "דנה"])
def test_a_name_that_a_pdf_cannot_show_gets_a_message(name, tmp_path):
    command = "layout", "--seed", 1, "--players", "Ana", name, "-o"
    done = referee(*command, tmp_path / "sheet.pdf")
    assert (done.status, list(tmp_path.iterdir())) == (2, [])
    assert name in done.err
    assert referee(*command, tmp_path / "sheet.svg").status == 0


def test_notes_and_house_rules_are_printed():
    texts = svg_texts(state_of("stones Ana Ben; set tie both"), ["Seed <7>", "bell\x07"])
    assert texts[-1] == "House rules: tie both. · Seed <7> · bell\\x07"


@pytest.mark.parametrize(
    "transcript", ["skip terrain; component Ana 5 5", "survey; stone water 8 14.5"]
)
def test_a_partial_set_up_says_what_is_not_recorded(transcript):
    assert svg_texts(state_of(f"stones Ana Ben; {transcript}")).count("Not recorded") == 2


@pytest.mark.parametrize(
    ("transcript", "rows"),
    [
        ("stones Ana Ben", ["water", "earth", "fire", "air"]),
        ("stones Ana Ben; terrain Ana seen; skip setup", ["water", "air"]),
        ("play firefight Ana Ben", ["objective 1", "objective 5"]),
        ("play blank Ana Ben", []),
    ],
)
def test_a_table_with_no_position_gets_a_score_sheet_and_no_map(transcript, rows):
    texts = svg_texts(state_of(transcript))
    assert {texts.count(row) for row in [*rows, "Awards", "VP by round"]} == {2}
    assert "median" not in texts


def test_fixed_objectives_are_mapped_above_the_score_sheet():
    texts = svg_texts(state_of("play jin-posts Ana Ben"))
    assert ("E 4", "S 12") in pairwise(texts)
    assert texts.count("post 3") == 2
    assert "Not recorded" not in texts


@pytest.mark.parametrize(
    ("paper", "language", "unit"), [("a4", "en", "in"), ("letter", "fr", "cm")]
)
@pytest.mark.parametrize("make", [lambda: state_of(SET_UP), crowded_club_table])
def test_all_text_is_within_what_a_printer_reaches(make, paper, language, unit):
    state = make()
    display().language, display().unit = language, unit
    sheet = draw_sheet(state, paper, ["word " * 900])
    for text, x, y, scale in placed(sheet.shapes):
        if isinstance(text, Text) and text.text:
            width = fonts.text_width(text.text, text.size, bold=text.bold) * scale
            left = x + text.x * scale - width * {"start": 0, "middle": 0.5, "end": 1}[text.anchor]
            assert 24 < left < left + width < sheet.width - 24, text
            assert 24 < y + text.y * scale < sheet.height - 24, text


def test_the_map_is_to_scale_with_north_at_the_top():
    state = state_of("stones Ana Ben; terrain Ana circle 12 27 6")
    # Ten points to the inch, inside a border of one.
    drawing = draw_plan(scene_of(state), (482, 1000))
    assert (drawing.width, drawing.height) == (482, 362)
    assert Dot(120, 90, 30, symbols.TERRAIN) in [shape for shape, *_ in placed(drawing.shapes)]


def test_a_stone_larger_than_its_mark_is_outlined_at_its_true_size():
    state = state_of("stones Ana Ben; set stone-size 4; skip components; stone Ana air 9 south")
    shapes = placed(draw_plan(scene_of(state), (482, 1000)).shapes)
    assert [shape.radius for shape, *_ in shapes if isinstance(shape, Dot)] == [20]


def test_a_terrain_number_keeps_to_its_piece_and_off_its_component():
    state = state_of(
        "stones Ana Ben; terrain Ana rect 12 12 12 2; skip terrain; component Ana 12 12"
    )
    shapes = placed(draw_plan(scene_of(state), (520, 1000), for_set_up=True).shapes)
    (number,) = (s for s, *_ in shapes if isinstance(s, Text) and s.size == 11)
    assert abs(number.x - 120) > 10
    assert abs(number.y - 240) < 5


def test_stones_with_no_position_are_drawn_until_they_are_taken():
    state = state_of("stones Ana Ben; skip setup; start; end; take Ana fire1")
    texts = {s.text for s, *_ in placed(draw_plan(scene_of(state)).shapes) if isinstance(s, Text)}
    assert {"W1", "F2", "A4"} <= texts
    assert "F1" not in texts


@pytest.mark.parametrize("language", ["en", "fr"])
def test_stones_differ_in_shape_and_letter(language):
    display().language = language
    outlines, letters = zip(*(symbols.marker(face_of(each)) for each in COLOURS), strict=True)
    assert len({tuple(o.points) if isinstance(o, Outline) else () for o in outlines}) == 4
    assert len({letter.text for letter in letters}) == 4
