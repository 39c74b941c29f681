"""Blam!"""

from typing import Any

from referee.games.blam.flows.dialogue import Dialogue
from referee.games.blam.text import WORDING
from referee.registry import Folder
from scenarios.blam.rules import BLAM


def _commands() -> list[Any]:
    from referee.games.blam.commands import hint

    return [hint]


def _terminal() -> object:
    from referee.games.blam.terminal.view import View

    return View


def _page() -> object:
    from referee.games.blam.page.chapters import PAGE

    return PAGE


def _touch() -> object:
    from referee.games.blam.touch.page import TOUCH_PAGE

    return TOUCH_PAGE


FOLDER = Folder(BLAM, WORDING, Dialogue, _terminal, _page, _touch, _commands)
