"""Two people at one session, each in their own language, with no screen."""

import subprocess
import sys
from itertools import cycle
from random import Random

import pytest

from referee.session.commands import Play
from scenarios.blam.board import legal_moves, square_name
from scenarios.skirmish.actions import Concede
from tests.referee.dialogue.talking import ROUND_2, Laptop, Talker, stored_after


@pytest.fixture
def pair():
    stored = stored_after(ROUND_2)
    return Talker(stored, "en"), Talker(stored, "fr", device="phone 1")


def test_both_games_are_played_to_the_end_by_an_english_and_a_french_conversation():
    stored = stored_after()
    english, french = Talker(stored, "en"), Talker(stored, "fr")
    english.choose("new:stones")
    english.submit({"player:0": "Ana", "player:1": "Ben"})
    french.look()
    french.choose("set-up")
    for talker in cycle([english, french]):
        talker.look()
        if talker.person.game.state.round:
            break
        before = stored.session.revision
        while stored.session.revision == before:
            first = talker.offered[0]
            talker.choose("text:4" if first.startswith("text:") else first)
    assert len(stored.session.current.state.stones) == 16
    assert not any(step.overruled or step.warnings for step in stored.session.current.steps)
    english.look()
    english.choose("end-round", "confirm")
    for number, talker in zip("12341234", cycle([french, english])):
        talker.look()
        if not stored.session.current.standing.result:
            colour = (
                "water" if stored.session.current.state.stones[f"water{number}"].free else "air"
            )
            talker.choose(f"stone:{colour}{number}", "player:Ana", "end-round", "confirm")
    assert stored.session.current.standing.result.winners == ("Ana",)
    assert (english.look().title, french.look().title) == (
        "The game is over",
        "La partie est finie",
    )

    french.choose("menu", "games", "new:blam")
    french.submit({"player:0": "Ana", "player:1": "Ben"})
    dice = Random(1)
    for talker in [english, french] * 100:
        talker.look()
        game = talker.person.game
        assert game.rules.kind == "blam"
        if game.standing.result:
            break
        move = dice.choice(legal_moves(game.state.position))
        square = f"square:{square_name(move.square)}"
        talker.choose(f"size:{move.pips}", square)
        assert talker.detail.startswith("Preview" if talker is english else "Aperçu")
        talker.choose(square)
    assert game.standing.result


def test_no_dialogue_loads_a_screen_or_a_server():
    code = (
        "import sys, referee.dialogue.conversation, referee.games.skirmish.flows.dialogue,"
        "referee.games.blam.flows.dialogue;"
        "print(*{'rich', 'textual', 'starlette', 'uvicorn'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == ""


def test_confirming_a_round_that_another_has_ended_asks_again(pair):
    one, other = pair
    one.choose("end-round")
    other.choose("end-round", "confirm")
    one.choose("confirm")
    assert one.person.game.state.round == 3
    assert one.detail.startswith("Meanwhile: ")
    one.choose("cancel")
    assert one.person.game.state.round == 3


def test_a_strike_does_not_hit_an_action_that_another_has_inserted(pair):
    one, other = pair
    one.type("take Ana water")
    one.choose("log", "action:4", "strike")
    other.look()
    other.type("insert 4 take Ben fire")
    one.choose("confirm")
    assert len(one.lines) == 5
    assert "Meanwhile" in one.detail
    one.choose("confirm")
    assert one.lines[3:] == ["take Ben/m1 fire1"]


def test_undo_does_not_take_back_what_was_never_shown(pair):
    one, other = pair
    other.type("take Ben fire")
    assert one.conversation.choose("undo")
    assert len(one.lines) == 4
    assert "fire" in one.detail


def test_a_pickup_that_another_does_not_touch_is_recorded_at_once(pair):
    one, other = pair
    one.choose("stone:air2")
    other.type("clock start")
    one.choose("player:Ana")
    assert one.lines[-1].endswith("air2")


def test_a_paste_waits_at_the_line_that_cannot_be_saved_and_goes_on_elsewhere(tmp_path):
    path = tmp_path / "gone.referee"
    talker = Talker(stored_after(ROUND_2, path), front_end=Laptop())
    path.write_bytes(b"something else")
    talker.conversation.paste("take Ana water\ntake Ben fire\nend\n")
    assert talker.look().title == "Not saved"
    assert len(talker.lines) == 3
    talker.choose("offer")
    talker.type(str(tmp_path / "kept.referee"))
    assert len(talker.lines) == 6
    assert stored_after(path=tmp_path / "kept.referee").session.current.state.round == 3


def test_a_person_who_is_not_at_the_laptop_is_asked_for_no_file(pair):
    _, phone = pair
    phone.choose("menu")
    assert not {"save", "sessions", "save-warband"} & {*phone.offered}
    phone.choose("warband")
    assert "file" not in phone.offered


def test_a_correction_is_made_by_the_games_own_flow(pair):
    one, _ = pair
    one.type("take Ana water")
    one.choose("log", "action:4", "amend", "take", "player:Ben", "colour:fire")
    assert one.question.title == "Correct it?"
    one.choose("confirm")
    assert one.person.last_verdict.command[:2] == ("amend", 4)
    assert one.lines[-1].startswith("take Ben")
    assert not one.conversation.asking


def test_a_person_stays_in_their_game_while_another_begins_one(pair):
    one, other = pair
    other.type("blam Cleo Dan")
    assert one.look().choice("end-round")
    one.person.submit(Play(Concede("Ben")))
    assert other.look().choice("hint")


def test_the_warnings_on_an_opening_line_are_in_the_new_games_log():
    referee = Talker(stored_after(ROUND_2))
    referee.type("blam Ana Ben overload")
    assert "`overload` was taken for a player" in referee.said
    referee.type("stones Ana Cleo")
    assert referee.said == "Another game, number 1, is still in play for Ana."


def test_a_name_given_twice_is_refused_at_once_and_the_first_is_kept():
    talker = Talker(stored_after())
    talker.choose("new:stones")
    talker.submit({"player:0": "Ana", "player:1": "ana"})
    assert "cannot both be called ana" in talker.question.form[1].error
    talker.submit({"player:1": "Ben", "way": "scoring"})
    assert talker.person.game.players == ("Ana", "Ben")


def test_an_amendment_can_begin_by_pointing_at_the_stone(pair):
    one, _ = pair
    one.type("take Ana water")
    one.choose("log", "action:4", "amend", "stone:air2", "player:Ben", "confirm")
    assert one.lines[3:] == ["take Ben/m1 air2"]


def test_what_is_taken_back_is_said_in_words_to_everyone(pair):
    one, other = pair
    assert other.said.startswith("Fin du tour 1.")
    one.choose("stone:air2", "player:Ana", "undo")
    assert one.said == "Took back action 4, “Ana takes air 2”."
    assert other.said == "Défait : l'action 4, « Ana prend air 2 »."
    one.choose("redo")
    assert one.said == "Redid action 4, “Ana takes air 2”."
    one.choose("end-round", "confirm", "undo")
    assert one.said.startswith("Took back action 5, “Round 2 ends. Ana collects")


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("strike 5", "Action 5, “Ben takes fire 1”, is struck out."),
        ("amend 5 take Ben air", "Action 5 is now “Ben takes air 1”, not “Ben takes fire 1”."),
        ("insert 4 take Ben air", "“Ben takes air 1” is inserted as action 4."),
        ("strike 3", "Action 4, “Ana takes water 1”, would then be refused."),
        ("amend 5 take Ben fire seen", "Action 5 is now `take Ben/m1 fire1 seen`, not `take"),
    ],
)
def test_a_correction_is_said_in_words_unless_they_would_hide_the_difference(line, told):
    referee = Talker(stored_after(ROUND_2 + "; take Ana water; take Ben fire"))
    referee.type(line)
    assert referee.said.startswith(told)


@pytest.mark.parametrize("meanwhile", ["clock start", "roll sides"])
def test_a_correction_is_confirmed_although_a_clock_or_dice_came_in_between(pair, meanwhile):
    one, other = pair
    one.type("take Ana water")
    one.choose("log", "action:4")
    other.look()
    other.type(meanwhile)
    one.choose("strike")
    assert (one.question.title, len(one.lines)) == ("Correct it?", 4)


def test_an_undo_does_not_bring_back_the_preview_of_the_move():
    talker = Talker(stored_after("blam Ana Ben"))
    talker.choose("square:d4", "confirm", "undo", "square:d4")
    assert talker.lines == []
