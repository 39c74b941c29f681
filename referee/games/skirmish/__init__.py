"""The collection of stones."""

from functools import cache

from referee.registry import AnyRules, Folder


@cache
def _rules() -> AnyRules:
    from scenarios.stones.rules import STONES

    return STONES


@cache
def _text() -> object:
    from referee.games.skirmish.text.wording import WORDING

    return WORDING


@cache
def _flows() -> object:
    from referee.games.skirmish.flows.dialogue import Dialogue

    return Dialogue


@cache
def _terminal() -> object:
    from referee.games.skirmish.terminal.view import View

    return View


@cache
def _page() -> object:
    from referee.games.skirmish.page.chapters import PAGE

    return PAGE


@cache
def _touch() -> object:
    from referee.games.skirmish.touch.page import TOUCH_PAGE

    return TOUCH_PAGE


FOLDER = Folder(_rules, _text, _flows, _terminal, _page, _touch)
