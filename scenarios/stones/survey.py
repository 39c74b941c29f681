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
    PlaceStone,
    Shift,
    Survey,
)
from scenarios.stones.findings import Findings
from scenarios.stones.readings import judge_reading
from scenarios.stones.setup import half_meant, line_meant
from scenarios.stones.state import COLOURS, HALVES, LINES, STEPS, Line, State

_FOUND_WITHIN = 0.5  # A piece is named by its position, which need not be typed to the hair.


class Fault(NamedTuple):
    finding: Finding
    mend: Shift | None  # None if no single move mends it.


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
        findings.refuse(measures.off_table(state, state.component_disc(action.at)))
        return action
    half, quota = half_meant(action, list(HALVES)), _quota(state)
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
    findings.refuse(measures.off_table(state, state.stone_disc(lies)))
    return replace(action, line=line, lies=lies)


def _quota(state: State) -> int:
    return state.settings.component_count // len(HALVES)


def _places(state: State, kind: PieceKind) -> dict[int, Point]:
    """Where the pieces that have a position stand, by their index."""
    if kind == "terrain":
        shapes = enumerate(piece.footprint for piece in state.terrain)
        return {index: footprints.centre(shape) for index, shape in shapes if shape}
    spots = [piece.at for piece in (state.components if kind == "component" else state.surveyed)]
    return {index: at for index, at in enumerate(spots) if at}


def positions(state: State, kind: PieceKind) -> list[Point]:
    return list(_places(state, kind).values())


def judge_shift(findings: Findings, action: Shift) -> Shift:
    state = findings.state
    places = _places(state, action.piece)
    if not places:
        raise Refused(firm("name.unknown", "no-piece"))

    # Of two pieces on one spot, a mend moves the terrain that is at fault, or else the later.
    def precedence(index: int) -> tuple[float, bool, int]:
        shape = state.terrain[index].footprint if action.piece == "terrain" else None
        faulty = shape and measures.near_edge(state, shape)
        return dist(places[index], action.start), not faulty, -index

    index = min(places, key=precedence)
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
    numbered = enumerate(state.components, 1)
    halves = {f"component{number}": state.half_holding(piece) for number, piece in numbered}
    quota = _quota(state)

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
        excess = list(halves.values()).count(half) - quota
        if excess > 0:
            mends = {name: mend(name) for name in there}
            finding = Finding("component.half", "crowded", {"half": half, "count": quota})
            for name in sorted(there, key=lambda name: _length(mends[name]))[:excess]:
                yield _fault(finding, name, pieces[name].centre, mends[name])


def _length(mend: Shift | None) -> float:
    return dist(mend.start, mend.to) if mend and mend.to else float("inf")


def _stone_faults(state: State) -> Iterator[Fault]:
    stones = {f"stone{number}": stone for number, stone in enumerate(state.surveyed, 1)}
    lines = {name: stone.line for name, stone in stones.items()}
    places = {name: stone.at for name, stone in stones.items() if stone.at}
    discs = {
        name: state.stone_disc(measures.as_laid(state, at, lines[name]))
        for name, at in places.items()
    }

    def avoided(line: Line, names: list[str]) -> dict[str, Disc]:
        near = (name for name in names if measures.keeps_apart(state, line, lines[name]))
        return {name: discs[name] for name in near if name in discs}

    def move(name: str, targets: list[Line]) -> Shift | None:
        others = [other for other in stones if other != name]
        regions = [spots.stone_region(state, t, avoided(t, others).values()) for t in targets]
        return _move("stone", places[name], regions)

    def colours_on(line: Line) -> list[str]:
        return [stone.colour for name, stone in stones.items() if lines[name] == line]

    earlier = [name for name in stones if name not in places]  # Only the others can be mended.
    for name, at in places.items():
        colour, line = stones[name].colour, lines[name]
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
