"""What a newcomer could misread or mistap, and what they are shown when something fails."""

import pytest

from referee.dialogue.conversation import Conversation
from referee.web.phone import routes
from referee.web.phone.phone import Tap
from tests.helpers import play
from tests.referee.web.phone.wire import Wire, recorded

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.").expect

PLAYING = "stones Cy Di; skip setup; start; end"
CAUSE = "LookupError: no such thing"


def fail(*args, **kwargs):
    raise LookupError("no such thing")


def test_a_route_that_fails_says_so_in_the_phones_language_and_once_to_the_laptop(
    serve, monkeypatch
):
    lines = []
    server = serve(record=True, report=lines.append)
    wire = Wire(server.access.referee_url, **{"Accept-Language": "fr"})
    monkeypatch.setattr(routes, "render", fail)
    (status, page), _ = wire.request("GET"), wire.request("GET")
    assert status == 500
    assert all(part in page for part in ("perdu", CAUSE, 'href="/referee?k='))
    assert lines == [f"/referee failed ({CAUSE}). Every confirmed action is saved."]


def test_a_tap_that_fails_says_so_on_the_screen_that_answers_it(wire, monkeypatch):
    """That screen may come by the stream or by a retry, ahead of the tap's own answer."""
    monkeypatch.setattr(Conversation, "choose", fail)
    tap = wire.made(choice="menu")
    assert [CAUSE in wire.send(tap).text for _ in "12"] == [True, True]


def test_a_tap_or_a_page_that_fails_leaves_a_way_on(phone, monkeypatch):
    thumb = phone()
    with monkeypatch.context() as broken:
        broken.setattr(Tap, "model_validate_json", fail)
        broken.setattr(routes, "render", fail)
        thumb.tap("menu")
        thumb.shows(CAUSE, "#trouble")
        thumb.page.reload()
        thumb.shows("Nothing is lost")
        assert thumb.faults() == []
    thumb.page.get_by_role("link", name="Back to the game").tap()
    thumb.shows("Round 2", "h1")


def test_beside_a_keypad_only_its_last_key_submits(stored, phone):
    play(PLAYING, stored)
    thumb = phone()
    thumb.tap("water 2", "with a tape reading", "Cy")
    expect(thumb.page.locator(".keypad")).to_be_visible()
    assert thumb.page.locator("#dock [name=choice]:visible").count() == 0
    thumb.keypad("1", "1/4", "OK")
    thumb.says('1¼"')

    thumb.tap("menu", "clocks", "time limit", "keypad")
    expect(thumb.page.locator(".keypad")).to_be_visible()
    assert thumb.page.locator("#dock [name=choice]:visible").count() == 0


@pytest.mark.parametrize("height", [560, 640])
@pytest.mark.parametrize("players", ["Cy Di", "Cy Di Ed Flo"])
def test_a_preview_leaves_the_board_whole_and_can_be_put_down(
    stored, phone, monkeypatch, players, height
):
    monkeypatch.setattr("referee.games.blam.flows.computer.SECONDS", 0.05)
    play(f"blam {players}; 1a1; 1a3; 1c1", stored)
    thumb = phone(locale="fr", viewport={"width": 360, "height": height})
    stage, board = thumb.page.locator("#stage"), thumb.page.locator(".chessboard")
    is_idle = board.bounding_box()
    for tap in "b2", "conseil":
        thumb.tap(tap)
        expect(thumb.button("jouer")).to_be_visible()
        assert board.bounding_box() == is_idle
        room = stage.bounding_box()
        assert is_idle["y"] + is_idle["height"] <= room["y"] + room["height"]
        thumb.tap("plus", "annuler l'aperçu")
        expect(thumb.page.locator(".considered")).to_have_count(0)
    assert recorded(stored) == ["1a1", "1a3", "1c1"]


def test_carriers_keep_their_numbers_and_another_device_is_set_apart(stored, server, phone):
    takes = (
        f'take Cy/"{model}" air{number}'
        for number, model in enumerate(("Iron Guard of the North", "Recruit 1", "Recruit 2"), 1)
    )
    play("; ".join((PLAYING, *takes)), stored)
    thumb = phone()
    Wire(server.access.referee_url).tap("stone:earth1", "player:Di")
    thumb.shows("Web", "#verdict .device")
    for number in "12":
        name = thumb.page.locator(f'.carriers [value$="Recruit {number}"] bdi')
        assert name.evaluate("e => e.lastChild.data") == f" {number}"
        assert name.locator("span").evaluate("e => e.scrollWidth <= e.clientWidth")
    assert thumb.faults() == []


def test_a_reading_that_is_folded_away_is_given_up(stored, phone):
    play("stones Cy Di; terrain Cy seen", stored)
    thumb = phone()
    thumb.tap("check the set-up", "reading")
    thumb.keypad("2")
    thumb.shows("must be more than 3", ".detail")
    thumb.tap("close")
    expect(thumb.page.locator(".detail .refused")).to_have_count(0)
    thumb.tap("accept")
    assert recorded(stored)[-1] == "terrain Di seen"


def test_a_long_verdict_leaves_the_table_whole_and_opens_with_a_tap(stored, phone):
    play(f"{PLAYING}; take Cy air1; take Cy air2; take Di fire1; end; take Di fire2; end", stored)
    thumb = phone(locale="fr")
    thumb.tap("journal")
    thumb.press(thumb.page.locator('[value^="action:"]', has_text="air 1").first)
    thumb.tap("la rayer", "corriger")
    verdict = thumb.page.locator(".verdict")
    for stone in thumb.page.locator("button.marker").all():
        expect(stone).to_be_in_viewport(ratio=0.99)
    assert verdict.evaluate("e => e.scrollHeight > e.clientHeight")
    assert thumb.faults() == []
    thumb.tap("La décision en entier")
    expect(verdict).to_be_in_viewport(ratio=0.99)
    assert verdict.evaluate("e => e.scrollHeight === e.clientHeight")


def test_the_stone_that_was_tapped_stays_in_sight_above_two_warbands(stored, phone):
    models = (f"model {player}/Guard{number}" for player in ("Cy", "Di") for number in range(5))
    play("; ".join((PLAYING, *models)), stored)
    thumb = phone()
    thumb.tap("water 1")
    expect(thumb.page.locator(".piece.marked")).to_be_in_viewport(ratio=0.99)


def test_french_punctuation_keeps_to_its_word_and_typed_text_is_left_alone(server):
    wire = Wire(server.access.referee_url, **{"Accept-Language": "fr"})
    assert "Qui prend eau 1\N{NO-BREAK SPACE}?" in wire.tap("stone:water1")
    wire.tap("cancel", "menu", "warband")
    wire.type("Chef ! ; socle")
    assert ">Chef ! ; socle</textarea>" in wire.tap("another")


def test_carriers_are_listed_in_their_own_order(stored, server):
    play(f"{PLAYING}; take Cy air1; take Cy air3; take Cy air2", stored)
    choices = Wire(server.access.referee_url).screen.choices
    assert [id for id in choices if id.startswith("model:")] == [f"model:Cy/m{n}" for n in "123"]


def test_the_heading_of_a_finished_blam_names_its_winner(stored, server):
    play("blam Cy Di; 1a1; 3b2; stop", stored)
    assert "Game over Cy wins" in Wire(server.access.referee_url).screen.text
