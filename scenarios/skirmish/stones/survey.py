"""The stones of a table that is already laid."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from geometry.discs import Disc, Point, gap
from geometry.regions import Region
from scenarios.game import Fact, Finding, hard_refusal
from scenarios.skirmish.actions import Shift
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.setup.distances import Distance, distance_between, distance_to_edge
from scenarios.skirmish.setup.fixes import (
    Fault,
    FindingsByPiece,
    Fix,
    Margins,
    easiest_fix,
    fault_of,
    keep_out_discs,
    shortest_move,
)
from scenarios.skirmish.setup.survey import apply_shift, surely_off_table
from scenarios.skirmish.stones.actions import PlaceStone
from scenarios.skirmish.stones.placement import (
    line_rule,
    nearest_line,
    resolve_line,
    spacing_applies,
    stone_bounds,
    stone_region,
)
from scenarios.skirmish.stones.state import COLOURS, LINES, Line, StoneState, SurveyedStone


def surveyed_stones(state: StoneState) -> dict[str, SurveyedStone]:
    return {f"stone{number}": stone for number, stone in enumerate(state.surveyed, 1)}


def survey_stone(findings: Findings[StoneState], action: PlaceStone) -> PlaceStone:
    state = findings.state
    line = resolve_line(state, action, list(LINES))
    if action.x is None:
        unplaced = ((stone.colour, stone.line) for stone in state.surveyed if stone.at is None)
        if (action.colour, line) in unplaced:
            findings.refuse(hard_refusal("stone.colour", colour=action.colour))
        findings.judge_tape(state.scenario.stone_gap, action.tape)
        return replace(action, line=line, lies=None)
    lies = Point(action.x, line.y(state.scenario) if action.y is None else action.y)
    findings.refuse(surely_off_table(state, state.stone_disc(lies), action.margin))
    return replace(action, line=line, lies=lies)


def apply_stone_shift(state: StoneState, action: Shift) -> StoneState:
    name = f"{action.piece}{action.index + 1}"
    if action.to is None:
        return state.with_piece_changed(name, colour=action.colour)
    if action.piece == "stone":
        state = state.with_piece_changed(name, line=nearest_line(state, action.to.y))
    return apply_shift(state, action)


def stone_distances(state: StoneState) -> Iterator[Distance]:
    earlier: dict[str, Disc] = {}
    stones = surveyed_stones(state)
    for name, (colour, at, line, margin) in stones.items():
        if at is None:
            continue
        yield from distance_to_edge(state, name, state.stone_disc(at))
        rule = partial(line_rule, state, line)
        yield Distance(name, "line", abs(at.y - line.y(state.scenario)), margin, rule)
        disc = state.stone_disc(state.snap_to_line(at, line, margin))
        for other, beside in earlier.items():
            if spacing_applies(state, line, stones[other].line):
                rule = partial(state.scenario.stone_gap.fault_with, other, colour=colour)
                yield distance_between(state, name, other, gap(disc, beside), rule)
        earlier[name] = disc


def about_stone(state: StoneState, piece: str, finding: Finding) -> dict[str, Fact]:
    """A surveyed stone has no name yet, so it is known by its colour and line."""
    stones, facts = surveyed_stones(state), dict[str, Fact]()
    if stone := stones.get(piece):
        facts |= {"colour": stone.colour, "on_line": stone.line}
        if stone.at and stone.margin:  # Within its margin, a stone counts as on its line.
            facts["stands"] = state.snap_to_line(stone.at, stone.line, stone.margin)
    if other := stones.get(str(finding.facts.get("other"))):
        facts["other_colour"] = other.colour
    return facts


def stone_faults(state: StoneState, broken: FindingsByPiece) -> Iterator[Fault]:
    stones = surveyed_stones(state)

    def colours_on(line: Line) -> list[str]:
        return [stone.colour for stone in stones.values() if stone.line == line]

    def along_its_line(name: str) -> Fix:
        return _stone_fix(state, name, [stones[name].line])

    # Stones with no position cannot be fixed, so they count as placed first.
    earlier = [name for name in stones if not stones[name].at]
    for name, (colour, at, line, _) in stones.items():
        if at is None:
            continue
        for finding in broken[name]:
            yield easiest_fix(state, name, finding, along_its_line)
        if twins := [n for n in earlier if stones[n].line == line and stones[n].colour == colour]:
            finding = Finding(
                "stone.colour", "", {"colour": colour}, pieces=(twins[0],), overrulable=False
            )
            if len(colours_on(line)) <= len(COLOURS):
                missing = next(other for other in COLOURS if other not in colours_on(line))
                yield fault_of(name, finding, Shift("stone", at, colour=missing))
            else:
                short = [other for other in LINES if len(colours_on(other)) < len(COLOURS)]
                lacking = [other for other in short if colour not in colours_on(other)]
                yield fault_of(name, finding, _stone_fix(state, name, lacking).shift)
        earlier.append(name)


def _stone_fix(state: StoneState, name: str, lines: Sequence[Line]) -> Fix:
    stones = surveyed_stones(state)

    def region(line: Line, margin: Margins) -> Region:
        discs = {
            other: state.stone_disc(state.snap_to_line(stone.at, stone.line, stone.margin))
            for other, stone in stones.items()
            if stone.at and spacing_applies(state, line, stone.line)
        }
        box, tests = stone_region(state, line, keep_out_discs(name, discs, margin))
        return Region(box.intersection(stone_bounds(state).shrunk(margin(name))), tests)

    def regions(margin: Margins) -> list[Region]:
        return [region(line, margin) for line in lines]

    return shortest_move(state, name, regions, partial(stone_distances, state))
