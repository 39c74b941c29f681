"""What a few letters find, and when they are sure of it."""

import pytest

from referee.dialogue.conversation import Conversation
from referee.dialogue.finder import find
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Section, type_in
from referee.dialogue.search import search, search_page, suggest
from referee.language import display
from tests.helpers import play
from tests.referee.tui.driving import TWELVES


def talk(lines=TWELVES):
    return Conversation(Person(play(lines), display()))


def found(conversation, text):
    return find(conversation, conversation.question(text), text)


def meant(conversation, text):
    rows, sure = found(conversation, text)
    return rows[0].choice.label if sure else None


@pytest.mark.parametrize(
    ("language", "text", "label"),
    [
        ("en", "sul fi", "Suleman takes a fire stone"),
        ("en", "FI  Sul", "Suleman takes a fire stone"),
        ("en", "sul fi tap", "Suleman takes a fire stone, by the tape…"),
        ("en", "sul f2", "Suleman takes fire 2"),
        ("en", "iec air", "Iëcha takes an air stone"),
        ("en", "ana w", "Ana takes a water stone"),
        ("en", "ana f2", "Ana takes fire 2"),
        ("en", "ben rec1 w", "Ben's Recruit 1 takes a water stone"),
        ("en", "ben recruit 2 e1", "Ben's Recruit 2 takes earth 1"),
        ("en", "ben recruit 1 earth 2", "Ben's Recruit 1 takes earth 2"),
        ("en", "sul shot", "Suleman is shot"),
        ("en", "sul dead", "Suleman is killed"),
        ("en", "end r", "End the round"),
        ("en", "ben conc", "Ben concedes…"),
        ("en", "centi", "Show centimetres"),
        ("fr", "sul feu", "Suleman prend une pierre de feu"),
        ("fr", "sul melee", "Suleman est blessé en mêlée"),
        ("fr", "fin t", "Finir le tour"),
    ],
)
def test_a_few_letters_single_out_an_action(language, text, label):
    display().language = language
    assert meant(talk(), text) == label


@pytest.mark.parametrize("text", ["sul", "s fi", "fire", "ghulam w", "rec 1 w", "sul a", "en"])
def test_equal_fits_are_listed_and_none_is_meant(text):
    rows, sure = found(talk(), text)
    assert len(rows) > 1
    assert not sure


@pytest.mark.parametrize("text", ["end", "take sul fi", "kill sul", "undo"])
def test_a_line_of_notation_is_never_taken_for_a_match(text):
    rows, sure = found(talk(), text)
    assert rows
    assert not sure


def test_the_action_that_undo_names_does_not_find_undo():
    conversation = talk(f"{TWELVES}; take Suleman fire")
    assert "Suleman" in conversation.question().choice("undo").label
    assert "undo" not in [row.choice.id for row in found(conversation, "sul fi").rows]


def test_a_name_that_is_asked_for_is_not_taken_for_a_button():
    conversation = talk()
    conversation.start(type_in("Name", str, ["Ana", "Ben"]))
    rows, sure = found(conversation, "An")
    assert ([row.choice.label for row in rows], sure) == (["Ana"], False)


def test_a_whole_word_wins_over_a_longer_one_but_a_shorter_name_wins_nothing():
    labels = "Alan", "Al", "Sand warrior", "Sophie", "Guard 12", "Guard 1"
    suggestions = [suggest(Choice(label, label)) for label in labels]

    def best(text):
        rows, sure = search(suggestions, text)
        return sure and rows[0].choice.id

    assert [best(text) for text in ("al", "g1", "a", "s")] == ["Al", "Guard 1", False, False]


def test_a_page_is_searched_by_whole_entries():
    rows = [("a.one", "A base"), ("", "Ruling: été"), ("a.two", "A stone")]
    page = [Section("First", rows=rows), Section("Again", rows=rows[:2])]
    assert search_page(page, "ete bas") == [Section("First", rows=rows[:2])]


def test_a_games_name_alone_finds_its_form():
    assert meant(talk(""), "blam") == "New game: Blam!"


def test_a_buttons_whole_label_is_that_button_although_it_could_be_notation():
    assert meant(talk("event Ana Ben"), "pair heat 1") == "pair heat 1"


def test_a_button_is_found_while_a_reading_is_asked_for():
    conversation = talk("stones Ana Ben; skip components; stone Ana air seen north")
    conversation.choose("set-up")
    assert meant(conversation, "warb") == "warbands"


@pytest.mark.parametrize("since", ["", "; end"])
def test_a_stone_that_has_gone_is_listed_and_refused_by_its_rule(since):
    conversation = talk(f"{TWELVES}; take Garlan fire2{since}")
    assert meant(conversation, "sul f2") == "Suleman takes fire 2"
    conversation.take(found(conversation, "sul f2").rows[0].choice)
    assert [each.rule for each in conversation.person.refused.refusals] == ["take.gone"]


def test_an_amendment_is_found_by_a_few_letters_too():
    conversation = talk(f"{TWELVES}; take Garlan fire2; end")
    game = conversation.person.game
    for id in "log", f"action:{len(game.steps) - 1}", "amend":
        assert conversation.choose(id)
    conversation.take(found(conversation, "sul w1").rows[0].choice)
    assert conversation.choose("confirm")
    take = game.steps[-2].action
    assert (take.model.name, take.stone.name) == ("Suleman", "water1")


def test_an_illegal_amendment_is_listed_with_its_rule():
    conversation = talk(f"{TWELVES}; take Garlan fire2; take Suleman water1")
    for id in "log", f"action:{len(conversation.person.game.steps)}", "amend":
        assert conversation.choose(id)
    assert conversation.question().title == "What happened instead?"
    remarks = found(conversation, "sul f2").rows[0].preview().remarks
    assert [(each.tone, each.rule) for each in remarks] == [("refused", "take.gone")]
    assert found(conversation, "sul f3").rows[0].preview().remarks == []


def test_what_is_found_follows_the_game_from_one_action_to_the_next():
    conversation = talk("stones Ana Ben; model Ana/chief; skip setup; start; end")

    def rules_against(text):
        conversation.refresh()
        return [remark.rule for remark in found(conversation, text).rows[0].preview().remarks]

    assert rules_against("chief w1") == []
    conversation.type("take chief fire1")
    assert rules_against("chief w1") == ["take.one-stone"]
    assert meant(conversation, "chief drops") == "chief drops its stone"
    conversation.type("take Ben/brute air1")
    assert meant(conversation, "brute shot") == "brute is shot"
    conversation.type("undo")
    assert meant(conversation, "brute shot") is None


def test_a_found_move_starts_from_where_the_model_now_stands():
    conversation = talk("stones Ana Ben; skip setup; start; move Ana/chief 10 10")
    found(conversation, "chief moves")
    conversation.type("move chief 20 12")
    conversation.take(found(conversation, "chief moves").rows[0].choice)
    assert conversation.question().pointer.at == (20, 12)
