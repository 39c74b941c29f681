"""Drives the real app by keyboard and mouse, and reads its screen as text."""

import asyncio
from contextlib import asynccontextmanager
from functools import wraps

from rich.cells import cell_len
from textual import events

from geometry.discs import Point
from referee.json_report import game_report
from referee.notation.export import export
from referee.tui.app import RefereeApp
from scenarios.token_reader import ENGLISH
from tests.helpers import EXAMPLES, play

EXAMPLE = (EXAMPLES / "stones.txt").read_text("utf-8")
NO_POSITIONS = "stones Ana Ben; skip setup; start; end"
DEPLOYED = EXAMPLE[: EXAMPLE.index("# Round 2")]  # Round 2 has begun, and nobody has moved.

ROSTERS = {
    "Ana": "Garlan, Priest, Templar, Templar novice 1, Templar novice 2, Recruit 1, Recruit 2, "
    "Recruit 3, Crossbowman 1, Crossbowman 2, Wolf, Sophie",
    "Ben": "Iëcha, Suleman, Ghulam 1, Ghulam 2, Ghulam 3, Djinn, Bedouin 1, Bedouin 2, "
    "Recruit 1, Recruit 2, Oracle, Sand warrior",
}
_MODELS = "".join(
    f'model {player}/"{name}" ap {4 - number % 3}; '
    for player, names in ROSTERS.items()
    for number, name in enumerate(names.split(", "))
)
TWELVES = f"stones Ana Ben; {_MODELS}skip setup; start; end"  # Round 2, with two full warbands.


def example_before(line):
    return EXAMPLE[: EXAMPLE.index(line)]


def in_terminal(test):
    @wraps(test)
    def run(*arguments, **named):
        asyncio.run(asyncio.wait_for(test(*arguments, **named), 120))

    return run


@asynccontextmanager
async def running(stored, size=(80, 24), look=None):
    app = RefereeApp(play(stored) if isinstance(stored, str) else stored, look)
    async with app.run_test(size=size) as pilot:
        terminal = Terminal(app, pilot)
        await terminal.settle()
        yield terminal


class Terminal:
    def __init__(self, app, pilot):
        self.app, self.pilot, self.controls = app, pilot, app.controls
        self.person, self.conversation = app.controls.person, app.controls.conversation
        self.pressed = 0

    async def press(self, *keys):
        """All the keys in one burst, as fast as a terminal could send them."""
        self.pressed += len(keys)
        for key in keys:
            self.app.post_message(events.Key(key, key if len(key) == 1 else None))
        await self.settle()

    async def type(self, text):
        await self.press(*("enter" if letter == "\n" else letter for letter in text))

    async def answer(self, *texts):
        """Each text, and Enter."""
        await self.type("".join(f"{text}\n" for text in texts))

    async def paste(self, text):
        self.app.post_message(events.Paste(text))
        await self.settle()

    async def settle(self):
        for _ in range(4):  # To the app, to the prompt, back for the redraw, and the layout.
            await self.pilot.pause(0)
        if self.app.query_one("Dashboard").show_pending():  # As its timer soon would.
            await self.pilot.pause(0)

    async def until(self, condition):
        for _ in range(1_000):
            if condition():
                return await self.settle()
            await self.pilot.pause(0.02)
        raise AssertionError(f"never happened:\n{self.screen}")

    async def resize(self, width, height):
        await self.pilot.resize_terminal(width, height)
        await self.settle()

    async def click(self, column, row):
        await self.pilot.click(offset=(column, row))
        await self.settle()

    async def click_on(self, text, rows=None):
        """The lowest place where the text is shown, in so many rows from the top."""
        found = [(row, line) for row, line in enumerate(self.lines[:rows]) if text in line]
        assert found, f"{text!r} is not on the screen:\n{self.screen}"
        row, line = found[-1]
        await self.click(cell_len(line[: line.index(text)]), row)

    async def click_table(self, x, y):
        cell = self.controls.view.viewport.cell(Point(x, y))
        await self.click(*self.app.query_one("Board").cell_on_screen(*cell))

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def screen(self):
        return "\n".join(self.lines)

    def shows(self, text):
        """Whether the words are on the screen, on one line or wrapped."""
        return text in " ".join(self.screen.replace("│", " ").split())

    @property
    def marked(self):
        """The label of what Enter would take."""
        choice = self.controls.prompt_state().marked
        return choice and choice.label

    @property
    def refusal(self):
        """The code of the last rule that was broken."""
        return self.person.refused.refusals[0].rule

    @property
    def game(self):
        return game_report(self.person.game)

    @property
    def last(self):
        """The last action that stands, as notation."""
        game = self.person.game
        return game.rules.write_action(game.steps[-1].action, ENGLISH)

    @property
    def transcript(self):
        return export(self.person.stored.session)
