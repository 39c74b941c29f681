"""What a mechanic, such as the stones or objectives, adds to the dialogues of any skirmish."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic

from geometry.discs import Point
from referee.dialogue.questions import Asking, Choice, Flow
from referee.dialogue.recorder import Recorder
from referee.dialogue.search import Suggestion
from referee.games.skirmish.flows import model_actions
from referee.games.skirmish.flows.setup_steps import PieceSteps
from referee.language import tr
from referee.session.commands import REFEREE
from scenarios.skirmish.actions import Action
from scenarios.skirmish.models import Target
from scenarios.skirmish.state import AnyState, Model


def _no_actions(state: object) -> Asking[list[Action]]:
    yield from ()
    return []


@dataclass(frozen=True, kw_only=True)
class MechanicFlows(Generic[AnyState]):
    # Builds the set-up questions that accept its pieces on the referee's word or a tape reading.
    piece_steps: Callable[[Recorder[AnyState, Action]], PieceSteps]
    # Places one piece by position. Takes the player, a prefix for titles and a first spot.
    place: Callable[[Recorder[AnyState, Action], str | None, str, Point | None], Asking[bool]]
    # These ask for the actions to record before its set-up step is skipped, or a round ends.
    before_skip: Callable[[AnyState], Asking[list[Action]]] = _no_actions
    before_end: Callable[[AnyState], Asking[list[Action]]] = _no_actions

    # During a round: the prompt's title, and the choices, including those for clicking a piece.
    title: Callable[[AnyState], str]
    choices: Callable[[Recorder[AnyState, Action]], list[Choice]]
    # The choices for a clicked model that involve this mechanic's pieces.
    model_choices: Callable[[Recorder[AnyState, Action], Model], list[Choice]]
    # Asks what happened to a model. The given choices are offered beside the wounds.
    ask_wound: Callable[[Recorder[AnyState, Action], Model, Sequence[Choice]], Flow]
    menu: Callable[[Recorder[AnyState, Action]], list[Choice]] = lambda recorder: []
    # Whether all VP are awards.
    is_scored_by_hand: Callable[[AnyState], bool] = lambda state: False

    # The prompt's suggestions for models acting on pieces. Cached while the models stay the same.
    model_suggestions: Callable[[Recorder[AnyState, Action]], Iterable[Suggestion]]
    # The prompt's other suggestions, which are not cached.
    suggestions: Callable[[Recorder[AnyState, Action]], Iterable[Suggestion]]
    # The prompt's suggestions for the pieces whose number has been typed.
    numbered_suggestions: Callable[[Recorder[AnyState, Action], int], Iterable[Suggestion]] = (
        lambda recorder, number: ()
    )
    # Sample text for the prompt's hint that finds a suggestion, or "" if there is none.
    example: Callable[[AnyState], str]
    names: Callable[[AnyState, str], list[str]]  # Completions for a word such as `<stone>`.

    # For the ruler: the pieces that a model can be in range of, and the rules' distance limits.
    targets: Callable[[AnyState], list[Target]]
    limits: Callable[[AnyState], Sequence[float]]

    def model_click_flow(self, recorder: Recorder[AnyState, Action], model: Model) -> Flow:
        """The flow that starts when a model is clicked."""
        other = self.model_choices(recorder, model)
        if recorder.person.role == REFEREE:
            other += [
                Choice("move", tr("move"), partial(model_actions.move, recorder, model)),
                Choice("spend", tr("spend AP"), partial(model_actions.spend, recorder, model)),
            ]
        return self.ask_wound(recorder, model, other)
