"""Builds a survey from a marked picture. Every verdict comes from the game's own rules."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from typing import Literal, NamedTuple

from geometry.camera import Camera, Frame
from geometry.compare import compare_lengths
from referee.games.skirmish.photo import gaps
from referee.games.skirmish.photo.corner_check import check_corners
from referee.games.skirmish.photo.pieces import MarkedPiece, kinds_placed, pieces_marked
from referee.games.skirmish.text.wording import say_fault
from referee.photo.marks import PhotoMarks
from referee.photo.problems import BadPhoto
from scenarios.game import Finding
from scenarios.skirmish.actions import Action, ReadGap, Shift, Survey
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.engine.faults import Doubt, distances, table_doubts, table_faults
from scenarios.skirmish.engine.judge import judge_quickly, judge_surveyed
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.objectives.actions import ChooseCount
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.skirmish.setup.distances import Distance, finding_on, gap_for
from scenarios.skirmish.setup.fixes import Fault
from scenarios.skirmish.state import State, parse_piece_name
from scenarios.skirmish.stones.placement import spacing_applies
from scenarios.skirmish.stones.state import COLOURS, LINES, StoneState
from scenarios.skirmish.stones.survey import surveyed_stones

Certainty = Literal["clear", "doubt", "fault"]


class PieceVerdict(NamedTuple):
    certainty: Certainty
    rules: list[str]


@dataclass(frozen=True)
class PhotoSurvey:
    camera: Camera
    pieces: dict[str, MarkedPiece]  # By the names that the rules give them.
    actions: tuple[Action, ...]  # All but `survey done`.
    state: State
    unconfirmed: tuple[str, ...] = ()  # The ids of found stones that may be something else.

    @cached_property
    def _faults_as_marked(self) -> list[Fault]:
        return table_faults(self.state)

    @property
    def faults(self) -> list[Fault]:
        return [each for each in self._faults_as_marked if not self.unconfirmed_in(each.finding)]

    @cached_property
    def doubts(self) -> list[Doubt]:
        return table_doubts(self.state)

    @cached_property
    def findings(self) -> list[tuple[Certainty, Finding]]:
        """Faults, then doubts, as numbered. A fault with an unconfirmed stone is only a doubt."""
        suspected = (each for each, _ in self._faults_as_marked if self.unconfirmed_in(each))
        return [
            *(("fault", finding) for finding, _ in self.faults),
            *(("doubt", finding) for finding in suspected),
            *(("doubt", finding) for finding, _ in self.doubts),
        ]

    def findings_with(self, certainty: Certainty) -> list[Finding]:
        return [finding for kind, finding in self.findings if kind == certainty]

    def unconfirmed_in(self, finding: Finding) -> list[str]:
        """The ids of the finding's stones that may be something else."""
        ids = (self.pieces[name].mark.id for name in self.marked_pieces_in(finding))
        return [id for id in ids if id in self.unconfirmed]

    def marked_pieces_in(self, finding: Finding) -> list[str]:
        """The finding's marked pieces. Pieces that the scenario fixes are never marked."""
        return [name for name in finding.pieces if name in self.pieces]

    def verdict(self, name: str) -> PieceVerdict:
        own = [
            (kind, finding.rule)
            for kind, finding in self.findings
            if name in pieces_at_fault(finding)
        ]
        if not own:
            return PieceVerdict(
                "doubt" if self.pieces[name].mark.id in self.unconfirmed else "clear", []
            )
        worst, _ = own[0]
        return PieceVerdict(worst, list(dict.fromkeys(rule for _, rule in own)))

    def unchecked(self, name: str) -> list[str]:
        """The rules that cannot be checked for this piece, because other pieces are not marked."""
        state, piece = self.state, self.pieces[name]
        kind, rules = piece.mark.kind, []
        if isinstance(state, StoneState) and kind == "stone":
            own, count = surveyed_stones(state)[name].line, Counter(s.line for s in state.surveyed)
            lacking = (line for line in LINES if count[line] < len(COLOURS))
            may_be_near = any(spacing_applies(state, own, line) for line in lacking)
        else:
            has_gap = kind != "terrain" or state.scenario.terrain_spacing
            step = kinds_placed(state).get(parse_piece_name(name)[0])
            may_be_near = bool(has_gap and step and state.left_to_place(step) > 0)
        if may_be_near:
            rules.append(f"{kind}.spacing")
        if kind == "component" and state.left_to_place("terrain") > 0:
            rules.append("component.terrain")
        return rules

    def with_action(self, action: ReadGap | Shift) -> "PhotoSurvey":
        """Raises `BadPhoto` if the action is refused."""
        state = _judge_and_apply(self.state, action)
        return replace(self, actions=(*self.actions, action), state=state)

    def with_inferred(self, gap: ReadGap) -> "PhotoSurvey":
        """Use a legal gap's computed length for advice. Record it as the referee's word.

        Nobody measured that length, so the log must not give it as a reading.
        """
        actions = *self.actions, replace(gap, tape=None)
        return replace(self, actions=actions, state=_judge_and_apply(self.state, gap))

    def with_tighter_margin(self, distance: Distance) -> "PhotoSurvey":
        """Record the distance's own, tighter margin, if its pieces' margins leave it in doubt."""
        if distance.to == "line" or finding_on(self.state, distance) is None:
            return self
        margin = gaps.margin_of(self.state, distance, self.pieces)
        if margin >= distance.margin:
            return self
        return self.with_action(replace(gap_for(self.state, distance), margin=margin))


def begin_survey(state: State, marks: PhotoMarks) -> tuple[Survey, State]:
    """Start a survey, with the mat's size if it differs. Return the action and the new state."""
    size = state.scenario.table_width, state.scenario.table_depth
    differs = marks.table and any(map(compare_lengths, marks.table, size))
    opening = Survey(table=marks.table if differs else None)
    return opening, _judge_and_apply(state, opening)


def build_survey(frame: Frame, marks: PhotoMarks, state: State) -> PhotoSurvey:
    """Raises `BadPhoto`."""
    opening, state = begin_survey(state, marks)
    camera = marks.corners.camera(frame, state.scenario.table)
    pieces = {piece.name: piece for piece in pieces_marked(camera, state, marks.pieces)}
    counts = _choose_count_actions(state, marks)
    state = reduce(_judge_and_apply, counts, state)
    placements = [piece.placement(state) for piece in pieces.values()]
    for placement in placements:
        # Skip the phase check, so that a surplus piece still gets a verdict.
        state = apply(state, judge_surveyed(Findings(state), placement))
    if isinstance(state, StoneState) and not marks.corners.checked:
        check_corners(state)
    table = PhotoSurvey(camera, pieces, (opening, *counts, *placements), state)
    for distance in distances(state):
        table = table.with_tighter_margin(distance)
    return table


def _choose_count_actions(state: State, marks: PhotoMarks) -> list[Action]:
    """If the number of objectives is still to be chosen, it is the number that is marked."""
    if not isinstance(state, ObjectiveState) or state.count_to_place is not None:
        return []
    least, most = state.scenario.count_range
    count = sum(each.kind == "objective" for each in marks.pieces)
    return [ChooseCount(min(count, most))] if count >= least else []


def _judge_and_apply(state: State, action: Action) -> State:
    judgement = judge_quickly(state, action)
    if judgement.refusals:
        raise BadPhoto(say_fault(judgement.refusals[0]))
    return apply(state, judgement.decided)


def pieces_at_fault(finding: Finding) -> tuple[str, ...]:
    """The pieces that a finding counts against: both for a gap, and none for a wrong count."""
    if finding.case == "crowded":
        return ()
    return finding.pieces[:1] if finding.rule == "component.terrain" else finding.pieces
