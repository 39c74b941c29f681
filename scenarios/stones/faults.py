"""What is wrong with a surveyed table, and what its margins leave in doubt."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import dist
from typing import NamedTuple, cast

from geometry.discs import Point
from scenarios.game import Finding
from scenarios.stones import measures, mends
from scenarios.stones.actions import Landmark, ReadGap, Shift
from scenarios.stones.distances import Distance, distances, finding_on
from scenarios.stones.margins import DOUBT
from scenarios.stones.state import COLOURS, HALVES, LINES, Line, State, piece_named

_Broken = dict[str, list[Finding]]  # By piece.


class Fault(NamedTuple):
    finding: Finding
    mend: Shift | None  # None if no single move mends it.


class Doubt(NamedTuple):
    finding: Finding
    gap: ReadGap  # As it is, it settles the doubt on the referee's word. A reading can be added.


def faults(state: State) -> list[Fault]:
    """Every fault of the table, each with the shortest move that mends it, the rest staying put."""
    broken = _broken(state)
    return [
        *_terrain_faults(state, broken),
        *_component_faults(state, broken),
        *_stone_faults(state, broken),
    ]


def doubts(state: State) -> list[Doubt]:
    found = ((each, finding_on(state, each)) for each in distances(state) if each.margin)
    return [
        Doubt(_about(state, distance.piece, finding), gap_for(state, distance))
        for distance, finding in found
        if finding and finding.case == DOUBT
    ]


def gap_for(state: State, distance: Distance) -> ReadGap:
    """The action that names the distance."""
    kind, _ = piece_named(distance.piece)
    to = place_of(state, distance.to) if distance.to[-1].isdigit() else cast(Landmark, distance.to)
    return ReadGap(kind, place_of(state, distance.piece), to)


def place_of(state: State, name: str) -> Point:
    kind, index = piece_named(name)
    return measures.places(state, kind)[index]


def _broken(state: State) -> _Broken:
    by_rule: dict[tuple[str, str], list[Finding]] = defaultdict(list)
    for distance in distances(state):
        finding = finding_on(state, distance)
        if finding and finding.case != DOUBT:
            by_rule[distance.piece, finding.rule].append(finding)
    broken: _Broken = defaultdict(list)
    for (piece, _), findings in by_rule.items():
        broken[piece] += filter(None, [measures.nearest_of(findings)])
    return broken


def _about(state: State, piece: str, finding: Finding) -> Finding:
    """With what the referee knows the piece by: the readings given, and a stone's colour."""
    settings, stones = state.settings, measures.surveyed_stones(state)
    facts = {**finding.facts, "piece": piece, "stands": place_of(state, piece)}
    facts["table"] = settings.table_width, settings.table_depth
    facts["edges"] = state.read_from.get(piece, ())
    if stone := stones.get(piece):
        facts |= {"colour": stone.colour, "on_line": stone.line}
        if stone.at and stone.within:  # Whatever the photo shows within that, it is on its line.
            facts["stands"] = measures.as_laid(state, stone.at, stone.line, stone.within)
    if other := stones.get(str(facts.get("other"))):
        facts["other_colour"] = other.colour
    return replace(finding, facts=facts, pieces=(piece, *finding.pieces))


def _fault(state: State, piece: str, finding: Finding, mend: Shift | None) -> Fault:
    finding = _about(state, piece, finding)
    facts = dict(finding.facts)
    if mend and mend.to:
        facts |= {"move_to": mend.to, "move_by": dist(mend.start, mend.to)}
    elif mend and mend.colour:
        facts["swap_for"] = mend.colour
    return Fault(replace(finding, facts=facts), mend)


def _easiest(
    state: State, piece: str, finding: Finding, mend_of: Callable[[str], Shift | None]
) -> Fault:
    """A photo does not show which of two pieces came later, so the shorter move is proposed."""
    mend = mend_of(piece)
    if state.margin_of(piece) and finding.rule.endswith(".spacing") and len(finding.pieces) == 1:
        (other,) = finding.pieces
        if _length(instead := mend_of(other)) < _length(mend):
            turned = replace(finding, facts={**finding.facts, "other": piece}, pieces=(piece,))
            return _fault(state, other, turned, instead)
    return _fault(state, piece, finding, mend)


def _terrain_faults(state: State, broken: _Broken) -> Iterator[Fault]:
    for name in measures.terrain_pieces(state):
        for finding in broken[name]:
            yield _fault(state, name, finding, mends.terrain_mend(state, name))


def _component_faults(state: State, broken: _Broken) -> Iterator[Fault]:
    pieces, quota = measures.component_pieces(state), measures.components_to_a_half(state)
    for name in pieces:
        for finding in broken[name]:
            yield _easiest(state, name, finding, partial(mends.component_mend, state))
    halves = _sure_halves(state)
    for half in HALVES:
        excess = list(halves.values()).count(half) - quota
        if excess > 0:
            there = [name for name in pieces if halves.get(name) == half]
            moves = {name: mends.component_mend(state, name) for name in there}
            finding = Finding("component.half", "crowded", {"half": half, "count": quota})
            for name in sorted(there, key=lambda name: _length(moves[name]))[:excess]:
                yield _fault(state, name, finding, moves[name])


def _sure_halves(state: State) -> dict[str, str | None]:
    """A component that may be on either side of the median counts in neither half yet."""
    to_median = (each for each in distances(state) if each.to == "median")
    unsure = {each.piece for each in to_median if finding_on(state, each)}
    halves = measures.component_halves(state)
    return {name: half for name, half in halves.items() if name not in unsure}


def _length(mend: Shift | None) -> float:
    return dist(mend.start, mend.to) if mend and mend.to else float("inf")


def _stone_faults(state: State, broken: _Broken) -> Iterator[Fault]:
    stones = measures.surveyed_stones(state)

    def colours_on(line: Line) -> list[str]:
        return [stone.colour for stone in stones.values() if stone.line == line]

    def along_its_line(name: str) -> Shift | None:
        return mends.stone_mend(state, name, [stones[name].line])

    earlier = [name for name in stones if not stones[name].at]  # Only the others can be mended.
    for name, (colour, at, line, _) in stones.items():
        if at is None:
            continue
        for finding in broken[name]:
            yield _easiest(state, name, finding, along_its_line)
        if twins := [n for n in earlier if stones[n].line == line and stones[n].colour == colour]:
            finding = Finding("stone.colour", "", {"colour": colour}, pieces=(twins[0],), firm=True)
            if len(colours_on(line)) <= len(COLOURS):
                missing = next(other for other in COLOURS if other not in colours_on(line))
                yield _fault(state, name, finding, Shift("stone", at, colour=missing))
            else:
                short = [other for other in LINES if len(colours_on(other)) < len(COLOURS)]
                lacking = [other for other in short if colour not in colours_on(other)]
                yield _fault(state, name, finding, mends.stone_mend(state, name, lacking))
        earlier.append(name)
