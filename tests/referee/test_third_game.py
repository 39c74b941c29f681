"""A third game needs its rules, wording, dialogue and view, and nothing else changes.

The game is a race to ten: each player in turn adds one or two.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import pytest
from rich.text import Text

from referee import api, register
from referee.dialogue.game import GameDialogue
from referee.dialogue.typed_lines import enter
from referee.pages.report import report_html
from referee.stored_session import StoredSession
from referee.tui import typeset
from referee.tui.view import VIEWS, GameView
from referee.wording.game import Wording
from scenarios.game import Finding, Judgement, Result, Rules, Standing
from scenarios.token_reader import Keywords
from tests.referee.tui.driving import in_terminal, running


class Race(NamedTuple):
    players: tuple[str, ...]  # The one to move comes first.
    total: int = 0


@dataclass(frozen=True)
class Add:
    count: int
    kind: Literal["add"] = "add"


def read_action(words, state):
    words.keyword(Keywords({"add": ["ajouter"]}))
    action = Add(words.count())
    words.finish()
    return [action]


def standing(state):
    result = Result(state.players[1:], "ten") if state.total >= 10 else None
    return Standing(dict.fromkeys(sorted(state.players), state.total), result)


RACE = Rules(
    kind="race",
    spellings=["course"],
    seats=range(2, 3),
    action_type=Add,
    read_action=read_action,
    write_action=lambda action, style: f"add {action.count}",
    begin=lambda players, options: Race(players),
    judge=lambda state, add, later: Judgement(
        add, () if add.count < 3 else (Finding("race.step"),)
    ),
    apply=lambda state, add: Race(state.players[::-1], state.total + add.count),
    standing=standing,
    summary=lambda state: {"total": state.total},
)
WORDING = Wording(
    title="Race to ten",
    findings={("race.step", ""): "Add one or two."},
    reasons={"ten": "ten is reached"},
    narrate=lambda add, before, after: f"{before.players[0]} makes it {after.total}.",
    status=lambda state: f"At {state.total}",
    changes=lambda before, after: [],
    rulebook=lambda state: [],
)


class Dialogue(GameDialogue):
    @staticmethod
    def new_game(person):
        return enter(person, "race Ana Ben")


class View(GameView):
    def board(self, question, width, height):
        return [typeset.strip(Text("#" * self.game.state.total), 12)]


@pytest.fixture(autouse=True)
def _listed(monkeypatch):
    monkeypatch.setenv("REFEREE_DEBUG", "1")
    register.add_game(RACE, WORDING, Dialogue)
    monkeypatch.setitem(VIEWS, "race", View)
    yield
    for name in "GAMES", "WORDINGS", "DIALOGUES", "PAGES", "PHONE_PAGES":
        del getattr(register, name)["race"]


@in_terminal
async def test_it_is_played_stored_corrected_exported_and_reported():
    async with running(StoredSession()) as ui:
        await ui.click_on("Race to ten")
        await ui.press("a", "d", "tab", "3", "enter")
        assert ui.shows("Add one or two.")
        await ui.type("overr\na handicap\nadd 2\nadd 1\nadd 1\nundo\namend 3 add 2\nadd 2\nadd 1\n")
        assert ui.shows("##########")
        assert ui.shows("Ana wins: ten is reached.")
        reopened = StoredSession.open(ui.person.stored.path).session
        assert reopened.current.state == ui.person.game.state
        assert api.check(ui.transcript)["games"] == [ui.game]
        assert "a handicap" in report_html(reopened)
