import pytest

from referee.games.blam.text import WORDING
from referee.games.skirmish.page.chapters import MAX_MAPS
from referee.language import display
from referee.pages.game import PAGES, GamePage
from referee.pages.report import report_html
from referee.stored_session import StoredSession
from referee.web.scoreboard.board import board_html
from tests.helpers import EXAMPLES, play, run
from tests.referee.pages.reading import Document

WHOLE_GAME = (EXAMPLES / "stones.txt").read_text()
ROUND_TWO = "stones Ana Ben; skip setup; start; end"


def report_of(transcript):
    return Document(report_html(play(transcript).session))


@pytest.fixture
def whole():
    return report_of(WHOLE_GAME)


def test_the_result_and_each_round_are_explained(whole):
    assert "Ana wins: 6 VP reached." in whole.text
    assert "3 +3 water W water W more stones, 2 to 1 set of water 0 fire F" in whole.text
    assert "Total 6 1" in whole.text
    assert "6 VP to win 1 0 0 2 1 0 3 4 0 4 6 1" in whole.text  # The chart's rounds and totals.


def test_the_table_is_drawn_at_set_up_and_after_each_round(whole):
    assert whole.attributes.count(("class", "map")) == 5
    assert "At set-up · Ana 0, Ben 0" in whole.text
    assert "After round 3 · Ana 4, Ben 0" in whole.text


def test_pickups_drops_and_overrules_are_listed(whole):
    handled = whole.text.partition("Pickups and drops")[2].partition("Overrules")[0]
    assert handled.count(" takes ") == 9
    assert "Ben's archer is wounded in melee. Water 4 drops" in handled
    overrules = whole.text.partition("Overrules")[2].partition("Every action")[0]
    assert "Ben's brute takes earth 2" in overrules
    assert "the stone was nudged" in overrules
    assert "take.range" in overrules


def test_it_needs_no_other_file_and_runs_no_script(whole):
    assert not {"script", "link", "img", "iframe"} & set(whole.tags)
    assert not [name for name, _ in whole.attributes if name in ("src", "href")]


def test_an_unfinished_round_gets_a_map_of_its_own():
    text = report_of(f"{ROUND_TWO}; take Ana water").text
    assert "Not finished: Round 2." in text
    assert "During round 2" in text
    assert "During round" not in report_of(ROUND_TWO).text


def test_a_house_rule_is_shown_even_if_it_was_put_back():
    text = report_of(f"{ROUND_TWO}; set tie both; end; set tie none").text
    assert "tie none" in text
    assert "Set during rounds 2 and 3." in text


def test_only_corrections_that_stand_are_listed():
    corrected = f"{ROUND_TWO}; take Ana water; amend 4 take Ana fire"
    assert "Corrections Action 4 was amended" in report_of(corrected).text
    assert "Corrections" not in report_of(f"{corrected}; undo").text


def test_each_blam_game_has_its_board_and_captures():
    text = report_of("blam Ana Ben overloaded; 3a1 1b2; stop; blam Cleo Dan; 2d4").text
    assert "Captures 2 Ben plays 1b2. Ben captures Ana's 3 from a1." in text
    assert "Ben wins" in text
    assert "Overloaded" in text
    assert "Not finished: Dan to move." in text


def test_a_very_long_game_keeps_its_last_map_and_says_what_is_left_out():
    report = report_of(ROUND_TWO + "; end" * 39)
    assert report.attributes.count(("class", "map")) == MAX_MAPS
    assert "After round 40" in report.text
    assert "11 maps are left out." in report.text


def test_users_text_stays_text():
    report = report_of(
        "stones <b>Ana 李🎲; terrain <b>Ana circle 9 9 4 as <i>x; skip setup; start; "
        "move <b>Ana/<u>{0}` 9 9; take <u>{0}` water ! <script>{{ 7*7 }}</script>; end; "
        "amend 1 terrain <b>Ana circle 9 9 5 as <s>x; blam <b>Ana </svg>; 1a1"
    )
    assert not {"b", "i", "u", "s", "script"} & set(report.tags)
    for text in "<b>Ana", "李🎲", "<s>x", "<u>{0}`", "<script>{{ 7*7 }}</script>", "</svg>":
        assert text in report.text


def test_the_report_in_french():
    display().language = "fr"
    report = report_of(WHOLE_GAME)
    assert ("lang", "fr") in report.attributes
    assert "Après le tour 4" in report.text


def test_a_session_with_no_game():
    assert "no game yet" in Document(report_html(StoredSession().session)).text


def test_a_game_with_no_page_gets_its_heading_score_result_and_log(monkeypatch):
    session = play("blam Ana Ben; 3d4; stop").session
    monkeypatch.setitem(PAGES, "blam", GamePage(announce=WORDING.narrate))
    for document in Document(report_html(session)), Document(board_html(session)):
        assert "svg" not in document.tags
        for text in "Blam!", "Ana 27 Ben 30", "Ben wins", "Ana plays 3d4.":
            assert text in document.text


def test_the_command_writes_what_stands_and_reports_the_rest(tmp_path):
    done = run("report", "-", "-o", tmp_path / "out.html", input="blam Zoé Ben\n3d4\n1d4\n")
    assert done.returncode == 1
    assert "blam.occupied" in done.stderr
    assert "Zoé plays 3d4." in (tmp_path / "out.html").read_text(encoding="utf-8")


def test_the_command_never_writes_over_its_input(tmp_path):
    (source := tmp_path / "game.txt").write_text("blam Ana Ben\n")
    assert run("report", source, "-o", source).returncode == 2
    assert source.read_text() == "blam Ana Ben\n"
