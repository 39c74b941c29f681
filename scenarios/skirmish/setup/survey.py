"""A table that is already laid: its pieces come in any order, and are judged all at once.

Only what could not be on a real table is refused as it is entered, and the rest waits for
`survey done`. A piece with no position cannot be shifted later, so it is judged at once.
"""

from collections.abc import Iterable
from dataclasses import replace
from math import dist

from geometry.compare import at_most, more_than
from geometry.discs import Disc, Point
from geometry.footprints import moved
from scenarios.game import Finding, Refused, hard_refusal
from scenarios.skirmish.actions import PlaceComponent, PlaceTerrain, ReadGap, Shift, Survey
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.setup.components import max_components_per_half, resolve_half
from scenarios.skirmish.setup.distances import Distance
from scenarios.skirmish.setup.terrain import judge_terrain_reading, misshapen, near_edge
from scenarios.skirmish.state import HALVES, AnyState, PieceKind, Reading, State
from scenarios.skirmish.table import off_table, places

_FOUND_WITHIN = 0.5  # A piece is identified by its position, which may be typed this far out.


def survey_terrain(findings: Findings[State], action: PlaceTerrain) -> PlaceTerrain:
    if action.footprint:
        findings.refuse(misshapen(action.footprint))
    else:
        judge_terrain_reading(findings, action)
    return action


def survey_component(findings: Findings[State], action: PlaceComponent) -> PlaceComponent:
    state = findings.state
    if action.at:
        findings.refuse(surely_off_table(state, state.component_disc(action.at), action.margin))
        return action
    half, quota = resolve_half(action, list(HALVES)), max_components_per_half(state)
    if sum(piece.half == half for piece in state.components) >= quota:
        findings.refuse(Finding("component.half", "crowded", {"half": half, "count": quota}))
    findings.judge_tape(state.scenario.component_gap, action.tape)
    return replace(action, half=half)


def surely_off_table(state: State, disc: Disc, margin: float) -> Finding | None:
    """Check that a token is on the table.

    If it has a margin, only its centre is checked here. Its overhang is judged with the other
    distances.
    """
    return off_table(state, Disc(disc.centre) if margin else disc)


def _piece_at(state: State, kind: PieceKind, at: Point, besides: int | None = None) -> int:
    spots = places(state, kind)
    indexes = [index for index in spots if index != besides]
    if not indexes:
        raise Refused(hard_refusal("name.unknown", "no-piece"))

    # If two pieces share a spot, prefer terrain that is too near an edge, then the later piece.
    def precedence(index: int) -> tuple[float, bool, int]:
        shape = state.terrain[index].footprint if kind == "terrain" else None
        faulty = shape and near_edge(state, shape)
        return dist(spots[index], at), not faulty, -index

    index = min(indexes, key=precedence)
    if not at_most(dist(spots[index], at), _FOUND_WITHIN):
        raise Refused(hard_refusal("name.unknown", "piece", at=spots[index]))
    return index


def judge_shift(findings: Findings[State], action: Shift, size: float = 0.0) -> Shift:
    """Judge a shift. `size` is the diameter of the mechanic's own pieces."""
    state = findings.state
    index = _piece_at(state, action.piece, action.start)
    if action.to and action.piece != "terrain":
        size = state.scenario.component_size if action.piece == "component" else size
        findings.refuse(off_table(state, Disc(action.to, size / 2)))
    return replace(action, index=index)


def apply_shift(state: AnyState, action: Shift) -> AnyState:
    name, to = f"{action.piece}{action.index + 1}", action.to
    assert to is not None
    readings = {ends: each for ends, each in state.readings.items() if name not in ends}
    state = replace(state, readings=readings)
    if action.piece == "component":
        return state.with_piece_changed(name, at=to, half=None)
    if action.piece != "terrain":
        return state.with_piece_changed(name, at=to)
    footprint = state.terrain[action.index].footprint
    return state.with_piece_changed(name, footprint=footprint and moved(footprint, to))


def judge_gap(findings: Findings[State], action: ReadGap, known: Iterable[Distance]) -> ReadGap:
    """A reading that breaks a rule is still recorded: the fault waits for `survey done`."""
    state = findings.state
    between = _ends(state, action)
    distance = next((each for each in known if each[:2] == between), None)
    if distance is None or not distance.margin:
        raise Refused(hard_refusal("name.unknown", "gap"))
    findings.unmeasured = action.tape is None and action.margin is None
    error = _error_shown(distance, action)
    if more_than(error, distance.margin + state.scenario.tolerance):
        facts = {"error": error, "margin": distance.margin}
        findings.warn(Finding("tape.unlike", facts=facts, pieces=(distance.piece,)))
    findings.check_tape_fits(action.tape or 0.0)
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
    fault = None if action.margin is not None else distance.rule(distance.length)
    return abs(distance.length - (fault.limit or 0)) if fault else 0.0


def apply_gap(state: AnyState, action: ReadGap) -> AnyState:
    name, reading = action.between[0], Reading(action.tape, action.margin)
    state = state.with_piece_changed(name, margin=max(state.margin_of(name), action.widened))
    state = state.with_piece_changed(name, half=action.half) if action.half else state
    return replace(state, readings={**state.readings, action.between: reading})


def apply_survey(state: AnyState, action: Survey) -> AnyState:
    if action.done:
        return state.with_survey_done()
    scenario = state.scenario.resized(*action.table) if action.table else state.scenario
    return replace(state, surveying=True, scenario=scenario)
