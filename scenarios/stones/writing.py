"""Writes an action as the line that reads back as the same action."""

from collections.abc import Iterator
from typing import assert_never

from geometry.discs import Point
from geometry.footprints import Circle, Footprint, Rect
from geometry.lengths import write_length
from scenarios.reported import DRAW, write_result
from scenarios.stones import actions
from scenarios.stones import vocabulary as say
from scenarios.stones.actions import Action, ModelRef, StoneRef
from scenarios.stones.bases import write_base
from scenarios.tokens import write_name
from scenarios.words import ENGLISH, Keywords, Style

_Part = str | int | float | Point | None
_SKIP_WORDS = {step: word for word, step in say.SKIPPED_STEPS.items()}


def write_action(action: Action, style: Style = ENGLISH) -> str:
    if isinstance(action, actions.Report):
        return write_result(action.score, action.draw, style)
    parts = [style.spell(say.VERBS, action.kind), *_parts(action, style)]
    return " ".join(_text(part, style) for part in parts if part is not None)


def write_profile(
    base: float | None, ap: int | None, no_take: bool = False, style: Style = ENGLISH
) -> list[str]:
    return [
        *([style.spell(say.PROFILE, "base"), write_base(base)] if base else []),
        *([style.spell(say.PROFILE, "ap"), str(ap)] if ap is not None else []),
        *([style.spell(say.NO_TAKE, "no-take")] if no_take else []),
    ]


def _text(part: _Part, style: Style) -> str:
    if isinstance(part, tuple):
        return f"{style.length(part[0])} {style.length(part[1])}"
    return style.length(part) if isinstance(part, float) else str(part)


def _parts(action: Action, style: Style) -> list[_Part]:
    spell = style.spell
    if isinstance(action, actions.Placement):
        player = action.by or action.player
        return [player and write_name(player), *_placement(action, style)]
    if isinstance(action, actions.ModelAction):
        return list(_model_action(action, style))
    match action:
        case actions.Set("base", float(base)):
            return [spell(say.SETTING_NAMES, "base"), write_base(base)]
        case actions.Set(name, value):
            word = spell(say.SETTING_VALUES, value) if isinstance(value, str) else value
            return [spell(say.SETTING_NAMES, name), word]
        case actions.Survey(done, table):
            return [*_flag(say.DONE, done, style), *_flag(say.ON, table, style), *(table or ())]
        case actions.Shift() | actions.ReadGap():
            piece = spell(say.PIECES, action.piece)
            return [piece, action.start, spell(say.TO, "to"), *_target(action, style)]
        case actions.Side(player, half):
            return [write_name(player), spell(say.HALF_WORDS, half)]
        case actions.Cards(player, count):
            return [write_name(player), count]
        case actions.Deployed(player, tape):
            return [write_name(player), *_tape(tape, style)]
        case actions.Skip(step):
            return [spell(say.SKIPPED, _SKIP_WORDS[step])]
        case actions.Start() | actions.End() | actions.Report():
            return []
        case actions.Drop(stone, at):
            return [*_stone(stone, style), *_flag(say.AT, at, style), at]
        case actions.Place(stone, at):
            return [*_stone(stone, style), at]
        case actions.Stop(draw):
            return _flag(DRAW, draw, style)
        case actions.Concede(player):
            return [write_name(player)]
    assert_never(action)


def _flag(keyword: Keywords[str], present: object, style: Style) -> list[_Part]:
    return [style.spell(keyword, word) for word in keyword.spellings if present]


def _tape(tape: float | None, style: Style) -> list[_Part]:
    return [] if tape is None else [style.spell(say.TAPE, "tape"), tape]


def _within(margin: float | None, style: Style) -> list[_Part]:
    return [] if margin is None else [style.spell(say.WITHIN, "within"), margin]


def _target(action: actions.Shift | actions.ReadGap, style: Style) -> list[_Part]:
    spell = style.spell
    if isinstance(action, actions.Shift):
        return [action.to or spell(say.COLOUR_WORDS, action.colour)]
    to = spell(say.LANDMARKS, action.to) if isinstance(action.to, str) else action.to
    known = _tape(action.tape, style) or _within(action.within, style) or [spell(say.SEEN, "seen")]
    return [to, *known, spell(say.HALF_WORDS, action.half)]


def _placement(action: actions.Placement, style: Style) -> list[_Part]:
    unplaced = _tape(action.tape, style) or [style.spell(say.SEEN, "seen")]
    within = _within(action.within or None, style)
    if isinstance(action, actions.PlaceTerrain):
        name = action.name and write_name(action.name)
        where = _footprint(action.footprint, style) if action.footprint else unplaced
        return [*where, *within, *_flag(say.AS, name, style), name]
    half = style.spell(say.HALF_WORDS, action.half)
    if isinstance(action, actions.PlaceComponent):
        return [action.at, *within] if action.at else [*unplaced, half]
    where = unplaced if action.x is None else [action.x, action.y, *within]
    colour = style.spell(say.COLOUR_WORDS, action.colour)
    return [colour, *where, half, style.spell(say.RING_WORDS, action.ring)]


def _footprint(shape: Footprint, style: Style) -> list[_Part]:
    word = style.spell(say.SHAPES, shape.kind)
    if isinstance(shape, Rect):
        degrees = write_length(shape.degrees, metric=False) if shape.degrees else None
        return [word, shape.centre, shape.width, shape.depth, degrees]
    return (
        [word, shape.centre, shape.diameter] if isinstance(shape, Circle) else [word, *shape.points]
    )


def write_model(ref: ModelRef, between: str = "/") -> str:
    return between.join(map(write_name, filter(None, (ref.player, ref.name))))


def _stone(ref: StoneRef, style: Style) -> list[_Part]:
    word = ref.colour_word
    colour = style.spell(say.COLOUR_WORDS, say.COLOUR_WORDS.meaning(word))
    name = colour + ref.name.removeprefix(word) if colour else write_name(ref.name)
    return [name, style.spell(say.HALF_WORDS, ref.half), style.spell(say.RING_WORDS, ref.ring)]


def _model_action(action: actions.ModelAction, style: Style) -> Iterator[_Part]:
    yield write_model(action.model, " " if isinstance(action, actions.Deploy) else "/")
    match action:
        case actions.Deploy() | actions.Declare():
            if isinstance(action, actions.Deploy):
                yield from (action.at, *_tape(action.tape, style))
            yield from write_profile(action.base, action.ap, action.no_take, style)
        case actions.Move():
            yield action.to
        case actions.Spend():
            yield action.points
        case actions.Alchemy():
            yield from _stone(action.stone, style)
        case actions.Take():
            yield from _stone(action.stone, style)
            if action.at:
                yield from (style.spell(say.EVIDENCE, "from"), action.at)
            else:
                yield from _tape(action.tape, style)
        case actions.Wound():
            yield style.spell(say.CAUSES, action.cause)
            yield write_model(action.attacker) if action.attacker else None
            yield from _flag(say.TOWARD, action.toward, style)
            yield style.spell(say.COMPASS, action.toward)
    if isinstance(action, actions.Wound | actions.Kill):
        yield from (*_flag(say.AT, action.at, style), action.at)
    if isinstance(action, actions.Wound | actions.Kill | actions.Take):
        yield from _flag(say.SEEN, action.seen, style)
