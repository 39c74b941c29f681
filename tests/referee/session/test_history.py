"""Undo, redo, overruling and corrections."""

import pytest

from referee.notation.export import export
from referee.session.commands import Correct
from referee.session.dispatch import verdicts
from referee.stored_session import StoredSession
from tests.helpers import last_verdict, play
from tests.referee.sessions import ROUND_2, games, on_disk, refused, said

TAKEN = ROUND_2 + "; take Ana water; take Ana water; take Ben/brute fire; end"


def lines(stored):
    return export(stored.session).splitlines()[1:]


def test_undo_and_redo_reach_the_first_action_across_restarts(tmp_path):
    stored = on_disk(path := tmp_path / "game", "stones Ana Ben")
    seen = [games(stored)]
    for line in ["skip setup", "start", *["end"] * 16, "take Ana air", "strike 3", "concede Ana"]:
        seen.append(games(play(line, stored)))
    for expected in reversed(seen[:-1]):
        assert games(play("undo", StoredSession.open(path))) == expected
    assert refused(StoredSession.open(path), "undo") == ["history.empty"]
    for expected in seen[1:]:
        assert games(play("redo", StoredSession.open(path))) == expected
    assert refused(StoredSession.open(path), "redo") == ["history.empty"]


@pytest.mark.parametrize("between", ["take nobody air", "roll sides", "clock start", "game 1"])
def test_only_a_new_action_clears_redo(between):
    stored = play(ROUND_2 + "; undo")
    list(stored.enter(between))
    assert games(play("redo", stored))[0]["round"] == 2
    assert refused(play("undo; stop", stored), "redo") == ["history.empty"]


def test_a_reopened_session_goes_on_in_the_game_that_was_in_play(tmp_path):
    on_disk(path := tmp_path / "game", ROUND_2 + "; blam Ana Ben; 3d4; game 1")
    assert games(play("end", StoredSession.open(path)))[0]["round"] == 3


@pytest.mark.parametrize(
    ("before", "line", "rule"),
    [
        ("", "end", "game.none"),
        ("", "3d4", "game.none"),
        ("", "redo", "history.empty"),
        ("", "game 1", "name.unknown"),
        ("", "stones Ana", "game.players"),
        ("", "blam A B C D E", "game.players"),
        ("", "blam Zoé ZOÉ", "name.taken"),
        (ROUND_2, "game 0", "name.unknown"),
        (ROUND_2, "game 2", "name.unknown"),
        (ROUND_2, "strike 0", "history.range"),
        (ROUND_2, "insert 4 end", "history.range"),
        (ROUND_2, "strike 1 ! please", "history.conflict"),
        (ROUND_2, "insert 3 stop", "history.conflict"),
        (ROUND_2, "start ! please", "phase"),
        ("blam Ana Ben", "Ben 3d4 ! please", "turn"),
        ("blam Ana Ben", "amend 1 3d4", "history.range"),
    ],
)
def test_a_refusal_changes_nothing(before, line, rule):
    assert refused(play(before), line) == [rule]


def test_moves_on_one_line_are_judged_until_one_is_refused():
    stored = play("blam Ana Ben")
    assert [verdict.ok for verdict in stored.enter("3d4 1a1 2a1 1h8")] == [True, True, False]
    assert lines(play("undo", stored)) == ["3d4"]


def test_a_reason_is_kept_only_where_it_overrules():
    stored = play("stones Ana Ben; skip setup; start ! why not; take Ana air ! a demonstration")
    assert lines(stored)[1:] == ["start", "take Ana/m1 air1 ! a demonstration"]


def test_a_reason_overrules_nothing_if_one_refusal_is_firm():
    stored = play("stones Ana Ben; skip setup; start")
    assert refused(stored, "take Ana air9 ! please") == ["take.first-round", "name.unknown"]
    assert not last_verdict(stored, "take Ana air9").can_be_overruled
    assert last_verdict(stored, "take Ana air").can_be_overruled


def test_later_actions_keep_their_models_and_stones():
    stored = play(TAKEN + "; strike 4")
    assert lines(stored)[3] == "take Ana/m2 water2"
    play("undo; insert 4 take Ana air", stored)
    assert lines(stored)[3:6] == ["take Ana/m3 air1", "take Ana/m1 water1", "take Ana/m2 water2"]


def test_later_positions_are_worked_out_afresh():
    stored = play(ROUND_2 + "; take Ana/chief air1 from 10 10; kill chief")
    assert "1 later action comes out differently" in said(stored, "amend 4 take Ana/chief air1")
    play("insert 5 move chief 20 21", stored)
    assert games(stored)[0]["stones"]["air1"]["at"] == [20, 21]


def test_a_later_overrule_covers_its_own_rule_and_no_other():
    stored = play(ROUND_2 + "; move Ana/chief 5 5; take chief air tape 2 ! nudged")
    assert lines(play("amend 4 move Ana/chief 6 6", stored))[-1].endswith("tape 2 ! nudged")
    assert refused(stored, "amend 4 model Ana/chief ap 0") == ["history.conflict"]


def test_an_overrule_that_is_no_longer_needed_returns_when_it_is():
    stored = play("stones Ana Ben; skip setup; start; take Ana air ! early; insert 3 end")
    assert lines(stored)[-1] == "take Ana/m1 air1"
    assert lines(play("strike 3", stored))[-1] == "take Ana/m1 air1 ! early"


def test_a_conflict_names_the_action_and_its_rule():
    message = said(play(TAKEN.replace("fire", "fire1")), "insert 4 take Ben/archer fire1")
    assert "Action 6, `take Ben/brute fire1`, would then be refused." in message
    assert message.endswith("[take.gone]")


def test_a_refused_correction_is_advised_from_its_own_place():
    stored = play("blam Ana Ben; 1a1 1h8 1b2")
    assert "The nearest legal move is 2" in said(stored, "amend 2 2a1")


def test_a_correction_says_what_changed_and_can_be_seen_first():
    stored = play(TAKEN)
    before = games(stored)
    assert stored.preview(Correct("strike", 4)).after.score == {"Ana": 0, "Ben": 0}
    assert games(stored) == before
    assert "The score goes from Ana 1, Ben 0 to Ana 0, Ben 0." in said(stored, "strike 4")
    assert "Took back the correction of action 4." in said(stored, "undo")
    assert games(stored) == before


def test_a_finished_game_can_be_corrected():
    stored = play(ROUND_2 + "; concede Ana")
    assert "Ana wins" in said(stored, "amend 4 concede Ben")
    assert "The game is on again." in said(stored, "strike 4")


def test_a_full_session_takes_no_more(monkeypatch):
    stored = play(ROUND_2)
    monkeypatch.setattr(verdicts, "MAX_ACTIONS", 5)
    assert refused(play("end", stored), "end") == ["game.limit"]
