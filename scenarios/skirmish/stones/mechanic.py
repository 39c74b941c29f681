"""The stones' rules, gathered as a mechanic."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain

from geometry.compare import round_off_noise
from geometry.regions import Region
from scenarios.game import Fact, Finding
from scenarios.skirmish.actions import Action, Approach, Kill, Wound
from scenarios.skirmish.mechanic import Mechanic
from scenarios.skirmish.models import radius_of
from scenarios.skirmish.setup.survey import judge_shift
from scenarios.skirmish.stones.actions import Drop, Place, PlaceStone, StoneRef, Take
from scenarios.skirmish.stones.drops import (
    apply_drop,
    apply_wound_or_kill,
    drop_region,
    judge_drop,
    judge_kill,
    judge_place,
    judge_wound,
)
from scenarios.skirmish.stones.names import stones_named
from scenarios.skirmish.stones.notation import STONE_READERS
from scenarios.skirmish.stones.pickups import apply_take, judge_alchemy, judge_take, stone_target
from scenarios.skirmish.stones.placement import (
    apply_stone,
    judge_stone,
    legal_colours,
    open_lines,
    stone_bounds,
    stone_dead_ends,
    stone_region,
    stone_spans,
    stones_to_avoid,
)
from scenarios.skirmish.stones.scoring import best_round, close_round, rescored
from scenarios.skirmish.stones.state import LINES, Stone, StoneState
from scenarios.skirmish.stones.survey import (
    about_stone,
    apply_stone_shift,
    stone_distances,
    stone_faults,
    survey_stone,
)

_ABOUT_COLOUR = {"stone.colour", "stone.stock", "stone.dead-end"}


def _regions(state: StoneState, decided: Action) -> list[Region] | None:
    table = state.scenario.table
    match decided:
        case PlaceStone():
            lines = LINES if state.surveying else open_lines(state)
            return [
                stone_region(state, line, stones_to_avoid(state, line).values()) for line in lines
            ]
        case Take() if stone := state.stones.get(decided.stone.name):
            return [
                stone_target(state, stone).region_in_range(table, radius_of(state, decided.model))
            ]
        case Kill() if decided.dropped:
            return [
                Region(
                    table.shrunk(radius_of(state, decided.model)).intersection(stone_bounds(state))
                )
            ]
        case Wound():
            return [drop_region(state, decided)]
        case Drop() | Place():
            return [Region(stone_bounds(state))]
    return None


def _advise(state: StoneState, action: Action, broken: set[str]) -> Finding | None:
    if isinstance(action, PlaceStone) and action.by and broken & _ABOUT_COLOUR:
        colours = tuple(legal_colours(state, action.by))
        return Finding("advice", "colours", {"colours": colours}) if colours else None
    if isinstance(action, Take) and broken == {"take.gone"}:
        # Real stones are not numbered, so another of the same colour may have been meant.
        colour = stones_named(state, action.stone)[0].colour
        left = tuple(s.name for s in state.stones.values() if s.colour == colour and s.free)
        return Finding("advice", "free", {"others": left}, pieces=left) if left else None
    return None


def _alternatives(state: StoneState, action: Approach) -> Iterator[tuple[Action, Finding]]:
    assert isinstance(action, Take)
    for name, stone in state.stones.items():
        if stone.at:
            advice = Finding("advice", "stone", {"stone": name}, pieces=(name,))
            yield replace(action, stone=StoneRef(name)), advice


def _spans(state: StoneState, action: Action) -> dict[str, Fact]:
    if not (isinstance(action, PlaceStone) and action.line):
        return {}
    ends, ground = tuple(chain(*stone_spans(state, action.line))), stone_bounds(state)
    return {"spans": ends, "whole": (ground.west, ground.east)} if ends else {}


def _summary(state: StoneState) -> dict[str, object]:
    return {
        "collected": {player: state.collected(player) for player in state.players},
        "stones": {name: _stone_summary(stone) for name, stone in state.stones.items()},
    }


def _stone_summary(stone: Stone) -> dict[str, object]:
    if stone.free:
        at = stone.at and [round_off_noise(stone.at.x), round_off_noise(stone.at.y)]
        return {"state": "table", "at": at} | ({"margin": stone.margin} if stone.margin else {})
    return {"state": "carried" if stone.carrier else "collected"}


STONE_MECHANIC = Mechanic[StoneState](
    readers=STONE_READERS,
    judges={
        "stone": judge_stone,
        "shift": lambda findings, action: judge_shift(
            findings, action, findings.state.scenario.stone_size
        ),
        "take": judge_take,
        "alchemy": judge_alchemy,
        "wound": judge_wound,
        "kill": judge_kill,
        "drop": judge_drop,
        "place": judge_place,
    },
    effects={
        "stone": apply_stone,
        "shift": apply_stone_shift,
        "take": apply_take,
        "alchemy": lambda state, action: state,
        "wound": apply_wound_or_kill,
        "kill": apply_wound_or_kill,
        "drop": apply_drop,
        "place": apply_drop,
        "end": lambda state, action: close_round(state),
    },
    regions=_regions,
    advise=_advise,
    alternatives=_alternatives,
    spans=_spans,
    dead_end_warnings=stone_dead_ends,
    survey_piece=survey_stone,
    distances=stone_distances,
    faults=stone_faults,
    describe=about_stone,
    best_case=best_round,
    rescored=rescored,
    summary=_summary,
)
