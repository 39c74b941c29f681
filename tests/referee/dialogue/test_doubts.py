from tests.referee.dialogue.talking import Talker, stored_after

SURVEY = "stones Ana Ben; set base 1; survey; stone air 10 14.5 within 0.25"
NEAR = f"{SURVEY}; survey done; skip setup; start; end; move Ana/chief 11.4 14.5"


def test_a_surveys_doubts_are_settled_one_by_one():
    pieces = "stone fire 17.2 14.5 within 0.25; component 9 18 within 0.3"
    talker = Talker(stored_after(f"{SURVEY}; {pieces}"))
    talker.choose("move-on")
    assert talker.question.title == "2 doubts to settle"
    talker.choose("north")
    talker.type("seven")
    assert '7¼"' in talker.detail
    talker.type("7")
    assert talker.question.title == "1 fault"
    talker.choose("confirm", "seen", "confirm")  # So short a move is measured again.
    assert talker.lines[-5:-3] == [
        "gap component 9 18 to median seen north",
        "gap stone 17.2 14.5 to 10 14.5 tape 7",
    ]
    assert talker.lines[-1] == "survey done"


def test_a_pickup_that_is_too_close_to_call_asks_for_the_tape_or_the_referees_word():
    talker = Talker(stored_after(NEAR))
    talker.choose("stone:air1", "model:Ana/chief")
    assert talker.question.title == "Too close to call"
    talker.type("7/8")
    assert talker.lines[-1] == "take Ana/chief air1 tape 0.875"
    talker.choose("undo", "stone:air1", "model:Ana/chief", "seen")
    assert talker.lines[-1] == "take Ana/chief air1 seen"


def test_a_new_position_that_is_too_close_to_call_gets_the_keypad_and_the_word():
    talker = Talker(stored_after(NEAR))
    talker.choose("stone:air1", "point", "model:Ana/chief")
    talker.type("11.4 14.5")
    assert (talker.question.typing.kind, talker.offered) == ("length", ["seen", "cancel"])
    assert "`" not in talker.detail
    talker.choose("seen")
    assert talker.lines[-1] == "take Ana/chief air1 seen"


def test_the_ruler_keeps_a_stones_margin():
    talker = Talker(stored_after(NEAR))
    talker.choose("ruler")
    talker.type("Ana/chief")
    talker.type("air1")
    assert '⅞" ± ¼", edge to edge' in talker.detail
    assert talker.detail.endswith("Too close to call without a tape: Ana's chief.")
