"""Placing an action's piece on the map, with the legal ground shaded and a live verdict."""

from collections.abc import Sequence

from geometry.discs import Point
from geometry.footprints import Circle, Footprint
from geometry.regions import Region, nearest_spot
from referee.games.stones.terminal.board import Board
from referee.games.stones.terminal.cursor import Cursor
from referee.games.stones.terminal.overlay import Overlay
from referee.language import tr
from referee.tui.answers import with_unit
from referee.tui.asks import Ask, Asking, Choice, Typed
from referee.wording.messages import say_finding
from referee.wording.verdicts import Remark, say_verdict
from scenarios.stones import actions, spots, turns
from scenarios.stones.actions import Action
from scenarios.stones.judging import judge_quickly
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
            answer = yield _ask(title, cursor, action, variations)
            confirmed = cursor.follow(answer)
            action = spots.aimed_at(action, cursor.at)
            if confirmed:
                answer = "record"
            elif answer == "snap":
                cursor.move_to(nearest_spot(regions, cursor.at) or cursor.at)
            elif callable(answer):
                action = answer(action)
                regions = _shade(state, overlay, action)
            if answer == "overrule":
                reason = yield from board.desk.ask_reason()
                return (yield from board.desk.record(action, reason)).ok
            if answer == "record" or spots.aim(state, action) is None:
                verdict = yield from board.desk.record(action)
                # Advice means that another spot would do, so the cursor stays to find one.
                if not verdict.advice:
                    return verdict.step is not None and not verdict.step.warnings
                cursor.error = say_verdict(verdict)


def _lines(state: State, action: Action) -> Sequence[Line]:
    if not isinstance(action, actions.PlaceStone):
        return ()
    return turns.open_lines(state) if state.survey is None else LINES


def _shade(state: State, overlay: Overlay, action: Action) -> list[Region]:
    regions = spots.regions(state, judge_quickly(state, action).decided)
    # Where the whole table is legal, shading would only hide it.
    anywhere = isinstance(action, actions.Move | actions.Kill | actions.Drop | actions.Place)
    overlay.legal = [] if anywhere else [region.spots() for region in regions]
    return regions


def _ask(title: str, cursor: Cursor, action: Action, variations: Sequence[Choice]) -> Ask:
    def preview(text: str) -> list[Remark]:
        cursor.follow(Typed(text))
        cursor.error = []  # It may only be unfinished.
        return _readout(cursor, action)[0]

    detail, may_overrule = _readout(cursor, action)
    choices = [Choice(tr("place"), "record", "enter"), *cursor.choices()]
    choices.append(Choice(tr("nearest legal"), "snap", "*"))
    choices += [Choice(tr("overrule"), "overrule", "!")] * may_overrule
    return Ask(
        with_unit(title), [*choices, *variations], detail, typing=True, clicks=True, preview=preview
    )


def _readout(cursor: Cursor, action: Action) -> tuple[list[Remark], bool]:
    """Show the piece at the cursor. Returns what is said of it, and whether it needs overruling."""
    state, overlay = cursor.board.state, cursor.overlay
    judgement = judge_quickly(state, spots.aimed_at(action, cursor.at))
    refusals = judgement.refusals
    overlay.ghost = _ghost(state, judgement.decided)
    overlay.marked = [name for found in refusals for name in found.pieces]
    reading = cursor.reading(overlay.ghost if isinstance(action, actions.PlaceTerrain) else None)
    verdict = Remark("accepted", tr("Legal here."))
    if refusals:
        verdict = Remark("refused", say_finding(refusals[0], "stones"), refusals[0].rule)
    elif judgement.warnings:
        verdict = Remark("warning", say_finding(judgement.warnings[0], "stones"))
    may_overrule = bool(refusals) and not any(found.firm for found in refusals)
    return [reading, *(cursor.error or [verdict])], may_overrule


def _ghost(state: State, action: Action) -> Footprint | None:
    if isinstance(action, actions.PlaceTerrain):
        return action.footprint
    if isinstance(action, actions.Deploy) and action.at:
        return Circle(action.at, action.base or state.settings.base)
    return None
