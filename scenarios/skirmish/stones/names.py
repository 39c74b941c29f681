"""Which stone a name means."""

import re
from collections.abc import Sequence
from math import dist

from geometry.compare import round_off_noise
from scenarios.game import Finding, Refused, hard_refusal
from scenarios.names import closest
from scenarios.skirmish.state import Model
from scenarios.skirmish.stones.actions import StoneRef
from scenarios.skirmish.stones.notation import COLOUR_WORDS
from scenarios.skirmish.stones.state import COLOURS, Stone, StoneState

_MISSPELT = 0.5


def stones_named(state: StoneState, ref: StoneRef) -> list[Stone]:
    """Every stone that the reference could mean, sorted by number."""
    word = ref.colour_word
    colour, number = COLOUR_WORDS.meaning(word), ref.name.removeprefix(word)
    stones = [
        stone
        for stone in state.stones.values()
        if stone.colour == colour and number in ("", str(stone.number))
    ]
    if not stones:
        numbered = re.search("[0-9]", ref.name)
        known = state.stones if numbered else COLOUR_WORDS.spellings
        if nearest := closest(f"{colour or word}{number}", known, _MISSPELT):
            raise Refused(hard_refusal("name.unknown", "stone", name=ref.name, nearest=nearest))
        raise Refused(hard_refusal("name.unknown", "colour", name=ref.name, colours=COLOURS))
    on_line = [
        stone
        for stone in stones
        if ref.half in (None, state.line_of(stone).half)
        and ref.ring in (None, state.line_of(stone).ring)
    ]
    if not on_line:
        line = state.line_of(stones[0])
        raise Refused(hard_refusal("name.unknown", "line", stone=stones[0].name, line=line))
    return sorted(on_line, key=lambda stone: stone.number)


def resolve_free_stone(state: StoneState, ref: StoneRef, taker: Model | None = None) -> Stone:
    stones = stones_named(state, ref)
    free = [stone for stone in stones if stone.free]
    if not free:
        raise Refused(_gone(state, stones))
    places = {stone: stone.at for stone in free if stone.at}
    if taker and (start := taker.at) and places:
        return min(places, key=lambda stone: round_off_noise(dist(places[stone], start)))
    for name in state.taken_by(taker.id) if taker else ():
        if state.stones[name] in free:
            return state.stones[name]
    if len(free) > 1 and places:
        raise Refused(_ambiguous(state, free))
    return free[0]


def resolve_carried_stone(state: StoneState, ref: StoneRef) -> Stone:
    carried = [stone for stone in stones_named(state, ref) if stone.carrier]
    if not carried:
        raise Refused(hard_refusal("take.gone", "not-carried", stone=ref.name))
    if len(carried) > 1:
        raise Refused(_ambiguous(state, carried))
    return carried[0]


def _gone(state: StoneState, stones: Sequence[Stone]) -> Finding:
    stone = stones[0]
    if len(stones) > 1:
        return hard_refusal("take.gone", "all", colour=stone.colour)
    if stone.carrier:
        facts = {"stone": stone.name, "model": str(stone.carrier)}
        return Finding(
            "take.gone", "carried", facts, pieces=(str(stone.carrier),), overrulable=False
        )
    return hard_refusal("take.gone", "collected", stone=stone.name, player=stone.collector or "")


def _ambiguous(state: StoneState, stones: Sequence[Stone]) -> Finding:
    names = tuple(stone.name for stone in stones)
    lines = tuple(" ".join(state.line_of(stone)) for stone in stones)
    return Finding(
        "take.ambiguous", "", {"stones": names, "lines": lines}, pieces=names, overrulable=False
    )


def decided_stone_ref(
    state: StoneState, typed: StoneRef, stone: Stone, taker: Model | None = None
) -> StoneRef:
    """Return a numbered reference that records how the stone was identified, for corrections."""
    line = state.line_of(stone) if typed.half or typed.ring else typed.line
    by_colour = typed.by_colour
    if taker and not line and typed.name == typed.colour_word:
        # A stone with a position, or one that the model is retaking, is not interchangeable.
        by_colour = stone.at is None and stone.name not in state.taken_by(taker.id)
    return StoneRef(stone.name, line=line, by_colour=by_colour)
