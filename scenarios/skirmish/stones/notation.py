"""Reads and writes the lines about stones."""

from scenarios import coordinates
from scenarios.skirmish import vocabulary as say
from scenarios.skirmish.actions import Action, Shift
from scenarios.skirmish.grammar import (
    Reader,
    has_no_position,
    read_at,
    read_evidence,
    read_margin,
    read_model,
    read_placer,
    read_point,
    read_surveyed_piece,
    read_tape,
)
from scenarios.skirmish.notation_writer import (
    Part,
    evidence_parts,
    flag,
    margin_parts,
    placer_part,
    shared_parts,
    unplaced_parts,
    write_model,
)
from scenarios.skirmish.state import Half
from scenarios.skirmish.stones.actions import Alchemy, Drop, Place, PlaceStone, StoneRef, Take
from scenarios.skirmish.stones.state import Colour, Ring, StoneState
from scenarios.token_reader import Keywords, Style, TokenReader
from scenarios.tokens import write_name

COLOUR_WORDS = Keywords[Colour](
    {"water": ["eau"], "earth": ["terre"], "fire": ["feu"], "air": ["air"]}
)
RING_WORDS = Keywords[Ring]({
    "inner": ["intérieure", "intérieur"], "outer": ["extérieure", "extérieur"],
})  # fmt: skip


def _stone(words: TokenReader, state: StoneState) -> Action:
    player, colour = read_placer(words, state, COLOUR_WORDS), words.keyword(COLOUR_WORDS)
    if has_no_position(words):
        tape, (half, ring) = read_tape(words), _line(words)
        return PlaceStone(player, colour, half=half, ring=ring, tape=tape)
    table = state.scenario.table
    first = coordinates.maybe_coordinate(words, table) or words.fail()
    if second := coordinates.maybe_coordinate(words, table):
        x, y = coordinates.paired(first, second)
        return PlaceStone(player, colour, x, y, margin=read_margin(words))
    if first.axis == "y":
        words.fail()
    return PlaceStone(player, colour, first.value, None, *_line(words))


def _line(words: TokenReader) -> tuple[Half | None, Ring | None]:
    half, ring = words.maybe_keyword(say.HALF_WORDS), words.maybe_keyword(RING_WORDS)
    return half or words.maybe_keyword(say.HALF_WORDS), ring


def _shift(words: TokenReader, state: StoneState) -> Action:
    piece, start = read_surveyed_piece(words, state)
    if piece == "stone" and (colour := words.maybe_keyword(COLOUR_WORDS)):
        return Shift(piece, start, colour=colour)
    return Shift(piece, start, read_point(words, state))


def _stone_ref(words: TokenReader) -> StoneRef:
    return StoneRef(words.name("<stone>"), *_line(words))


def _take(words: TokenReader, state: StoneState) -> Action:
    return Take(read_model(words, state), _stone_ref(words), **read_evidence(words, state))


def _place(words: TokenReader, state: StoneState) -> Action:
    stone = _stone_ref(words)
    return Place(stone, read_at(words, state) or read_point(words, state))


STONE_READERS: dict[str, Reader] = {
    "stone": _stone,
    "shift": _shift,
    "take": _take,
    "drop": lambda words, state: Drop(_stone_ref(words), read_at(words, state)),
    "place": _place,
    "alchemy": lambda words, state: Alchemy(read_model(words, state), _stone_ref(words)),
}


def stone_parts(action: Action, style: Style) -> list[Part] | None:
    """The parts of the line that follow the verb, or None if it is not a stone action."""
    match action:
        case PlaceStone():
            position = [action.x, action.y, *margin_parts(action.margin or None, style)]
            where = unplaced_parts(action, style) if action.x is None else position
            colour = style.spell(COLOUR_WORDS, action.colour)
            return [placer_part(action), colour, *where, *_line_parts(action, style)]
        case Shift(colour=str(word)):
            colour = style.spell(COLOUR_WORDS, COLOUR_WORDS.meaning(word)) or word
            return [*shared_parts(action, style), colour]
        case Take(model, stone):
            return [write_model(model), *_ref_parts(stone, style), *evidence_parts(action, style)]
        case Alchemy(model, stone):
            return [write_model(model), *_ref_parts(stone, style)]
        case Drop(stone, at):
            return [*_ref_parts(stone, style), *flag(say.AT, at, style), at]
        case Place(stone, at):
            return [*_ref_parts(stone, style), at]
    return None


def _ref_parts(ref: StoneRef, style: Style) -> list[Part]:
    word = ref.colour_word
    colour = style.spell(COLOUR_WORDS, COLOUR_WORDS.meaning(word))
    name = colour + ref.name.removeprefix(word) if colour else write_name(ref.name)
    return [name, *_line_parts(ref, style)]


def _line_parts(named: StoneRef | PlaceStone, style: Style) -> list[Part]:
    return [style.spell(say.HALF_WORDS, named.half), style.spell(RING_WORDS, named.ring)]
