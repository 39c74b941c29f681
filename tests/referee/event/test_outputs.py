"""An event on paper, in a spreadsheet and in the report."""

import csv
from io import BytesIO

import pytest
from pypdf import PdfReader

from referee.pages.event.cards import card_pdf
from referee.pages.event.round_sheets import round_pdf
from referee.pages.event.spreadsheet import standings_csv
from referee.pages.report import report_html
from referee.web.scoreboard.room import room_html
from tests.helpers import play
from tests.referee.command import referee
from tests.referee.dialogue.talking import Talker
from tests.referee.event.evenings import PAIRED, PLAYED
from tests.referee.pages.reading import Document


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def test_the_csv_opens_in_a_french_spreadsheet_and_no_name_is_a_formula():
    stored = play('event "=1+1" "Zoé;""x" "@a" "-2" "+3" "1/2" "＝4" "May 5" "007" True')
    content = standings_csv(stored.session.evening)
    assert content.startswith(b"\xef\xbb\xbfRank;Player;Points;")
    rows = list(csv.reader(content.decode("utf-8-sig").splitlines(), delimiter=";"))
    as_text = [f'="{name}"' for name in ("@a", "-2", "+3", "1/2", "＝4", "May 5", "007", "True")]
    assert [row[1] for row in rows[1:]] == ['="=1+1"', 'Zoé;"x', *as_text]


def test_the_report_says_why_each_player_is_above_the_next():
    page = Document(report_html(play(PLAYED + "; join <b>Fay").session))
    assert "1 Ana 6 1 0 0 6 more VP 2 Dan" in page.text
    assert "3 Eve (had the bye) 6 1 0 0 0 more points" in page.text
    assert "Table 2 Cleo – Dan 2–5 Dan wins" in page.text
    assert "<b>Fay" in page.text
    assert "Standings" not in report_html(play("stones Ana Ben").session)


def test_a_player_who_has_left_is_marked_wherever_the_standings_are_read():
    lines = PLAYED + "; leave Dan"
    session = play(lines).session
    referee_at_laptop = Talker(play(lines))
    referee_at_laptop.choose("standings")
    assert [row[1] for row in referee_at_laptop.question.page[0].rows[:2]] == [
        "Ana",
        "Dan (has left)",
    ]
    for html in report_html(session), room_html(session, None, ""):
        assert "2 Dan (has left) 6" in Document(html).text
        assert html.count("has left") == 1
    assert "2. Dan (has left): " in referee("event", "-", input=lines.replace("; ", "\n")).out
    assert b"2;Dan;6;1;0;0;5;more VP;has left" in standings_csv(session.evening).splitlines()
    assert "has left" not in report_html(play(lines + "; join Dan").session)


def test_the_room_sees_no_round_clock_once_every_game_is_over():
    stored = play(PAIRED + "; round limit 90; result Ana 6 Ben 4")
    assert "90:00" in room_html(stored.session, None, "")
    assert "90:00" not in room_html(play("result Cleo 2 Dan 5", stored).session, None, "")


def test_a_round_prints_its_pairings_and_a_sheet_for_each_table():
    pairings, *sheets = pages(round_pdf(play(PLAYED + "; pair").session.evening, "a4"))
    assert "1 Ana Dan 2 Eve Ben Cleo has the bye." in pairings
    assert [sheet[:27] for sheet in sheets] == [
        "Heat 2, table 1 Ana and Dan",
        "Heat 2, table 2 Eve and Ben",
    ]


def test_a_long_list_of_pairings_goes_on_to_another_page():
    stored = play("event " + " ".join(f"P{number}" for number in range(41)) + "; pair")
    first, second, *sheets = pages(round_pdf(stored.session.evening, "letter"))
    assert set(stored.session.evening.event.players) <= {*first.split(), *second.split()}
    assert len(sheets) == 20


def test_the_event_has_one_card():
    (card,) = pages(card_pdf("http://127.0.0.1/players", "a4"))
    assert "pick your name" in card


@pytest.mark.parametrize(("name", "start"), [("a.csv", b"\xef\xbb\xbf"), ("a.pdf", b"%PDF")])
def test_the_command_writes_what_the_name_asks_for(tmp_path, name, start):
    done = referee("event", "-", "-o", tmp_path / name, input=PLAYED.replace("; ", "\n"))
    assert done.status == 0
    assert (tmp_path / name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("lines", "why"), [("stones Ana Ben", "has no event"), ("event Ana Ben", "No heat is paired")]
)
def test_the_command_says_why_there_is_nothing_to_print(tmp_path, lines, why):
    done = referee("event", "-", "-o", tmp_path / "round.pdf", input=lines)
    assert (done.status, list(tmp_path.iterdir())) == (2, [])
    assert why in done.err
