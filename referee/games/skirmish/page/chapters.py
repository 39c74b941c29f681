"""The stone game in the match report and on the scoreboard."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from referee.drawing.shapes import Drawing
from referee.drawing.templates import render
from referee.games.skirmish.page import symbols
from referee.games.skirmish.page.announcements import announce
from referee.games.skirmish.page.carriers import carried_by
from referee.games.skirmish.page.chart import draw_chart
from referee.games.skirmish.page.plan import draw_table
from referee.games.skirmish.set_up import set_up_of
from referee.games.skirmish.text import narration, terms
from referee.games.skirmish.text.endings import say_hindsight
from referee.games.skirmish.text.rulebook import HOUSE_RULES
from referee.language import tr
from referee.pages.game import GamePage
from referee.session.game import Game
from referee.wording.verdicts import say_score
from scenarios.game import Standing
from scenarios.stones import actions
from scenarios.stones.actions import Action
from scenarios.stones.positions import has_positions
from scenarios.stones.settings import differences, standard
from scenarios.stones.state import Colour, State, Stone

MOST_MAPS = 30


class _View(NamedTuple):
    caption: str
    state: State
    gone: tuple[Stone, ...] = ()  # Collected in the round, each where it lay before.


class _Handling(NamedTuple):
    """A pickup or a drop."""

    number: int
    round: int
    stone: Stone
    text: str


class _HouseRule(NamedTuple):
    name: str
    value: str
    standard: str
    settles: str
    set_in: list[int]  # The rounds during which it was set.


def _holdings(state: State, player: str) -> Markup:
    return render(
        "games/skirmish/page/holdings.html.j2",
        collected=state.collected(player),
        carried=list(carried_by(state, player).values()),
        over=state.result is not None,
        name=partial(terms.model_name, state, short=True),
        icon=_icon,
    )


def _icon(colour: Colour) -> Drawing:
    return symbols.icon(symbols.stone(colour), terms.colour_name(colour))


def _chapters(game: Game[State, Action]) -> Markup:
    state, views = game.state, list(_views(game))
    shown = views if len(views) <= MOST_MAPS else [*views[: MOST_MAPS - 1], views[-1]]
    mapped = any(has_positions(view.state) for view in shown)
    key = symbols.piece_key() if mapped else symbols.stone_key()
    key.append(symbols.KeyEntry(symbols.stone("water", gone=True), tr("collected in that round")))
    return render(
        "games/skirmish/page/report.html.j2",
        state=state,
        chart=draw_chart(state) if state.scored else None,
        maps=[
            (caption, say_score(Standing(seen.score, None)), draw_table(seen, gone=gone))
            for caption, seen, gone in shown
        ],
        mapped=mapped,
        maps_left_out=len(views) - len(shown),
        key=[(symbols.icon(mark), name) for mark, name in key],
        handlings=list(_handlings(game)),
        house_rules=_house_rules(game),
        hindsight=say_hindsight(state),
        say_award=narration.say_award,
        icon=_icon,
    )


def _views(game: Game[State, Action]) -> Iterator[_View]:
    """The table at set-up, after each round, and as it was left if it changed after that."""
    last: State | None = None
    lay: dict[str, Stone] = {}
    for _, step, before, after in game.moments():
        match step.action:
            case actions.Start():
                yield _View(tr("At set-up"), last := after)
            case actions.Take(stone=stone):
                lay[stone.name] = before.stones[stone.name]
            case actions.End():
                gone = tuple(lay[stone.name] for stone in before.carried().values())
                yield _View(tr("After round {round}", round=before.round), last := after, gone)
    state = game.state
    if last is None:
        yield _View(tr("At set-up"), state)
    elif (last.stones, last.models) != (state.stones, state.models):
        yield _View(tr("During round {round}", round=state.round), state)


def _handlings(game: Game[State, Action]) -> Iterator[_Handling]:
    for number, step, before, after in game.moments():
        match step.action:
            case (
                actions.Take(stone=actions.StoneRef(name))
                | actions.Drop(stone=actions.StoneRef(name))
                | actions.Wound(dropped=str(name))
                | actions.Kill(dropped=str(name))
            ):
                text = narration.narrate(step.action, before, after)
                yield _Handling(number, before.round, after.stones[name], text)


def _house_rules(game: Game[State, Action]) -> list[_HouseRule]:
    """Every setting that is not the standard one, or that was changed during the rounds."""
    set_in: dict[str, list[int]] = {name: [] for name in differences(game.state.settings)}
    for _, step, before, _ in game.moments():
        if isinstance(step.action, actions.Set) and before.round:
            set_in.setdefault(step.action.name, []).append(before.round)
    return [
        _HouseRule(
            terms.setting_name(name),
            terms.setting_value(game.state.settings.value(name), name),
            terms.setting_value(standard().value(name), name),
            tr(HOUSE_RULES[name]) if name in HOUSE_RULES else "",
            sorted(set(rounds)),
        )
        for name, rounds in set_in.items()
    ]


def _sheet(game: Game[State, Action], paper: str, title: str) -> Drawing:
    from referee.games.skirmish.page.sheet import draw_sheet  # Brings ReportLab.

    return draw_sheet(set_up_of(game), paper, title=title)


PAGE = GamePage[State, Action](
    announce=announce, picture=draw_table, holdings=_holdings, chapters=_chapters, sheet=_sheet
)
