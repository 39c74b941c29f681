"""A command acts on what its author saw, and what is open follows the session."""

import pytest

from referee.session.commands import Organise, Origin, Play, Rewind
from referee.session.event.commands import Call
from scenarios.skirmish.actions import Stop
from tests.referee.dialogue.talking import ROUND_2, Talker, stored_after

TWO_PICKUPS = ROUND_2 + "; take Ana water; take Ben fire"
EVENT = "event Ana Ben Cleo Dan; pair Ana Ben Cleo Dan"
PLAYED = EVENT + "; result Ana 6 Ben 4; result Cleo 6 Dan 4"


def two_people(lines):
    stored = stored_after(lines)
    return Talker(stored), Talker(stored, device="phone")


def log_of(talker):
    return [entry[0].text for entry in talker.person.log.last(20)]


def page_of(talker):
    return [tuple(row) for section in talker.look().page for row in section.rows]


def test_whoever_slept_or_joins_late_reads_the_same_log_in_its_true_order():
    awake, asleep = two_people(ROUND_2 + "; take Ana water")
    for line in "undo", "take Ben fire", "clock start", "take Ana air", "insert 4 take Ana earth":
        awake.type(line)
    late = Talker(awake.person.stored)
    assert log_of(awake) == log_of(asleep) == log_of(late)
    beginnings = "Took back", "Ana takes earth", "Ben takes", "The clock", "Ana takes", "“Ana"
    assert all(map(str.startswith, log_of(late)[-6:], beginnings)), log_of(late)


def test_undo_says_what_it_takes_back_and_does_so_at_once_if_that_is_the_last_line():
    one, _ = two_people(TWO_PICKUPS)
    undo = one.question.choice("undo")
    assert (undo.label, undo.short) == ("undo: Ben takes fire 1", "undo")
    one.choose("undo")
    assert one.question.choice("redo").label == "redo: Ben takes fire 1"
    one.choose("redo", "undo")
    assert one.lines[3:] == ["take Ana/m1 water1"]


@pytest.mark.parametrize("line", ["take Cleo air", "clock start", "take Ana air; undo", "tke"])
def test_undo_asks_first_if_the_last_line_is_about_something_else(line):
    one, _ = two_people(TWO_PICKUPS)
    for part in line.split(";"):
        one.type(part)
    one.choose("undo")
    assert (one.question.title, len(one.lines)) == ("Take this back?", 5)
    assert one.detail.startswith("Ben takes fire 1")
    one.choose("confirm")
    assert len(one.lines) == 4


def test_a_late_phone_is_shown_the_correction_that_its_undo_would_take_back():
    late, _ = two_people(ROUND_2 + "; take Ana water; end; take Ben fire; strike 4")
    assert late.said.startswith("Action 4, “Ana takes water 1”, is struck out.")
    assert late.question.choice("undo").label == "undo: the correction of action 4"


@pytest.mark.parametrize("looks", [True, False])
def test_a_confirmed_undo_takes_back_nothing_but_what_it_asked_about(looks):
    one, other = two_people(TWO_PICKUPS + "; clock start")
    one.choose("undo")
    other.type("take Ana air")
    one.look() if looks else one.choose("confirm")
    assert (len(one.lines), one.conversation.asking) == (6, False)
    assert one.said.startswith("Nothing is taken back")


def test_the_same_pickup_made_again_is_another_entry():
    stored = stored_after(TWO_PICKUPS)
    seen = stored.session.current.done[-1]
    list(stored.enter("undo")), list(stored.enter("take Ben fire"))
    assert not stored.submit(Rewind("undo", seen)).ok


@pytest.mark.parametrize("taps_before", [2, 3])
def test_a_strike_follows_its_action_to_its_new_number(taps_before):
    one, other = two_people(TWO_PICKUPS + "; take Ana air")
    taps = "log", "action:5", "strike", "confirm"
    one.choose(*taps[:taps_before])
    other.type("strike 4")
    one.look()
    one.choose(*taps[taps_before:])
    assert [line.split()[-1] for line in one.lines[3:]] == ["air1"]


@pytest.mark.parametrize("line", ["strike 4", "amend 4 take Ana air"])
def test_a_correction_of_an_action_that_has_gone_corrects_no_other(line):
    one, other = two_people(TWO_PICKUPS)
    one.choose("log", "action:4", "strike")
    other.type(line)
    left = other.lines
    one.choose("confirm")
    assert (one.lines, one.conversation.asking) == (left, False)
    assert one.said.startswith("Nothing is corrected")


def test_the_end_of_a_round_shows_what_it_would_give_now():
    one, other = two_people(ROUND_2)
    one.choose("end-round")
    assert "Nobody scores" in one.detail
    other.type("take Ana water")
    assert (one.look().title, "Ana collects" in one.detail) == ("End round 2?", True)
    one.choose("confirm")
    assert one.person.game.state.round == 3


def test_the_end_of_a_round_does_not_become_the_end_of_the_next():
    one, other = two_people(ROUND_2)
    one.choose("end-round")
    other.type("end")
    one.look()
    assert not one.conversation.asking
    assert one.said.startswith("Round 2 ends.")


@pytest.mark.parametrize(
    ("lines", "taps", "meanwhile"),
    [
        (EVENT, ["standings"], "result Dan 6 Cleo 0"),
        (EVENT, ["result"], "result Dan 6 Cleo 0"),
        (EVENT, ["players"], "join Eve"),
        (EVENT, ["settings"], "points 2 1 0"),
        (TWO_PICKUPS, ["log"], "strike 4"),
        (TWO_PICKUPS, ["score"], "end"),
        (TWO_PICKUPS, ["menu"], "stop"),
        (TWO_PICKUPS, ["menu", "games"], "end"),
        (TWO_PICKUPS, ["menu", "clocks"], "clock start"),
    ],
)
def test_a_page_or_a_list_that_is_open_is_the_one_that_would_be_opened_now(lines, taps, meanwhile):
    def shown(talker):
        return page_of(talker), [(row.label, row.columns) for row in talker.question.choices]

    one, other = two_people(lines)
    one.choose(*taps)
    before = shown(one)
    other.type(meanwhile)
    late = Talker(one.person.stored)
    late.choose(*taps)
    assert before != shown(one) == shown(late)


def test_whoever_reads_a_finished_games_log_follows_to_the_next_game_only_afterwards():
    one, other = two_people(TWO_PICKUPS + "; stop")
    one.choose("log")
    other.type("blam Ana Ben")
    assert (one.look().choice("action:4") is not None, one.person.game.number) == (True, 1)
    one.choose("cancel")
    assert one.person.game.number == 2


@pytest.mark.parametrize("looks", [True, False])
def test_pairings_are_drawn_up_again_when_a_result_is_corrected(looks):
    one, other = two_people(PLAYED)
    one.choose("pair")
    other.choose("table:1")
    other.type("amend 1 result Ana 4 Ben 6")
    one.look() if looks else one.choose("confirm")
    assert "drawn up again" in one.detail
    one.choose("confirm")
    assert set(one.person.session.evening.tables[0].players) == {"Ben", "Cleo"}


def test_pairings_are_not_recorded_over_a_correction_that_is_only_in_the_file(tmp_path):
    path = tmp_path / "club.referee"
    one, other = Talker(stored_after(PLAYED, path)), Talker(stored_after(path=path))
    one.choose("pair")
    other.choose("table:1")
    other.type("amend 1 result Ana 4 Ben 6")
    one.choose("confirm")
    assert (one.person.session.evening.round, "drawn up again" in one.detail) == (1, True)


def test_undoing_a_pairing_refuses_nothing_in_a_game_that_it_leaves():
    stored = stored_after("stones Eve Fay; skip setup; start; " + EVENT)
    seen = Origin(1, stored.session.revision)
    assert all(verdict.ok for verdict in stored.enter("undo"))
    assert stored.submit(Play(Stop()), seen).ok


def test_a_bookmark_from_another_session_is_passed_over():
    elsewhere = Talker(stored_after(ROUND_2)).person.bookmark
    person = Talker(stored_after(TWO_PICKUPS + "; blam Ana Ben")).person
    person.return_to(elsewhere)
    assert person.game.number == 2


def test_a_call_is_in_no_log_once_the_referee_has_answered_it():
    referee, other = two_people(EVENT)
    other.choose("table:1")
    other.person.submit(Organise(Call()))
    assert referee.said == other.said == "Table 1 calls the referee."
    Talker(referee.person.stored, device="tablet").choose("table:1")
    assert not any("calls" in line for line in log_of(referee) + log_of(other))


def test_several_actions_in_one_step_are_undone_unasked_only_by_their_author():
    one, other = two_people("stones Ana Ben")
    one.choose("move-on", "confirm")
    other.look()
    other.choose("undo")
    assert other.question.title == "Take this back?"
    one.choose("undo")
    assert one.lines == []
