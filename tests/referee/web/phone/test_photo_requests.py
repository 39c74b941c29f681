"""What the photo's page is answered, with no browser."""

import json
import re
from functools import cache
from html import unescape

import pytest
from PIL import Image

from referee.files import home
from referee.files.problem import FileProblem
from referee.notation.export import export
from referee.photo import picture_cache
from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.photo.drawn import Table, troubled
from tests.referee.web.phone.wire import Wire, recorded


def offered(told, label):
    """What the first button with that label sends."""
    pattern = f'(?:value|data-renewed)="({{[^"]*)">{label}<'
    return json.loads(unescape(re.search(pattern, told["verdicts"])[1]))


def taped(told, tape):
    """A reading of the last gap that can be taped."""
    gaps = re.findall('data-answer="([^"]*)"', told["verdicts"])
    return json.loads(unescape(gaps[-1])) | {"tape": tape}


def judged_with_reading(send, tape):
    return send("judge", troubled(), answers=[taped(send("judge", troubled()), tape)])


@cache
def picture():
    return Table().file()


@pytest.fixture
def stored(tmp_path):
    return play("stones Ana Ben", StoredSession.open(tmp_path / "club.referee", create=True))


@pytest.fixture
def send(wire):
    uploaded = json.loads(wire.request("POST", "/photo/upload", picture())[1])

    def post(path, drawn=None, **more):
        marks = (drawn or Table()).marks()
        marking = {"picture": uploaded["id"], "game": 1, "marks": marks, **more}
        status, text = wire.request("POST", f"/photo/{path}", json.dumps(marking))
        assert status in (200, 422), text
        return json.loads(text)

    return post


def test_a_survey_is_recorded_once_and_its_margins_outlast_the_store_and_an_export(send, stored):
    assert send("record", request="a") == send("record", request="a") == {}
    reopened = StoredSession.open(stored.path).session
    (game,) = reopened.games
    assert len(game.done) == 1
    assert all(stone.margin for stone in game.state.stones.values())
    assert (
        play("; ".join(export(reopened).strip().splitlines())).session.games[0].state == game.state
    )


def test_a_hidden_stone_is_shown_above_the_table_and_at_no_place_on_it(send, wire):
    drawn = Table()
    del drawn.stones[6]
    send("record", drawn, request="a")
    tray, _, table = wire.reload().partition('<div class="table')
    assert table.count('value="stone:') == 15
    assert 'value="stone:water2"' in tray


def test_a_hidden_stone_that_is_taken_and_dropped_still_has_no_place(send, wire, stored):
    drawn = Table()
    del drawn.stones[6]
    send("record", drawn, request="a")
    stored.catch_up()
    play("side Ana south; deploy Ana scout; deploy Ben seer; start", stored)
    play("end; take scout water2 seen; wound scout melee", stored)
    table, _, tray = wire.reload().partition('<div class="table')[2].partition('<div class="tray')
    assert table.count('value="stone:') == 15
    assert 'value="stone:water2"' in tray


def test_the_picture_is_forgotten_unless_it_is_to_be_kept(send, wire, stored):
    before = {*stored.path.parent.iterdir(), *home.folder().rglob("*")}
    send("record", request="a")
    assert {*stored.path.parent.iterdir(), *home.folder().rglob("*")} == before
    stored.catch_up()
    play("undo", stored)
    assert send("judge")["forgotten"]

    wire.request("POST", "/photo/upload", picture())
    assert "club-1.jpg" in send("record", request="b", keep=True)["kept"]
    with Image.open(stored.path.with_name("club-1.jpg")) as kept:
        assert (kept.size, dict(kept.getexif())) == ((1600, 1200), {})


def test_a_file_that_is_locked_records_nothing_and_is_not_named(stored, monkeypatch, send):
    def locked(*_):
        raise FileProblem("busy", stored.path)

    with monkeypatch.context() as patched:
        patched.setattr(StoredSession, "submit", locked)
        refused = send("record", request="a")
    assert refused["problem"] == "Not saved. The laptop cannot use the session file."
    assert send("record", request="a") == {}
    assert recorded(stored)[-1] == "survey done"


def test_a_search_with_no_stone_left_to_go_by_still_gets_verdicts(send):
    assert "Record the survey" in send("judge", Table(stones=[]), find="others")["verdicts"]


def test_only_a_few_pictures_are_held(send, wire, monkeypatch):
    monkeypatch.setattr(picture_cache, "MAX_PICTURES", 1)
    wire.request("POST", "/photo/upload", picture() + b"\0")
    assert "Choose it again" in send("judge")["problem"]


def test_the_real_mat_becomes_the_table_even_after_the_sides_are_chosen(send, stored):
    play("side Ana south", stored)
    width, depth = 120 / 2.54, 90 / 2.54
    marks = {"corners": Table().phone.corners(width, depth), "table": [width, depth]}
    send("record", marks=marks)
    assert recorded(stored)[1:] == ["survey on 1200mm 900mm", "survey done"]


def test_a_fault_or_a_doubt_that_is_not_answered_records_nothing(send, stored):
    assert "must be more than" in send("record", troubled())["problem"]
    assert "must be more than" in send("record", troubled(), word=True)["problem"]
    assert recorded(stored) == []


def test_a_word_or_a_reason_covers_only_the_verdicts_that_were_shown(send, stored):
    shown = send("judge", troubled())
    play("set stone-spacing 7.5", stored)
    answer = send("record", troubled(), word=True, reason="agreed", revision=shown["revision"])
    assert "changed meanwhile" in answer["problem"]
    assert '7½"' in unescape(answer["verdicts"])
    assert len(recorded(stored)) == 1
    assert send("record", troubled(), word=True, reason="agreed", revision=answer["revision"]) == {}


@pytest.mark.parametrize(
    ("tape", "shown"),
    [
        ("7", "2 faults to mend"),
        ("7,2", "1 fault to mend."),
        ("18cm", "1 fault to mend."),
        ("17", "If it is a slip"),
    ],
)
def test_a_reading_is_judged(send, tape, shown):
    told = judged_with_reading(send, tape)
    assert shown in told["totals"] + told["verdicts"]


@pytest.mark.parametrize("tape", ["7", "6 7/8", "6 1/2"])
def test_the_move_that_mends_a_taped_gap_settles_it(send, stored, tape):
    table = Table()
    table.stones[0] = "water", 6.45, 14.5
    answers = [taped(send("judge", table), tape)]
    answers.append(offered(send("judge", table, answers=answers), "it is moved"))
    told = send("judge", table, answers=answers)
    assert told["findings"] == 0
    assert "is recorded as legal, on your word" in told["verdicts"]
    assert "problem" not in send("record", table, answers=answers, revision=told["revision"])
    assert recorded(stored)[-1] == "survey done"
    assert sum(" tape " in line for line in recorded(stored)) == 1, "only what was measured"


def test_a_stone_that_is_taped_too_close_on_both_sides_is_not_sent_to_and_fro(send):
    table = Table()
    table.stones[:3] = [(colour, 7 + 7 * n, y) for n, (colour, _, y) in enumerate(table.stones[:3])]
    answers = []
    for _ in range(2):
        answers.append(taped(send("judge", table, answers=answers), "6 7/8"))
    for _ in range(2):
        answers.append(offered(send("judge", table, answers=answers), "it is moved"))
    assert send("judge", table, answers=answers)["findings"] == 0


@pytest.mark.parametrize("tape", ["", "seven", "-1", "1/0", "74", "60 1/8"])
def test_a_reading_that_cannot_be_read_or_cannot_fit_is_asked_for_again(send, tape):
    assert judged_with_reading(send, tape)["unread"]


def test_the_record_form_repeats_that_a_reading_may_be_a_slip(send):
    verdicts = judged_with_reading(send, "17")["verdicts"]
    above, _, form = verdicts.partition('<form id="record"')
    assert "If it is a slip" in above
    assert "A reading above may be a slip." in form


@pytest.mark.parametrize(
    "answer",
    [
        {"piece": "gone"},
        {"piece": "stone1", "to": "stone9"},
        {"piece": "stone1", "moved": [200, 200]},
        {"piece": "terrain1", "colour": "air"},
    ],
)
def test_an_answer_that_cannot_apply_is_shown_and_nothing_is_recorded(send, stored, answer):
    verdicts = send("judge", answers=[answer])["verdicts"]
    assert 'class="lapsed"' in verdicts
    assert 'id="record"' not in verdicts
    assert "no longer applies" in send("record", answers=[answer])["problem"]
    assert recorded(stored) == []


def test_a_found_stone_gets_an_id_that_no_mark_has_had(send):
    marks = Table().marks()
    marks["pieces"] = marks["pieces"][16:20]
    stones = send("judge", marks=marks, find="others", last_id=30)["tokens"]
    assert [each["id"] for each in stones[4:]] == [f"mark{number}" for number in range(31, 43)]


def changed(change):
    marks = troubled().marks()
    corners, pieces = marks["corners"], {each["id"]: each for each in marks["pieces"]}
    match change.split():
        case ["nudge", "corner"]:
            corners["ne"][0] += 2
        case ["nudge", id]:
            pieces[id]["pixels"][0][0] += 2
        case ["raise", id]:
            pieces[id]["height"] = 0.5
        case ["remove", id]:
            marks["pieces"].remove(pieces[id])
        case ["turn"]:
            marks["corners"] = dict(zip(("ne", "nw", "sw", "se"), corners.values(), strict=True))
        case ["resize"]:
            marks["table"] = [120 / 2.54, 90 / 2.54]
    return marks


@pytest.mark.parametrize(
    ("change", "lapses"),
    [
        ("nudge stone1", {"reading", "word"}),
        ("remove stone2", {"reading", "word"}),
        ("nudge terrain1", {"move"}),
        ("raise terrain1", {"move"}),
        ("nudge corner", {"move"}),
        ("turn", {"move"}),
        ("resize", {"move", "word"}),
        ("nudge stone9", set()),
        ("remove terrain2", set()),
    ],
)
def test_an_answer_lapses_exactly_when_what_it_rests_on_changes(send, change, lapses):
    told = send("judge", troubled())
    answers = {
        "reading": taped(told, "6 7/8"),
        "word": offered(told, "legal, on my word"),
        "move": offered(told, "it is moved"),
    }
    for kind, answer in answers.items():
        verdicts = send("judge", marks=changed(change), answers=[answer])["verdicts"]
        shown = 'class="lapsed"' in verdicts, 'class="given"' in verdicts
        assert shown == (kind in lapses, kind not in lapses), kind


def test_a_reading_can_be_confirmed_for_a_mark_that_was_moved(send, stored):
    marks, reading = changed("nudge stone1"), taped(send("judge", troubled()), "6 7/8")
    renewed = offered(send("judge", marks=marks, answers=[reading]), "it still holds")
    send("record", marks=marks, answers=[renewed], reason="agreed")
    assert recorded(stored)[-2].endswith("tape 6.875")


def test_a_word_is_not_credited_to_other_terrain(send):
    drawn = Table()
    drawn.components[0] = 10, 11
    word = offered(send("judge", drawn), "it is on it")
    assert 'class="given"' in send("judge", drawn, answers=[word])["verdicts"]
    drawn.terrain[0], drawn.terrain[1] = drawn.terrain[1], drawn.terrain[0]
    assert 'class="lapsed"' in send("judge", drawn, answers=[word])["verdicts"]


def test_a_word_is_asked_again_under_another_house_rule(send, stored):
    word = offered(send("judge", troubled()), "legal, on my word")
    play("set stone-spacing 7.1", stored)
    assert 'class="lapsed"' in send("judge", troubled(), answers=[word])["verdicts"]


def test_a_component_on_the_median_is_asked_its_half(send):
    drawn = Table(terrain=[], components=[(24, 18)])
    assert "Which half" in send("judge", drawn)["verdicts"]
    north = offered(send("judge", drawn), "north")
    assert "Which half" not in send("judge", drawn, answers=[north])["verdicts"]
    assert send("record", drawn, answers=[north]) == {}


def test_a_set_up_that_began_meanwhile_is_not_surveyed_over(send, wire, stored):
    play("terrain Ana seen", stored)
    assert "before any piece is recorded" in send("record")["problem"]
    assert "before any piece is recorded" in wire.request("GET", "/photo")[1]
    assert "/referee/photo" not in wire.reload()
    assert len(recorded(stored)) == 1


@pytest.mark.parametrize(
    ("path", "body", "message"),
    [
        ("upload", b"", "Use a JPEG"),
        ("upload", b"\xff\xd8\xff\xe0", "cut short"),
        ("judge", b"[]", "cannot be read"),
        ("record", b"\xff", "cannot be read"),
    ],
)
def test_a_bad_body_gets_a_message(wire, path, body, message):
    status, text = wire.request("POST", f"/photo/{path}", body)
    assert status == 422
    assert message in json.loads(text)["problem"]


def test_only_the_referee_sends_or_sees_a_picture(wire, server):
    players = Wire(server.access.players_url("any"))
    wire.query = players.query
    assert wire.request("GET", "/photo/picture")[0] == 403
    assert wire.request("POST", "/photo/upload", b"")[0] == 403


def test_the_clubs_terrain_file_gives_heights(wire):
    file = home.ensure_folder() / "terrain.toml"
    file.write_text('[[piece]]\nname = "<b>hut"\ncircle = 4\nheight = "2 1/4"\ncount = 2\n')
    assert (
        wire.request("GET", "/photo")[1].count('value="2.25 0.125" aria-pressed="false">&lt;b') == 1
    )
    file.write_text("[[piece]]\ncircle = 4\nheight = 99\n")
    assert "`height` takes a length from 0 to 20" in wire.request("GET", "/photo")[1]


@pytest.mark.parametrize(
    ("unseen", "asked"),
    [
        ({"stone1": False, "stone5": False}, ["stone1"]),
        ({"stone5": True}, ["stone5"]),
        ({"stone5": False}, None),
    ],
    ids=["at fault", "a poor match", "a good match in a legal place"],
)
def test_a_stone_that_nobody_has_seen_is_queried_before_any_verdict(send, stored, unseen, asked):
    drawn = Table()
    drawn.stones[0] = "water", 9, 14.5
    told = send("judge", drawn, unseen=unseen)
    assert (told.get("query", {}).get("marks"), "verdicts" in told) == (asked, not asked)
    refused = send("record", drawn, unseen=unseen, reason="agreed")
    assert (bool(refused), bool(recorded(stored))) == (bool(asked), not asked)


def test_a_plain_tap_that_is_moved_onto_a_token_counts_as_unseen(send):
    marks = Table().marks()
    marks["pieces"] = [marks["pieces"][16] | {"slip": 14}, marks["pieces"][17]]
    tokens = send("judge", marks=marks, find="middles")["tokens"]
    assert [each["poor"] for each in tokens] == [False, None]


def test_each_verdict_labels_only_its_own_pieces(send):
    labels = send("judge", troubled())["labels"]
    assert [[text for _, text, _ in each] for each in labels] == [
        ["1! terrain 1"],
        ["2? water", "2? fire"],
    ]
