"""A skirmish in the match report and on the scoreboard."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from markupsafe import Markup

from referee.drawing.shapes import Drawing
from referee.drawing.templates import render
from referee.games.skirmish.page import pages_of, symbols
from referee.games.skirmish.page.announcements import announce
from referee.games.skirmish.page.chart import draw_chart
from referee.games.skirmish.page.mechanic import pending_awards
from referee.games.skirmish.page.plan import draw_plan
from referee.games.skirmish.page.record import house_rules, score_rows
from referee.games.skirmish.page.sheet import draw_sheet, set_up_of
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import Piece
from referee.language import tr
from referee.pages.game import GamePage
from referee.session.game import Game
from referee.wording.verdicts import say_score
from scenarios.game import Standing
from scenarios.skirmish.actions import Action, End, Start
from scenarios.skirmish.state import State

MAX_MAPS = 30


class _Snapshot(NamedTuple):
    caption: str
    state: State
    removed: Sequence[Piece] = ()  # Markers that left the table as the round ended.


def _chapters(game: Game[State, Action]) -> Markup:
    state, views = game.state, list(_snapshots(game))
    shown = views if len(views) <= MAX_MAPS else [*views[: MAX_MAPS - 1], views[-1]]
    scenes = [scene_of(view.state).adding(pieces=view.removed) for view in shown]
    mapped, faces = any(scene.has_positions for scene in scenes), scenes[0].faces
    key = [*symbols.marker_legend(faces), *symbols.ground_legend(scenes[-1])]
    if any(view.removed for view in shown):
        outline = symbols.marker(faces[0], gone=True)
        key.append(symbols.LegendEntry(outline, tr("collected in that round")))
    return render(
        "games/skirmish/page/report.html.j2",
        state=state,
        chart=draw_chart(state) if state.scored else None,
        maps=[
            (view.caption, say_score(Standing(view.state.score, None)), draw_plan(scene))
            for view, scene in zip(shown, scenes, strict=True)
            if any(each.pieces for each in scenes)
        ],
        mapped=mapped,
        maps_left_out=len(views) - len(shown),
        key=[(symbols.icon(mark), name) for mark, name in key],
        won_in=pages_of(state).won_in,
        chapter=pages_of(state).chapter(game),
        score_rows=score_rows(state),
        rounds=[*state.scored, None],  # The row of a result that was entered has no round.
    )


def _snapshots(game: Game[State, Action]) -> Iterator[_Snapshot]:
    """The table at set-up, after each round, and as it was left if it changed after that."""
    state, last = game.state, None
    removed = pages_of(state).removed_by_round(game)
    for _, step, before, after in game.replay():
        match step.action:
            case Start():
                yield _Snapshot(tr("At set-up"), last := after)
            case End():
                caption = tr("After round {round}", round=before.round)
                yield _Snapshot(caption, last := after, removed.get(before.round, ()))
    if last is None:
        yield _Snapshot(tr("At set-up"), state)
    elif last.models != state.models or scene_of(last).pieces != scene_of(state).pieces:
        yield _Snapshot(tr("During round {round}", round=state.round), state)


def _sheet(game: Game[State, Action], paper: str, title: str) -> Drawing:
    return draw_sheet(set_up_of(game), paper, title=title)


def _picture(state: State) -> Drawing | None:
    """The scoreboard's map. It omits ranges, which would let the players pre-measure."""
    scene = scene_of(state)._replace(ranges=())
    return draw_plan(scene) if scene.pieces or not state.round else None


def _holdings(state: State, player: str) -> Markup:
    return pages_of(state).holdings(player) + pending_awards(state, player)


PAGE = GamePage[State, Action](
    announce=announce,
    picture=_picture,
    holdings=_holdings,
    chapters=_chapters,
    score_rows=score_rows,
    house_rules=house_rules,
    sheet=_sheet,
)
