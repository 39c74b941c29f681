"""A table that is already laid: its pieces come in any order, and are judged all at once."""

from dataclasses import replace
from math import dist

from geometry.compare import at_most, more_than
from geometry.discs import Disc, Point
from scenarios.game import Finding, Refused, firm
from scenarios.names import player_named
from scenarios.stones import measures
from scenarios.stones.actions import (
    PieceKind,
    PlaceComponent,
    Placement,
    PlaceStone,
    ReadGap,
    Shift,
    Survey,
)
from scenarios.stones.distances import Distance, distances
from scenarios.stones.faults import doubts as doubts
from scenarios.stones.faults import faults as faults
from scenarios.stones.findings import Findings
from scenarios.stones.readings import judge_reading
from scenarios.stones.settings import misfit
from scenarios.stones.setup import half_meant, line_meant
from scenarios.stones.state import HALVES, LINES, STEPS, State

_FOUND_WITHIN = 0.5  # A piece is named by its position, which need not be typed to the hair.


def judge_piece(findings: Findings, action: Placement) -> Placement:
    """Only what could not be on a real table is refused, and the rest waits for `survey done`.

    A piece with no position cannot be shifted later, so it is judged at once.
    """
    state = findings.state
    action = replace(action, by=action.player and player_named(action.player, state.players))
    if isinstance(action, PlaceComponent):
        return _judge_component(findings, action)
    if isinstance(action, PlaceStone):
        return _judge_stone(findings, action)
    if action.footprint:
        findings.refuse(measures.misshapen(action.footprint))
    else:
        judge_reading(findings, "terrain.edge", action.tape)
    return action


def _judge_component(findings: Findings, action: PlaceComponent) -> PlaceComponent:
    state = findings.state
    if action.at:
        findings.refuse(_off_table(state, state.component_disc(action.at), action.within))
        return action
    half, quota = half_meant(action, list(HALVES)), measures.components_to_a_half(state)
    if sum(piece.half == half for piece in state.components) >= quota:
        findings.refuse(Finding("component.half", "crowded", {"half": half, "count": quota}))
    judge_reading(findings, "component.spacing", action.tape)
    return replace(action, half=half)


def _judge_stone(findings: Findings, action: PlaceStone) -> PlaceStone:
    state = findings.state
    line = line_meant(state, action, list(LINES))
    if action.x is None:
        unplaced = ((stone.colour, stone.line) for stone in state.surveyed if stone.at is None)
        if (action.colour, line) in unplaced:
            findings.refuse(firm("stone.colour", colour=action.colour))
        judge_reading(findings, "stone.spacing", action.tape)
        return replace(action, line=line, lies=None)
    lies = Point(action.x, line.y(state.settings) if action.y is None else action.y)
    findings.refuse(_off_table(state, state.stone_disc(lies), action.within))
    return replace(action, line=line, lies=lies)


def _off_table(state: State, disc: Disc, margin: float) -> Finding | None:
    """Whether a token with a margin sticks out is judged later, with the other distances."""
    return measures.off_table(state, Disc(disc.centre) if margin else disc)


def _piece_at(state: State, kind: PieceKind, at: Point, besides: int | None = None) -> int:
    places = measures.places(state, kind)
    indexes = [index for index in places if index != besides]
    if not indexes:
        raise Refused(firm("name.unknown", "no-piece"))

    # Of two pieces on one spot, a mend moves the terrain that is at fault, or else the later.
    def precedence(index: int) -> tuple[float, bool, int]:
        shape = state.terrain[index].footprint if kind == "terrain" else None
        faulty = shape and measures.near_edge(state, shape)
        return dist(places[index], at), not faulty, -index

    index = min(indexes, key=precedence)
    if not at_most(dist(places[index], at), _FOUND_WITHIN):
        raise Refused(firm("name.unknown", "piece", at=places[index]))
    return index


def judge_shift(findings: Findings, action: Shift) -> Shift:
    state = findings.state
    index = _piece_at(state, action.piece, action.start)
    if action.to and action.piece != "terrain":
        disc = state.stone_disc if action.piece == "stone" else state.component_disc
        findings.refuse(measures.off_table(state, disc(action.to)))
    return replace(action, index=index)


def judge_gap(findings: Findings, action: ReadGap) -> ReadGap:
    """A reading that breaks a rule is still recorded: the fault waits for `survey done`."""
    state = findings.state
    between = _ends(state, action)
    distance = next((each for each in distances(state) if each[:2] == between), None)
    if distance is None or not distance.margin:
        raise Refused(firm("name.unknown", "gap"))
    findings.unmeasured = action.tape is None and action.within is None
    error = _error_shown(distance, action)
    if more_than(error, distance.margin + state.settings.tolerance):
        facts = {"error": error, "margin": distance.margin}
        findings.warn(Finding("tape.unlike", facts=facts, pieces=(distance.piece,)))
    widened = error if more_than(error, distance.margin) else 0.0
    return replace(action, between=distance.ends, widened=widened)


def _ends(state: State, action: ReadGap) -> tuple[str, str]:
    kind, index = action.piece, _piece_at(state, action.piece, action.start)
    if isinstance(action.to, str):
        return f"{kind}{index + 1}", action.to
    earlier, later = sorted((index, _piece_at(state, kind, action.to, besides=index)))
    return f"{kind}{later + 1}", f"{kind}{earlier + 1}"


def _error_shown(distance: Distance, action: ReadGap) -> float:
    """How far out the positions must be, if the reading is right."""
    if action.tape is not None:
        return abs(action.tape - max(distance.length, 0))
    fault = None if action.within is not None else distance.rule(distance.length)
    return abs(distance.length - (fault.limit or 0)) if fault else 0.0


def judge_survey(findings: Findings, action: Survey) -> Survey:
    state = findings.state
    if action.table and (unfit := misfit(state.settings.resized(*action.table))):
        findings.warn(Finding("scenario", "misfit", {"key": unfit[0]}, limit=unfit[1]))
    if action.done:
        findings.refuse(*(fault.finding for fault in faults(state)))
        findings.refuse(*(doubt.finding for doubt in doubts(state)))
        for step in STEPS[:-1]:
            placed, total = state.progress(step)
            if placed < total:
                facts = {"placed": placed, "total": total}
                findings.warn(Finding("survey.partial", step, facts))
    return action
