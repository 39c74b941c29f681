from datetime import UTC, datetime, timedelta

import pytest

from referee.notation.export import export
from referee.notation.parser import read_line
from referee.session import clock
from referee.session.dispatch.verdicts import verdict_on
from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.sessions import ROUND_2, on_disk, refused, said

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)


def minute(number):
    return NOON + timedelta(minutes=number)


def game_after(*timed_lines, dice=(), opening=ROUND_2):
    session, die = play(opening).session, iter(dice).__next__
    for when, line in timed_lines:
        (command,) = read_line(line, session.current)
        session.record(verdict_on(session, command, now=minute(when), scenario={}, die=die).entry)
    return session.current


def test_level_dice_are_rolled_again():
    game = game_after((0, "roll sides"), dice=[4, 4, 2, 5])
    assert (game.rolls[0][1].dice, game.roll_winner("sides")) == ((2, 5), "Ben")
    assert game.roll_winner("terrain") is None


def test_the_die_has_six_faces():
    rolls = play(ROUND_2 + "; roll sides" * 200).session.current.rolls
    assert {die for _, roll in rolls for die in roll.dice} == {1, 2, 3, 4, 5, 6}


def test_the_players_own_dice():
    stored = play("stones Ana Ben")
    assert refused(stored, "roll terrain 3 3") == ["game.dice"]
    assert (
        said(stored, "dé côtés 6 1") == "The players rolled: Ana (6), Ben (1). Ana chooses a side."
    )


def test_dice_and_clocks_have_no_number_and_undo_passes_over_them():
    stored = play("stones Ana Ben; skip terrain; roll stones 2 1; clock start")
    assert said(stored, "skip stones").startswith("2. ")
    game = play("roll sides; undo; undo", stored).session.current
    assert (game.steps, game.roll_winner("stones")) == ([], "Ana")
    assert game.clock.running


def test_an_export_keeps_the_order_of_rolls_around_an_undo():
    stored = play("stones Ana Ben; skip terrain; roll sides 6 1; undo; roll sides 1 6; skip stones")
    assert play(export(stored.session)).session.current.roll_winner("sides") == "Ben"


def test_the_game_clock_counts_only_while_it_runs():
    lines = (0, "clock limit 90"), (5, "clock start"), (15, "clock pause"), (45, "horloge début")
    assert game_after(*lines[:3]).clock_at(minute(40)).left == 80 * 60
    assert game_after(*lines).clock_at(minute(50)).left == 75 * 60
    assert game_after(*lines).clock_at(minute(130)).left == -5 * 60
    assert game_after(*lines, (50, "clock off")).clock_at(minute(60)).left is None


def test_the_chess_clock_charges_the_player_on_move():
    game = game_after(
        (0, "clock chess 30"), (0, "clock switch ben"), (4, "clock switch"), (5, "clock pause"),
        (20, "clock start"), (22, "clock switch"),
    )  # fmt: skip
    clock = game.clock_at(minute(23))
    assert (clock.left_to("Ana"), clock.left_to("Ben"), clock.on_move) == (27 * 60, 25 * 60, "Ben")


@pytest.mark.parametrize(
    ("before", "rule"), [("clock limit 5", "game.clock"), ("clock chess 5", "name.unknown")]
)
def test_a_switch_needs_a_chess_clock_and_a_player(before, rule):
    assert refused(play(f"{ROUND_2}; {before}"), "clock switch Cleo") == [rule]


def test_the_clock_stops_with_the_game_and_never_runs_backwards():
    assert game_after((0, "clock start"), (7, "stop")).clock_at(minute(60)).elapsed == 7 * 60
    assert game_after((10, "clock start")).clock_at(minute(0)).elapsed == 0


def test_dice_and_clocks_survive_a_restart(tmp_path):
    lines = "blam Ana Ben; clock chess 5; clock switch; stones Ana Ben; roll terrain; clock limit 9"
    before = on_disk(tmp_path / "game", lines).session.games
    after = StoredSession.open(tmp_path / "game").session.games
    assert [(g.clock, g.rolls) for g in after] == [(g.clock, g.rolls) for g in before]


def minutes_left(game, when):
    clock = game.clock_at(minute(when))
    return [clock.left_to(player) / 60 for player in game.players]


@pytest.mark.parametrize("reopening", ["undo", "strike 4", "amend 4 end"])
def test_the_time_for_which_a_game_stood_finished_is_not_charged(reopening):
    lines = (0, "clock limit 90"), (0, "clock start"), (10, "stop"), (70, reopening)
    assert game_after(*lines).clock_at(minute(75)).left == 75 * 60


def test_amending_a_finished_game_leaves_its_clock_as_it_stopped():
    lines = (0, "clock limit 50"), (0, "clock start"), (10, "stop"), (130, "amend 4 stop draw")
    clock = game_after(*lines).clock_at(minute(200))
    assert (clock.left, clock.running) == (40 * 60, False)


@pytest.mark.parametrize("paused_at", [1, 2])
def test_a_paused_clock_stays_paused_when_the_game_goes_on_again(paused_at):
    lines = [(0, "clock start"), (10, "stop"), (20, "undo")]
    lines.insert(paused_at, (10, "clock pause"))
    assert game_after(*lines).clock_at(minute(60)).elapsed == 10 * 60


def test_a_clock_that_is_started_in_a_finished_game_waits_and_says_so():
    assert "game is over" in said(play(f"{ROUND_2}; stop"), "clock start")
    game = game_after((0, "stop"), (5, "clock start"), (20, "undo"))
    assert game.clock_at(minute(22)).elapsed == 2 * 60


def test_starting_a_chess_clock_runs_a_players_clock():
    assert said(play(f"{ROUND_2}; clock chess 5"), "clock start") == "Ana's clock is running."
    assert minutes_left(game_after((0, "clock chess 5"), (0, "clock start")), 2) == [3, 5]


def test_in_blam_the_chess_clock_follows_the_turn_through_undo_and_corrections():
    lines = [(0, "clock chess 30"), (0, "clock start"), (1, "3d4"), (3, "2f6"), (7, "undo")]
    lines += [(8, "redo"), (10, "strike 1")]
    game = game_after(*lines, opening="blam Ana Ben Cleo")
    assert minutes_left(game, 15) == [29, 22, 24]


def test_a_move_does_not_start_a_paused_clock():
    lines = (0, "clock chess 9"), (0, "clock start"), (1, "clock pause"), (2, "3d4")
    game = game_after(*lines, (5, "clock start"), opening="blam Ana Ben")
    assert minutes_left(game, 7) == [8, 7]


def test_pressing_the_clock_after_a_move_does_not_hand_it_back():
    stored = play("blam Ana Ben; clock chess 5")
    assert said(stored, "clock switch") == "Ana's clock is running."
    assert said(play("3d4", stored), "clock switch") == "Ben's clock is running."
    assert said(stored, "clock switch") == "Ana's clock is running."


def test_time_is_added_to_one_clock():
    lines = (0, "clock limit 60"), (0, "clock chess 30"), (0, "clock start")
    game = game_after(*lines, (4, "clock add 5 ben"), (6, "horloge ajouter 10"))
    assert (minutes_left(game, 10), game.clock_at(minute(10)).left) == ([20, 35], 60 * 60)
    assert said(play(f"{ROUND_2}; clock chess 5"), "clock add 2 Ben") == "Ben gets 2 min more."


@pytest.mark.parametrize(
    ("before", "line", "way_out"),
    [
        ("clock start", "clock add 5", "clock limit 90"),
        ("clock chess 9", "clock add 5", "clock add 5 NAME"),
        ("clock limit 9", "clock add 5 Ana", "clock chess 45"),
        ("clock chess 9", "clock add 5 Anna", "Did you mean Ana?"),
    ],
)
def test_time_is_added_only_to_a_clock_that_is_set(before, line, way_out):
    assert way_out in said(play(f"{ROUND_2}; {before}"), line)


def test_setting_the_computers_time_back_gives_no_time_back(tmp_path, monkeypatch):
    def it_is(on_the_computer, really):
        monkeypatch.setattr(clock, "_computers_time", lambda: minute(on_the_computer))
        monkeypatch.setattr(clock, "monotonic", lambda: really * 60.0)

    def elapsed(stored):
        return stored.session.current.clock_at(stored.session.now()).elapsed / 60

    it_is(0, really=0)
    stored = on_disk(tmp_path / "game", f"{ROUND_2}; clock start")
    it_is(-30, really=30)
    assert elapsed(stored) == 30
    reopened = StoredSession.open(play("end", stored).path)
    assert elapsed(reopened) == 30
    it_is(-25, really=35)
    assert elapsed(reopened) == elapsed(stored) == 35
    it_is(40, really=40)
    assert elapsed(reopened) == elapsed(stored) == 40
