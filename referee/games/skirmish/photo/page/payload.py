"""All that the page sends: its marks, and the referee's answers to the verdicts."""

from dataclasses import replace
from math import hypot
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from geometry import footprints
from geometry.compare import more_than
from geometry.discs import Point
from referee.dialogue.answers import measurer
from referee.games.skirmish.photo.survey import PhotoSurvey
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.narration import narrate
from referee.language import tr
from referee.photo.marks import PhotoMarks, Strict
from referee.photo.problems import BadPhoto
from referee.wording.messages import say_finding
from referee.wording.problems import say_unreadable
from scenarios.skirmish.actions import ReadGap, Shift
from scenarios.skirmish.engine.faults import distances
from scenarios.skirmish.engine.judge import judge_quickly
from scenarios.skirmish.rules import STONES
from scenarios.skirmish.setup.distances import gap_for
from scenarios.skirmish.state import Half, piece_named
from scenarios.skirmish.stones.state import Colour, StoneState
from scenarios.skirmish.table import component_pieces, place_of, terrain_shapes
from scenarios.tokens import MAX_LINE, Unreadable
from scenarios.words import Words

_Text = Annotated[str, Field(max_length=MAX_LINE)]
_Inches = Annotated[float, Field(ge=0, le=240)]


class GapAnswer(Strict):
    """A mend that was made, or else what is known of a gap. Pieces go by their marks' ids."""

    piece: _Text
    moved: tuple[_Inches, _Inches] | None = None
    colour: Colour | None = None
    to: _Text | None = None  # The gap's other end.
    tape: _Text | None = None  # As it was typed.
    half: Half | None = None


class Marking(Strict):
    picture: _Text
    game: int
    marks: PhotoMarks
    answers: Annotated[tuple[GapAnswer, ...], Field(max_length=400)] = ()
    find: Literal["others", "middles"] | None = None  # Of the stones that are marked.
    # The rest is for recording.
    request: Annotated[str, Field(max_length=64)] = ""
    revision: Annotated[int, Field(ge=0)] | None = None  # That of the verdicts on the page.
    word: bool = False  # The referee's word settles every doubt that is left.
    reason: _Text = ""  # For letting faults stand.
    keep: bool = False


class Given(NamedTuple):
    """An answer that holds, as it is listed."""

    number: int  # Its index among the answers.
    text: str
    warnings: list[str]


class BadReading(BadPhoto):
    """The last answer cannot be read or cannot be true, and is to be typed again."""


def answered(table: PhotoSurvey, marking: Marking) -> tuple[PhotoSurvey, list[Given]]:
    """An answer about a mark or a gap that is no longer there is passed over, and not listed."""
    given = []
    for index, answer in enumerate(marking.answers):
        action = _action(table, answer)
        judgement = action and judge_quickly(table.state, action)
        if action and judgement and not judgement.refusals:
            before, table = table.state, table.followed_by(action)
            text = narrate(judgement.decided, before, table.state)
            if isinstance(action, Shift) and action.piece == "terrain":
                for name in _standing_on(before, action):
                    table = _carried(table, name, action)
                    text += " " + tr("So is {piece}, on top of it.", piece=terms.piece_name(name))
            warnings = [say_finding(each, STONES.kind) for each in judgement.warnings]
            given.append(Given(index, text, warnings))
    return table, given


def _standing_on(state: StoneState, shift: Shift) -> list[str]:
    shapes = terrain_shapes(state)
    shape = next(each for each in shapes if footprints.centre(each) == shift.start)
    components = component_pieces(state)
    return [
        name for name, disc in components.items() if not footprints.distance(shape, disc.centre)
    ]


def _carried(table: PhotoSurvey, component: str, shift: Shift) -> PhotoSurvey:
    """The component goes with its terrain, so its place on that is as well known as before."""
    assert shift.to is not None
    x, y = at = place_of(table.state, component)
    to = Point(round(x + shift.to.x - shift.start.x, 2), round(y + shift.to.y - shift.start.y, 2))
    table = table.followed_by(Shift("component", at, to))
    for distance in distances(table.state):
        if (distance.piece, distance.to) == (component, "terrain"):
            table = table.narrowed(distance)
    return table


def _action(table: PhotoSurvey, answer: GapAnswer) -> Shift | ReadGap | None:
    names = {piece.mark.id: name for name, piece in table.pieces.items()}
    if (name := names.get(answer.piece)) is None:
        return None
    kind, _ = piece_named(name)
    if answer.moved:
        return Shift(kind, place_of(table.state, name), Point(*answer.moved))
    if answer.colour:
        swap = Shift(kind, place_of(table.state, name), colour=answer.colour)
        return swap if kind == "stone" else None
    ends = {name, names.get(answer.to or "", answer.to)}
    for distance in distances(table.state):
        if {distance.piece, distance.to} == ends:
            half = answer.half if distance.to == "median" else None
            tape = None if answer.tape is None else _reading(answer.tape, table.state)
            return replace(gap_for(table.state, distance), tape=tape, half=half)
    return None


def _reading(typed: str, state: StoneState) -> float:
    try:
        tape = measurer(Words.size)(typed)
    except Unreadable as error:
        raise BadReading(say_unreadable(error)) from None
    if more_than(tape, hypot(state.settings.table_width, state.settings.table_depth)):
        raise BadReading(tr("{reading} does not fit on the table. Type it again.", reading=tape))
    return tape
