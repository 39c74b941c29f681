"""The main jobs in WebKit and Firefox, which are the engines of the other phones."""

import pytest

from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.photo.drawn import Table
from tests.referee.web.phone.other_browsers import firefox, webkit
from tests.referee.web.phone.wire import recorded

pytestmark = pytest.mark.browser


@pytest.fixture(scope="module", params=[webkit, firefox], ids=["webkit", "firefox"])
def window(request):
    with request.param() as opened:
        yield opened


@pytest.fixture
def stored(tmp_path):
    return StoredSession.open(tmp_path / "club.referee", create=True)


@pytest.fixture
def open_page(window, server):
    server.access.host = window.host

    def opened():
        window.open(server.access.referee_url)
        assert window.run("return isSecureContext") is False
        return window

    yield opened
    window.open("about:blank")


def test_a_stone_game_from_its_form_to_its_winner(open_page, stored):
    page = open_page()
    page.click("[value='new:stones']")
    page.fill(".fields input", "Ana", "Ben")
    page.click("[role=radio][value=scoring]", "#dock .main", "[value=end-round]", "#dock .main")
    page.click("[value='stone:water1']", "[value=tape]", "[value='player:Ana']")
    page.click(".keypad [data-key='3/4']", ".keypad .main")
    assert recorded(stored)[-1] == "take Ana/m1 water1 tape 0.75"
    assert page.overflow() == 0
    play("score Ana 5", stored)
    page.shows("+5")
    page.click("[value=end-round]", "#dock .main")
    page.shows("Ana wins")


def test_a_claim_and_its_undo(open_page, stored):
    play("play jin-posts Ana Ben; side Ana south; skip setup; start", stored)
    page = open_page()
    page.click("[value='objective:2']", "[value='player:Ben']")
    assert recorded(stored)[-1].startswith("claim Ben/m1 post2")
    page.click("[value=undo]")
    assert recorded(stored)[-1] == "start"


def test_blam_on_a_board_that_is_whole(open_page, stored):
    play("blam Ana Ben Cleo Dan", stored)
    page = open_page()
    page.click("[value='square:a1']", "#dock .main", "[value='square:h8']", "#dock .main")
    assert recorded(stored) == ["1a1", "1h8"]
    board, stage = page.box(".chessboard"), page.box("#stage")
    assert board["width"] == pytest.approx(board["height"], abs=1)
    assert board["bottom"] <= stage["bottom"] + 1


def test_a_photo_is_marked_and_recorded(open_page, stored, tmp_path):
    play("stones Ana Ben", stored)
    table, page = Table(), open_page()
    (tmp_path / "table.jpg").write_bytes(table.file(orientation=6))
    page.click("a[href*=photo]")
    page.upload("#choose > label input", tmp_path / "table.jpg")
    page.click("[data-do=edge][value=south]", "[data-do=mat][value=game]")
    corners = list(table.phone.corners().values())
    for pixel in corners:
        page.click_in_picture(pixel, [(0, 0), table.phone.size])
    page.shows("Tap one stone of each colour")
    for wanted in "water", "earth", "fire", "air":
        at = next(at for colour, *at in table.stones if colour == wanted)
        page.click_in_picture(table.phone.pixel(*at, 0.15), corners)
    page.shows("16/16")
    page.click("nav [value=verdicts]", "#record button")
    page.shows("Deployment")
    assert sum(line.startswith("stone ") for line in recorded(stored)) == 16
