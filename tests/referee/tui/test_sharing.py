"""The codes that the TUI shows. Its room is loopback, with addresses that are only listed."""

import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from referee.stored_session import StoredSession
from referee.web import access, server
from referee.web.addresses import Address
from referee.web.listener import listen
from tests.helpers import ROOT, play
from tests.referee.tui.driving import NO_POSITIONS, in_terminal, running
from tests.referee.web.phone.wire import Wire

ADDRESSES = [Address("172.20.10.2", "wlan0", "hotspot"), Address("192.168.56.1", "vbox", "virtual")]


@pytest.fixture(autouse=True)
def _room(monkeypatch):
    set_bound_address = access.Access.set_bound_address
    monkeypatch.setattr(server, "PORT", 0)
    monkeypatch.setattr(server, "listen", lambda host, port: listen("127.0.0.1", port))
    monkeypatch.setattr(access, "local_addresses", lambda version: ADDRESSES)
    monkeypatch.setattr(
        access.Access,
        "set_bound_address",
        lambda self, _, port: set_bound_address(self, self.host, port),
    )


@pytest.fixture
def club(tmp_path):
    return play(NO_POSITIONS, StoredSession.open(tmp_path / "club.referee", create=True))


def served(ui):
    return ui.app.laptop.sharing.server.access


async def from_menu(ui, label):
    await ui.press("ctrl+p")
    await ui.answer(label)


@in_terminal
async def test_one_command_shows_the_whole_code_and_the_screen_follows_the_phone(club):
    async with running(club) as ui:
        await ui.answer("from phone")
        url = served(ui).referee_url
        assert urlsplit(url).hostname == "172.20.10.2"
        assert ui.shows(url)
        assert all(line.strip() in ui.screen for line in server.qr_lines(url))
        await ui.press("enter")
        assert served(ui).keys.key("referee") not in ui.screen
        Wire(url, **{"User-Agent": "Android"}).tap("stone:air2", "player:Ben")
        await ui.until(lambda: "takes air 2" in ui.screen and "Android" in ui.screen)


@in_terminal
async def test_a_phone_can_begin_the_first_game():
    async with running(StoredSession()) as ui:
        await ui.answer("from phone", "")
        Wire(served(ui).referee_url).type("blam Ana Ben")
        await ui.until(lambda: "Ana to move" in ui.screen)


@in_terminal
async def test_the_address_that_is_picked_is_kept_while_the_computer_has_it(club, monkeypatch):
    async with running(club) as ui:
        await ui.answer("from phone", "addr")
        assert ui.shows("a hotspot")
        await ui.press("down", "enter")
        assert ui.shows("http://192.168.56.1:")
        await ui.answer("stop", "from phone")
        assert ui.shows("http://192.168.56.1:")
        monkeypatch.setattr(access, "local_addresses", lambda version: [])
        await ui.answer("", "from phone")
        assert ui.shows("on no network")


@in_terminal
async def test_a_scoreboard_records_only_once_the_referees_code_is_asked_for(club):
    async with running(club) as ui:
        await from_menu(ui, "Live scoreboard")
        await ui.answer("every", "")
        viewers_url = served(ui).viewers_url
        assert not served(ui).recording
        await ui.answer("from phone")
        assert (served(ui).viewers_url, served(ui).recording) == (viewers_url, True)


@in_terminal
async def test_the_menu_replaces_the_keys(club):
    async with running(club) as ui:
        await ui.answer("from phone", "")
        wire = Wire(served(ui).referee_url)
        await from_menu(ui, "Replace the")
        await ui.press("enter")
        assert wire.request("GET")[0] == 403
        assert "Round 2" in Wire(served(ui).referee_url).screen.text


@in_terminal
async def test_phones_follow_a_session_to_its_new_file_but_not_into_another(club, tmp_path):
    async with running(club) as ui:
        await ui.answer("from phone", "")
        wire = Wire(served(ui).referee_url)
        await from_menu(ui, "Save elsewhere")
        await ui.type(f"{tmp_path / 'stick.referee'}\n")
        wire.reload()
        wire.tap("stone:air2", "player:Ben")
        await ui.until(lambda: "takes air 2" in ui.screen)
        await from_menu(ui, "Other sessions")
        await ui.click_on("New session")
        assert ui.app.laptop.sharing.server is None


def test_a_tui_that_is_not_serving_loads_no_part_of_the_web():
    script = """if True:
        import asyncio, sys
        from referee.register import register_games, register_views
        register_games()
        register_views()
        from tests.referee.tui.driving import NO_POSITIONS, running

        async def look_round():
            async with running(f"blam Cy Di; {NO_POSITIONS}") as ui:
                await ui.press("ctrl+p", "escape", *"next", "enter")

        asyncio.run(look_round())
        print(*sys.modules)"""
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert "referee.tui.sharing" in done.stdout.split(), done.stderr
    heavy = "referee.web", "starlette", "uvicorn", "segno", "jinja2", "ifaddr"
    loaded = {name for name in done.stdout.split() if name.startswith(heavy)}
    # Only the class in which each game describes its page, and the packages above it.
    assert loaded == {"referee.web", "referee.web.phone", "referee.web.phone.game"}


@in_terminal
async def test_the_set_up_offers_a_photo_on_a_phone_or_in_the_browser(tmp_path, monkeypatch):
    opened = []
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.setattr("webbrowser.open", opened.append)
    stored = StoredSession.open(tmp_path / "club.referee", create=True)
    async with running(play("stones Ana Ben", stored)) as ui:
        await ui.click_on("Photo")
        await ui.answer("brow")
        await ui.until(lambda: opened)
        assert not served(ui).is_on_network
        assert "Choose a picture" in Wire(opened[0]).screen
        await ui.press("escape")
        await ui.click_on("Photo")
        await ui.press("enter")
        url = served(ui).referee_url.replace("?", "/photo?game=1&")
        assert all(line.strip() in ui.screen for line in server.qr_lines(url))
        play("survey; survey done", StoredSession.open(stored.path))
        await ui.until(lambda: "phone alone" not in ui.screen and "survey is done" in ui.screen)
