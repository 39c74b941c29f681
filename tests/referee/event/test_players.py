"""What the players at a table are shown."""

import re
from random import Random

import pytest

from referee.dialogue.questions import Typed
from tests.helpers import EXAMPLES, play
from tests.referee.dialogue.talking import Talker, stored_after
from tests.referee.event.evenings import PAIRED, UNDER_WAY, phone_of

LENGTH = re.compile(r'[\d¼½¾⅛⅜⅝⅞] ?("|cm|mm)|\(\d[\d.]*, \d|\d\.\d')


def on_phone(stored, player="Ana"):
    return Talker(stored, role=phone_of(stored, player).role, device="iPhone")


def test_they_start_record_undo_and_call():
    stored = stored_after(PAIRED)
    players = on_phone(stored, "Dan")
    assert players.offered == ["move-on", "call", "standings", "menu"]
    players.choose("move-on", "confirm", "end-round", "confirm", "stone:air1", "player:Dan")
    assert players.lines[-1] == "take Dan/m1 air1 seen"
    players.choose("undo", "call")
    assert (players.lines[-1], stored.session.evening.calling) == ("end", [2])
    players.choose("call-off", "keep-calling")
    assert stored.session.evening.calling == [2]
    players.choose("call-off", "call-off")
    assert stored.session.evening.calling == []


def test_what_the_other_phone_recorded_is_shown_before_it_is_taken_back():
    stored = stored_after(PAIRED)
    cleo, dan = on_phone(stored, "Cleo"), on_phone(stored, "Dan")
    dan.choose("move-on", "confirm", "end-round", "confirm", "stone:air1", "player:Dan")
    cleo.look()
    cleo.choose("undo")
    assert "takes air 1" in cleo.detail
    assert cleo.lines[-1] == "take Dan/m1 air1 seen"
    cleo.choose("confirm")
    assert cleo.lines[-1] == "end"


@pytest.mark.parametrize(("answer", "round"), [("enough", 2), ("once-more", 3)])
def test_a_round_that_both_players_end_is_ended_once_unless_they_insist(answer, round):
    stored = stored_after(PAIRED)
    cleo, dan = on_phone(stored, "Cleo"), on_phone(stored, "Dan")
    dan.choose("move-on", "confirm")
    cleo.look()
    cleo.choose("end-round")
    dan.choose("end-round", "confirm")
    cleo.choose("confirm")
    assert [choice.id for choice in cleo.question.choices if choice.main] == ["enough"]
    cleo.choose(answer)
    assert cleo.person.game.state.round == round


def test_their_page_holds_for_the_evening():
    stored = stored_after("event Ana Ben Cleo Dan")
    players = on_phone(stored, "Dan")
    assert (players.question.title, players.offered) == ("Waiting for heat 1", ["menu"])
    play(
        "pair Ana Ben Cleo Dan; result Ana 1 Ben 0; result Cleo 1 Dan 0; pair Ana Cleo Dan Ben",
        stored,
    )
    players.look()
    assert players.person.game.players == ("Dan", "Ben")


def test_a_pickup_begun_in_the_last_round_does_not_go_to_the_next_game():
    stored = stored_after(UNDER_WAY)
    players = on_phone(stored)
    players.choose("stone:air1")
    play("result Ana 1 Ben 0; result Cleo 1 Dan 0; pair Ana Cleo Dan Eve Ben", stored)
    revision = stored.session.revision
    players.choose("player:Ana")
    assert stored.session.revision == revision


def shown(players):
    question, log = players.question, players.person.log.last(99)
    yield question.title
    yield from (remark.text for remark in (*question.detail, *(r for entry in log for r in entry)))
    yield from (" ".join((choice.label, *choice.columns)) for choice in question.choices)
    for section in question.page:
        yield from (section.title, section.text, *map(" ".join, section.rows))


@pytest.mark.parametrize("seed", range(3))
def test_whatever_they_tap_in_a_measured_game_they_see_no_distance(seed):
    stored, random = stored_after("event Ana Ben; pair Ana Ben; round chess 30"), Random(seed)
    players = on_phone(stored)
    lines = (EXAMPLES / "stones.txt").read_text("utf-8").partition("stones Ana Ben")[2].splitlines()
    for line in lines:
        list(stored.enter(line))
        list(stored.enter(random.choice(["", "", "amend 1 terrain Ana rect 8 10 6 4"])))
        players.look()
        in_rounds = stored.session.games[0].state.round > 1
        for _ in range(8 if in_rounds else 1):
            assert [text for text in shown(players) if LENGTH.search(text)] == []
            if in_rounds:
                choice = random.choice(players.question.choices)
                assert not isinstance(choice.value, Typed)
                players.choose(choice.id)
    game = stored.session.games[0]
    assert game.state.terrain
    assert any(entry.device == "Ana" for entry in stored.session.entries)


def test_they_are_told_in_words_what_was_taken_back_and_never_its_distance():
    stored = stored_after(UNDER_WAY + "; place air1 10 12; move Ana/wolf 10 11")
    players = on_phone(stored)
    players.choose("stone:fire1", "player:Ben", "undo")
    assert players.said == "Took back action 6, “Ben takes fire 1”."
    play("take wolf air1; undo", stored)
    assert players.said == "Took back action 6, “Ana's wolf takes air 1”."


def test_a_question_that_is_asked_again_shows_them_no_distance():
    stored = stored_after(UNDER_WAY + "; move Ana/wolf 10 11; take wolf air1; move Ben/ox 10 14")
    players = on_phone(stored)
    play("move ox 10 15; undo", stored)
    players.conversation.type("wound wolf reach ox")
    assert "It would now be: Ana's wolf is wounded" in players.detail
    assert not LENGTH.search(players.detail)
