"""Blam! in the match report and on the scoreboard."""

from collections.abc import Iterator

from markupsafe import Markup

from referee.drawing.templates import render
from referee.games.blam.page.diagram import draw_board, pyramid_icon
from referee.games.blam.text import WORDING
from referee.language import tr
from referee.pages.game import GamePage
from referee.session.game import Game
from scenarios.blam.actions import Action
from scenarios.blam.board import PIPS, Pyramid
from scenarios.blam.game import State


def _holdings(state: State, player: str) -> Markup:
    seat = state.players.index(player)
    icons = (pyramid_icon(Pyramid(seat, pips)) for pips in PIPS)
    return render(
        "games/blam/page/holdings.html.j2",
        reserve=zip(icons, state.position.reserves[seat], strict=True),
        chest=state.position.chests[seat],
    )


def _chapters(game: Game[State, Action]) -> Markup:
    state = game.state
    return render(
        "games/blam/page/report.html.j2",
        state=state,
        board=draw_board(state),
        captures=list(_captures(game)),
    )


def _captures(game: Game[State, Action]) -> Iterator[tuple[int, str]]:
    for number, step, before, after in game.replay():
        if before.position.chests != after.position.chests:
            yield number, WORDING.narrate(step.action, before, after)


def _house_rules(game: Game[State, Action]) -> list[str]:
    rules = []
    if game.state.position.overloaded:
        rules += [tr("In the Overloaded variant, a pyramid pushes as many squares as it has pips.")]
    if game.state.tiebreak_pieces:
        rules += [tr("Captured pyramids break a tie.")]
    return rules


PAGE = GamePage[State, Action](
    announce=WORDING.narrate,
    picture=draw_board,
    holdings=_holdings,
    chapters=_chapters,
    house_rules=_house_rules,
)
