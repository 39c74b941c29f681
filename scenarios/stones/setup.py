"""Judges the placing of terrain, components and stones, in turn."""

from dataclasses import replace

from geometry.discs import Point
from geometry.footprints import overlap
from scenarios.game import Finding, Refused, firm
from scenarios.names import player_named
from scenarios.stones import measures, turns
from scenarios.stones.actions import PlaceComponent, Placement, PlaceStone, PlaceTerrain
from scenarios.stones.findings import Findings
from scenarios.stones.readings import judge_reading
from scenarios.stones.state import Half, Line, State


def judge_terrain(findings: Findings, action: PlaceTerrain) -> PlaceTerrain:
    state, player = findings.state, _placer(findings, action)
    if action.footprint is None:
        judge_reading(findings, "terrain.edge", action.tape)
        return replace(action, by=player)
    if fault := measures.misshapen(action.footprint):
        raise Refused(fault)
    findings.refuse(measures.near_edge(state, action.footprint))
    others = measures.terrain_pieces(state)
    if under := tuple(name for name in others if overlap(others[name], action.footprint)):
        findings.warn(Finding("terrain.overlap", facts={"others": under}, pieces=under))
    return replace(action, by=player)


def judge_component(findings: Findings, action: PlaceComponent) -> PlaceComponent:
    state, player = findings.state, _placer(findings, action)
    if action.at is None:
        action = replace(action, half=half_meant(action, turns.open_halves(state, player)))
        judge_reading(findings, "component.spacing", action.tape, measurable=bool(state.components))
    else:
        others = measures.component_pieces(state)
        all_known = measures.all_terrain_known(state) and len(others) == len(state.components)
        findings.unmeasured = not all_known
        findings.refuse(
            measures.off_table(state, state.component_disc(action.at)),
            measures.off_terrain(state, action.at),
            measures.crowded_component(state, action.at, others),
        )
    half = state.half_of(action.at) if action.at else action.half
    if half is None:
        findings.refuse(Finding("component.half", "median"))
    elif half not in turns.open_halves(state, player):
        facts = {"player": player, "half": half}
        findings.refuse(
            Finding("component.half", "", {**facts, "count": turns.component_quota(state)})
        )
    return replace(action, by=player)


def half_meant(action: PlaceComponent, halves: list[Half]) -> Half:
    """The half of a component with no position. It goes without saying if only one is open."""
    if action.half is None and len(halves) != 1:
        raise Refused(firm("component.half", "unsettled"))
    return action.half or halves[0]


def judge_stone(findings: Findings, action: PlaceStone) -> PlaceStone:
    state, player = findings.state, _placer(findings, action)
    findings.refuse(*turns.colour_faults(state, player, action.colour))
    line = line_meant(state, action, turns.open_lines(state))
    named = Line(action.half or line.half, action.ring or line.ring)
    if named != line:
        findings.refuse(Finding("stone.line", "other", {"line": line}))
    neighbours = turns.neighbours(state, line)
    if action.x is None:
        judge_reading(findings, "stone.spacing", action.tape, measurable=bool(neighbours))
        return replace(action, by=player, line=line, lies=None)
    findings.unmeasured = not all(stone.at for stone in neighbours)
    if action.y is None:
        lies = Point(action.x, named.y(state.settings))
    else:
        findings.refuse(measures.off_line(state, action.y, line))
        lies = measures.as_laid(state, Point(action.x, action.y), line)
    findings.refuse(
        measures.off_table(state, state.stone_disc(lies)),
        measures.crowded_stone(state, action.colour, lies, turns.stones_to_avoid(state, line)),
    )
    return replace(action, by=player, line=line, lies=lies)


def line_meant(state: State, action: PlaceStone, lines: list[Line]) -> Line:
    """Of the lines that are open, the one that the stone is for."""
    if action.y is not None:
        return measures.nearest_line(state, action.y, lines)
    lines = [line for line in lines if line.half == action.half] or lines
    lines = [line for line in lines if line.ring == action.ring] or lines
    if len(lines) > 1:
        raise Refused(firm("stone.line", "unsurveyed" if state.surveying else "unsettled"))
    return lines[0]


def _placer(findings: Findings, action: Placement) -> str:
    state = findings.state
    player = player_named(action.player, state.players) if action.player else turns.to_place(state)
    # A correction can make a later piece the first, and then it keeps the player that it had.
    player = player or action.by
    if player is None:
        raise Refused(turns.nobody_named(state))
    findings.refuse(turns.out_of_turn(state, player))
    return player
