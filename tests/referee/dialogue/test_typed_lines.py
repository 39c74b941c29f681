import pytest

from referee.dialogue.flows import sessions
from referee.stored_session import StoredSession
from tests.referee.dialogue.talking import ROUND_2, Laptop, Talker, stored_after

EVENT = "event Ana Ben Cleo Dan; every skip setup; every start; pair Ana Ben Cleo Dan"
ONE_STONE = "stones Ana Ben; skip components; stone Ana water seen south"


def pasted(before, text, unit="in"):
    referee = Talker(stored_after(before))
    referee.person.display.unit = unit
    referee.conversation.paste(text)
    referee.look()
    return referee


def over(referee):
    return [bool(game.standing.result) for game in referee.person.session.games]


def test_a_paste_waits_at_an_unreadable_line_until_it_is_mended():
    referee = pasted(EVENT, "tabel 2\n\n# so\nend\nstop\n")
    assert over(referee) == [False, False]
    assert referee.question.typing.draft == "tabel 2"
    assert "2 more lines are waiting." in referee.detail
    referee.type("table 9")
    assert referee.question.typing.draft == "table 9"
    referee.type("table 2")
    assert over(referee) == [False, True]
    assert not referee.conversation.asking


def test_an_undo_after_a_refused_line_takes_nothing_back():
    referee = pasted(ROUND_2, "take Ana water1\ntake Ben water1\nundo")
    assert referee.question.title.startswith("Line 2 ")
    referee.choose("cancel")
    assert referee.lines[-1] == "take Ana/m1 water1"
    assert "Stopped at line 2" in referee.said


def test_a_line_can_be_skipped_and_a_dropped_rest_taken_up_again():
    referee = pasted(ROUND_2, "nonsense\ntake Ana water1")
    referee.choose("cancel", "offer", "skip-line")
    assert referee.lines[-1] == "take Ana/m1 water1"


def test_mending_a_line_of_moves_does_not_repeat_those_that_stood():
    referee = pasted("blam Ana Ben", "3d4 1a1 1a1 1h8\n2h1")
    assert referee.question.typing.draft == "1a1 1h8"
    referee.type("1a8 1h8")
    assert referee.lines == ["3d4", "1a1", "1a8", "1h8", "2h1"]


def test_a_transcript_is_played_on_up_to_its_first_fault_and_left_alone(tmp_path):
    path = tmp_path / "game.txt"
    text = f"Club night; {ONE_STONE}; skip stup; stone earth tape 8".replace("; ", "\n")
    path.write_text(text, "utf-16")
    opened = sessions.open_session(path, {})
    referee = Talker(opened.stored, front_end=Laptop())
    referee.person.display.unit = "cm"
    referee.conversation.start(sessions.resume_transcript(referee.person, opened))
    assert referee.question.title.startswith("Line 5 ")
    assert len(referee.lines) == 2
    referee.choose("skip-line")
    assert StoredSession.open(opened.stored.path).session.current.steps[-1].action.tape == 8
    assert path.read_text("utf-16") == text


def test_a_transcript_of_an_event_that_is_not_yet_paired_is_played_on(tmp_path):
    (path := tmp_path / "club.txt").write_text("event Ana Ben Cleo Dan")
    assert sessions.open_session(path, {}).stored.session.entrants == ("Ana", "Ben", "Cleo", "Dan")


@pytest.mark.parametrize(("unit", "inches"), [("cm", 10), ("in", 25.4)])
def test_a_metric_screen_asks_for_the_unit_of_a_bare_length(unit, inches):
    referee = Talker(stored_after(ONE_STONE))
    referee.person.display.unit = "cm"
    referee.type("stone earth tape 25.4")
    assert len(referee.lines) == 2
    assert not any(choice.main for choice in referee.question.choices)
    referee.choose(f"unit:{unit}")
    assert referee.person.game.steps[-1].action.tape == inches


@pytest.mark.parametrize(
    "line", ["terrain Ana rect 50cm 20in 4in 10cm 45", "cards Ana 5", "model Ana/chief base 30"]
)
def test_counts_angles_and_marked_lengths_need_no_unit(line):
    referee = pasted("stones Ana Ben", line, "cm")
    assert referee.lines == pasted("stones Ana Ben", line).lines != []


def test_a_paste_is_asked_once_for_its_unit_which_leaves_angles_alone():
    lines = "terrain Ana rect 50.8 50.8 12.7 12.7 45\nterrain Ben circle 25.4 25.4 12.7"
    referee = pasted("stones Ana Ben", lines, "cm")
    referee.choose("unit:cm")
    assert referee.lines == ["terrain Ana rect 20 20 5 5 45", "terrain Ben circle 10 10 5"]


def test_a_fraction_that_may_lack_a_space_is_given_both_ways():
    referee = Talker(stored_after(ONE_STONE))
    referee.type("stone earth tape 61/2")
    assert len(referee.lines) == 2
    assert "`6 1/2` or `30.5`" in referee.said


@pytest.mark.parametrize(("base", "written"), [("4", "40mm"), ("40", "40mm")])
def test_a_small_bare_base_may_be_centimetres(base, written):
    referee = pasted(ROUND_2, f"model Ana/chief base {base}", "cm")
    referee.conversation.choose("unit:cm")
    assert referee.lines[-1] == f"model Ana/chief base {written}"


def test_an_amendment_on_a_metric_screen_keeps_its_inches_and_asks_about_a_bare_length():
    referee = Talker(stored_after(f"{ONE_STONE}; stone earth tape 8"))
    referee.person.display.unit = "cm"
    referee.choose("log", "action:3", "amend", "type")
    assert "tape 8in" in referee.question.typing.draft
    referee.type("stone earth tape 25.4")
    referee.choose("unit:cm", "confirm")
    assert referee.person.game.steps[-1].action.tape == 10


@pytest.mark.parametrize(
    ("line", "name"),
    [
        ("take Jean Luc fire", "Jean Luc"),
        ("concede jean luc", "Jean Luc"),
        ("take Ana/Big troll fire", "Big troll"),
        ("wound Big troll melee", "Big troll"),
    ],
)
def test_a_name_that_lacks_its_quotes_is_what_is_blamed(line, name):
    referee = Talker(stored_after('stones Ana "Jean Luc"; model Ana/"Big troll"'))
    referee.type(line)
    assert referee.said.endswith(f'goes in quotes: `"{name}"`.')
