"""Beginning a scenario, playing it again, and what its quick answers put in the record."""

from referee import catalogue
from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.dialogue.talking import Talker, stored_after

FIREFIGHT = "play firefight Ana Ben; set objective-count 3; skip setup; start"


def test_the_scenario_that_was_named_at_launch_comes_first():
    talker = Talker(StoredSession(catalogue.look_up("jin-posts", {}).options))
    talker.choose(talker.offered[0])
    assert talker.question.title == "New game: The Jin posts"


def test_a_rematch_has_the_same_warbands_with_their_dead():
    lines = "model Ana/chief ap 4; skip setup; start; kill chief; concede Ana"
    talker = Talker(stored_after(f"play jin-posts Ana Ben; {lines}"))
    talker.choose("rematch")
    assert talker.lines == ["model Ana/chief ap 4"]


def test_a_quick_answer_records_no_count_that_nobody_made():
    talker = Talker(stored_after(FIREFIGHT))
    talker.choose("objective:1", "player:Ben")
    assert talker.lines[-1] == "near objective1 Ana 0 Ben 1 seen"
    assert talker.said == "Only Ben is in range of objective 1."


def test_a_refusal_can_be_kept_although_another_writer_got_in_first(tmp_path):
    stored = stored_after("stones Ana Ben; skip setup; start; end", tmp_path / "game")
    talker = Talker(stored)
    talker.choose("stone:fire1", "tape", "player:Ana")
    play("take Ben air1", StoredSession.open(stored.path))
    talker.type("2")
    assert "offer" in talker.offered
    talker.choose("ruling")
    assert "Ruled against “Ana takes fire 1" in talker.said


def test_a_rule_that_the_scenario_settles_is_not_offered_as_a_house_rule():
    counts = "; ".join(f"near {number} Ana 1 Ben 0" for number in "123")
    talker = Talker(stored_after(f"{FIREFIGHT}; {counts}" + f"; end; {counts}" * 3))
    talker.choose("end-round")
    assert "Ana wins" in talker.detail
    assert not [id for id in talker.offered if id.startswith("rule:")]
