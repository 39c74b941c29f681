"""A table that is already laid: its pieces come in any order, and are judged all at once."""

from collections.abc import Iterator
from dataclasses import replace
from math import dist
from typing import NamedTuple

from geometry import footprints
from geometry.compare import at_most
from geometry.discs import Disc, Point
from geometry.regions import Region, nearest_spot
from scenarios.game import Finding, Refused, firm
from scenarios.names import player_named
from scenarios.stones import measures, spots
from scenarios.stones.actions import (
    PieceKind,
    PlaceComponent,
    Placement,
    PlaceTerrain,
    Shift,
    Survey,
)
from scenarios.stones.findings import Findings
from scenarios.stones.setup import line_meant
from scenarios.stones.state import COLOURS, HALVES, LINES, STEPS, Line, State

_FOUND_WITHIN = 0.5  # A piece is named by its position, which need not be typed to the hair.


class Fault(NamedTuple):
    finding: Finding
    mend: Shift | None  # None if no single move mends it.


def judge_piece(findings: Findings, action: Placement) -> Placement:
    """Only what could not be on a real table is refused. The rest waits for `survey done`."""
    state = findings.state
    by = action.player and player_named(action.player, state.players)
    if isinstance(action, PlaceTerrain):
        findings.refuse(measures.misshapen(action.footprint))
        return replace(action, by=by)
    if isinstance(action, PlaceComponent):
        findings.refuse(measures.off_table(state, state.component_disc(action.at)))
        return replace(action, by=by)
    line = line_meant(state, action, list(LINES))
    lies = Point(action.x, line.y(state.settings) if action.y is None else action.y)
    findings.refuse(measures.off_table(state, state.stone_disc(lies)))
    return replace(action, by=by, line=line, lies=lies)


def positions(state: State, kind: PieceKind) -> list[Point]:
    if kind == "terrain":
        return [footprints.centre(piece.footprint) for piece in state.terrain]
    return [piece.at for piece in (state.components if kind == "component" else state.survey or ())]


def judge_shift(findings: Findings, action: Shift) -> Shift:
    state = findings.state
    places = positions(state, action.piece)
    if not places:
        raise Refused(firm("name.unknown", "no-piece"))

    # Of two pieces on one spot, a mend moves the terrain that is at fault, or else the later.
    def precedence(index: int) -> tuple[float, bool, int]:
        is_terrain = action.piece == "terrain"
        faulty = is_terrain and measures.near_edge(state, state.terrain[index].footprint)
        return dist(places[index], action.start), not faulty, -index

    index = min(range(len(places)), key=precedence)
    if not at_most(dist(places[index], action.start), _FOUND_WITHIN):
        raise Refused(firm("name.unknown", "piece", at=places[index]))
    if action.to and action.piece != "terrain":
        disc = state.stone_disc if action.piece == "stone" else state.component_disc
        findings.refuse(measures.off_table(state, disc(action.to)))
    return replace(action, index=index)


def judge_survey(findings: Findings, action: Survey) -> Survey:
    if action.done:
        findings.refuse(*(fault.finding for fault in faults(findings.state)))
        for step in STEPS[:-1]:
            placed, total = findings.state.progress(step)
            if placed < total:
                facts = {"placed": placed, "total": total}
                findings.warn(Finding("survey.partial", step, facts))
    return action


def faults(state: State) -> list[Fault]:
    """Every fault of the table, each with the shortest move that mends it, the rest staying put."""
    return [*_terrain_faults(state), *_component_faults(state), *_stone_faults(state)]


def _fault(finding: Finding, piece: str, at: Point, mend: Shift | None) -> Fault:
    facts = {**finding.facts, "piece": piece, "stands": at}
    if mend and mend.to:
        facts |= {"move_to": mend.to, "move_by": dist(at, mend.to)}
    elif mend and mend.colour:
        facts["swap_for"] = mend.colour
    return Fault(replace(finding, facts=facts, pieces=(piece, *finding.pieces)), mend)


def _move(kind: PieceKind, at: Point, regions: list[Region]) -> Shift | None:
    spot = nearest_spot(regions, at)
    return spot and Shift(kind, at, spot)


def _terrain_faults(state: State) -> Iterator[Fault]:
    for name, shape in measures.terrain_pieces(state).items():
        if finding := measures.near_edge(state, shape):
            at = footprints.centre(shape)
            yield _fault(
                finding, name, at, _move("terrain", at, [spots.terrain_region(state, shape)])
            )


def _component_faults(state: State) -> Iterator[Fault]:
    pieces = measures.component_pieces(state)
    halves = {name: state.half_of(disc.centre) for name, disc in pieces.items()}
    quota = state.settings.component_count // len(HALVES)

    def mend(name: str) -> Shift | None:
        others = [half for other, half in halves.items() if other != name]
        room = [half for half in HALVES if others.count(half) < quota]
        discs = [disc for other, disc in pieces.items() if other != name]
        return _move("component", pieces[name].centre, spots.component_regions(state, room, discs))

    earlier: dict[str, Disc] = {}
    for name, disc in pieces.items():
        at = disc.centre
        findings = [measures.off_terrain(state, at), measures.crowded_component(state, at, earlier)]
        findings.append(None if halves[name] else Finding("component.half", "median"))
        yield from (_fault(finding, name, at, mend(name)) for finding in findings if finding)
        earlier[name] = disc
    for half in HALVES:
        there = [name for name in pieces if halves[name] == half]
        if len(there) > quota:
            mends = {name: mend(name) for name in there}
            finding = Finding("component.half", "crowded", {"half": half, "count": quota})
            for name in sorted(there, key=lambda name: _length(mends[name]))[:-quota]:
                yield _fault(finding, name, pieces[name].centre, mends[name])


def _length(mend: Shift | None) -> float:
    return dist(mend.start, mend.to) if mend and mend.to else float("inf")


def _stone_faults(state: State) -> Iterator[Fault]:
    stones = {f"stone{number}": stone for number, stone in enumerate(state.survey or (), 1)}
    lines = {name: measures.nearest_line(state, stone.at.y) for name, stone in stones.items()}
    discs = {
        name: state.stone_disc(measures.as_laid(state, stone.at, lines[name]))
        for name, stone in stones.items()
    }

    def avoided(line: Line, names: list[str]) -> dict[str, Disc]:
        return {n: discs[n] for n in names if measures.keeps_apart(state, line, lines[n])}

    def move(name: str, targets: list[Line]) -> Shift | None:
        others = [other for other in stones if other != name]
        regions = [spots.stone_region(state, t, avoided(t, others).values()) for t in targets]
        return _move("stone", stones[name].at, regions)

    def colours_on(line: Line) -> list[str]:
        return [stone.colour for name, stone in stones.items() if lines[name] == line]

    earlier: list[str] = []
    for name, (colour, at) in stones.items():
        line = lines[name]
        crowded = measures.crowded_stone(state, colour, discs[name].centre, avoided(line, earlier))
        for finding in filter(None, (measures.off_line(state, at.y, line), crowded)):
            yield _fault(finding, name, at, move(name, [line]))
        if twins := [n for n in earlier if lines[n] == line and stones[n].colour == colour]:
            finding = Finding("stone.colour", "", {"colour": colour}, pieces=(twins[0],), firm=True)
            if len(colours_on(line)) <= len(COLOURS):
                missing = next(other for other in COLOURS if other not in colours_on(line))
                yield _fault(finding, name, at, Shift("stone", at, colour=missing))
            else:
                short = [other for other in LINES if len(colours_on(other)) < len(COLOURS)]
                lacking = [other for other in short if colour not in colours_on(other)]
                yield _fault(finding, name, at, move(name, lacking))
        earlier.append(name)
