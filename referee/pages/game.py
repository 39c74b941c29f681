"""What a game adds to the match report and the scoreboard, which know no game themselves."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from markupsafe import Markup

from referee.drawing.shapes import Drawing
from referee.notes import Note
from referee.session.game import AnyGame, Game, ReplayedStep
from scenarios.game import Action, State


class ScoreRow(NamedTuple):
    """A round's VP and their reasons, seat by seat."""

    label: str
    points: Sequence[int]
    reasons: Sequence[Sequence[str]]


@dataclass(frozen=True, kw_only=True)
class GamePage(Generic[State, Action]):
    announce: Callable[[Action, State, State], str]  # Like `narrate`, but with no distance in it.
    picture: Callable[[State], Drawing | None] = lambda state: None
    # Shown under a player's score.
    holdings: Callable[[State, str], Markup] = lambda state, player: Markup()
    # The game's sections of the match report.
    chapters: Callable[[Game[State, Action]], Markup] = lambda game: Markup()
    score_rows: Callable[[State], list[ScoreRow]] = lambda state: []
    house_rules: Callable[[Game[State, Action]], list[str]] = lambda game: []  # In sentences.
    # The sheet to print for the table, given the game, a paper size and a title.
    sheet: Callable[[Game[State, Action], str, str], Drawing | None] = lambda game, paper, title: (
        None
    )


PAGES: dict[str, GamePage[Any, Any]] = {}  # By the kind of game.


def announced(game: AnyGame, moments: Iterable[ReplayedStep]) -> Iterator[tuple[ReplayedStep, str]]:
    """The actions as players and viewers may read them: with no distance, and no note."""
    announce = PAGES[game.rules.kind].announce
    for moment in moments:
        if not isinstance(moment.step.action, Note):
            yield moment, announce(moment.step.action, moment.before, moment.after)
