"""What a game adds to the match report and the scoreboard, which know no game themselves."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any, Generic

from markupsafe import Markup

from referee.session.game import Game
from referee.sheets.drawing import Drawing
from referee.wording.game import wording_of
from scenarios.game import Action, State


@dataclass(frozen=True, kw_only=True)
class Page(Generic[State, Action]):
    announce: Callable[[Action, State, State], str]  # Like `narrate`, but with no distance in it.
    picture: Callable[[State], Drawing | None] = lambda state: None
    holdings: Callable[[State, str], Markup] = lambda state, player: Markup()  # Under a score.
    chapters: Callable[[Game[State, Action]], Markup] = lambda game: Markup()  # Of the report.


@cache
def page_of(kind: str) -> Page[Any, Any]:
    """A game with no page of its own is shown by its heading, score, result and log."""
    module = f"referee.views.{kind}.page"
    if find_spec(module) is None:
        return Page(announce=wording_of(kind).narrate)
    page: Page[Any, Any] = import_module(module).PAGE
    return page
