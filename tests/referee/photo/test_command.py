import json
import subprocess
import sys
from functools import cache
from math import dist

import pytest
from PIL import Image

from tests.referee.command import referee
from tests.referee.photo.drawn import Table, troubled


@cache
def picture():
    return Table().file(orientation=6)


@pytest.fixture
def photo(tmp_path):
    """Runs the command. Without `--find` only the marks matter, so one picture serves for all."""

    def run(marks, *options, image=None):
        (tmp_path / "table.jpg").write_bytes(picture() if image is None else image)
        content = marks if isinstance(marks, bytes) else json.dumps(marks).encode()
        (tmp_path / "marks.json").write_bytes(content)
        return referee(
            "photo", tmp_path / "table.jpg", "--marks", tmp_path / "marks.json", *options
        )

    return run


def unclear(done):
    pieces = done.json["pieces"]
    return {p["id"]: (p["verdict"], *p["rules"]) for p in pieces if p["verdict"] != "clear"}


def test_a_legal_table_is_clear_and_its_pieces_are_where_they_were_laid(photo):
    table = Table()
    done = photo(table.marks(tap=1), "--json")
    assert (done.status, unclear(done), len(done.json["pieces"])) == (0, {}, 32)
    laid = [*table.components, *(at for _, *at in table.stones)]
    for piece, at in zip(done.json["pieces"][8:], laid, strict=True):
        assert dist(piece["at"], at) < piece["margin"] < 0.7
    assert photo(table.marks()).out.endswith("Every marked piece is clear.\n")


def test_a_fault_comes_with_its_mend_and_a_doubt_names_its_gap(photo):
    done = photo(troubled().marks(), "--json")
    assert done.status == 1
    assert unclear(done) == {
        "terrain1": ("fault", "terrain.edge"),
        "stone1": ("doubt", "stone.spacing"),
        "stone2": ("doubt", "stone.spacing"),
    }
    *_, fault, doubt, totals = photo(troubled().marks()).out.splitlines()
    assert fault.startswith("1. [terrain.edge]")
    assert "move it" in fault
    assert doubt.startswith("2. [stone.spacing] Measure")
    assert totals == "1 fault to mend and 1 doubt to settle."


def test_a_rule_about_how_many_counts_for_no_piece(photo):
    table = Table(terrain=[], components=[(x, 10) for x in range(4, 45, 8)])
    table.stones.append(("air", 43.5, 14.5))
    done = photo(table.marks(), "--json")
    assert done.status == 1
    assert set(unclear(done).values()) == {("fault", "stone.colour")}
    assert "component.half" in {fault["rule"] for fault in done.json["faults"]}
    assert "17 are marked" in done.json["notes"][0]


def test_the_other_stones_are_found_and_a_missing_one_is_named(photo):
    table = Table()
    del table.stones[-1]
    marks = table.marks()
    del marks["pieces"][20:]
    done = photo(marks, "--find", "--json", image=table.file())
    assert len(done.json["pieces"]) == 31
    assert done.json["notes"] == ["Not marked on the north outer line: fire."]


def test_a_found_stones_fault_is_a_doubt_until_the_stone_is_marked(photo):
    table = Table()
    table.stones[-1] = ("fire", 30, 28.5)
    marks, image = table.marks(), table.file()
    del marks["pieces"][20:]
    done = photo(marks, "--find", "--json", image=image)
    assert (done.status, done.json["faults"]) == (0, [])
    assert list(unclear(done).values()) == [("doubt", "stone.spacing")] * 2
    (doubt,) = done.json["doubts"]
    assert doubt["message"].startswith("Unconfirmed (stone")
    (found, *_) = (piece for piece in done.json["pieces"] if piece["verdict"] == "doubt")
    assert f"{found['id']} [{round(found['pixels'][0][0])}, " in done.json["notes"][0]
    assert photo(marks, "--find", image=image).out.endswith("1 doubt to settle.\n")
    transcript = photo(marks, "--find", "-o", "-", image=image).out
    assert transcript.endswith("to the marks.\n# survey done\n")

    done = photo(table.marks(), "--find", "--json", image=image)
    assert done.status == 1
    assert list(unclear(done).values()) == [("fault", "stone.spacing")] * 2


def test_the_transcript_keeps_the_margins_and_the_clubs_figures(photo, tmp_path):
    (tmp_path / "club.toml").write_text("stone-spacing = 6\n")
    out = tmp_path / "survey.txt"
    measured = photo(Table().marks(), "--json", "-o", out, "--scenario", tmp_path / "club.toml")
    checked = referee("check", out, "--json")
    assert checked.status == 0
    stone = checked.json["games"][0]["stones"]["water1"]
    assert stone["margin"] == measured.json["pieces"][16]["margin"]
    assert referee("export", out).out.strip() == out.read_text().strip()
    assert "set stone-spacing 6\n" in out.read_text()


def test_a_transcript_leaves_a_doubt_to_settle_and_a_fault_to_be_refused(photo):
    table = troubled()
    assert referee("check", "-", input=photo(table.marks(), "-o", "-").out).status == 1
    table.terrain = Table().terrain
    transcript = photo(table.marks(), "-o", "-").out
    assert referee("check", "-", "--json", input=transcript).json["games"][0]["phase"] == "terrain"
    settled = transcript.replace("# gap", "gap").replace("# survey", "survey")
    assert referee("check", "-", "--json", input=settled).json["games"][0]["phase"] == "deployment"


@pytest.mark.parametrize(("name", "form"), [("marked.png", "PNG"), ("marked.JPG", "JPEG")])
def test_the_marked_picture_is_upright_and_has_no_metadata(photo, tmp_path, name, form):
    table = troubled()
    photo(table.marks(), "-o", tmp_path / name)
    with Image.open(tmp_path / name) as marked:
        assert (marked.format, marked.size, dict(marked.getexif())) == (form, (1600, 1200), {})
        red, green, blue = marked.getpixel(table.phone.pixel(2.6, 9.25))
    assert red > 200 > 150 > max(green, blue)


def test_the_picture_is_never_written_over(photo, tmp_path):
    assert photo(Table().marks(), "-o", tmp_path / "table.jpg").status == 2
    assert (tmp_path / "table.jpg").read_bytes() == picture()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_marks_are_read_as_windows_saves_them(photo, encoding):
    assert photo(json.dumps(Table().marks()).encode(encoding)).status == 0


CORNERS = Table().phone.corners()
SW, SE, NE, NW = CORNERS.values()
MIDDLE = [800, 600]


def marked(**piece):
    return {"corners": CORNERS, "pieces": [{"id": "it", "pixels": [MIDDLE], **piece}]}


@pytest.mark.parametrize(
    ("marks", "message"),
    [
        ({"corners": {**CORNERS, "se": NE, "ne": SE}}, "The corners cross."),
        ({"corners": {"sw": SE, "se": SW, "ne": NW, "nw": NE}}, "The corners are mirrored."),
        ({"corners": {"sw": SE, "se": NE, "ne": NW, "nw": SW}}, "Check which edge you stand at"),
        ({"corners": {**CORNERS, "se": SW}}, "lie in a line"),
        ({"corners": CORNERS, "table": [48, 48]}, 'proportions of a table of 48" by 48"'),
        ({"corners": {**CORNERS, "sw": [-1, 9]}}, "outside the picture"),
        ({"corners": {"sw": SW}}, "`corners.se` is missing or wrong"),
        ({"corners": CORNERS, "piece": []}, "`piece` is not understood"),
        (b"{", "not a JSON object"),
        (b"[" * 5000, "not a JSON object"),
        (b"\xff\xd8\xff\xe0", "not a JSON object"),
        (b" " * 1_000_001, "1 MB at most"),
        (marked(kind="stone", colour="air", pixels=[[5, 1190]]), "`it` is marked off the table"),
        (marked(kind="stone", colour="air", pixels=[[1e300, 0]]), "`it` is marked off the table"),
        (
            marked(kind="stone", colour="air", pixels=[[float("nan"), 0]]),
            "pixels[0][0]` is missing",
        ),
        (marked(kind="stone", colour="air", pixels=[MIDDLE] * 2), "Mark its middle alone"),
        (marked(kind="stone", colour="pink"), "water, earth, fire or air"),
        (marked(kind="model"), "terrain, component or stone"),
        (marked(kind="component", height=-1), "from 0 to 24"),
        (marked(kind="terrain", height=1), "at least three of its corners"),
        (marked(kind="terrain", height=1, shape="circle"), "two opposite points"),
        (marked(kind="terrain", pixels=[SW, SE, NE]), 'needs a "height"'),
        (marked(kind="terrain", height=0, pixels=[SW, NE, SE, NW]), "crosses itself"),
        (marked(kind="terrain", height=0, shape="circle", pixels=[MIDDLE] * 2), "has no area"),
        ({**marked(), "pieces": marked(kind="component")["pieces"] * 2}, "Two pieces are `it`"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_marks_say_what_to_do_and_write_nothing(photo, tmp_path, marks, message):
    done = photo(marks, "-o", tmp_path / "survey.txt")
    assert (done.status, done.out) == (2, "")
    assert "marks.json: " in done.err
    assert message in done.err
    assert not (tmp_path / "survey.txt").exists()


def test_a_bad_picture_is_named(photo, tmp_path):
    assert "table.jpg: The picture is cut short" in photo({}, image=picture()[:9000]).err
    assert referee("photo", tmp_path / "none.jpg", "--marks", tmp_path).status == 2


def test_finding_needs_an_example(photo):
    assert "Mark one stone of each colour" in photo({"corners": CORNERS}, "--find").err


def test_nothing_else_loads_pillow():
    script = (
        "import sys, referee.cli.tui, referee.cli.serve, referee.cli.check, referee.web.app\n"
        "from referee.register import register_views\n"
        "register_views()\n"
        "print([name for name in sys.modules if name.startswith(('referee.photo', 'PIL'))])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
