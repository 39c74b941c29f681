"""How a page uses the six connections that a browser allows to one server."""

import pytest

from referee.web import feed
from tests.helpers import play

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.").expect

HIDDEN = "Object.defineProperty(document, 'hidden', {value: %s, configurable: true});"


def test_tabs_opened_in_the_background_leave_the_connections_free(browser, stored, serve):
    url = serve().url
    with browser.new_context() as context:
        for _ in range(6):
            hidden = context.new_page()
            hidden.add_init_script(HIDDEN % "true")
            hidden.goto(url)
        page = context.new_page()
        page.goto(url)
        play("end", stored)
        expect(page.locator("h1")).to_have_text("Round 3")
        hidden.evaluate(HIDDEN % "false" + "document.dispatchEvent(new Event('visibilitychange'))")
        expect(hidden.locator("h1")).to_have_text("Round 3")


def test_a_page_gives_up_the_requests_that_a_silent_cut_swallowed(
    browser, stored, serve, monkeypatch
):
    monkeypatch.setattr(feed, "HEARTBEAT_SECONDS", 0.5)
    swallowed, given_up = [], []
    with browser.new_page() as page:
        page.clock.install()
        page.on("requestfailed", lambda request: given_up.append(request))
        page.route("**/events*", lambda route: swallowed.append(route.request))
        page.goto(serve().url)
        for _ in range(40):
            page.clock.run_for(750)
        play("end", stored)
        expect(page.get_by_text("Out of date")).to_be_visible()
        assert [request.method for request in swallowed].count("HEAD") > 6
        assert len(swallowed) - len(given_up) <= 2  # One stream and one probe.
        page.unroute("**/events*")
        expect(page.locator("h1")).to_have_text("Round 3")
