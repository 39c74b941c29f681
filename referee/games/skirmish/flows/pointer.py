"""Pointing at a spot or typing it, with the legal ground shaded and a live verdict."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from geometry import footprints
from geometry.compare import round_off_noise
from geometry.discs import Box, Disc, Point
from geometry.footprints import Circle, Footprint
from geometry.regions import nearest_spot
from referee.dialogue.answers import inches_per_unit, length_reader, with_unit
from referee.dialogue.questions import (
    Asking,
    Choice,
    Pointer,
    Question,
    TextInput,
    Typed,
    note,
    unreadable_remark,
)
from referee.dialogue.submit import ask_reason
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.doubts import resolve_range_doubt
from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.wording import say_fault
from referee.language import coordinate, position, tr
from referee.wording.verdicts import Remark
from scenarios import coordinates
from scenarios.skirmish.actions import (
    Action,
    Approach,
    Deploy,
    FarEdge,
    Located,
    Placement,
    PlaceTerrain,
    Wound,
)
from scenarios.skirmish.engine.advice import regions
from scenarios.skirmish.engine.judge import judge_quickly
from scenarios.skirmish.gaps import DOUBT
from scenarios.skirmish.grammar import edges_read
from scenarios.skirmish.models import mark_seen_if_stale
from scenarios.skirmish.state import State
from scenarios.token_reader import TokenReader
from scenarios.tokens import NotationError


class GivenPosition(NamedTuple):
    at: Point
    edges: tuple[FarEdge, ...] = ()


def ask_position(
    recorder: SkirmishRecorder,
    title: str,
    action: Action,
    start: Point | None = None,
    variations: Sequence[Choice] = (),
    lines: Sequence[float] = (),
) -> Asking[bool]:
    """Let the person position the action's piece, then record it. False means refused or warned.

    The value of each of the `variations` is a function that changes the action. If the changed
    action needs no position, it is recorded at once. With `lines`, the piece snaps to those values
    of y.
    """
    state, table = recorder.state, recorder.state.scenario.table
    piece = _PieceToPlace(state, title, action, variations, lines)
    at = start or recorder.last_point or table.centre
    place = GivenPosition(
        clamp_to_table(table, Pointer(at, piece.lines).snapped(at, inches_per_unit()))
    )
    if start is None or isinstance(action, Wound | Approach):
        place = piece.nearest_legal(place)
    # In the set-up, `start` is where the person pointed. Later it is only the piece's old position.
    is_given = start is not None and not state.round
    errors: list[Remark] = []
    while True:
        recorder.last_point = place.at
        answer, errors = (yield piece.question(place, errors, is_given=is_given)), []
        if isinstance(answer, Point):
            place, is_given = GivenPosition(clamp_to_table(table, answer)), True
        elif answer == "snap":
            place = piece.nearest_legal(place)
        elif answer == "overrule":
            return (
                yield from recorder.record(piece.action_for(place), (yield from ask_reason()))
            ).ok
        elif callable(answer):
            varied = answer(piece.action_for(place))
            if varied.target_spot(state) is None:
                return (yield from recorder.record(varied)).ok
            piece = _PieceToPlace(state, title, varied, variations, lines)
        else:
            try:
                place = piece.read(answer.text, place) if isinstance(answer, Typed) else place
            except NotationError as error:
                errors = [unreadable_remark(error)]
                continue
            recorder.last_point, is_given = place.at, True
            meant = yield from resolve_range_doubt(recorder, piece.action_for(place))
            verdict = yield from recorder.record(meant)
            # Advice means that another spot would be legal, so keep asking.
            if not verdict.advice:
                return verdict.step is not None and not verdict.step.warnings


class _PieceToPlace:
    """The piece being positioned. Builds the question and the live verdict for each position."""

    def __init__(
        self,
        state: State,
        title: str,
        action: Action,
        variations: Sequence[Choice],
        lines: Sequence[float],
    ) -> None:
        self.state, self.title = state, title
        self.action, self.variations, self.lines = action, variations, lines
        self.regions = regions(
            state, judge_quickly(state, mark_seen_if_stale(state, action)).decided
        )

    def action_for(self, place: GivenPosition) -> Action:
        action = mark_seen_if_stale(self.state, self.action.with_target_spot(place.at))
        return replace(action, edges=place.edges) if isinstance(action, Located) else action

    def nearest_legal(self, place: GivenPosition) -> GivenPosition:
        return GivenPosition(nearest_spot(self.regions, place.at) or place.at)

    def read(self, text: str, place: GivenPosition) -> GivenPosition:
        return read_position(text, self.state.scenario.table, Pointer(place.at, self.lines))

    def question(
        self, place: GivenPosition, errors: Sequence[Remark] = (), *, is_given: bool = True
    ) -> Question:
        """Build the question for this position. It can be confirmed only if `is_given`."""

        def preview(text: str) -> Question:
            with suppress(NotationError):  # The person may still be typing.
                return self.question(self.read(text, place))
            return self.question(place, is_given=is_given)

        judgement = judge_quickly(self.state, self.action_for(place))
        refusals, ghost = judgement.refusals, _ghost(self.state, judgement.decided)
        verdict = Remark("accepted", tr("Legal here."))
        if refusals and refusals[0].case == DOUBT:
            verdict = Remark("warning", say_fault(refusals[0], bare=True))
        elif refusals:
            verdict = Remark("refused", say_fault(refusals[0]), refusals[0].rule)
        elif judgement.warnings:
            verdict = Remark("warning", say_fault(judgement.warnings[0]))
        choices = [
            Choice("confirm", tr("place"), "record", main=True),
            Choice("snap", tr("nearest legal"), "snap"),
        ]
        if refusals and all(found.overrulable for found in refusals):
            choices.append(Choice("offer", tr("overrule"), "overrule"))
        if not is_given:
            choices, verdict = [], note(tr("Point at the spot, or type it."))
        outline = ghost if isinstance(self.action, PlaceTerrain) else None
        # Other actions allow the whole table, and shading all of it would only hide the map.
        is_limited = isinstance(self.action, Placement | Deploy | Approach | Wound)
        legal = self.regions if is_limited else ()
        marked = [name for found in refusals for name in found.pieces]
        return Question(
            with_unit(self.title),
            [*choices, *self.variations],
            [say_position(self.state.scenario.table, place.at, outline), *(errors or [verdict])],
            typing=TextInput(preview=preview, hint=tr("such as 12 8, or E6 N4")),
            pointer=Pointer(place.at, self.lines),
            highlights=Highlights(
                ghost, legal, marked, faults=refusals if is_given else (), spot=place.at
            ),
        )


def _ghost(state: State, action: Action) -> Footprint | None:
    if isinstance(action, PlaceTerrain):
        return action.footprint
    if isinstance(action, Deploy) and action.at:
        return Circle(action.at, action.base or state.scenario.base)
    return None


def read_position(text: str, table: Box, pointer: Pointer) -> GivenPosition:
    """Read a typed position. If the pointer snaps to lines, x alone is enough."""

    def read(words: TokenReader) -> GivenPosition:
        first = coordinates.maybe_coordinate(words, table) or words.fail()
        if pointer.lines and words.peek() is None and first.axis != "y":
            at = Point(first.value, pointer.line_nearest(pointer.at.y))
        else:
            second = coordinates.maybe_coordinate(words, table) or words.fail()
            at = coordinates.paired(first, second)
        return GivenPosition(at, edges_read(words))

    return length_reader(read)(text)


def clamp_to_table(table: Box, point: Point) -> Point:
    x, y = min(max(point.x, 0.0), table.east), min(max(point.y, 0.0), table.north)
    return Point(round_off_noise(x), round_off_noise(y))


def say_position(table: Box, at: Point, shape: Footprint | None = None) -> Remark:
    """The position, and what a tape would read from the two nearest edges."""
    text = f"{position(at)}  {_from_edges(table, Disc(at).bounds)}"
    if shape:
        readings = _from_edges(table, footprints.bounds(shape))
        text += "  " + tr("outline: {readings}", readings=readings)
    return note(text)


def _from_edges(table: Box, box: Box) -> str:
    margins = table.margins(box)
    edges = (min(pair, key=margins.__getitem__) for pair in (("west", "east"), ("south", "north")))
    return " ".join(
        terms.compass_name(edge)[0].upper() + coordinate(margins[edge]) for edge in edges
    )
