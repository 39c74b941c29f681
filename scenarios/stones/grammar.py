"""Reads a line of the stone game's notation as an action."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from geometry.discs import Point
from geometry.footprints import Circle, Footprint, Poly, Rect
from scenarios import coordinates
from scenarios.names import find
from scenarios.reported import DRAW, RESULT, read_result
from scenarios.stones import actions, naming
from scenarios.stones import vocabulary as say
from scenarios.stones.actions import Action, ModelRef, StoneRef
from scenarios.stones.profiles import read_profile, read_value
from scenarios.stones.state import Half, Ring, State
from scenarios.tokens import Unreadable, checked_name
from scenarios.words import Keywords, Words

MAX_OUTLINE_POINTS = 200
_FAR_EDGES: tuple[actions.FarEdge, ...] = "east", "north"
_EDGE_LETTER = re.compile("(?<![^ ])[en](?=[^a-z ])")


def read_action(words: Words, state: State) -> list[Action]:
    action: Action
    if words.sees(RESULT):  # It is for an event, so is not offered among the verbs.
        words.keyword(RESULT)
        action = actions.Report(*read_result(words))
    else:
        action = _READERS[words.keyword(say.VERBS)](words, state)
    words.finish()
    if isinstance(action, actions.Located) and (edges := edges_read(words)):
        action = replace(action, edges=edges)
    return [action]


def edges_read(words: Words) -> tuple[actions.FarEdge, ...]:
    """The far edges from which the line's coordinates were measured, as in `E6 N4`."""
    numbers = " ".join([token.text for token in words.tokens[: words.parted]])
    letters = _EDGE_LETTER.findall(numbers.lower())
    return tuple(edge for edge in _FAR_EDGES if edge[0] in letters) if letters else ()


def _tape(words: Words) -> float | None:
    """The reading after `tape`, or None after `seen` or neither."""
    return words.size() if words.maybe(say.NO_POSITION) == "tape" else None


def _within(words: Words) -> float:
    return words.size() if words.maybe(say.WITHIN) else 0.0


def _has_no_position(words: Words) -> bool:
    words.note(say.NO_POSITION)
    return words.sees(say.NO_POSITION) is not None


def _point(words: Words, state: State) -> Point:
    return coordinates.point(words, state.settings.table)


def _placer(words: Words, state: State, then: Keywords[Any]) -> str | None:
    """The player's name, unless the keyword that follows it comes at once."""
    if words.sees(then) and not words.sees(then, 1):
        return None
    token = words.peek()
    if not token or not (words.sees(then, 1) or find(token.whole, state.players)):
        words.fail("<player>", then)
    return words.name("<player>")


def _terrain(words: Words, state: State) -> Action:
    player = _placer(words, state, say.SHAPE_OR_NO_POSITION)
    footprint = None if _has_no_position(words) else read_footprint(words, state)
    tape, within = (None, _within(words)) if footprint else (_tape(words), 0.0)
    name = words.maybe(say.AS) and words.name("<name>")
    return actions.PlaceTerrain(player, footprint, name, tape=tape, within=within)


def read_footprint(words: Words, state: State) -> Footprint:
    shape, start = words.keyword(say.SHAPES), words.at
    if shape == "poly":
        return _outline(words, state)
    try:
        centre = _point(words, state)
        if shape == "circle":
            return Circle(centre, words.length())
        return Rect(centre, words.length(), words.length(), _degrees(words))
    except Unreadable as error:
        if error.fault == "short" or words.sees(say.AFTER_FOOTPRINT):
            coordinates.doubt_comma(words.tokens[start : start + 1])
        raise


def _degrees(words: Words) -> float:
    token, start = words.peek(), words.at
    if token and token.text.endswith("°") and coordinates.sees_number(words):
        words.tokens[words.at] = token._replace(text=token.text[:-1])
    degrees = words.maybe_length(unit="in")  # The figure as it is written, whatever the unit.
    if degrees is None:
        words.note("<degrees>")
    elif not words.tokens[words.at - 1].text[-1].isnumeric():  # It has a unit of length.
        words.at = start
        words.fail("<degrees>")
    return degrees or 0.0


def _outline(words: Words, state: State) -> Poly:
    count = len(words.tokens)
    end = next((n for n in range(count) if words.sees(say.AFTER_FOOTPRINT, n)), count)
    coordinates.doubt_outline(words.tokens[words.at : words.at + end])
    points = [_point(words, state)]
    while point := coordinates.maybe_point(words, state.settings.table):
        points.append(point)
        if len(points) > MAX_OUTLINE_POINTS:
            raise Unreadable("long-outline", limit=MAX_OUTLINE_POINTS)
    return Poly(tuple(points))


def _component(words: Words, state: State) -> Action:
    token = words.peek()
    # A player may be called 7, so a number is a name only if a whole position follows it.
    is_player = token and find(token.whole, state.players) and len(words.tokens) > words.at + 2
    is_player = is_player and not words.sees(say.WITHIN, 2)
    unnamed = (coordinates.sees_number(words) or _has_no_position(words)) and not is_player
    player = None if unnamed else words.name("<player>")
    if not _has_no_position(words):
        return actions.PlaceComponent(player, _point(words, state), within=_within(words))
    tape = _tape(words)
    return actions.PlaceComponent(player, half=words.maybe(say.HALF_WORDS), tape=tape)


def _stone(words: Words, state: State) -> Action:
    player, colour = _placer(words, state, say.COLOUR_WORDS), words.keyword(say.COLOUR_WORDS)
    if _has_no_position(words):
        tape, (half, ring) = _tape(words), _line(words)
        return actions.PlaceStone(player, colour, half=half, ring=ring, tape=tape)
    table = state.settings.table
    first = coordinates.maybe_coordinate(words, table) or words.fail()
    if second := coordinates.maybe_coordinate(words, table):
        x, y = coordinates.paired(first, second)
        return actions.PlaceStone(player, colour, x, y, within=_within(words))
    if first.axis == "y":
        words.fail()
    return actions.PlaceStone(player, colour, first.value, None, *_line(words))


def _line(words: Words) -> tuple[Half | None, Ring | None]:
    half, ring = words.maybe(say.HALF_WORDS), words.maybe(say.RING_WORDS)
    return half or words.maybe(say.HALF_WORDS), ring


def _survey(words: Words, _: State) -> Action:
    if words.maybe(say.DONE):
        return actions.Survey(done=True)
    if not words.maybe(say.ON):
        return actions.Survey()
    width, depth = (float(read_value(words, name)) for name in ("table-width", "table-depth"))
    return actions.Survey(table=(width, depth))


def _gap(words: Words, state: State) -> Action:
    piece, start = words.keyword(say.PIECES), _point(words, state)
    words.keyword(say.TO)
    to = words.maybe(say.LANDMARKS) or _point(words, state)
    evidence = words.keyword(say.GAP_EVIDENCE)
    tape = words.size() if evidence == "tape" else None
    within = words.size() if evidence == "within" else None
    half = words.maybe(say.HALF_WORDS) if to == "median" else None
    return actions.ReadGap(piece, start, to, tape, within, half)


def _shift(words: Words, state: State) -> Action:
    piece, start = words.keyword(say.PIECES), _point(words, state)
    words.keyword(say.TO)
    if piece == "stone" and (colour := words.maybe(say.COLOUR_WORDS)):
        return actions.Shift(piece, start, colour=colour)
    return actions.Shift(piece, start, _point(words, state))


def _model(words: Words, state: State) -> ModelRef:
    token = words.token("<model>")
    if token.owner is None or (
        not find(token.owner, state.players)
        and (find(token.whole, state.players) or naming.known_models(state, token.whole))
    ):
        return ModelRef(checked_name(token.whole))
    return ModelRef(checked_name(token.name), checked_name(token.owner))


def _owned_model(words: Words, state: State) -> ModelRef:
    """`Ana chief`, `Ana/chief`, or `chief` alone."""
    first, second = words.peek(), words.peek(1)
    is_player = first and find(first.whole, state.players)
    keywords = say.PROFILE, say.NO_TAKE, say.NO_POSITION
    keyword_follows = any(words.sees(each, 1) for each in keywords)
    name_follows = second and not coordinates.sees_number(words, 1) and not keyword_follows
    if is_player or (name_follows and first and first.owner is None):
        player = words.name("<player>")
        if second and second.owner and find(second.owner, [player]):
            return _model(words, state)
        return ModelRef(words.name("<model>"), player)
    return _model(words, state)


def _deploy(words: Words, state: State) -> Action:
    model, at = _owned_model(words, state), coordinates.maybe_point(words, state.settings.table)
    tape = None if at else _tape(words)
    return actions.Deploy(model, at, *read_profile(words), tape=tape)


def _stone_ref(words: Words) -> StoneRef:
    return StoneRef(words.name("<stone>"), *_line(words))


def _take(words: Words, state: State) -> Action:
    model, stone = _model(words, state), _stone_ref(words)
    match words.maybe(say.EVIDENCE):
        case "from":
            return actions.Take(model, stone, at=_point(words, state))
        case "tape":
            return actions.Take(model, stone, tape=words.size())
        case evidence:
            return actions.Take(model, stone, seen=evidence == "seen")


def _at(words: Words, state: State) -> Point | None:
    return _point(words, state) if words.maybe(say.AT) else None


def _wound(words: Words, state: State) -> Action:
    model, cause = _model(words, state), words.keyword(say.CAUSES)
    has_attacker = cause in ("melee", "reach")
    attacker = None
    if has_attacker and (token := words.peek()):
        # French `a` is a keyword only where a position follows; a model may be called so too.
        keyword = words.sees(say.AT) if coordinates.sees_number(words, 1) else words.sees(say.SEEN)
        if not keyword or (words.sees(say.SEEN) and naming.known_models(state, token.whole)):
            attacker = _model(words, state)
    seen, at = words.maybe(say.SEEN), _at(words, state)
    toward = None
    if not has_attacker and not at and words.maybe(say.TOWARD):
        toward = words.keyword(say.COMPASS)
    return actions.Wound(model, cause, attacker, at, toward, bool(seen or words.maybe(say.SEEN)))


def _kill(words: Words, state: State) -> Action:
    model, seen, at = _model(words, state), words.maybe(say.SEEN), _at(words, state)
    return actions.Kill(model, at, bool(seen or words.maybe(say.SEEN)))


def _place(words: Words, state: State) -> Action:
    stone = _stone_ref(words)
    return actions.Place(stone, _at(words, state) or _point(words, state))


def _set(words: Words, _: State) -> Action:
    name = words.keyword(say.SETTING_NAMES)
    return actions.Set(name, read_value(words, name))


_READERS: dict[str, Callable[[Words, State], Action]] = {
    "set": _set,
    "terrain": _terrain,
    "component": _component,
    "stone": _stone,
    "survey": _survey,
    "gap": _gap,
    "shift": _shift,
    "side": lambda words, _: actions.Side(words.name("<player>"), words.keyword(say.HALF_WORDS)),
    "cards": lambda words, _: actions.Cards(words.name("<player>"), words.count()),
    "deploy": _deploy,
    "deployed": lambda words, _: actions.Deployed(words.name("<player>"), _tape(words)),
    "skip": lambda words, _: actions.Skip(say.SKIPPED_STEPS[words.keyword(say.SKIPPED)]),
    "model": lambda words, state: actions.Declare(_owned_model(words, state), *read_profile(words)),
    "start": lambda words, _: actions.Start(),
    "end": lambda words, _: actions.End(),
    "move": lambda words, state: actions.Move(_model(words, state), _point(words, state)),
    "spend": lambda words, state: actions.Spend(_model(words, state), words.count()),
    "take": _take,
    "wound": _wound,
    "kill": _kill,
    "drop": lambda words, state: actions.Drop(_stone_ref(words), _at(words, state)),
    "place": _place,
    "alchemy": lambda words, state: actions.Alchemy(_model(words, state), _stone_ref(words)),
    "stop": lambda words, _: actions.Stop(bool(words.maybe(DRAW))),
    "concede": lambda words, _: actions.Concede(words.name("<player>")),
}
