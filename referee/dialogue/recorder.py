"""Records a flow's actions, either as new actions or as a correction."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from geometry.discs import Point
from referee.dialogue import submit
from referee.dialogue.person import Person
from referee.dialogue.questions import Asking
from referee.session.commands import Correct, Play, PlayAll
from referee.session.game import Game
from referee.session.verdict import Verdict
from referee.wording.verdicts import Remark
from scenarios.game import Action, State

_State_co = TypeVar("_State_co", covariant=True)


class Recorder(Generic[_State_co, Action]):
    def __init__(self, person: Person, game: Game[_State_co, Action]) -> None:
        self.person, self.game = person, game
        self.last_point: Point | None = None  # Where the pointer was last left.

    @property
    def state(self) -> _State_co:
        """The state in which the next action is judged."""
        return self.game.state

    def record(self, action: Action, reason: str | None = None) -> Asking[Verdict]:
        return submit.send(self.person, Play(action, reason))

    def record_all(self, actions: Sequence[Action]) -> Asking[Verdict]:
        """Record all the actions or none. One undo takes them all back."""
        return submit.send(self.person, _command(actions))

    def preview(self, *actions: Action) -> list[Remark]:
        return self.person.preview(_command(actions))


def _command(actions: Sequence[object]) -> Play | PlayAll:
    plays = tuple(map(Play, actions))
    return PlayAll(plays) if len(plays) > 1 else plays[0]


class CorrectionMade(Exception):
    """Ends a flow once its action is recorded, since a correction takes only one."""


class Corrector(Recorder[State, Action]):
    """A recorder whose action amends a past one, or is inserted before it."""

    def __init__(self, person: Person, game: Game[State, Action], correction: Correct) -> None:
        super().__init__(person, game)
        self._correction, self._state = correction, game.state_after(correction.number - 1)

    @property
    def state(self) -> State:
        return self._state

    def record(self, action: Action, reason: str | None = None) -> Asking[Verdict]:
        yield from submit.correct(self.person, self._correction._replace(play=Play(action, reason)))
        raise CorrectionMade

    def record_all(self, actions: Sequence[Action]) -> Asking[Verdict]:
        return self.record(actions[0])  # A correction takes one action only.

    def preview(self, *actions: Action) -> list[Remark]:
        """Return only the refusals, since an accepted correction gets its own preview."""
        remarks = self.person.preview(self._correction._replace(play=Play(actions[0])))
        return [remark for remark in remarks if remark.tone == "refused"]
