"""A seeded monkey on the real TUI, while a second writer plays in the same file.

Whatever the TUI stores is compared with what its screen showed: the question, the choice that was
marked, and the last action of the log.
"""

import random
import re
from collections import Counter
from dataclasses import replace

from rich.cells import cell_len

from referee.language import display
from referee.session import entries
from referee.session.commands import Origin
from referee.stored_session import StoredSession
from scenarios.tokens import NotationError
from tests.helpers import play
from tests.referee.tui.driving import DEPLOYED, running

OPENINGS = [
    "stones Hugo David; skip setup; start; end; take Hugo/Archer water; take David/Wolf earth",
    "stones Ana Ben; terrain Ana seen",
    DEPLOYED,
    "blam Ana Ben Cleo; 3d4",
    "stones Ana Ben; skip components",
]
_OTHER = Origin(game=1, device="other")
_NOT_FOR_MONKEYS = re.compile(
    r"menu|help|rules|ruler|phone|photo|computer|hint|file|next-game|rematch"
)
_TEXTS = ["4", "7 1/2", "13", "12 8", "6 x 4", "E6 N4", "Recruit x2", "0"]
_PIECES = "model:", "stone:"
_STRAYS = "zqx9é"


async def run_monkey(seed, presses, path):
    """Returns how many entries of each kind were compared with the screen."""
    dice = random.Random(seed)
    display().language = dice.choice(["en", "fr"])
    stored = play(OPENINGS[seed % len(OPENINGS)], StoredSession.open(path, create=True))
    other = StoredSession.open(path)
    async with running(stored) as ui:
        monkey = _Monkey(ui, dice)
        for _ in range(presses):
            if dice.random() < 0.15:
                _write_meanwhile(other, dice)
            if dice.random() < 0.3 and ui.conversation.catch_up():
                ui.app.request_redraw()
                await ui.settle()
            await monkey.act()
            assert max(map(cell_len, ui.lines)) <= 80
        stored.catch_up()
        assert StoredSession.open(path).session.games[0].state == stored.session.games[0].state
    return monkey.compared


def _write_meanwhile(other, dice):
    other.catch_up()
    game = other.session.games[0]
    player, number = dice.choice(game.players), dice.randint(1, max(len(game.steps), 1))
    lines = [f"{dice.randint(1, 3)}{dice.choice('abcdefgh')}{dice.randint(1, 8)}", "undo"]
    if game.rules.kind == "stones":
        take = f"take {player} {dice.choice(['water', 'earth', 'fire', 'air'])}{dice.randint(1, 4)}"
        lines = ["end", "undo", take, f"insert {number} {take}", "terrain seen", "stone air seen"]
    try:
        list(other.enter(dice.choice(lines), _OTHER))
    except NotationError:
        return


class _Monkey:
    def __init__(self, ui, dice):
        self.ui, self.dice, self.compared = ui, dice, Counter()
        self.answers = []  # The ids of the choices taken since the flow began.
        self.asked = []  # Each question of the flow, with the state that it was shown in.
        self.picked = None  # The id of the action that was last picked in the log.

    async def act(self):
        ui, dice = self.ui, self.dice
        if ui.controls.text:  # A draft.
            await ui.press("end", "ctrl+u")
        if not ui.conversation.asking:
            self.answers, self.asked = [], []
        question, revision, luck = ui.controls.question, ui.person.session.revision, dice.random()
        self.asked.append((question, ui.person.game.state))
        if luck < 0.08 and ui.conversation.asking and not question.typing:
            await ui.press(*dice.sample(_STRAYS, 3), *dice.sample("abdehkw+.<", 3), "enter")
            assert not self._own(revision), "keys behind a stray one recorded something"
            self.compared["stray"] += 1
            return
        if luck < 0.3 and question.typing and question.typing.kind not in ("notation", "path"):
            self.answers.append("typed")
            await ui.type(dice.choice(_TEXTS) + "\n")
        elif luck < 0.4 and not ui.conversation.asking and question.choice("end-round"):
            await self._find_an_action()
        else:
            await self._take_one(question)
        for entry in self._own(revision):
            self._compare(entry)
        if self._own(revision):
            self.answers, self.asked = [], []

    async def _find_an_action(self):
        """By a few letters of its words, and the arrows if those leave a tie."""
        ui, dice = self.ui, self.dice
        wanted = dice.choice(ui.conversation.dialogue.suggestions(""))
        await ui.type(" ".join(word[: dice.randint(2, 4)] for word in wanted.key_words))
        if ui.marked is None:
            await ui.press("down")
        if (choice := ui.controls.prompt_state().marked) is None or _NOT_FOR_MONKEYS.match(
            choice.id
        ):
            return
        assert ui.shows(choice.label[1:20].strip())
        self.answers += _as_answers(choice.id)
        question, state = self.asked.pop()
        self.asked.append(
            (replace(question, detail=ui.controls.prompt_state().preview.remarks), state)
        )
        await ui.press("enter")

    async def _take_one(self, question):
        """A button by Tab and Enter. A row, or a piece of the picture, as by a click."""
        ui, buttons = self.ui, [choice.id for choice in self.ui.controls.prompt_state().buttons]
        rows = [c for c in question.choices if c.listed and c.label]
        others = [c for c in question.choices if not (c.listed or _NOT_FOR_MONKEYS.match(c.id))]
        choices = [*rows[-6:], *(c for c in others if c.label or not c.id.startswith(_PIECES))]
        rare = [c.id in ("cancel", "undo", "redo") or not c.label for c in choices]
        weights = [
            40 if c.main else 1 if each else 8 for c, each in zip(choices, rare, strict=True)
        ]
        choice = self.dice.choices(choices, weights)[0]
        self.answers.append(choice.id)
        if choice.id.startswith("action:"):
            self.picked = ui.person.game.ids[int(choice.id.removeprefix("action:")) - 1]
        if choice.id in buttons:
            while (marked := ui.controls.prompt_state().marked) is None or marked.id != choice.id:
                ui.controls.tab(1)
            await ui.press("enter")
        else:
            ui.controls.pick(choice.id)
            ui.app.request_redraw()
            await ui.settle()

    def _own(self, revision):
        return [entry for entry in self.ui.person.session.entries[revision:] if not entry.device]

    def _compare(self, entry):
        question, state = self.asked[-1]
        story = self.answers, question.title, entry
        self.compared[entry.kind] += 1
        if isinstance(entry, entries.Rewound):
            assert entry.way in self.answers, story
            assert self.ui.person.last_verdict.before == state, story
        elif isinstance(entry, entries.Corrected):
            assert self.answers[-1] == "confirm", story
            assert self.ui.person.last_verdict.before == state, story
            if "typed" not in self.answers and any(id.startswith("action:") for id in self.answers):
                # By its id, since the other writer may have changed its number meanwhile.
                assert self.ui.person.game.done[-1].old_ids[0] == self.picked, story
                assert entry.how in self.answers, story
        elif question.state is not None:  # A proposed table.
            assert self.ui.person.last_verdict.after == question.state, story
        else:
            for step in entries.own_steps(entry):
                self._compare_action(step.action, question, state, story)

    def _compare_action(self, action, question, state, story):
        if "offer" in self.answers:  # An overrule repeats the action that was refused.
            return
        self.compared[action.kind] += 1
        last = {}
        for id in self.answers:
            last.setdefault(id.partition(":")[0], []).append(id.partition(":")[2])
        if action.kind in ("take", "wound", "kill", "move"):
            who = (last.get("model") or last["player"])[0]
            assert who in (str(action.model.id), action.model.player), story
        if action.kind in ("wound", "kill"):
            assert getattr(action, "cause", "kill") in self.answers, story
        elif action.kind == "take":
            assert action.stone.name.startswith((last.get("stone") or last["colour"])[-1]), story
        elif action.kind == "end":
            shown = " ".join([question.title, *(remark.text for remark in question.detail)])
            ended = self.ui.person.game.state.scored.last.number
            assert ended == state.round, story
            assert re.search(rf"\b{ended}\b", shown), story
        elif action.kind in ("terrain", "component", "stone") and action.by:
            shown = [(q.title, *(remark.text for remark in q.detail)) for q, *_ in self.asked]
            assert action.by in str(shown), story
            assert (
                action.kind != "stone" or last.get("colour", [action.colour])[-1] == action.colour
            )
        elif action.kind == "put":
            shown = " ".join(remark.text for remark in question.detail)
            assert f"{action.pips}{action.square}" in shown, story
            assert self.ui.person.last_verdict.before.to_move in shown, story


def _as_answers(id):
    """The id of an action that was found, as those of the choices that it stands for."""
    what, _, who = id.rpartition(":")
    if not what or what == "concede":
        return [id]
    taker = f"{'model' if '/' in who else 'player'}:{who}"
    return [taker, what.removeprefix("take:").removeprefix("tape:")]
