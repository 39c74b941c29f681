"""Parses the lines that every scenario has, with helpers for parsing a mechanic's own lines."""

import re
from collections.abc import Callable
from typing import Any

from geometry.discs import Point
from geometry.footprints import Circle, Footprint, Poly, Rect
from scenarios import coordinates
from scenarios.names import find
from scenarios.result_only import DRAW, MAX_VP
from scenarios.skirmish import vocabulary as say
from scenarios.skirmish.actions import (
    Action,
    Cards,
    Concede,
    Declare,
    Deploy,
    Deployed,
    End,
    FarEdge,
    GiveAward,
    Kill,
    ModelRef,
    Move,
    PlaceComponent,
    PlaceTerrain,
    ReadGap,
    Set,
    Shift,
    Side,
    Skip,
    Spend,
    Start,
    Stop,
    Survey,
    Wound,
)
from scenarios.skirmish.model_names import known_models
from scenarios.skirmish.scenario import Scenario, key_of
from scenarios.skirmish.state import PieceKind, State
from scenarios.skirmish.values import read_profile, read_value
from scenarios.skirmish.vocabulary import only
from scenarios.token_reader import Keywords, TokenReader
from scenarios.tokens import NotationError, checked_name

Reader = Callable[[TokenReader, Any], Action]

MAX_OUTLINE_POINTS = 200
_FAR_EDGES: tuple[FarEdge, ...] = "east", "north"
_EDGE_LETTER = re.compile("(?<![^ ])[en](?=[^a-z ])")


def edges_read(words: TokenReader) -> tuple[FarEdge, ...]:
    """The far edges from which the line's coordinates were measured, as in `E6 N4`."""
    numbers = " ".join([token.text for token in words.tokens[: words.unpunctuated_until]])
    letters = _EDGE_LETTER.findall(numbers.lower())
    return tuple(edge for edge in _FAR_EDGES if edge[0] in letters) if letters else ()


def read_tape(words: TokenReader) -> float | None:
    """Read `tape` and its length. Return None for `seen`, or if neither word is there."""
    return words.size() if words.maybe_keyword(say.NO_POSITION) == "tape" else None


def read_margin(words: TokenReader) -> float:
    return words.size() if words.maybe_keyword(say.WITHIN) else 0.0


def has_no_position(words: TokenReader) -> bool:
    words.note_expected(say.NO_POSITION)
    return words.peek_keyword(say.NO_POSITION) is not None


def read_point(words: TokenReader, state: State) -> Point:
    return coordinates.point(words, state.scenario.table)


def read_placer(words: TokenReader, state: State, then: Keywords[Any]) -> str | None:
    """Read the player's name. It may be left out if the next keyword comes at once."""
    if words.peek_keyword(then) and not words.peek_keyword(then, 1):
        return None
    token = words.peek()
    if not token or not (words.peek_keyword(then, 1) or find(token.full_name, state.players)):
        words.fail("<player>", then)
    return words.name("<player>")


def _terrain(words: TokenReader, state: State) -> Action:
    player = read_placer(words, state, say.SHAPE_OR_NO_POSITION)
    footprint = None if has_no_position(words) else read_footprint(words, state)
    tape, margin = (None, read_margin(words)) if footprint else (read_tape(words), 0.0)
    to = None
    if tape is not None and words.maybe_keyword(say.TO):
        to = words.keyword(only(say.LANDMARKS, "edge", "terrain", "objective"))
    name = words.maybe_keyword(say.AS) and words.name("<name>")
    return PlaceTerrain(player, footprint, name, to, tape=tape, margin=margin)


def read_footprint(words: TokenReader, state: State) -> Footprint:
    shape, start = words.keyword(say.SHAPES), words.at
    if shape == "poly":
        return _outline(words, state)
    try:
        centre = read_point(words, state)
        if shape == "circle":
            return Circle(centre, words.length())
        return Rect(centre, words.length(), words.length(), _degrees(words))
    except NotationError as error:
        if error.fault == "short" or words.peek_keyword(say.AFTER_FOOTPRINT):
            coordinates.reject_ambiguous_comma(words.tokens[start : start + 1])
        raise


def _degrees(words: TokenReader) -> float:
    token, start = words.peek(), words.at
    if token and token.text.endswith("°") and coordinates.sees_number(words):
        words.tokens[words.at] = token._replace(text=token.text[:-1])
    degrees = words.maybe_length(unit="in")  # Inches, so that the number is not converted.
    if degrees is None:
        words.note_expected("<degrees>")
    elif not words.tokens[words.at - 1].text[-1].isnumeric():  # It has a unit of length.
        words.at = start
        words.fail("<degrees>")
    return degrees or 0.0


def _outline(words: TokenReader, state: State) -> Poly:
    count = len(words.tokens)
    end = next((n for n in range(count) if words.peek_keyword(say.AFTER_FOOTPRINT, n)), count)
    coordinates.reject_ambiguous_outline(words.tokens[words.at : words.at + end])
    points = [read_point(words, state)]
    while point := coordinates.maybe_point(words, state.scenario.table):
        points.append(point)
        if len(points) > MAX_OUTLINE_POINTS:
            raise NotationError("long-outline", limit=MAX_OUTLINE_POINTS)
    return Poly(tuple(points))


def read_token_placer(words: TokenReader, state: State) -> str | None:
    """Read the player's name. It may be left out if the position or reading comes at once."""
    token = words.peek()
    # A player may be called 7, so a number is a name only if a whole position follows it.
    is_player = token and find(token.full_name, state.players) and len(words.tokens) > words.at + 2
    is_player = is_player and not words.peek_keyword(say.WITHIN, 2)
    unnamed = (coordinates.sees_number(words) or has_no_position(words)) and not is_player
    return None if unnamed else words.name("<player>")


def _component(words: TokenReader, state: State) -> Action:
    player = read_token_placer(words, state)
    if not has_no_position(words):
        return PlaceComponent(player, read_point(words, state), margin=read_margin(words))
    tape = read_tape(words)
    return PlaceComponent(player, half=words.maybe_keyword(say.HALF_WORDS), tape=tape)


def _survey(words: TokenReader, state: State) -> Action:
    if words.maybe_keyword(say.DONE):
        return Survey(done=True)
    if not words.maybe_keyword(say.ON):
        return Survey()
    keys = "table-width", "table-depth"
    width, depth = (float(read_value(words, state.scenario, key)) for key in keys)
    return Survey(table=(width, depth))


def read_surveyed_piece(words: TokenReader, state: State) -> tuple[PieceKind, Point]:
    """Read a surveyed piece, up to and including the `to` after it."""
    piece, start = words.keyword(only(say.PIECES, *state.piece_fields)), read_point(words, state)
    words.keyword(say.TO)
    return piece, start


def _gap(words: TokenReader, state: State) -> Action:
    piece, start = read_surveyed_piece(words, state)
    to = words.maybe_keyword(say.LANDMARKS) or read_point(words, state)
    evidence = words.keyword(say.GAP_EVIDENCE)
    tape = words.size() if evidence == "tape" else None
    margin = words.size() if evidence == "within" else None
    half = words.maybe_keyword(say.HALF_WORDS) if to == "median" else None
    return ReadGap(piece, start, to, tape, margin, half)


def read_model(words: TokenReader, state: State) -> ModelRef:
    token = words.token("<model>")
    if token.owner is None or (
        not find(token.owner, state.players)
        and (find(token.full_name, state.players) or known_models(state, token.full_name))
    ):
        return ModelRef(checked_name(token.full_name))
    return ModelRef(checked_name(token.name), checked_name(token.owner))


def _owned_model(words: TokenReader, state: State) -> ModelRef:
    """`Ana chief`, `Ana/chief`, or `chief` alone."""
    first, second = words.peek(), words.peek(1)
    is_player = first and find(first.full_name, state.players)
    keywords = say.PROFILE, say.NO_TAKE, say.NO_POSITION
    keyword_follows = any(words.peek_keyword(each, 1) for each in keywords)
    name_follows = second and not coordinates.sees_number(words, 1) and not keyword_follows
    if is_player or (name_follows and first and first.owner is None):
        player = words.name("<player>")
        if second and second.owner and find(second.owner, [player]):
            return read_model(words, state)
        return ModelRef(words.name("<model>"), player)
    return read_model(words, state)


def _deploy(words: TokenReader, state: State) -> Action:
    model, at = _owned_model(words, state), coordinates.maybe_point(words, state.scenario.table)
    tape = None if at else read_tape(words)
    return Deploy(model, at, *read_profile(words), tape=tape)


def read_evidence(words: TokenReader, state: State) -> dict[str, Any]:
    """Read the evidence that a model is in range, as fields for an `Approach`."""
    match words.maybe_keyword(say.EVIDENCE):
        case "from":
            return {"at": read_point(words, state)}
        case "tape":
            return {"tape": words.size()}
        case evidence:
            return {"seen": evidence == "seen"}


def read_at(words: TokenReader, state: State) -> Point | None:
    return read_point(words, state) if words.maybe_keyword(say.AT) else None


def _wound(words: TokenReader, state: State) -> Action:
    model, cause = read_model(words, state), words.keyword(say.CAUSES)
    has_attacker = cause in ("melee", "reach")
    attacker = None
    if has_attacker and (token := words.peek()):
        # A model may be called `a`, so French `à` is a keyword only if a position follows.
        keyword = (
            words.peek_keyword(say.AT)
            if coordinates.sees_number(words, 1)
            else words.peek_keyword(say.SEEN)
        )
        if not keyword or (words.peek_keyword(say.SEEN) and known_models(state, token.full_name)):
            attacker = read_model(words, state)
    seen, at = words.maybe_keyword(say.SEEN), read_at(words, state)
    toward = None
    if not has_attacker and not at and words.maybe_keyword(say.TOWARD):
        toward = words.keyword(say.COMPASS)
    return Wound(model, cause, attacker, at, toward, bool(seen or words.maybe_keyword(say.SEEN)))


def _kill(words: TokenReader, state: State) -> Action:
    model, seen, at = read_model(words, state), words.maybe_keyword(say.SEEN), read_at(words, state)
    return Kill(model, at, bool(seen or words.maybe_keyword(say.SEEN)))


def _skip(words: TokenReader, state: State) -> Action:
    return Skip(say.SKIPPED_STEPS[words.keyword(only(say.SKIPPED, *state.steps, "setup"))])


def setting_names(scenario: Scenario) -> Keywords[str]:
    return only(say.SETTING_NAMES, *map(key_of, type(scenario).model_fields))


def read_set(words: TokenReader, state: State) -> Set:
    key = words.keyword(setting_names(state.scenario))
    return Set(key, read_value(words, state.scenario, key))


def _award(words: TokenReader, _: State) -> Action:
    player = words.name("<player>")
    if _signed(words):
        points = read_points(words)
        return GiveAward(
            player, points, _rest_as_name(words) if words.maybe_keyword(say.AS) else None
        )
    words.note_expected("<count>")
    return GiveAward(player, reason=_rest_as_name(words), listed=True)


def read_points(words: TokenReader) -> int:
    """A number of VP, which may have a sign."""
    signed = _signed(words) or words.fail("<count>")
    words.tokens[words.at] = words.tokens[words.at]._replace(text=signed[2])
    return words.count(most=MAX_VP) * (1 if signed[1] in "+" else -1)


def _signed(words: TokenReader) -> re.Match[str] | None:
    token = words.peek()
    return _SIGNED.fullmatch(token.text) if token and not token.quoted else None


def _rest_as_name(words: TokenReader) -> str:
    parts = [words.name("<name>")]
    while words.peek():
        parts.append(words.name("<name>"))
    return checked_name(" ".join(parts))


_SIGNED = re.compile("([-−–+]?)([0-9]+)")

READERS: dict[str, Reader] = {
    "set": read_set,
    "terrain": _terrain,
    "component": _component,
    "survey": _survey,
    "gap": _gap,
    "shift": lambda words, state: Shift(
        *read_surveyed_piece(words, state), read_point(words, state)
    ),
    "side": lambda words, _: Side(words.name("<player>"), words.keyword(say.HALF_WORDS)),
    "cards": lambda words, _: Cards(words.name("<player>"), words.count()),
    "deploy": _deploy,
    "deployed": lambda words, _: Deployed(words.name("<player>"), read_tape(words)),
    "skip": _skip,
    "model": lambda words, state: Declare(_owned_model(words, state), *read_profile(words)),
    "start": lambda words, _: Start(),
    "end": lambda words, _: End(),
    "move": lambda words, state: Move(read_model(words, state), read_point(words, state)),
    "spend": lambda words, state: Spend(read_model(words, state), words.count()),
    "wound": _wound,
    "kill": _kill,
    "score": _award,
    "stop": lambda words, _: Stop(bool(words.maybe_keyword(DRAW))),
    "concede": lambda words, _: Concede(words.name("<player>")),
}
