"""An event on the referee's phone and on the players'."""

import re

import pytest

from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.event.evenings import UNDER_WAY
from tests.referee.event.test_players import LENGTH
from tests.referee.web.phone.wire import Wire, recorded


@pytest.fixture
def stored(tmp_path):
    stored = StoredSession.open(tmp_path / "club.referee", create=True)
    return play(UNDER_WAY + "; round limit 90", stored)


def players_url(server, stored):
    return server.access.players_url(stored.session.evening.id)


def phone_of(server, stored, player):
    wire = Wire(players_url(server, stored))
    wire.tap(f"player:{player}", "confirm")
    stored.catch_up()
    return wire


def test_the_referee_sees_what_the_players_record_and_that_they_call(server, stored, wire):
    players = phone_of(server, stored, "Dan")
    players.tap("stone:air1", "player:Dan", "end-round", "confirm", "call")
    assert recorded(stored, since=3) == ["take Dan/m1 air1 seen", "end"]
    assert "2 Cleo – Dan ! calling 0–1 90:00 Round 3" in wire.reload().text
    assert "Heat 1, table 2" in wire.tap("table:2").text
    assert "call" in players.reload().choices


def test_nothing_that_the_players_send_reaches_the_referees_choices(server, stored):
    players, revision = phone_of(server, stored, "Ana"), stored.session.revision
    for id in "table:2", "tables", "next-game", "log", "ruler", "codes", "notation", "pair", "undo":
        assert "Ana 0" in players.tap(id).text
    for line in "table 2", "stop draw", "strike 1", "result Ana 9 Ben 0":
        assert "Only the referee can do that" in players.type(line).text
    stored.catch_up()
    assert stored.session.revision == revision


def test_the_players_code_is_shown_on_the_referees_phone(server, stored, wire):
    assert players_url(server, stored) in wire.tap("codes").text


def test_a_round_is_finished_and_the_next_paired_by_thumb(phone, stored):
    referee = phone()
    assert referee.faults() == []
    for table, *scores in "164", "225":
        referee.tap("Result", table)
        referee.fill(*scores)
        referee.submit()
    referee.tap("Pair heat 2", "Begin the heat", "Start the clock")
    referee.shows("Ana – Dan")
    referee.tap("Standings")
    referee.shows("Eve (had the bye)")
    assert referee.faults() == []


def test_the_players_page_of_a_measured_game_has_no_distance(server, stored):
    ana = phone_of(server, stored, "Ana")
    play("table 1; place water1 10 12; move Ana/chief 10 11; take chief water1", stored)
    play("wound chief shot toward n", stored)
    assert LENGTH.search(Wire(server.access.referee_url).tap("table:1").text)
    screen = ana.reload()
    assert "Ana's chief is wounded" in screen.text
    assert not LENGTH.search(" ".join([screen.text, *re.findall('aria-label="([^"]*)"', screen)]))


def test_a_call_is_a_badge_and_an_undo_is_asked_before_it_is_told(server, phone, stored):
    play("table 1; take Ana air1", stored)
    phone_of(server, stored, "Dan").tap("call")
    referee = phone()
    referee.shows("calling", ".badge.calling")
    referee.tap("undo")
    referee.shows("Take this back?")
    assert "Took back" not in referee.page.locator("#dock").inner_text()


def test_the_list_of_tables_keeps_its_place_while_they_record(phone, stored):
    referee = phone(viewport={"width": 360, "height": 320})
    tables = referee.page.locator("#sheet")
    referee.page.evaluate("new Promise(requestAnimationFrame)")  # The page scrolls it once itself.
    tables.evaluate("e => e.scrollTo(0, 30)")
    play("table 2; take Dan air1; end", stored)
    referee.shows("0–1", "#sheet")
    assert tables.evaluate("e => e.scrollTop") == 30


def test_a_players_page_follows_them_and_outlives_a_restart(server, serve_again, stored):
    ana = phone_of(server, stored, "Ana")
    assert "Table 1, against Ben" in ana.screen.text
    play("result Ana 1 Ben 0; result Cleo 1 Dan 0; pair Eve Ben Cleo Ana Dan", stored)
    server.stop()
    serve_again()
    assert "Table 2, against Cleo" in ana.reload().text
    ana.tap("stone:air1", "player:Ana")
    assert recorded(stored, since=3) == ["take Ana/m1 air1 seen"]
    assert stored.session.entries[-1].device == "Ana"


def test_the_referee_releases_a_name_from_a_phone(server, stored, wire):
    ana = phone_of(server, stored, "Ana")
    wire.reload()
    wire.tap("codes", "release", "player:Ana", "confirm")
    assert "Who are you?" in ana.reload().text
    assert "Table 1, against Ben" in phone_of(server, stored, "Ana").screen.text


def test_nothing_that_lets_a_phone_in_is_stored(server, stored):
    ana = phone_of(server, stored, "Ana")
    ana.tap("call")
    key, phone = re.fullmatch(r"\?k=\w+\.(.+)&phone=(.+)", ana.query).groups()
    kept = stored.path.read_bytes()
    assert [secret for secret in (key, phone) if secret.encode() in kept] == []
    (claim,) = [e.action for e in stored.session.entries if getattr(e, "device", "") == "Ana"]
    ana.query = ana.query.replace(phone, claim.phone[:16])
    assert "Who are you?" in ana.reload().text


def test_the_address_shows_and_records_nothing_in_another_session(server, serve, stored, tmp_path):
    other = play(UNDER_WAY, StoredSession.open(tmp_path / "other.referee", create=True))
    port = serve(source=other.path, record=True).access.port
    stranger = Wire(players_url(server, stored), port)
    text = stranger.tap("player:Ana", "confirm", "call").text
    assert ("This code has ended" in text, "Ana" in text) == (True, False)
    assert not other.catch_up()


def test_a_player_sees_their_call_once_and_then_that_it_is_over(server, stored, wire):
    dan = phone_of(server, stored, "Dan")
    waiting = dan.tap("call").text
    assert "The referee has been called." in waiting
    assert "calls the referee" not in waiting
    wire.reload()
    wire.tap("table:2")
    assert "The referee has seen your call." in dan.reload().text


def test_a_short_question_stands_in_front_of_the_tables_which_cannot_be_tapped(wire):
    screen = wire.tap("settings", "time-limit")
    assert "Heat 1 " in screen.text
    assert re.search(r'value="table:2"[^>]* disabled>', screen)
    assert "<span" not in screen.text
    minutes = [int(id.removeprefix("text:")) for id in screen.choices if id.startswith("text:")]
    assert minutes == sorted(minutes) != []
