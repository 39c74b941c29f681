"""What a game supplies to be played through any front end, alone or in an event."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, cast

from geometry.discs import Point
from referee.catalogue import Offer
from referee.dialogue.person import Person
from referee.dialogue.questions import Asking, Choice, Flow, Question
from referee.dialogue.recorder import Recorder
from referee.dialogue.search import Suggestion
from referee.dialogue.submit import send
from referee.session.commands import Begin, Play, PlayAll
from referee.session.game import AnyGame, Game
from referee.wording.game import say_status
from scenarios.game import Action, State

Tables = Sequence[tuple[str, str]]


class SavedWarband(NamedTuple, Generic[Action]):
    name: str
    load: Callable[[Person], Asking[tuple[Action, ...]]]  # It asks about what is in doubt.


@dataclass(frozen=True, kw_only=True)
class EventFlows(Generic[State, Action]):
    """A state here is that of a new game under the event's house rules."""

    # The house rules that are given, with one more chosen or changed.
    house_rules: Callable[[State, Sequence[Action]], Asking[tuple[Action, ...]]]
    # The saved warband of that name, or with no name the one that the player usually brings.
    saved_warband: Callable[[str, str], SavedWarband[Action] | None]
    ask_warband: Callable[[Person, str], Asking[tuple[Action, ...]]]
    beginnings: Mapping[str, str]  # Ways for a round's games to begin, the usual first; marked.
    # What each table's game begins with, that way. The game is a sample, and is not recorded.
    begin: Callable[[Person, str, AnyGame, Tables], Asking[tuple[tuple[Action, ...], ...]]]
    pick_scenario: Callable[[Person], Asking[Offer]]
    # What ends a game on time, with or without its round scored. Nothing, if that cannot be done.
    call_time: Callable[[State, bool], Sequence[Action]]


class GameDialogue(ABC, Generic[State, Action]):
    """A person has one for each game, so a game comes back exactly as they left it."""

    def __init__(self, person: Person, game: Game[State, Action]) -> None:
        self.person, self.game = person, game
        self.recorder = Recorder(person, game)

    @staticmethod
    @abstractmethod
    def new_game(person: Person) -> Flow:
        """Ask what a new game needs, and begin it."""

    @staticmethod
    def ways_to_begin(person: Person, usual: Choice) -> list[Choice]:
        """The usual one among any others, such as those of other scenarios."""
        return [usual]

    @staticmethod
    def for_event() -> EventFlows[State, Action]:
        """Only asked of a game whose rules take a result alone."""
        raise NotImplementedError

    @staticmethod
    def present_rules(state: State) -> Sequence[str]:
        """The codes, or their first parts, of the rules that the rules page opens with."""
        return ()

    def idle_question(self, typed: Action | None) -> Question:
        """What can be done next in this game. `typed` is an action that is not yet entered."""
        return Question("")

    def suggestions(self, text: str) -> Sequence[Suggestion]:
        """The actions that can happen now, legal or not. Any that the text cannot mean may be
        left out.
        """
        return ()

    def example(self) -> str:
        """A few letters that would find one of them."""
        return ""

    def label_of(self, choice: Choice) -> str:
        """For a choice that is not offered, so that it can be typed and refused by its rule."""
        return ""

    def quick_answers(self, question: Question) -> list[Choice]:
        """Choices that come up so often in a row that their first letter does, without Enter."""
        return []

    def pointed(self, at: Point) -> Flow | None:
        """What pointing at the table starts, where no piece is."""
        return None

    def actions(self, recorder: Recorder[State, Action]) -> list[Choice]:
        """The choices that record an action in the recorder's state, for a correction."""
        return []

    def rematch(self) -> Flow:
        """The same players and house rules again."""
        person, game = self.person, cast(AnyGame, self.game)
        variants = tuple(name for name in game.rules.variants if game.options[name])
        changes = (step.action for step in game.steps if step.action.kind == "set")
        latest = {getattr(action, "name", None): Play(action) for action in changes}
        begun = yield from send(
            person, Begin(game.rules.kind, game.players, variants, game.options)
        )
        if begun.ok and latest:
            yield from send(person, PlayAll(tuple(latest.values())))

    def menu(self) -> list[Choice]:
        return []

    def undo_choice(self, usual: Choice) -> Choice:
        """For a game in which one undo should take back more than the last action."""
        return usual

    def turn(self) -> str:
        """Who has won, or whose turn it is if the game's status does not say."""
        return say_status(self.game) if self.game.standing.result else ""

    def names(self, kind: str) -> list[str]:
        """Completions for a kind of word such as `<model>`."""
        return []

    def settle(self, *, idle: bool) -> None:
        """Told that anything may have changed, and whether the game is shown with no question."""


AnyDialogue = GameDialogue[Any, Any]
DIALOGUES: dict[str, type[AnyDialogue]] = {}  # By the kind of game.
