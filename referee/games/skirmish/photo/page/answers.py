"""Applies the referee's answers to a survey.

If the marks that an answer depends on have changed, the referee is asked again.
"""

from dataclasses import dataclass, field, replace
from hashlib import sha256
from math import hypot
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from geometry import footprints
from geometry.compare import more_than
from geometry.discs import Point
from referee.dialogue.answers import inches_per_unit, length_reader
from referee.games.skirmish.photo.survey import PhotoSurvey, build_survey
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.narration import narrate
from referee.games.skirmish.text.wording import say_fault
from referee.language import tr
from referee.photo.marks import MAX_PIECES, Corners, PhotoMarks, Strict
from referee.photo.picture import Picture
from referee.photo.problems import BadPhoto
from referee.wording.problems import say_unreadable
from scenarios.skirmish.actions import ReadGap, Shift
from scenarios.skirmish.engine.faults import distances, readings_after_move
from scenarios.skirmish.engine.judge import judge_quickly
from scenarios.skirmish.setup.distances import Distance, gap_for
from scenarios.skirmish.state import Half, State, parse_piece_name
from scenarios.skirmish.stones.state import Colour
from scenarios.skirmish.table import component_pieces, place_of, terrain_shapes
from scenarios.token_reader import TokenReader
from scenarios.tokens import MAX_LINE, NotationError

_Text = Annotated[str, Field(max_length=MAX_LINE)]
_Inches = Annotated[float, Field(ge=0, le=240)]


class GapAnswer(Strict):
    """A fix that was made, or a reading of a gap. Pieces are named by their marks' ids."""

    piece: _Text
    moved: tuple[_Inches, _Inches] | None = None
    colour: Colour | None = None
    to: _Text | None = None  # The gap's other end.
    tape: _Text | None = None  # As it was typed.
    half: Half | None = None
    basis: _Text = ""  # A digest of the facts that the answer depended on.


class Marking(Strict):
    """All that the page sends: its marks, and the referee's answers to the verdicts."""

    picture: _Text
    game: int
    marks: PhotoMarks
    answers: Annotated[tuple[GapAnswer, ...], Field(max_length=400)] = ()
    # What to search for: the mat's corners, the other stones, or the marked tokens' middles.
    find: Literal["corners", "others", "middles"] | None = None
    # By id, the stones that the referee has not confirmed, and whether each was a poor match.
    unseen: dict[_Text, bool] = Field(default_factory=dict, max_length=MAX_PIECES)
    last_id: Annotated[int, Field(ge=0)] = 0  # The ids of found stones continue from this number.
    # The remaining fields are used only to record the survey.
    request: Annotated[str, Field(max_length=64)] = ""
    # The revision that the page's verdicts were for.
    revision: Annotated[int, Field(ge=0)] | None = None
    word: bool = False  # The referee's word settles every doubt that is left.
    reason: _Text = ""  # The referee's reason for overruling faults.
    keep: bool = False


class AppliedAnswer(NamedTuple):
    """An answer that was applied, as the page lists it."""

    number: int  # Its index among the answers.
    text: str
    warnings: list[str]


class StaleAnswer(NamedTuple):
    """An answer that no longer applies. It must be renewed or withdrawn before recording."""

    number: int
    answer: GapAnswer
    piece: str | None  # None if its mark is gone.
    renewed: GapAnswer | None  # The same reading, for the gap as it is marked now.


class BadReading(BadPhoto):
    """The last answer cannot be read or cannot be true, and is to be typed again."""


@dataclass
class AnsweredSurvey:
    corners: Corners
    initial_state: State  # Before any piece was moved.
    table: PhotoSurvey
    given: list[AppliedAnswer] = field(default_factory=list)
    lapsed: list[StaleAnswer] = field(default_factory=list)

    @classmethod
    def of(cls, picture: Picture, marking: Marking, state: State) -> "AnsweredSurvey":
        """Raises `BadPhoto`."""
        table = build_survey(picture.frame, marking.marks, state)
        answered = cls(marking.marks.corners, table.state, table)
        for number, answer in enumerate(marking.answers):
            try:
                answered._apply_answer(number, answer)
            except BadReading:
                if number == len(marking.answers) - 1:
                    raise
                answered.lapsed.append(
                    StaleAnswer(number, answer, answered._name(answer.piece), None)
                )
        return answered

    def with_basis(self, answer: GapAnswer) -> GapAnswer:
        """The answer with a digest of the facts that it depends on. It lapses if they change."""
        name, distance = self._name(answer.piece), self._distance(answer)
        ends = distance.ends if distance else (name,)
        pieces = [self.table.pieces[end] for end in ends if end in self.table.pieces]
        scenario = self.table.state.scenario
        facts: list[object] = [
            (each.mark.id, each.mark.pixels, self._moved_to(each.name)) for each in pieces
        ]
        if answer.colour:
            facts += [each.mark.colour for each in pieces]
        elif len(pieces) == 1:  # A lone piece is measured from the table's edges.
            facts += [self.corners.pixels, scenario.table]
        if answer.moved:
            facts += [each.elevation.height for each in pieces]
        elif answer.tape is not None:
            facts.append(inches_per_unit())
        elif distance:  # The referee vouched for a rule, so the answer depends on the rules.
            facts.append(scenario)
        return answer.model_copy(update={"basis": sha256(repr(facts).encode()).hexdigest()[:16]})

    def _apply_answer(self, number: int, answer: GapAnswer) -> None:
        name, before = self._name(answer.piece), self.table.state
        action = self._action(answer, name) if name else None
        judgement = action and judge_quickly(before, action)
        if not action or not judgement or judgement.refusals:
            self.lapsed.append(StaleAnswer(number, answer, name, None))
        elif (renewed := self.with_basis(answer)) != answer:
            is_reading = answer.tape is not None and not self._is_half(answer)
            self.lapsed.append(StaleAnswer(number, answer, name, renewed if is_reading else None))
        else:
            self.table = self.table.with_action(action)
            text = narrate(judgement.decided, before, self.table.state)
            if isinstance(action, Shift) and action.piece == "terrain":
                for rider in _components_on(before, action):
                    self.table = _move_with_terrain(self.table, rider, action)
                    text += " " + tr("So is {piece}, on top of it.", piece=terms.piece_name(rider))
            if isinstance(action, Shift):
                gaps = list(readings_after_move(before, self.table.state))
                for gap in gaps:
                    self.table = self.table.with_inferred(gap)
                if gaps:
                    text += " " + tr("The gap that you taped is recorded as legal, on your word.")
            warnings = [say_fault(each) for each in judgement.warnings]
            self.given.append(AppliedAnswer(number, text, warnings))

    def _name(self, id: str | None) -> str | None:
        """The rules' name for a mark, such as `stone3`.

        It changes if an earlier mark is removed.
        """
        return next((name for name, each in self.table.pieces.items() if each.mark.id == id), None)

    def _is_half(self, answer: GapAnswer) -> bool:
        """Whether the answer gives a component's half instead of a tape reading."""
        return answer.to == "median" and str(self._name(answer.piece)).startswith("component")

    def _moved_to(self, name: str) -> Point | None:
        place = place_of(self.table.state, name)
        return None if place == place_of(self.initial_state, name) else place

    def _distance(self, answer: GapAnswer) -> Distance | None:
        ends = {self._name(answer.piece), self._name(answer.to) or answer.to}
        return next((d for d in distances(self.table.state) if {d.piece, d.to} == ends), None)

    def _action(self, answer: GapAnswer, name: str) -> Shift | ReadGap | None:
        state, (kind, _) = self.table.state, parse_piece_name(name)
        if answer.moved:
            return Shift(kind, place_of(state, name), Point(*answer.moved))
        if answer.colour:
            swap = Shift(kind, place_of(state, name), colour=answer.colour)
            return swap if kind == "stone" else None
        if (distance := self._distance(answer)) is None:
            return None
        half = answer.half if self._is_half(answer) else None
        tape = None if answer.tape is None else _parse_reading(answer.tape, state)
        return replace(gap_for(state, distance), tape=tape, half=half)


def _components_on(state: State, shift: Shift) -> list[str]:
    shapes = terrain_shapes(state)
    shape = next(each for each in shapes if footprints.centre(each) == shift.start)
    components = component_pieces(state)
    return [
        name for name, disc in components.items() if not footprints.distance(shape, disc.centre)
    ]


def _move_with_terrain(table: PhotoSurvey, component: str, shift: Shift) -> PhotoSurvey:
    """Move a component with the terrain that it stands on, keeping the margin between the two."""
    assert shift.to is not None
    x, y = at = place_of(table.state, component)
    to = Point(round(x + shift.to.x - shift.start.x, 2), round(y + shift.to.y - shift.start.y, 2))
    table = table.with_action(Shift("component", at, to))
    for distance in distances(table.state):
        if (distance.piece, distance.to) == (component, "terrain"):
            table = table.with_tighter_margin(distance)
    return table


def _parse_reading(typed: str, state: State) -> float:
    try:
        tape = length_reader(TokenReader.size)(typed)
    except NotationError as error:
        raise BadReading(say_unreadable(error)) from None
    if more_than(tape, hypot(state.scenario.table_width, state.scenario.table_depth)):
        raise BadReading(tr("{reading} does not fit on the table. Type it again.", reading=tape))
    return tape
