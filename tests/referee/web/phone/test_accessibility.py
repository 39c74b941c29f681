"""axe-core's verdict on each kind of screen. `AXE` is the path of its `axe.min.js`."""

import os
from pathlib import Path

import pytest

from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.event.evenings import PAIRED
from tests.referee.photo.drawn import troubled
from tests.referee.tui.driving import TWELVES

pytestmark = pytest.mark.skipif("AXE" not in os.environ, reason="AXE is not set.")

_SERIOUS = """async () => (await axe.run()).violations
  .filter((found) => ["serious", "critical"].includes(found.impact))
  .map((found) => `${found.id}: ${found.nodes[0].html} ${found.nodes[0].failureSummary}`)"""
# A session, and the choices that are then taken.
WALKS = {
    "start": ("", "new:stones cancel new:event"),
    "set-up": ("stones Ana Ben", "fair-table cancel menu cancel rules"),
    "round": (f"{TWELVES}; take Garlan air1", "stone:fire1 tape player:Ana cancel end-round"),
    "log": ("stones Ana Ben; skip setup; start; score Ana 6; end", "log"),
    "posts": ("play jin-posts Ana Ben; side Ana south; skip setup; start; claim Ana 1", "log"),
    "blam": ("blam Ana Ben Cleo Dan; 1a1; 2b3", "square:b2"),
    "event": (PAIRED, "standings cancel table:1"),
}


@pytest.fixture
def stored(tmp_path):
    return StoredSession.open(tmp_path / "club.referee", create=True)


@pytest.fixture(params=["light", "dark"])
def themed(request, phone):
    return lambda: phone(color_scheme=request.param, reduced_motion="reduce")


def serious(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Path(os.environ["AXE"]).read_text("utf-8"))
    return page.evaluate(_SERIOUS)


@pytest.mark.parametrize("walk", WALKS)
def test_the_referees_screens(stored, themed, walk):
    session, ids = WALKS[walk]
    play(session, stored)
    thumb = themed()
    thumb.wait_until_live()
    assert serious(thumb.page) == []
    for id in ids.split():
        thumb.press(thumb.page.locator(f'[value="{id}"]:visible').first)
        assert serious(thumb.page) == [], id


@pytest.mark.parametrize("session", [TWELVES, PAIRED], ids=["scoreboard", "room"])
def test_the_viewers_pages(stored, server, themed, session):
    play(session, stored)
    page = themed().page
    page.goto(server.access.viewers_url)
    assert serious(page) == []


def test_the_photos_page(stored, themed):
    from tests.referee.web.phone.marking import Marker

    play("stones Ana Ben", stored)
    thumb = themed()
    thumb.button("photo").click()
    thumb.page.wait_for_url("**/photo?*")
    assert serious(thumb.page) == []
    marker = Marker(thumb, troubled())
    marker.upload()
    marker.tap("south", '48" × 36"')
    marker.corners()
    marker.stones()
    assert serious(thumb.page) == []
    marker.tap("Stones only", "tape it")
    assert serious(thumb.page) == []
