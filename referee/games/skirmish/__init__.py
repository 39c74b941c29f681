"""A skirmish on a measured table: The collection of stones, or any scenario from a file."""

from typing import Any

from referee.games.skirmish.commands.scenario import load_scenario
from referee.games.skirmish.flows.dialogue import Dialogue
from referee.games.skirmish.text.wording import WORDING
from referee.registry import Folder
from scenarios.skirmish.rules import STONES


def _commands() -> list[Any]:
    from referee.games.skirmish.commands.definitions import COMMANDS

    return COMMANDS


def _terminal() -> object:
    from referee.games.skirmish.terminal.view import View

    return View


def _page() -> object:
    from referee.games.skirmish.page.chapters import PAGE

    return PAGE


def _touch() -> object:
    from referee.games.skirmish.touch.page import TOUCH_PAGE

    return TOUCH_PAGE


FOLDER = Folder(STONES, WORDING, Dialogue, _terminal, _page, _touch, _commands, load_scenario)
