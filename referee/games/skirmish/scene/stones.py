"""What the stone game adds to the scene: its lines, its stones, and who carries them."""

from collections.abc import Iterator
from functools import cache

from geometry.discs import Point
from geometry.footprints import Circle
from referee.games.skirmish.scene.parts import Drop, Face, Guide, Piece, Scene, slot_position
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.stones.drops import whereabouts
from referee.language import Language, display
from scenarios.skirmish.stones.state import COLOURS, LINES, Colour, Line, Stone, StoneState

_LOOKS: dict[Colour, Face] = {
    "water": Face("", "", "blue", "circle"),
    "earth": Face("", "", "green", "square"),
    "fire": Face("", "", "red", "triangle"),
    "air": Face("", "", "white", "diamond"),
}


def with_stones(scene: Scene, state: StoneState) -> Scene:
    stones = {
        (state.line_of(stone), stone.colour): stone_piece(state, stone, gone=not stone.free)
        for stone in state.stones.values()
    }
    lines = [
        Guide(
            "line",
            line.y(state.scenario),
            terms.line_name(line),
            key=line,
            slots=tuple(stones.get((line, colour)) for colour in COLOURS),
        )
        for line in LINES
    ]
    carried = {str(model): face_of(stone.colour) for model, stone in state.carried().items()}
    scene = scene._replace(
        pieces=tuple(
            piece._replace(carries=carried[piece.name]) if piece.name in carried else piece
            for piece in scene.pieces
        ),
        # The map stays when the last stone that had a position is picked up.
        has_positions=scene.has_positions or any(stone.taken_at for stone in state.stones.values()),
        faces=tuple(map(face_of, COLOURS)),
    )
    lying = (stone for stone in stones.values() if not stone.gone)
    return scene.adding(lines, [*_surveyed(state), *lying])


def face_of(colour: str) -> Face:
    return _face(colour, display().language)


@cache
def _face(colour: Colour, language: Language) -> Face:
    name, letter = terms.colour_name(colour), terms.colour_letter(colour)
    return _LOOKS[colour]._replace(name=name, letter=letter)


def stone_piece(state: StoneState, stone: Stone, *, gone: bool) -> Piece:
    face, drop = face_of(stone.colour), None
    if stone.fall:
        model = stone.fall.model
        dropper = model.player if terms.is_anonymous(state, model) else model.name
        drop = Drop(dropper, terms.capitalised(whereabouts(state, stone)), bool(stone.taken_at))
    return Piece(
        "marker",
        stone.name,
        f"stone:{stone.name}",
        label=terms.piece_name(stone.name),
        number=stone.number,
        at=stone.at,
        shape=stone.at and Circle(stone.at, state.scenario.stone_size),
        margin=stone.margin,
        face=face,
        fallback_at=stone.taken_at or _slot(state, state.line_of(stone), stone.colour),
        whereabouts=whereabouts(state, stone, short=True),
        drop=drop,
        gone=gone,
    )


def _surveyed(state: StoneState) -> Iterator[Piece]:
    for number, stone in enumerate(state.surveyed, 1):
        face = face_of(stone.colour)
        yield Piece(
            "marker",
            f"stone{number}",
            f"piece:stone{number}",
            label=face.name,
            number=number,
            at=stone.at,
            shape=stone.at and Circle(stone.at, state.scenario.stone_size),
            margin=stone.margin,
            face=face,
            fallback_at=_slot(state, stone.line, stone.colour),
            provisional=True,
        )


def _slot(state: StoneState, line: Line, colour: Colour) -> Point:
    """Where to draw a stone with no position. Each colour has a fixed slot on its line."""
    scenario = state.scenario
    return slot_position(scenario.table, line.y(scenario), COLOURS.index(colour), len(COLOURS))
