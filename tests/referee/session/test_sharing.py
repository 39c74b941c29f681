"""Several people on one session: each in a game of their own, and not always up to date."""

from dataclasses import replace

import pytest

from referee.notation.parser import read_line
from referee.session.commands import UNDO, Begin, Correct, Origin, PlayAll
from referee.store.store import Store
from referee.stored_session import StoredSession
from referee.wording.corrections import in_words
from referee.wording.verdicts import say_step, say_verdict
from tests.helpers import last_verdict, play
from tests.referee.sessions import ROUND_2, games, missed, on_disk, said


def command(stored, line):
    return read_line(line, stored.session.current)[0]


def plays(stored, lines):
    return PlayAll(tuple(command(stored, line) for line in lines.split("; ")))


def after_unseen(stored, unseen, line):
    origin = Origin(game=1, revision=stored.session.revision)
    return list(play(unseen, stored).enter(line, origin))[-1]


def test_each_sender_plays_in_their_own_game():
    stored = play(ROUND_2 + "; blam Ana Ben")
    assert all(verdict.ok for verdict in stored.enter("end", Origin(game=1)))
    assert all(verdict.ok for verdict in stored.enter("3d4 1a1", Origin(game=2)))
    assert [len(game.steps) for game in stored.session.games] == [4, 2]
    assert stored.submit(UNDO, Origin(game=3)).refusals[0].rule == "name.unknown"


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
    stored = play(ROUND_2 + "; clock chess 5")
    verdict = after_unseen(stored, unseen, line)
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
    stored = play("blam Ana Ben")
    game = stored.session.current
    game.rules = replace(game.rules, is_unaffected=lambda action, unseen: len(unseen) == 1)
    assert after_unseen(stored, "3d4", "1a1").ok
    assert after_unseen(stored, "3h8 2a8", "1h1").stale


def test_an_action_that_is_refused_anyway_gets_its_own_refusal():
    verdict = after_unseen(play(ROUND_2), "take Ana water1", "take Ben water1")
    assert [refusal.rule for refusal in verdict.refusals] == ["take.gone"]


def test_a_line_of_several_moves_does_not_make_itself_stale():
    stored = play("blam Ana Ben")
    origin = Origin(revision=1, request="a")
    assert [verdict.repeated for verdict in stored.enter("3d4 1a1", origin)] == [False, False]
    assert [verdict.repeated for verdict in stored.enter("3d4 1a1", origin)] == [True, True]
    assert stored.session.revision == 3


def test_staleness_is_checked_again_when_another_writer_gets_in_first(tmp_path, monkeypatch):
    first, second = on_disk(tmp_path / "s"), StoredSession.open(tmp_path / "s")

    def overtaken(store, entries):
        monkeypatch.setattr(Store, "append", append)
        play("end", first)
        return append(store, entries)

    append = Store.append
    monkeypatch.setattr(Store, "append", overtaken)
    assert second.submit(command(second, "end"), Origin(revision=4)).stale
    assert games(second)[0]["round"] == 3


def test_a_request_is_recorded_once_even_after_a_restart(tmp_path):
    stored, origin = on_disk(tmp_path / "s"), Origin(revision=4, request="r1")
    first = stored.submit(command(stored, "end"), origin)
    stored = play("end", StoredSession.open(tmp_path / "s"))
    again = stored.submit(command(stored, "end"), origin)
    assert (first.repeated, again.repeated, again.ok) == (False, True, True)
    assert say_verdict(again) == say_verdict(first)
    assert stored.session.revision == 6


def test_the_device_stays_with_its_action(tmp_path):
    stored = on_disk(tmp_path / "s")
    list(stored.enter("take Ben fire", Origin(device="phone")))
    list(stored.enter("insert 4 take Ana air", Origin(device="tablet")))
    game = StoredSession.open(tmp_path / "s").session.current
    devices = [say_step(game, moment)[0].device for moment in game.replay(2)]
    assert devices == ["", "tablet", "phone"]


def test_what_happened_meanwhile_is_said_as_it_was_then():
    stored = play(ROUND_2)
    lines = ["take Ana water", "amend 4 take Ana air", "roll sides 1 2", "clock limit 9", "undo"]
    then = [say_verdict(last_verdict(stored, line), in_words) for line in lines]
    play("blam Ana Ben; 3d4; game 1", stored)
    assert missed(stored, 4) == [remark for remarks in then for remark in remarks]
    assert missed(stored, stored.session.revision) == []


@pytest.mark.parametrize("line", ["end", "undo", "strike 3", "clock limit 5", "blam Ana Ben"])
def test_a_preview_says_what_the_command_then_does(line):
    stored = play(ROUND_2)
    preview = stored.preview(command(stored, line))
    assert stored.session.revision == 4
    verdict = stored.submit(preview.command)
    assert (preview.after, say_verdict(preview)) == (verdict.after, say_verdict(verdict))


def test_several_actions_are_one_entry_and_one_undo(tmp_path):
    stored = on_disk(tmp_path / "s")
    before = games(stored)
    verdict = stored.submit(plays(stored, "take Ana water; take Ben fire; end"))
    assert [remark.number for remark in say_verdict(verdict)] == [4, 5, 6]
    stored = StoredSession.open(tmp_path / "s")
    assert (stored.session.revision, games(stored)[0]["round"]) == (5, 3)
    assert said(stored, "undo") == "Took back actions 4 to 6."
    assert games(stored) == before
    assert said(stored, "redo") == "Redid actions 4 to 6."


def test_one_refused_action_keeps_out_the_rest_until_it_is_overruled():
    stored = play("stones Ana Ben; skip setup")
    verdict = stored.submit(plays(stored, "start; take Ana/chief fire; end"))
    assert (verdict.refused_at, stored.session.revision) == (1, 2)
    assert say_verdict(verdict)[0].text.startswith("Action 2 of these 3, `take Ana/chief fire`:")
    steps = stored.submit(verdict.overruled("agreed")).steps
    assert [step.reason for step in steps] == [None, "agreed", None]
    assert not stored.submit(PlayAll(())).ok


def test_a_rematch_keeps_the_options_of_the_game_before():
    stored = play("blam Ana Ben overloaded")
    stored.scenario = {"stone-spacing": 5.0}
    play("stones Ana Ben", stored).scenario = {}
    for game in stored.session.games[:2]:
        again = stored.submit(Begin(game.rules.kind, game.players, options=game.options))
        assert again.game.options == game.options


def test_an_insertion_can_take_the_place_of_a_later_action():
    stored = play("blam Ana Ben; 3d4; 1a1; set tiebreak pieces; 2h8")
    rule = command(stored, "set tiebreak pieces")
    assert not stored.submit(Correct("insert", 2, rule, instead_of=1)).ok
    assert stored.submit(Correct("insert", 1, rule, instead_of=3)).ok
    assert [step.action.kind for step in stored.session.current.steps] == ["set", *["put"] * 3]
    play("undo", stored)
    assert stored.session.current.steps[2].action == rule.action
