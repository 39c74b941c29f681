"""Placing an action's piece on the map, with the legal ground shaded and a live verdict."""

from collections.abc import Sequence

from geometry.discs import Point
from geometry.footprints import Circle, Footprint
from geometry.regions import Region, nearest_spot
from referee.language import tr
from referee.tui.asks import Ask, Asking, Choice
from referee.views.stones.view.board import Board
from referee.views.stones.view.cursor import Cursor
from referee.views.stones.view.overlay import Overlay
from referee.wording.findings import say_finding
from referee.wording.verdicts import Remark, Tone
from scenarios.game import Judgement
from scenarios.stones import actions, spots, turns
from scenarios.stones.actions import Action
from scenarios.stones.judging import hear
from scenarios.stones.state import LINES, Line, State


def point_at(
    board: Board,
    title: str,
    action: Action,
    start: Point | None = None,
    variations: Sequence[Choice] = (),
) -> Asking[bool]:
    """Move the piece until the action is recorded, and say whether that went without remark.

    A variation's value changes the action. If that leaves it no spot, it is recorded at once.
    """
    state = board.state
    with board.showing(Overlay()) as overlay:
        cursor = Cursor(board, overlay, _lines(state, action))
        cursor.move_to(cursor.settled(start or board.last_spot or state.settings.table.centre))
        regions = _shade(state, overlay, spots.aimed_at(action, cursor.at))
        if start is None or isinstance(action, actions.Wound | actions.Take):
            cursor.move_to(nearest_spot(regions, cursor.at) or cursor.at)
        while True:
            action = spots.aimed_at(action, cursor.at)
            judgement = hear(state, action)
            answer = yield _ask(title, cursor, judgement, variations)
            if cursor.follow(answer):
                action, answer = spots.aimed_at(action, cursor.at), "record"
            elif answer == "snap":
                cursor.move_to(nearest_spot(regions, cursor.at) or cursor.at)
            elif callable(answer):
                action = answer(action)
                regions = _shade(state, overlay, action)
            if answer == "overrule":
                reason = yield from board.desk.ask_reason()
                return (yield from board.desk.record(action, reason)).ok
            if answer == "record" or spots.aim(state, action) is None:
                verdict = yield from board.record(action)
                # Advice means that another spot would do, so the cursor stays to find one.
                if not verdict.advice:
                    return verdict.step is not None and not verdict.step.warnings


def _lines(state: State, action: Action) -> Sequence[Line]:
    if not isinstance(action, actions.PlaceStone):
        return ()
    return turns.open_lines(state) if state.survey is None else LINES


def _shade(state: State, overlay: Overlay, action: Action) -> list[Region]:
    regions = spots.regions(state, hear(state, action).decided)
    # Where the whole table is legal, shading would only hide it.
    anywhere = isinstance(action, actions.Move | actions.Kill | actions.Drop | actions.Place)
    overlay.legal = [] if anywhere else [region.spots() for region in regions]
    return regions


def _ask(
    title: str, cursor: Cursor, judgement: Judgement[Action], variations: Sequence[Choice]
) -> Ask:
    overlay, refusals = cursor.overlay, judgement.refusals
    overlay.ghost = _ghost(cursor.board.state, judgement.decided)
    overlay.marked = [name for found in refusals for name in found.pieces]
    reading = cursor.reading(
        overlay.ghost if isinstance(judgement.decided, actions.PlaceTerrain) else None
    )
    verdict = Remark("accepted", tr("Legal here."))
    if faults := refusals or judgement.warnings:
        tone: Tone = "refused" if refusals else "warning"
        verdict = Remark(tone, say_finding(faults[0], "stones"), faults[0].rule if refusals else "")
    choices = [
        Choice(tr("place"), "record", "enter"),
        *cursor.choices(),
        Choice(tr("nearest legal"), "snap", "*"),
    ]
    if refusals and not any(found.firm for found in refusals):
        choices.append(Choice(tr("overrule"), "overrule", "!"))
    return Ask(
        title,
        [*choices, *variations],
        [reading, *(cursor.error or [verdict])],
        typing=True,
        clicks=True,
    )


def _ghost(state: State, action: Action) -> Footprint | None:
    if isinstance(action, actions.PlaceTerrain):
        return action.footprint
    if isinstance(action, actions.Deploy) and action.at:
        return Circle(action.at, action.base or state.settings.base)
    return None
