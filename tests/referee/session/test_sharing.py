"""Several people on one session: each in a game of their own, and not always up to date."""

from dataclasses import replace

import pytest

from referee.notation.reading import read_line
from referee.session.commands import UNDO, Begin, Correct, PlayAll
from referee.session.origin import Origin
from referee.store.store import Store
from referee.stored_session import StoredSession
from referee.wording.verdicts import plain, say_moment, say_since, say_verdict
from tests.helpers import play
from tests.referee.tables import ROUND_2, games, said, stored


def command(table, line):
    return read_line(line, table.session.current)[0]


def plays(table, lines):
    return PlayAll(tuple(command(table, line) for line in lines.split("; ")))


def after_unseen(table, unseen, line):
    origin = Origin(game=1, revision=table.session.revision)
    return list(play(unseen, table).enter(line, origin))[-1]


def test_each_sender_plays_in_their_own_game():
    table = play(ROUND_2 + "; blam Ana Ben")
    assert all(verdict.ok for verdict in table.enter("end", Origin(game=1)))
    assert all(verdict.ok for verdict in table.enter("3d4 1a1", Origin(game=2)))
    assert [len(game.steps) for game in table.session.games] == [4, 2]
    assert table.submit(UNDO, Origin(game=3)).refusals[0].rule == "name.unknown"


@pytest.mark.parametrize(
    ("unseen", "line"),
    [
        ("end", "end"),
        ("take Ana water", "undo"),
        ("undo", "redo"),
        ("insert 3 take Ana air ! x", "strike 3"),
        ("end; undo", "take Ana water"),
        ("clock switch Ana", "clock switch"),
        ("roll sides", "roll sides"),
    ],
)
def test_a_command_that_would_now_mean_something_else_is_not_recorded(unseen, line):
    table = play(ROUND_2 + "; clock chess 5")
    verdict = after_unseen(table, unseen, line)
    assert (verdict.stale, verdict.ok, verdict.can_be_overruled) == (True, False, False)
    assert "changed meanwhile" in say_verdict(verdict)[0].text


@pytest.mark.parametrize(
    ("unseen", "line"),
    [
        ("blam Ana Ben; 3d4", "end"),
        ("clock pause; roll sides", "undo"),
        ("clock switch", "clock switch Ben"),
    ],
)
def test_what_has_no_bearing_on_a_command_does_not_stop_it(unseen, line):
    assert after_unseen(play(ROUND_2 + "; clock chess 5"), unseen, line).ok


def test_the_rules_say_which_actions_are_unaffected():
    table = play("blam Ana Ben")
    game = table.session.current
    game.rules = replace(game.rules, unaffected=lambda action, unseen: len(unseen) == 1)
    assert after_unseen(table, "3d4", "1a1").ok
    assert after_unseen(table, "3h8 2a8", "1h1").stale


def test_an_action_that_is_refused_anyway_gets_its_own_refusal():
    verdict = after_unseen(play(ROUND_2), "take Ana water1", "take Ben water1")
    assert [refusal.rule for refusal in verdict.refusals] == ["take.gone"]


def test_a_line_of_several_moves_does_not_make_itself_stale():
    table = play("blam Ana Ben")
    origin = Origin(revision=1, request="a")
    assert [verdict.repeated for verdict in table.enter("3d4 1a1", origin)] == [False, False]
    assert [verdict.repeated for verdict in table.enter("3d4 1a1", origin)] == [True, True]
    assert table.session.revision == 3


def test_staleness_is_checked_again_when_another_writer_gets_in_first(tmp_path, monkeypatch):
    first, second = stored(tmp_path / "s"), StoredSession.open(tmp_path / "s")

    def overtaken(store, kind, entry):
        monkeypatch.setattr(Store, "append", append)
        play("end", first)
        return append(store, kind, entry)

    append = Store.append
    monkeypatch.setattr(Store, "append", overtaken)
    assert second.submit(command(second, "end"), Origin(revision=4)).stale
    assert games(second)[0]["round"] == 3


def test_a_request_is_recorded_once_even_after_a_restart(tmp_path):
    table, origin = stored(tmp_path / "s"), Origin(revision=4, request="r1")
    first = table.submit(command(table, "end"), origin)
    table = play("end", StoredSession.open(tmp_path / "s"))
    again = table.submit(command(table, "end"), origin)
    assert (first.repeated, again.repeated, again.ok) == (False, True, True)
    assert say_verdict(again) == say_verdict(first)
    assert table.session.revision == 6


def test_the_device_stays_with_its_action(tmp_path):
    table = stored(tmp_path / "s")
    list(table.enter("take Ben fire", Origin(device="phone")))
    list(table.enter("insert 4 take Ana air", Origin(device="tablet")))
    game = StoredSession.open(tmp_path / "s").session.current
    devices = [say_moment(game, moment)[0].device for moment in game.moments(2)]
    assert devices == ["", "tablet", "phone"]


def test_what_happened_meanwhile_is_said_as_it_was_then():
    table = play(ROUND_2)
    lines = ["take Ana water", "amend 4 take Ana air", "roll sides 1 2", "clock limit 9", "undo"]
    then = [said(table, line) for line in lines]
    play("blam Ana Ben; 3d4; game 1", table)
    assert list(map(plain, say_since(table.session, 4, 1))) == then
    assert say_since(table.session, table.session.revision, 1) == []


@pytest.mark.parametrize("line", ["end", "undo", "strike 3", "clock limit 5", "blam Ana Ben"])
def test_a_preview_says_what_the_command_then_does(line):
    table = play(ROUND_2)
    preview = table.preview(command(table, line))
    assert table.session.revision == 4
    verdict = table.submit(preview.command)
    assert (preview.after, say_verdict(preview)) == (verdict.after, say_verdict(verdict))


def test_several_actions_are_one_entry_and_one_undo(tmp_path):
    table = stored(tmp_path / "s")
    before = games(table)
    verdict = table.submit(plays(table, "take Ana water; take Ben fire; end"))
    assert [remark.number for remark in say_verdict(verdict)] == [4, 5, 6]
    table = StoredSession.open(tmp_path / "s")
    assert (table.session.revision, games(table)[0]["round"]) == (5, 3)
    assert said(table, "undo") == "Took back actions 4 to 6."
    assert games(table) == before
    assert said(table, "redo") == "Redid actions 4 to 6."


def test_one_refused_action_keeps_out_the_rest_until_it_is_overruled():
    table = play("stones Ana Ben; skip setup")
    verdict = table.submit(plays(table, "start; take Ana/chief fire; end"))
    assert (verdict.refused_at, table.session.revision) == (1, 2)
    assert say_verdict(verdict)[0].text.startswith("Action 2 of these 3, `take Ana/chief fire`:")
    steps = table.submit(verdict.overruled("agreed")).steps
    assert [step.reason for step in steps] == [None, "agreed", None]
    assert not table.submit(PlayAll(())).ok


def test_a_rematch_keeps_the_options_of_the_game_before():
    table = play("blam Ana Ben overloaded")
    table.scenario = {"spacing": 5.0}
    play("stones Ana Ben", table).scenario = {}
    for game in table.session.games[:2]:
        again = table.submit(Begin(game.rules.kind, game.players, options=game.options))
        assert again.game.options == game.options


def test_an_insertion_can_take_the_place_of_a_later_action():
    table = play("blam Ana Ben; 3d4; 1a1; set tiebreak pieces; 2h8")
    rule = command(table, "set tiebreak pieces")
    assert not table.submit(Correct("insert", 2, rule, instead_of=1)).ok
    assert table.submit(Correct("insert", 1, rule, instead_of=3)).ok
    assert [step.action.kind for step in table.session.current.steps] == ["set", *["put"] * 3]
    play("undo", table)
    assert table.session.current.steps[2].action == rule.action
