"""A club evening at the keyboard."""

from pypdf import PdfReader

from referee.cli.tui import demo_session
from referee.stored_session import StoredSession
from referee.tui import laptop, sharing
from referee.web import server
from tests.helpers import play
from tests.referee.event.evenings import PAIRED, phone_of
from tests.referee.tui.driving import in_terminal, running

NAMES = "Ana\nBen\nCleo\nDan\nEve\nFay\nGus\nHugo"


@in_terminal
async def test_nine_players_go_through_three_rounds_in_few_keys():
    async with running(StoredSession()) as ui:

        async def counted(text):
            before = ui.pressed
            await ui.type(text)
            return ui.pressed - before

        async def results():
            for vp in "6\n4\n", "3\n3\n", "1\n6\n", "6\n0\n":
                await ui.type(f"res\n\n{vp}\n")

        await ui.press("down", "down", "down", "enter")
        await ui.paste(NAMES)
        await ui.answer("", "Winter cup", "", "3")
        keys = [await counted("\nti\n\n\nstar\n")]  # Pair, with a time limit, and start the clock.
        await results()
        keys.append(await counted("play\nIris\n\n\nstar\n") - len("Iris"))
        assert ui.shows("has the bye")
        await results()
        await ui.type("res\n1\n" + "4\n6\n\n" + "\n")  # Table 1's result was the wrong way round.
        keys.append(await counted("\n\nstar\n"))
        await results()
        assert ui.shows("wins the event.")
        assert ui.shows("Lead over the next")
        assert keys == [11, 13, 7]
        evening = StoredSession.open(ui.person.stored.path).session.evening
        assert list(evening.games_of(2)[0].standing.score.values()) == [4, 6]
        places = evening.standings()
        assert (len(places), sum(place.points for place in places)) == (9, 3 * 27 + 2 * 6)


@in_terminal
async def test_the_demo_shows_every_table_and_who_calls():
    async with running(demo_session(event=True)) as ui:
        assert "Table 2 calls the referee." in ui.lines[0]
        assert ui.shows("1 Ana – Fay › playing 2–1")
        await ui.press("enter")
        assert ui.lines[0].endswith("Table 2 ")
        await ui.answer("next", "next")
        assert ui.lines[0].endswith("Table 1 ")
        await ui.answer("tables")
        assert not ui.shows("calling")


@in_terminal
async def test_a_number_of_two_figures_goes_to_its_table_and_a_long_list_keeps_its_place():
    stored = play("event " + " ".join(f"P{number}" for number in range(64)) + "; pair")
    async with running(stored) as ui:
        await ui.answer("12")
        assert ui.person.game.number == 12
        await ui.answer("3")
        assert ui.person.game.number == 3
        await ui.answer("tables")
        ui.app.query_one("ChoiceList").scroll_end(animate=False, immediate=True)
        await ui.settle()
        list(stored.enter("skip setup", phone_of(stored, stored.session.games[31].players[0])))
        await ui.press("escape")
        assert ui.shows("0–0 Deployment")


@in_terminal
async def test_names_are_completed_from_the_session_and_a_digit_still_begins_a_blam_move():
    async with running(PAIRED) as ui:
        await ui.type("blam Ev")
        await ui.press("tab", "C", "tab", "enter", *"1d4", "enter")
        assert (ui.game["players"], list(ui.game["board"])) == (["Eve", "Cleo"], ["d4"])


@in_terminal
async def test_the_players_code_fits_the_smallest_window_and_is_printed(tmp_path, monkeypatch):
    monkeypatch.setattr(laptop, "ROOM", sharing.LOOPBACK)
    monkeypatch.setattr(server, "PORT", 0)
    monkeypatch.chdir(tmp_path)
    stored = play(PAIRED, StoredSession.open(tmp_path / "club.referee", create=True))
    async with running(stored) as ui:
        await ui.answer("qr")
        address = ui.app.laptop.sharing.server.access.players_url(stored.session.evening.id)
        assert ui.shows("Players scan this and pick their name")
        assert all(line.strip() in ui.screen for line in server.qr_lines(address))
        await ui.answer("print", "", "")
        assert "For the players" in PdfReader(tmp_path / "club.pdf").pages[0].extract_text()


@in_terminal
async def test_among_the_tables_a_buttons_first_word_means_that_button():
    async with running(PAIRED) as ui:
        before = ui.transcript
        await ui.type("call")
        assert ui.marked == "call time"
        await ui.press("enter", "escape")
        assert ui.transcript == before
        await ui.answer("result Ana 6 Ben 2", "result Cleo 3 Dan 3", "pair")
        assert len(ui.person.session.games) == 2
        await ui.type("\n")
        assert len(ui.person.session.games) == 4
