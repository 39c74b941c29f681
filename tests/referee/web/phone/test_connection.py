"""The page's own script, when taps come twice and the network fails."""

import pytest

from referee.web.phone import routes
from tests.helpers import play
from tests.referee.web.phone.proxy import FATES, Proxy
from tests.referee.web.phone.wire import recorded

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.").expect

OPENING = 3


@pytest.fixture
def proxy(server):
    with Proxy(server.access.port) as proxy:
        yield proxy


def test_the_page_is_no_secure_context_and_follows_the_others(stored, phone):
    one, other = phone(), phone(locale="fr-FR")
    assert one.page.evaluate("[isSecureContext, 'randomUUID' in crypto]") == [False, False]
    one.tap("water 2", "Ben🎲")
    other.says("eau 2")
    play("end", stored)
    one.says("Round 2 ends")


def test_a_double_tap_records_once(stored, phone, monkeypatch):
    monkeypatch.setattr(routes, "DOUBLE_TAP_SECONDS", 60)
    thumb = phone()
    box = thumb.button("undo").bounding_box()
    for _ in range(2):
        thumb.poke(box)
    thumb.tap("log")
    assert len(recorded(stored)) == OPENING - 1


def test_a_double_tap_does_not_answer_the_question_that_comes_under_it(stored, phone, monkeypatch):
    monkeypatch.setattr(routes, "DOUBLE_TAP_SECONDS", 60)
    thumb = phone()
    box = thumb.button("end round").bounding_box()
    for slip in 0, 8:
        thumb.poke(box, slip)
    thumb.shows("End round 2?")
    assert len(recorded(stored)) == OPENING


def test_whatever_befalls_a_tap_it_records_once(stored, phone, proxy):
    thumb = phone(proxy.port)
    for count, fate in enumerate(FATES, 1):
        thumb.tap("end round")
        proxy.planned = [fate]
        thumb.tap("end the round")
        thumb.says(f"Round {count + 1} ends")
    proxy.deliver_late()
    assert recorded(stored, OPENING) == ["end"] * len(FATES)


def test_an_unanswered_tap_says_so_and_shows_no_verdict(stored, phone, proxy):
    thumb = phone(proxy.port)
    thumb.tap("water 2")
    proxy.silent = True
    thumb.button("Ben🎲").tap()
    expect(thumb.page.get_by_text("No answer yet")).to_be_in_viewport()
    assert "takes water 2." not in thumb.page.inner_text("main")
    proxy.silent = False
    thumb.says("takes water 2")
    expect(thumb.page.get_by_text("No answer yet")).to_be_hidden()
    assert len(recorded(stored, OPENING)) == 1


def test_a_phone_that_is_cut_off_says_so_and_keeps_no_tap_for_later(
    stored, server, serve_again, phone
):
    thumb = phone()
    server.stop()
    expect(thumb.page.get_by_text("Not connected")).to_be_in_viewport()
    thumb.poke(thumb.button("undo").bounding_box())
    serve_again()
    expect(thumb.page.get_by_text("Not connected")).to_be_hidden()
    thumb.tap("water 2", "Ben🎲")
    assert recorded(stored, OPENING) == ["take Ben🎲/m1 water2"]


def test_a_phone_that_slept_is_current_as_soon_as_it_wakes(stored, phone, proxy):
    thumb = phone(proxy.port)
    thumb.hide(True)
    play("end", stored)
    thumb.shows("Round 2", "h1")
    thumb.hide(False)
    thumb.shows("Round 3", "h1")


def test_a_phone_that_slept_and_says_nothing_of_it_is_current_too(stored, phone):
    thumb = phone()
    play("end", stored)
    thumb.shows("Round 3", "h1")  # So the next stream to be opened is that of the reload.
    thumb.page.clock.install()
    thumb.page.route("**/events?*", lambda route: None, times=1)  # It leads nowhere, and is silent.
    with thumb.page.expect_request("**/events?*"):
        thumb.page.reload()
    play("end", stored)
    thumb.shows("Round 3", "h1")
    thumb.page.clock.fast_forward("11:00")  # Past a heartbeat, and short of giving up on them.
    thumb.shows("Round 4", "h1")


def test_a_page_whose_key_is_replaced_says_to_scan_again(stored, server, phone):
    thumb = phone()
    server.access.keys.replace()
    thumb.poke(thumb.button("undo").bounding_box())
    expect(thumb.page.get_by_text("Scan the code")).to_be_in_viewport()
    assert len(recorded(stored)) == OPENING


def test_back_cancels_a_question_and_reload_keeps_it(stored, phone):
    thumb = phone()
    thumb.tap("menu", "Français", "eau 2")
    thumb.page.reload()
    thumb.shows("eau 2", "#dock h2")
    thumb.page.go_back()
    expect(thumb.page.locator("main")).to_have_attribute("data-asking", "")
    thumb.tap("eau 2", "Ben🎲")
    thumb.page.reload()
    thumb.page.go_back()
    thumb.says("eau 2")
    assert len(recorded(stored, OPENING)) == 1


def test_a_phone_keeps_its_language_and_name_over_a_restart(stored, server, serve_again, phone):
    thumb = phone()
    thumb.tap("menu", "Français", "eau 2", "Ben🎲")
    server.stop()
    serve_again()
    thumb.page.reload()
    thumb.tap("feu 1", "Ben🎲")
    stored.catch_up()
    assert len({entry.device for entry in stored.session.entries[-2:]}) == 1


def test_a_restart_leaves_a_phone_in_its_game(stored, server, serve_again, phone):
    thumb = phone()
    play("blam Cy Di", stored)
    server.stop()
    expect(thumb.page.get_by_text("Not connected")).to_be_in_viewport()
    serve_again()
    expect(thumb.page.get_by_text("Not connected")).to_be_hidden()
    thumb.tap("water 2", "Ben🎲")
    stored.catch_up()
    assert len(stored.session.games[0].steps) == OPENING + 1


def test_what_is_being_typed_outlasts_another_phones_action(stored, phone):
    thumb = phone()
    thumb.tap("water 2", "with a tape", "Ben🎲")
    thumb.keypad("3/4")
    play("clock chess 5", stored)
    thumb.shows("5:00", "#score")
    thumb.keypad("OK")
    assert recorded(stored, OPENING) == ["take Ben🎲/m1 water2 tape 0.75"]
