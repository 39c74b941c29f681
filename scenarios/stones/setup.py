"""Judges the placing of terrain, components and stones, in turn."""

from dataclasses import replace

from geometry.discs import Point
from geometry.footprints import overlap
from scenarios.game import Finding, Refused, firm
from scenarios.names import player_named
from scenarios.stones import measures, turns
from scenarios.stones.actions import PlaceComponent, Placement, PlaceStone, PlaceTerrain
from scenarios.stones.findings import Findings
from scenarios.stones.state import Line, State


def judge_terrain(findings: Findings, action: PlaceTerrain) -> PlaceTerrain:
    state, player = findings.state, _placer(findings, action)
    if fault := measures.misshapen(action.footprint):
        raise Refused(fault)
    findings.refuse(measures.near_edge(state, action.footprint))
    others = measures.terrain_pieces(state)
    if under := tuple(name for name in others if overlap(others[name], action.footprint)):
        findings.warn(Finding("terrain.overlap", facts={"others": under}, pieces=under))
    return replace(action, by=player)


def judge_component(findings: Findings, action: PlaceComponent) -> PlaceComponent:
    state, player = findings.state, _placer(findings, action)
    findings.unmeasured = not measures.all_terrain_known(state)
    findings.refuse(
        measures.off_table(state, state.component_disc(action.at)),
        measures.off_terrain(state, action.at),
        measures.crowded_component(state, action.at, measures.component_pieces(state)),
    )
    half = state.half_of(action.at)
    if half is None:
        findings.refuse(Finding("component.half", "median"))
    elif half not in turns.open_halves(state, player):
        facts = {"player": player, "half": half}
        findings.refuse(
            Finding("component.half", "", {**facts, "count": turns.component_quota(state)})
        )
    return replace(action, by=player)


def judge_stone(findings: Findings, action: PlaceStone) -> PlaceStone:
    state, player = findings.state, _placer(findings, action)
    findings.refuse(*turns.colour_faults(state, player, action.colour))
    line = line_meant(state, action, turns.open_lines(state))
    named = Line(action.half or line.half, action.ring or line.ring)
    if named != line:
        findings.refuse(Finding("stone.line", "other", {"line": line}))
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
        raise Refused(firm("stone.line", "unsettled" if state.survey is None else "unsurveyed"))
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
