"""The scoreboard and the report in a real browser, at the size of an upright phone."""

from urllib.parse import urlsplit

import pytest

from referee.pages.report import report_html
from referee.web import feed
from tests.helpers import play

playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.")
expect = playwright.expect

PHONE, PROJECTOR = {"width": 375, "height": 740}, {"width": 1280, "height": 720}
LONG_NAMES = " ".join(letter * 60 for letter in "WMXO")


@pytest.fixture
def page(browser):
    with browser.new_page(viewport=PHONE) as page:
        yield page


def overflow(page):
    """How far the page can be scrolled sideways and down."""
    return page.evaluate(
        "(e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight])"
        "(document.documentElement)"
    )


def test_the_page_follows_an_action_and_an_undo(page, stored, serve):
    complaints = []
    page.on("console", lambda message: complaints.append(message.text))
    page.goto(serve(token=True).url)
    ruling, carried = page.locator(".rulings li").first, page.locator(".carried").first
    play("take <b>Ana/<i>chief water2", stored)
    expect(ruling).to_have_text("<b>Ana's <i>chief takes water 2.")
    expect(carried).to_contain_text("<i>chief")
    expect(page.locator(".name")).to_have_text(["<b>Ana", "Ben🎲"])
    assert page.locator("b, i").count() == 0
    assert overflow(page) == [0, 0]
    play("undo", stored)
    expect(carried).to_have_text("nothing")
    expect(ruling).to_contain_text("Round 1 ends.")
    assert complaints == []  # The content policy blocked nothing of the page's own.


def test_the_page_says_when_it_is_out_of_date_and_reconnects(page, stored, serve):
    scoreboard = serve()
    page.goto(scoreboard.url)
    notice = page.get_by_text("Out of date")
    expect(notice).to_be_hidden()
    scoreboard.stop()
    expect(notice).to_be_in_viewport()
    play("end", stored)
    serve(urlsplit(scoreboard.url).port)
    expect(page.locator("h1")).to_have_text("Round 3")
    expect(notice).to_be_hidden()


def test_silence_alone_puts_the_page_out_of_date(page, serve, monkeypatch):
    monkeypatch.setattr(feed, "HEARTBEAT_SECONDS", 0.1)
    monkeypatch.setattr(feed, "POLL_SECONDS", 60)  # So none is sent.
    page.goto(serve().url)
    expect(page.get_by_text("Out of date")).to_be_visible()


def test_a_page_whose_key_is_gone_says_to_scan_again(page, serve):
    scoreboard = serve(token=True)
    page.goto(scoreboard.url)
    scoreboard.stop()
    scoreboard.access.keys.replace()
    serve(scoreboard.access.port)
    expect(page.get_by_text("Scan the code")).to_be_in_viewport()
    expect(page.get_by_text("Trying again")).to_be_hidden()
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("Scan again")


def test_four_long_names_fit_a_phone_and_a_projector(page, stored, serve):
    play(f"blam {LONG_NAMES}; 3d4 2e5", stored)
    page.goto(serve().url)
    assert overflow(page)[0] == 0
    page.set_viewport_size(PROJECTOR)
    assert overflow(page) == [0, 0]
    expect(page.locator(".rulings li").first).to_be_in_viewport()


def test_a_long_name_leaves_room_to_say_whose_turn_it_is(page, stored, serve):
    play(f"blam {LONG_NAMES}", stored)
    page.set_viewport_size(PROJECTOR)
    page.goto(serve().url)
    heading = page.locator("h1")
    expect(heading).to_contain_text("to move")
    assert heading.evaluate("e => e.scrollHeight - e.clientHeight") < 10


@pytest.mark.parametrize("count", [3, 5, 6, 16])
def test_carried_stones_leave_the_last_ruling_on_a_projector(page, stored, serve, count):
    for number, colour in enumerate((["water", "earth", "fire", "air"] * 4)[:count]):
        play(f"take Ben🎲/Crossbowman{number} {colour}", stored)
    page.set_viewport_size(PROJECTOR)
    page.goto(serve().url)
    expect(page.locator(".rulings li").first).to_be_in_viewport(ratio=1)


def test_on_a_phone_a_name_stays_whole_and_a_chest_can_be_read(page, stored, serve):
    play("blam Charlotte Maximilien Bo Cy", stored)
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(serve().url)
    size = page.get_by_text("Chest").first.evaluate("e => getComputedStyle(e).fontSize")
    assert float(size.removesuffix("px")) >= 13
    page.set_content(report_html(stored.session))
    names = (page.locator(".name", has_text=name) for name in ("Charlotte", "Maximilien"))
    assert all(name.bounding_box()["height"] < 30 for name in names)


def test_the_report_fits_a_phone(page, stored):
    play(f"take <b>Ana water; end; blam {LONG_NAMES}; 3a1 1b2", stored)
    page.set_content(report_html(stored.session))
    assert overflow(page)[0] == 0
    expect(page.locator(".name").first).to_have_text("<b>Ana")


@pytest.mark.parametrize("name", ["Marie-Christine", "Marie-Christine Dumont"])
def test_a_rooms_standings_give_a_long_name_whole(page, stored, serve, name):
    play(f'event Ana Bob Cleo "{name}" Dmitri; pair', stored)
    page.set_viewport_size({"width": 1280, "height": 720})
    page.goto(serve().url)
    cell = page.get_by_role("rowheader", name=name)
    assert cell.evaluate("e => e.scrollWidth <= e.clientWidth")
