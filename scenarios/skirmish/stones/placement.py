"""Placing the stones in turn: lines, colours, stock and spacing."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import lru_cache

from geometry.discs import Box, Disc, Point, Span, clear_spans
from geometry.regions import Region
from scenarios.game import Finding, Refused, hard_refusal
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.setup.turns import placer
from scenarios.skirmish.stones.actions import PlaceStone
from scenarios.skirmish.stones.state import (
    COLOURS,
    LINES,
    STONE_COUNT,
    Colour,
    Line,
    PlacedStones,
    Stone,
    StoneState,
    SurveyedStone,
    next_stone_player,
)
from scenarios.skirmish.table import off_table

STOCK = len(LINES) // 2  # Stones of each colour that a player has to place.


def judge_stone(findings: Findings[StoneState], action: PlaceStone) -> PlaceStone:
    state, spacing = findings.state, findings.state.scenario.stone_gap
    player = placer(findings, action, "" if line_being_filled(state) else "opener")
    findings.refuse(*colour_faults(state, player, action.colour))
    line = resolve_line(state, action, open_lines(state))
    named = Line(action.half or line.half, action.ring or line.ring)
    if named != line:
        findings.refuse(Finding("stone.line", "other", {"line": line}))
    beside = neighbours(state, line)
    if action.x is None:
        findings.judge_tape(spacing, action.tape, measurable=bool(beside))
        return replace(action, by=player, line=line, lies=None)
    findings.unmeasured = not all(stone.at for stone in beside)
    if action.y is None:
        lies = Point(action.x, named.y(state.scenario))
    else:
        findings.refuse(line_rule(state, line, abs(action.y - line.y(state.scenario))))
        lies = state.snap_to_line(Point(action.x, action.y), line)
    disc = state.stone_disc(lies)
    findings.refuse(
        off_table(state, disc),
        spacing.nearest_fault(disc, stones_to_avoid(state, line), colour=action.colour),
    )
    return replace(action, by=player, line=line, lies=lies)


def apply_stone(state: StoneState, action: PlaceStone) -> StoneState:
    assert action.line is not None
    if state.surveying:
        surveyed = SurveyedStone(action.colour, action.lies, action.line, action.margin)
        return replace(state, surveyed=(*state.surveyed, surveyed))
    lines = state.lines if action.line in state.lines else (*state.lines, action.line)
    stone = Stone(action.colour, len(lines), action.lies, action.by)
    return replace(state, lines=lines, stones={**state.stones, stone.name: stone})


def resolve_line(state: StoneState, action: PlaceStone, lines: list[Line]) -> Line:
    """Choose which of the open lines the stone is meant for."""
    if action.y is not None:
        return nearest_line(state, action.y, lines)
    lines = [line for line in lines if line.half == action.half] or lines
    lines = [line for line in lines if line.ring == action.ring] or lines
    if len(lines) > 1:
        raise Refused(hard_refusal("stone.line", "unsurveyed" if state.surveying else "unsettled"))
    return lines[0]


def nearest_line(state: StoneState, y: float, lines: Sequence[Line] = LINES) -> Line:
    return min(lines, key=lambda line: abs(line.y(state.scenario) - y))


def line_rule(state: StoneState, line: Line, length: float) -> Finding | None:
    return state.scenario.line_gap.fault(length, "off", line=line)


def open_lines(state: StoneState) -> list[Line]:
    """The line being filled, or else the lines that the next stone may start."""
    if len(state.stones) % len(COLOURS):
        return [state.lines[-1]]
    left = [line for line in LINES if line not in state.lines]
    return [line for line in left if line.ring == left[0].ring]


def line_being_filled(state: StoneState) -> list[Stone]:
    stones = list(state.stones.values())
    return stones[len(stones) - len(stones) % len(COLOURS) :]


def spacing_applies(state: StoneState, line: Line, other: Line) -> bool:
    """Whether the spacing rule holds between stones of these two lines."""
    return state.scenario.spacing == "all" or line == other


def neighbours(state: StoneState, line: Line) -> list[Stone]:
    """The stones that a new stone on this line must keep its distance from."""
    stones = state.stones.values()
    return [stone for stone in stones if spacing_applies(state, line, state.line_of(stone))]


def stones_to_avoid(state: StoneState, line: Line) -> dict[str, Disc]:
    return {stone.name: state.stone_disc(stone.at) for stone in neighbours(state, line) if stone.at}


def colour_faults(state: StoneState, player: str, colour: Colour) -> list[Finding]:
    placed, faults = state.placed, []
    facts = {"player": player, "colour": colour}
    for stone in line_being_filled(state):
        if stone.colour == colour:
            faults.append(
                Finding("stone.colour", "", facts, pieces=(stone.name,), overrulable=False)
            )
    if placed.count((player, colour)) >= STOCK:
        faults.append(Finding("stone.stock", "", {**facts, "stock": STOCK}))
    in_turn = not placed or player == next_stone_player(state.players, placed)
    # After an overruled dead end, every colour leads to one, so none is refused for it.
    could_finish = in_turn and (not placed or _can_finish(state.players, placed))
    if not faults and could_finish and not _can_finish(state.players, (*placed, (player, colour))):
        faults.append(Finding("stone.dead-end", "", facts))
    return faults


def stones_in_hand(state: StoneState, player: str) -> list[Colour]:
    """The stones that the player has yet to place."""
    placed = state.placed
    return [colour for colour in COLOURS for _ in range(STOCK - placed.count((player, colour)))]


def legal_colours(state: StoneState, player: str) -> list[Colour]:
    return [colour for colour in COLOURS if not colour_faults(state, player, colour)]


@lru_cache(maxsize=4096)
def _can_finish(players: tuple[str, ...], placed: PlacedStones) -> bool:
    if len(placed) == STONE_COUNT:
        return True
    player = next_stone_player(players, placed)
    on_line = {colour for _, colour in placed[len(placed) - len(placed) % len(COLOURS) :]}
    return any(
        _can_finish(players, (*placed, (player, colour)))
        for colour in COLOURS
        if colour not in on_line and placed.count((player, colour)) < STOCK
    )


def stone_bounds(state: StoneState) -> Box:
    return state.scenario.table.shrunk(state.scenario.stone_size / 2)


def stone_region(state: StoneState, line: Line, others: Iterable[Disc]) -> Region:
    scenario, y = state.scenario, line.y(state.scenario)
    box = stone_bounds(state).intersection(scenario.table._replace(south=y, north=y))
    return Region(box, scenario.stone_gap.tests(others, scenario.stone_size / 2))


def stone_spans(state: StoneState, line: Line) -> list[Span]:
    """The stretches of x that are legal for the next stone on the line."""
    ground, scenario = stone_bounds(state), state.scenario
    margin = scenario.stone_spacing + scenario.stone_size / 2
    others = stones_to_avoid(state, line).values()
    keep_out = [Disc(other.centre, other.radius + margin) for other in others]
    return clear_spans(line.y(scenario), (ground.west, ground.east), keep_out)


def stone_dead_ends(after: StoneState) -> list[Finding]:
    lines = open_lines(after)
    is_stuck = lines and not any(stone_spans(after, line) for line in lines)
    return [Finding("stone.stuck")] if is_stuck else []
