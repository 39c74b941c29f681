"""What the photo's page is answered, with no browser."""

import json
from functools import cache
from html import unescape

import pytest
from PIL import Image

from referee.files import home
from referee.files.problem import FileProblem
from referee.notation.export import export
from referee.photo import album
from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.photo.drawn import Table, troubled
from tests.referee.web.phone.wire import Wire, recorded

GAP = {"piece": "stone1", "to": "stone2"}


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
    assert all(stone.within for stone in game.state.stones.values())
    assert (
        play("; ".join(export(reopened).strip().splitlines())).session.games[0].state == game.state
    )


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
    monkeypatch.setattr(album, "MOST_PICTURES", 1)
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
    assert '7.5"' in unescape(answer["verdicts"])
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
    assert shown in send("judge", troubled(), answers=[{**GAP, "tape": tape}])["verdicts"]


@pytest.mark.parametrize("tape", ["", "seven", "-1", "1/0", "74", "60 1/8"])
def test_a_reading_that_cannot_be_read_or_cannot_fit_is_asked_for_again(send, tape):
    assert send("judge", troubled(), answers=[{**GAP, "tape": tape}])["unread"]


def test_the_record_form_repeats_that_a_reading_may_be_a_slip(send):
    verdicts = send("judge", troubled(), answers=[{**GAP, "tape": "17"}])["verdicts"]
    above, _, form = verdicts.partition('<form id="record"')
    assert "If it is a slip" in above
    assert "If it is a slip" in form


def test_an_answer_that_no_longer_applies_is_not_listed(send):
    answers = [
        {"piece": "gone"},
        {"piece": "stone1", "to": "stone9"},
        {"piece": "stone1", "moved": [200, 200]},
        {"piece": "terrain1", "colour": "air"},
    ]
    assert "withdraw" not in send("judge", answers=answers)["verdicts"]


def test_a_component_on_the_median_is_asked_its_half(send):
    drawn = Table(terrain=[], components=[(24, 18)])
    assert "Which half" in send("judge", drawn)["verdicts"]
    north = {"piece": "component1", "to": "median", "half": "north"}
    assert "Record the survey" in send("judge", drawn, answers=[north])["verdicts"]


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
    file = home.made_folder() / "terrain.toml"
    file.write_text('[[piece]]\nname = "<b>hut"\ncircle = 4\nheight = "2 1/4"\ncount = 2\n')
    assert (
        wire.request("GET", "/photo")[1].count('value="2.25 0.125" aria-pressed="false">&lt;b') == 1
    )
    file.write_text("[[piece]]\ncircle = 4\nheight = 99\n")
    assert "`height` takes a length from 0 to 20" in wire.request("GET", "/photo")[1]
