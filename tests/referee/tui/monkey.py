"""A seeded monkey on the real TUI, while a second writer plays in the same file.

Whatever the TUI stores is compared with what its screen showed: the question, the keys that were
offered, and the last action of the log.
"""

import random
import re
from collections import Counter

from rich.cells import cell_len

from referee.language import display
from referee.session import entries
from referee.session.origin import Origin
from referee.stored_session import StoredSession
from referee.tui.keys import is_named
from scenarios.tokens import Unreadable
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
_NOT_FOR_MONKEYS = re.compile(r"menu|help|rules|phone|photo|computer|hint|file|next-game|rematch")
_TEXTS = ["4", "7 1/2", "13", "12 8", "6 x 4", "E6 N4", "Recruit x2", "0"]
_STRAYS = "zqx9 é"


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
                ui.app.changed()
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
    except Unreadable:
        return


class _Monkey:
    def __init__(self, ui, dice):
        self.ui, self.dice, self.compared = ui, dice, Counter()
        self.answers = []  # The ids of the choices taken since the flow began.
        self.asked = []  # Each question of the flow, with the state that it was shown in.

    async def act(self):
        ui, dice = self.ui, self.dice
        if ui.controls.text:  # A draft, while which characters are no keys.
            await ui.press("end", "ctrl+u")
        if not ui.conversation.asking:
            self.answers, self.asked = [], []
        question, session = ui.controls.question, ui.person.session
        keys = ui.controls.keys(question)
        self.asked.append((question, ui.person.game.state))
        choices = [c for c in question.choices if not _NOT_FOR_MONKEYS.match(c.id)]
        keyed = [c for c in choices if keys[c.id]]
        revision, luck = session.revision, dice.random()
        if luck < 0.08 and ui.conversation.asking and not question.typing:
            stray = next(key for key in _STRAYS if not _begins(keys, key))
            await ui.press(stray, *dice.sample("abdehkw+.<", 3), "enter")
            assert not self._own(revision), "keys behind a stray one recorded something"
            self.compared["stray"] += 1
            return
        if luck < 0.3 and question.typing and question.typing.kind not in ("notation", "path"):
            self.answers.append("typed")
            await ui.type(dice.choice(_TEXTS) + "\n")
            await ui.press(*["escape"][: len(ui.controls.text)])
        elif luck < 0.5 and (rows := [c for c in choices if c.listed and c.label]):
            self.answers.append(dice.choice(rows[-6:]).id)
            ui.controls.pick(self.answers[-1])
            ui.app.changed()
            await ui.settle()
        else:
            await self._press_one(keyed, keys, question)
        for entry in self._own(revision):
            self._compare(entry)
        if self._own(revision):
            self.answers, self.asked = [], []

    async def _press_one(self, keyed, keys, question):
        ui = self.ui
        weights = [1 if c.id in ("cancel", "undo", "redo") or not c.label else 4 for c in keyed]
        choice = self.dice.choices(keyed, weights)[0]
        key = keys[choice.id][0]
        if key == "enter" and (highlighted := ui.controls.highlighted(question)):
            choice = highlighted
        elif choice.label and not choice.listed and not is_named(key):
            assert re.search(rf"(^| |/){re.escape(key)}[ /]", "\n".join(ui.lines[-8:])), key
        self.answers.append(choice.id)
        await ui.press(*([key] if is_named(key) else key))
        if ui.controls.begun:
            await ui.press("enter")

    def _own(self, revision):
        return [entry for entry in self.ui.person.session.entries[revision:] if not entry.device]

    def _compare(self, entry):
        question, state = self.asked[-1]
        story = self.answers, question.title, entry
        self.compared[entry.kind] += 1
        if isinstance(entry, entries.Rewound):
            assert entry.way in self.answers, story
            assert self.ui.person.last.before == state, story
        elif isinstance(entry, entries.Corrected):
            assert self.answers[-1] == "confirm", story
            assert self.ui.person.last.before == state, story
            picked = [int(id[7:]) for id in self.answers if id.startswith("action:")]
            if picked and "typed" not in self.answers:
                correction = self.ui.person.last.command
                assert (correction.number, correction.kind in self.answers) == (picked[-1], True)
        elif question.state is not None:  # A proposed table.
            assert self.ui.person.last.after == question.state, story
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
            assert state.to_move in shown, story


def _begins(keys, character):
    return any(key.startswith(character) for own in keys.values() for key in own)
