"""Writes the shared actions as notation that parses back to the same action."""

from collections.abc import Iterator

from geometry.discs import Point
from geometry.footprints import Circle, Footprint, Rect
from geometry.lengths import read_length, write_length
from scenarios.result_only import DRAW
from scenarios.skirmish import vocabulary as say
from scenarios.skirmish.actions import (
    Action,
    Approach,
    Cards,
    Concede,
    Declare,
    Deploy,
    Deployed,
    GiveAward,
    Kill,
    ModelAction,
    ModelRef,
    Move,
    PlaceComponent,
    Placement,
    PlaceTerrain,
    ReadGap,
    Set,
    Shift,
    Side,
    Skip,
    Spend,
    Stop,
    Survey,
    Wound,
)
from scenarios.skirmish.scenario import Value, write_base
from scenarios.token_reader import ENGLISH, Keywords, Style
from scenarios.tokens import write_name

Part = str | int | float | Point | None

_SKIP_WORDS = {step: word for word, step in say.SKIPPED_STEPS.items()}


def write_profile(
    base: float | None, ap: int | None, no_take: bool = False, style: Style = ENGLISH
) -> list[str]:
    return [
        *([style.spell(say.PROFILE, "base"), write_base(base)] if base else []),
        *([style.spell(say.PROFILE, "ap"), str(ap)] if ap is not None else []),
        *([style.spell(say.NO_TAKE, "no-take")] if no_take else []),
    ]


def write_model(ref: ModelRef, between: str = "/") -> str:
    return between.join(map(write_name, filter(None, (ref.player, ref.name))))


def flag(keyword: Keywords[str], present: object, style: Style) -> list[Part]:
    return [style.spell(keyword, word) for word in keyword.spellings if present]


def tape_parts(tape: float | None, style: Style) -> list[Part]:
    return [] if tape is None else [style.spell(say.TAPE, "tape"), tape]


def margin_parts(margin: float | None, style: Style) -> list[Part]:
    return [] if margin is None else [style.spell(say.WITHIN, "within"), margin]


def shared_parts(action: Action, style: Style) -> list[Part]:
    """The parts of the action's line that follow the verb."""
    spell = style.spell
    match action:
        case PlaceTerrain() | PlaceComponent():
            return [placer_part(action), *_placement(action, style)]
        case ModelAction():
            return list(_model_action(action, style))
        case Set(name, value):
            return [spell(say.SETTING_NAMES, name), *_value(name, value, style)]
        case Survey(done, table):
            return [*flag(say.DONE, done, style), *flag(say.ON, table, style), *(table or ())]
        case Shift() | ReadGap():
            to = action.to if isinstance(action, Shift) else None
            ends = _gap_end(action, style) if isinstance(action, ReadGap) else [to]
            return [spell(say.PIECES, action.piece), action.start, spell(say.TO, "to"), *ends]
        case Side(player, half):
            return [write_name(player), spell(say.HALF_WORDS, half)]
        case Cards(player, count):
            return [write_name(player), count]
        case Deployed(player, tape):
            return [write_name(player), *tape_parts(tape, style)]
        case Skip(step):
            return [spell(say.SKIPPED, _SKIP_WORDS[step])]
        case GiveAward(player, points, reason, listed):
            why = reason and write_name(reason)
            return [
                write_name(player),
                *([] if listed else [points, *flag(say.AS, why, style)]),
                why,
            ]
        case Stop(draw):
            return flag(DRAW, draw, style)
        case Concede(player):
            return [write_name(player)]
    return []


def placer_part(action: Placement) -> Part:
    player = action.by or action.player
    return player and write_name(player)


def unplaced_parts(action: Placement, style: Style) -> list[Part]:
    return tape_parts(action.tape, style) or [style.spell(say.SEEN, "seen")]


def evidence_parts(action: Approach, style: Style) -> list[Part]:
    if action.at:
        return [style.spell(say.EVIDENCE, "from"), action.at]
    return [*tape_parts(action.tape, style), *flag(say.SEEN, action.seen, style)]


def _value(name: str, value: Value, style: Style) -> list[Part]:
    if not isinstance(value, str):
        return [write_base(value) if name == "base" else value]
    comparison, _, length = value.rpartition(" ")
    if comparison:
        return [style.spell(say.COMPARISONS, comparison), read_length(length)]
    return [style.spell(say.SETTING_VALUES, value)]


def _gap_end(action: ReadGap, style: Style) -> list[Part]:
    to = style.spell(say.LANDMARKS, action.to) if isinstance(action.to, str) else action.to
    known = tape_parts(action.tape, style) or margin_parts(action.margin, style)
    return [
        to,
        *(known or [style.spell(say.SEEN, "seen")]),
        style.spell(say.HALF_WORDS, action.half),
    ]


def _placement(action: PlaceTerrain | PlaceComponent, style: Style) -> list[Part]:
    unplaced, margin = unplaced_parts(action, style), margin_parts(action.margin or None, style)
    if isinstance(action, PlaceComponent):
        half = style.spell(say.HALF_WORDS, action.half)
        return [action.at, *margin] if action.at else [*unplaced, half]
    name = action.name and write_name(action.name)
    where = _footprint(action.footprint, style) if action.footprint else unplaced
    to = [*flag(say.TO, action.to, style), style.spell(say.LANDMARKS, action.to)]
    return [*where, *to, *margin, *flag(say.AS, name, style), name]


def _footprint(shape: Footprint, style: Style) -> list[Part]:
    word = style.spell(say.SHAPES, shape.kind)
    if isinstance(shape, Rect):
        degrees = write_length(shape.degrees, metric=False) if shape.degrees else None
        return [word, shape.centre, shape.width, shape.depth, degrees]
    return (
        [word, shape.centre, shape.diameter] if isinstance(shape, Circle) else [word, *shape.points]
    )


def _model_action(action: ModelAction, style: Style) -> Iterator[Part]:
    yield write_model(action.model, " " if isinstance(action, Deploy) else "/")
    match action:
        case Deploy() | Declare():
            if isinstance(action, Deploy):
                yield from (action.at, *tape_parts(action.tape, style))
            yield from write_profile(action.base, action.ap, action.no_take, style)
        case Move():
            yield action.to
        case Spend():
            yield action.points
        case Wound():
            yield style.spell(say.CAUSES, action.cause)
            yield write_model(action.attacker) if action.attacker else None
            yield from flag(say.TOWARD, action.toward, style)
            yield style.spell(say.COMPASS, action.toward)
    if isinstance(action, Wound | Kill):
        yield from (*flag(say.AT, action.at, style), action.at, *flag(say.SEEN, action.seen, style))
