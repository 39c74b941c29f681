"""What a tap records, and what it must not."""

import json
import random
import re
import sqlite3
import time
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from referee.dialogue.questions import Choice, Question, TextInput
from referee.games.skirmish.scene.tape_readings import tapes
from referee.games.skirmish.text.terms import piece_name
from referee.notation.export import export
from referee.pages.report import report_html
from referee.stored_session import StoredSession
from referee.web.phone import phones, screen
from referee.web.phone.phone import Phone
from tests.helpers import EXAMPLES, play
from tests.referee.pages.reading import Document
from tests.referee.web.phone.wire import Wire, recorded

OPENING = 3  # The actions of the session's game so far.
OUT_OF_DATE = "Your tap was not recorded"


def test_a_verdict_is_on_disk_when_it_is_shown_and_names_its_device(stored, server):
    wire = Wire(server.access.referee_url, **{"User-Agent": "Mozilla/5.0 (iPhone; like Mac OS X)"})
    assert "takes water 2" in wire.tap("stone:water2", "player:Ben🎲").text
    assert recorded(stored, OPENING) == ["take Ben🎲/m1 water2"]
    device = stored.session.entries[-1].device
    assert device.startswith("iPhone ")
    assert device in Wire(server.access.referee_url).tap("log").text


def test_a_tap_that_comes_again_or_late_records_once(stored, wire):
    wire.tap("end-round")
    tap = wire.made(choice="confirm")
    assert wire.send(tap) == wire.send(tap)
    wire.tap("end-round")
    late = wire.send(tap)
    assert recorded(stored, OPENING) == ["end"]
    assert "End round 3?" in late.text
    assert OUT_OF_DATE not in late.text


def test_two_taps_on_one_screen_record_once(stored, wire):
    first, second = wire.made(choice="undo"), wire.made(choice="undo")
    wire.send(first)
    assert OUT_OF_DATE in wire.send(second).text
    assert len(recorded(stored)) == OPENING - 1


def test_a_tap_on_an_old_page_shows_what_changed_until_the_next(stored, wire):
    play("take Ben🎲 fire1; take Ben🎲 air1", stored)
    text = wire.tap("undo").text
    assert all(part in text for part in (OUT_OF_DATE, "takes fire 1", "takes air 1"))
    play("take Ben🎲 earth1", stored)
    assert OUT_OF_DATE in wire.reload().text
    assert OUT_OF_DATE not in wire.tap("undo").text
    assert len(recorded(stored, OPENING)) == 2


def test_a_confirmation_that_was_overtaken_asks_again(stored, wire):
    wire.tap("end-round")
    play("end", stored)
    assert "Meanwhile: Round 2 ends" in wire.tap("confirm").text
    assert recorded(stored, OPENING) == ["end"]


def test_another_game_does_not_put_a_page_out_of_date(stored, wire):
    play("blam Cy Di; 3d4", stored)
    assert "Who takes air 1?" in wire.tap("stone:air1").text


@pytest.mark.parametrize("arrived", [True, False])
def test_a_tap_from_before_a_restart_is_not_taken_and_says_how_it_ended(
    stored, server, serve, wire, arrived
):
    wire.tap("end-round")
    tap = wire.made(choice="confirm")
    if arrived:
        wire.request("POST", "/tap", tap)
    server.stop()
    serve(server.access.port, record=True)
    assert (OUT_OF_DATE in wire.send(tap).text) is not arrived
    assert len(recorded(stored, OPENING)) == arrived


def test_a_file_that_is_locked_gives_no_verdict_and_no_path(stored, serve):
    impatient = StoredSession.open(stored.path, lock_timeout=0.01)
    wire = Wire(serve(source=impatient, record=True).access.referee_url)
    wire.tap("end-round")
    with closing(sqlite3.connect(stored.path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        shown = wire.tap("confirm")
    assert "Not saved" in shown.text
    assert "Round 2 ends" not in shown.text
    assert stored.path.name not in shown
    assert "Round 2 ends" in wire.tap("retry").text
    assert recorded(stored, OPENING) == ["end"]


@pytest.mark.parametrize(
    "change",
    [
        {"request": "a b"},
        {"request": "a" * 99},
        {"revision": -1},
        {"choice": 3},
        {"point": [1e99, 0]},
        {"point": [float("nan"), 0]},
        {"path": "x"},
        {"text": "\ud800"},
    ],
)
def test_a_tap_that_cannot_be_read_says_so(stored, wire, change):
    tap = json.dumps(json.loads(wire.made(choice="undo")) | change)
    assert wire.request("POST", "/tap", tap) == (400, "That tap cannot be read. Reload the page.")
    assert len(recorded(stored)) == OPENING


def test_only_the_referees_key_and_page_can_record(stored, server, serve, wire):
    tap = wire.made(choice="undo")
    assert wire.request("POST", "/tap", tap, Origin="http://site.example")[0] == 400
    assert wire.request("POST", "/tap", " " * 70_000)[0] == 413
    assert wire.request("GET", "/tap")[0] == 405
    players = server.access.players_url("any").partition("?")[2]
    for wire.query in "?", f"?k={server.access.keys.key('viewer')}", f"?{players}":
        assert wire.request("POST", "/tap", tap)[0] == wire.request("GET")[0] == 403
    wire.query, wire.port = f"?k={server.access.keys.key('referee')}", serve().access.port
    assert wire.request("POST", "/tap", tap)[0] == wire.request("GET")[0] == 404
    assert len(recorded(stored)) == OPENING


def test_the_referees_key_is_in_no_page_export_or_file(stored, server, wire):
    wire.tap("stone:water2", "player:Ben🎲")
    stored.catch_up()
    with closing(HTTPConnection("127.0.0.1", server.access.port)) as viewer:
        viewer.request("GET", "/")
        board = viewer.getresponse().read().decode()
    written = [board, wire.reload(), wire.tap("menu", "scoreboard"), export(stored.session)]
    written += [report_html(stored.session), stored.path.read_bytes().decode("latin-1")]
    assert not any(server.access.keys.key("referee") in text for text in written)


def test_names_stay_text(stored, wire):
    play("take <b>Ana/<i>chief air1; model Ben🎲/<u>x", stored)
    wire.reload()
    for way in [], ["take"], ["cancel", "model:<b>Ana/<i>chief"], ["melee"], ["log"]:
        page = Document(wire.tap(*way))
        assert "<b>Ana" in page.text
        assert not {"b", "i", "u"} & set(page.tags)


@pytest.mark.parametrize("game", ["stones Cy Di", "stones Cy Di; skip setup; start", "blam Cy Di"])
def test_nothing_on_offer_names_or_asks_for_a_file(stored, server, game, tmp_path):
    play(game, stored)
    url, revision = server.access.referee_url, stored.session.revision
    records = {"undo", "redo", "next-game", "survey", "tiebreak", "hint"}

    def ways_on(way):
        shown = Wire(url).tap(*way)
        assert tmp_path.name not in shown
        assert "file" not in shown.text.lower() or way[-1] in ("rules", "export")
        return [[*way, id] for id in shown.choices if id not in records and "square" not in id]

    ways = ways_on([]) + ways_on(["menu"])
    assert len(ways) > 10
    for way in ways:
        ways_on(way)
    stored.catch_up()
    assert stored.session.revision == revision


def test_a_flow_that_asks_for_a_path_is_closed(wire, monkeypatch):
    def ask():
        yield Question("Write to", typing=TextInput("path"))

    monkeypatch.setattr(Phone, "menu", lambda self: [Choice("write", "Write", ask)])
    assert wire.tap("menu", "write").data("asking") == ""


def test_each_phone_has_its_own_language_and_question(server, wire):
    french = Wire(server.access.referee_url, **{"Accept-Language": "de, fr-CH;q=0.9"})
    assert "eau 2" in french.tap("stone:water2").text
    assert "Round 2" in wire.reload().text
    assert wire.screen.data("asking") == ""


def test_a_hint_comes_without_holding_up_the_page(stored, server, monkeypatch):
    monkeypatch.setattr("referee.games.blam.flows.computer.SECONDS", 0.05)
    play("blam Cy Di", stored)
    wire = Wire(server.access.referee_url)
    assert "Thinking" in wire.tap("hint").text
    deadline = time.monotonic() + 20
    while "Hint:" not in wire.reload().text:
        assert time.monotonic() < deadline
    wire.tap("confirm")
    assert len(recorded(stored)) == 1


def test_the_computer_follows_its_opponent_to_another_phone(stored, server, monkeypatch):
    searches = []

    def held_back(target, **_):
        return SimpleNamespace(start=lambda: searches.append(target))

    monkeypatch.setattr("referee.games.blam.flows.computer.SECONDS", 0.05)
    monkeypatch.setattr("referee.web.phone.phone.Thread", held_back)
    play("blam Cy Di", stored)
    first = Wire(server.access.referee_url)
    first.tap("computer", "player:Di", "easy")
    second = Wire(server.access.referee_url)
    assert "Thinking" in second.tap("square:d4", "confirm").text
    assert "Thinking" not in first.reload().text
    (search,) = searches
    search()
    assert "Cy to move" in second.reload().text


def test_an_undo_against_the_computer_takes_back_no_move_that_was_not_seen(stored, server):
    play("blam Cy Di; 1a1; 1h8", stored)
    wire = Wire(server.access.referee_url)
    wire.tap("computer", "player:Di", "easy")
    play("1d4; 1f6", stored)
    assert "Meanwhile: Cy plays 1d4. Di plays 1f6." in wire.tap("undo").text
    assert recorded(stored)[-1] == "1f6"
    assert "Took back 1d4 and the reply." in wire.tap("undo").text
    assert "Took back 1a1 and the reply." in wire.tap("undo").text


@pytest.mark.parametrize("called_off", [True, False])
def test_a_search_that_ends_puts_a_tap_out_of_date_only_if_its_hint_is_shown(
    stored, server, monkeypatch, called_off
):
    searches = []

    def held_back(target, **_):
        return SimpleNamespace(start=lambda: searches.append(target))

    monkeypatch.setattr("referee.games.blam.flows.computer.SECONDS", 0.05)
    monkeypatch.setattr("referee.web.phone.phone.Thread", held_back)
    play("blam Cy Di", stored)
    wire = Wire(server.access.referee_url)
    wire.tap("hint", *["cancel"] * called_off)
    searches.pop()()
    assert (OUT_OF_DATE in wire.tap("square:d4").text) is not called_off


def test_the_phone_that_was_heard_from_longest_ago_is_forgotten(server, monkeypatch):
    monkeypatch.setattr(phones, "MAX_PHONES", 2)
    first, second = (Wire(server.access.referee_url) for _ in range(2))
    second.tap("menu")
    first.tap("menu")
    Wire(server.access.referee_url)
    assert [wire.reload().data("asking") for wire in (first, second)] == ["yes", ""]


def test_the_first_load_is_small_and_fetches_nothing_else(stored, server):
    play((EXAMPLES / "stones.txt").read_text("utf-8").split("# Round 3")[0], stored)
    page = Wire(server.access.referee_url).screen
    assert len(page.encode()) < 100_000
    assert not re.search(r"\bsrc=|<link rel=.stylesheet|https?://|@import", page)


def test_a_proposed_table_comes_with_its_tape_readings(stored, server):
    play("stones Cy Di", stored)
    wire = Wire(server.access.referee_url)
    screen = wire.tap("fair-table", "confirm", "readings").replace("\N{NO-BREAK SPACE}", " ")
    state = StoredSession.open(stored.path).session.games[-1].state
    for name, piece in [*state.stones.items(), ("component8", state.components[7])]:
        cells = [piece_name(name), *tapes(state, piece.at)]
        assert re.search("</td><td[^>]*>".join(map(re.escape, cells)), screen), cells


def test_a_picture_that_fails_leaves_the_buttons_and_says_so(stored, wire, monkeypatch):
    monkeypatch.delenv("REFEREE_DEBUG", raising=False)
    monkeypatch.setattr(screen, "Scene", None)
    assert "This part of the screen failed" in wire.tap("take").text
    wire.tap("cancel", "undo", "confirm")
    assert len(recorded(stored)) == OPENING - 1


@pytest.mark.parametrize("game", ["stones Cy Di", "stones Cy Di; survey", "blam Cy Di Ed", ""])
def test_taps_at_random_always_get_a_screen(stored, server, game, monkeypatch):
    monkeypatch.setenv("REFEREE_DEBUG", "1")  # A fault is then no polite remark, but a 500.
    play(game, stored)
    wire, chance = Wire(server.access.referee_url), random.Random(game)
    texts = "3", "7 1/2", "Zed", "12 8", "6 x 4", "999999", "Chief, Recruit x2", " "
    for _ in range(60):
        answers = [{"choice": id} for id in wire.screen.choices if id not in ("hint", "rules")]
        if "<form" in wire.screen:
            answers.append({"text": chance.choice(texts)})
        if 'class="ground"' in wire.screen:
            answers.append({"point": [chance.uniform(-2, 50), chance.uniform(-2, 38)]})
        assert OUT_OF_DATE not in wire.send(wire.made(**chance.choice(answers))).text
