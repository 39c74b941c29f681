"""The promised counts of keys and clicks, in both languages, with two warbands of twelve."""

import re
from itertools import combinations, product

import pytest

from referee.dialogue.finder import find
from referee.dialogue.search import words
from referee.games.skirmish.text import terms
from referee.language import display, tr
from referee.tui import app
from scenarios.skirmish.stones.state import COLOURS
from tests.referee.tui.driving import DEPLOYED, TWELVES, in_terminal, running


@pytest.fixture(params=["en", "fr"], autouse=True)
def language(request):
    display().language = request.param
    return request.param


def button(label):
    return f" {tr(label).capitalize()} "


def letters_for(ui, label, most):
    """A text of at most so many keys, made of the starts of the label's words, that finds it."""
    question = ui.controls.question
    own = [word for word in words(label) if word[0].isdigit() or len(word) > 2]
    texts = (
        " ".join(word[:length] for word, length in zip(some, lengths, strict=True))
        for count in range(1, 5)
        for some in combinations(own, count)
        for lengths in product(range(1, 4), repeat=count)
    )
    joined = (re.sub(" (?=[0-9])", "", text) for text in texts)
    fitting = (text for text in joined if len(text) <= most)
    for text in sorted(dict.fromkeys(fitting), key=len, reverse=True):
        rows, sure = find(ui.conversation, question, text)
        if sure and rows[0].choice.label == label:
            return text
    raise AssertionError(f"{label!r} takes more than {most} keys")


def pickup(who, colour):
    return tr("{model} takes {stone}", model=who, stone=terms.a_stone(colour))


@in_terminal
async def test_a_pickup_takes_5_keys_by_player_and_7_by_model():
    async with running(TWELVES) as ui:
        state = ui.person.game.state
        for player, colour in product(state.players, COLOURS):
            by_player = letters_for(ui, pickup(player, colour), 5)
        for (player, name), colour in zip(state.models, COLOURS * 6, strict=True):
            is_shared = (state.opponent(player), name) in state.models
            who = tr("{player}'s {model}", player=player, model=name) if is_shared else name
            by_model = letters_for(ui, pickup(who, colour), 7)
        await ui.answer(by_player, by_model)
        assert ui.transcript.splitlines()[-2:] == [
            "take Ben/m1 air1",
            'take Ben/"Sand warrior" air2',
        ]


@in_terminal
async def test_a_pickup_takes_2_clicks_in_either_order_and_so_does_a_drop():
    async with running(TWELVES) as ui:
        for first, second, line in [
            ("F3", "Sand warrior", 'take Ben/"Sand warrior" fire3'),
            ("Sophie", "A2", "take Ana/Sophie air2"),
            ("A4", "● Ana ·", "take Ana/m1 air4"),
            ("Sand warrior", button("shot"), 'wound Ben/"Sand warrior" shot'),
            ("A2", button("killed"), "kill Ana/Sophie"),
        ]:
            await ui.click_on(first, rows=16)
            await ui.click_on(second, rows=24 if second.startswith(" ") else 16)
            assert ui.last == line


@in_terminal
async def test_an_attacker_or_a_direction_takes_one_click_more():
    async with running(DEPLOYED + "take chief water1 from 8 14\nmove brute 8 15.8\n") as ui:
        for cause, last, line in [
            ("melee", "brute", "wound Ana/chief melee Ben/brute"),
            ("shot", button("east"), "wound Ana/chief shot toward e"),
        ]:
            await ui.click_on("chief", rows=14)
            await ui.click_on(button(cause))
            await ui.click_on(last)
            assert ui.last == line
            await ui.press("ctrl+z")


@in_terminal
async def test_the_end_of_a_round_takes_2_clicks_or_5_keys():
    async with running(f"{TWELVES}; take Wolf air") as ui:
        await ui.click_on(button("end round"))
        await ui.click_on(button("end the round"))
        assert ui.game["score"] == {"Ana": 1, "Ben": 0}
        await ui.answer(letters_for(ui, tr("End the round"), 5))
        assert ui.game["round"] == 4


@in_terminal
async def test_a_whole_set_up_on_the_referees_word_takes_47_keys(language, monkeypatch):
    monkeypatch.setattr(app, "INITIAL_SECONDS", 0.001)
    water, earth, fire, air = {"en": "wefa", "fr": "etfa"}[language]
    one, other = water + earth + fire + air, earth + water + air + fire
    keys = "\na" + "\n" * 8 + f"bnnnnssssan{one}{other}s{one}{other}as4\n5\n\n\n\n"
    async with running(TWELVES.partition("skip setup")[0]) as ui:
        for key in keys:
            await ui.type(key)
            await ui.until(lambda: not ui.controls.text.isalpha())
        assert (ui.game["round"], ui.pressed) == (1, 47)
        assert not ui.conversation.asking
        assert ui.transcript.splitlines()[-3:] == ["deployed Ben", "deployed Ana", "start"]
        assert not any(step.warnings for step in ui.person.game.steps)


@in_terminal
async def test_both_rosters_and_every_button_fit_the_smallest_window():
    busy = f"blam Ana Ben; {TWELVES}; clock chess 30; take Wolf fire; take Djinn air; undo"
    async with running(busy) as ui:
        assert all(ui.shows(name) for name in ("Garlan", "Sophie", "Iëcha", "Sand warrior"))
        assert ui.shows(tr("now {points}", points="+1"))
        await ui.click_on(button("more…"))
        labels = [choice.short or choice.label for choice in ui.controls.prompt_state().buttons]
        assert len(labels) > 10
        assert [each for each in labels if each.lower() not in ui.screen.lower()] == []


@in_terminal
async def test_a_claim_takes_2_clicks():
    async with running("play jin-posts Ana Ben; side Ana south; skip setup; start") as ui:
        await ui.click_on({"en": "P2", "fr": "B2"}[display().language])
        await ui.click_on("Ben")
        assert ui.last == "claim Ben/m1 post2"
