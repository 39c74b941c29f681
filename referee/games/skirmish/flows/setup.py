"""The ordinary set-up: each piece is accepted on the referee's word or by one tape reading."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from referee.dialogue import questions
from referee.dialogue.questions import RENEW, Choice, Flow, Question, Typed, note
from referee.games.skirmish.flows import choices
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.deployment import cards_question, needs_sides_now, read_cards
from referee.games.skirmish.flows.mechanics import flows_of
from referee.games.skirmish.flows.placement import roll_winners
from referee.games.skirmish.flows.setup_steps import (
    Step,
    accept_choice,
    measured_step,
    piece_question,
)
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.gaps import say_gap
from referee.games.skirmish.text.setup import say_deployment
from referee.language import tr
from referee.wording.verdicts import Remark
from scenarios.skirmish.actions import Action, Deployed, PlaceComponent, PlaceTerrain, Side, Start
from scenarios.skirmish.engine.next_piece import NextPiece, next_piece
from scenarios.skirmish.gaps import Landmark
from scenarios.skirmish.setup.turns import due_to_place, first_to_deploy, to_deploy, to_place
from scenarios.skirmish.state import Half
from scenarios.tokens import NotationError

_CLOSE = object()

# Returns further choices, given the player who begins each step.
ExtraChoices = Callable[[dict[str, str]], Sequence[Choice]]


def check_set_up(
    recorder: SkirmishRecorder, extra_choices: ExtraChoices = lambda first: ()
) -> Flow:
    """Ask for whatever the set-up needs next, until round 1."""
    set_up = _SetUp(recorder)
    errors: list[Remark] = []
    while step := set_up.next_step():
        question, others = step.question, extra_choices(set_up.first_players)
        answer = yield replace(
            question,
            choices=[*question.choices, *others, Choice("cancel", tr("close"), _CLOSE)],
            detail=[*errors, *question.detail],
            renewed=True,
        )
        errors = []
        if answer is _CLOSE:
            return
        if isinstance(answer, Typed) and step.typed:
            try:
                yield from questions.run_starter(partial(step.typed, answer.text))
            except NotationError as error:
                errors = [questions.unreadable_remark(error)]
        elif answer is not RENEW:
            yield from questions.run_starter(
                answer if callable(answer) else partial(step.chosen, answer)
            )


class _SetUp:
    """Chooses the next question. Holds what the game does not record, such as who begins a step."""

    def __init__(self, recorder: SkirmishRecorder) -> None:
        self.recorder = recorder
        self.first_players = roll_winners(recorder)
        self.counts_cards = True
        self.mechanic_step = flows_of(recorder.state).piece_steps(recorder)

    def next_step(self) -> Step | None:
        state = self.recorder.state
        if needs_sides_now(state):
            return self._sides()
        if piece := next_piece(state, self.first_players):
            if piece.player is None:
                title = tr("{step}: who places first?", step=terms.phase_name(state.stage))
                return self._who_begins(state.stage, title)
            return self._piece(piece)
        return self._deployment() if state.stage == "deployment" else None

    def _who_begins(self, purpose: str, title: str) -> Step:
        def chosen(answer: str | bool) -> Flow:
            if winner := (yield from choices.resolve_roll_winner(self.recorder, purpose, answer)):
                self.first_players[purpose] = winner

        return Step(choices.player_or_dice(self.recorder.state, title), chosen)

    def _piece(self, piece: NextPiece) -> Step:
        state, swap = self.recorder.state, self._swap_player_choices(self.recorder.state.stage)
        if piece.kind == "terrain":
            return self._terrain(piece, piece_question(state, piece, [accept_choice(), *swap]))
        if piece.kind != "component":
            return self.mechanic_step(piece, swap)

        def component(half: Half, tape: float | None) -> Action:
            return PlaceComponent(piece.player, half=half, tape=tape)

        question = piece_question(state, piece, [*choices.half_choices(piece.halves), *swap])
        return measured_step(self.recorder, question, piece.gaps, component)

    def _terrain(self, piece: NextPiece, question: Question) -> Step:
        """The step for a terrain piece. If the gap limits differ, ask which gap was measured."""
        which = None
        if piece.gaps and len({gap.limit for gap in self.recorder.state.scenario.terrain_gaps}) > 1:
            gaps = [Choice(f"gap:{gap.to}", say_gap(gap), gap.to) for gap in piece.gaps]
            which = replace(question, title=tr("Which gap is that?"), choices=gaps)

        def terrain(to: Landmark | None, tape: float | None) -> Action:
            return PlaceTerrain(piece.player, to=to, tape=tape)

        return measured_step(self.recorder, question, piece.gaps, terrain, which)

    def _swap_player_choices(self, purpose: str) -> list[Choice]:
        """A choice that lets the other player begin, until the step's first piece is placed."""
        state = self.recorder.state
        if purpose not in self.first_players or (purpose != "sides" and to_place(state)):
            return []
        other = state.opponent(self.first_players[purpose])
        label = tr("{player} instead", player=other)
        return [Choice("next", label, partial(self.first_players.update, {purpose: other}))]

    def _deployment(self) -> Step:
        state = self.recorder.state
        waiting = to_deploy(state, self.first_players)
        if not waiting:
            start = Choice("confirm", tr("start round 1"), Start(), main=True)
            return Step(Question(tr("The table is ready"), [start]), self._record)
        if not state.anyone_deployed and (step := self._before_deployment()):
            return step
        player, detail = waiting[0], [note(say_deployment(state, waiting[0]))]
        if first_to_deploy(state):
            detail.insert(0, note(tr("{player} has more cards, and begins.", player=player)))
        swap = [] if state.anyone_deployed else self._swap_player_choices("deployment")
        question = Question(tr("{player} deploys", player=player), [accept_choice(), *swap], detail)
        gaps = [state.scenario.deploy_gap]
        return measured_step(self.recorder, question, gaps, lambda _, tape: Deployed(player, tape))

    def _sides(self) -> Step:
        if "sides" not in self.first_players:
            return self._who_begins("sides", tr("Who chooses a side?"))
        chooser = self.first_players["sides"]
        halves = [*choices.half_choices(), *self._swap_player_choices("sides")]
        question = Question(tr("{player}'s side", player=chooser), halves)
        return Step(question, lambda half: self._record(Side(chooser, half)))

    def _before_deployment(self) -> Step | None:
        state = self.recorder.state
        if not state.sides:
            return self._sides()
        uncounted = [player for player in state.players if player not in state.cards]
        if uncounted and self.counts_cards:
            return self._cards(uncounted[0])
        if due_to_place(state, self.first_players) is None:
            return self._who_begins("deployment", tr("Who deploys first?"))
        return None

    def _cards(self, player: str) -> Step:
        def not_counted(_: object) -> None:
            self.counts_cards = False

        def typed(text: str) -> Flow:
            return self._record(read_cards(player, text))

        return Step(cards_question(player), not_counted, typed)

    def _record(self, action: Action) -> Flow:
        yield from self.recorder.record(action)
