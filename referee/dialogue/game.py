"""What a game supplies to be played through any front end, alone or in an event."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, cast

from geometry.discs import Point
from referee.catalogue import ScenarioOption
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
    # Loads the warband, asking about any doubtful rows.
    load: Callable[[Person], Asking[tuple[Action, ...]]]


@dataclass(frozen=True, kw_only=True)
class EventFlows(Generic[State, Action]):
    """A game's dialogues for an event. Each `State` is a new game with the event's house rules."""

    # Ask for one house rule to add or change, and return the updated house rules.
    house_rules: Callable[[State, Sequence[Action]], Asking[tuple[Action, ...]]]
    # Takes a player and a warband's name. With no name, finds the player's usual warband.
    saved_warband: Callable[[str, str], SavedWarband[Action] | None]
    ask_warband: Callable[[Person, str], Asking[tuple[Action, ...]]]
    # Labels by id for the ways to begin a round's games. The first is the default.
    setup_labels: Mapping[str, str]
    # The first actions of each table's game. The game that is passed is only a sample.
    begin: Callable[[Person, str, AnyGame, Tables], Asking[tuple[tuple[Action, ...], ...]]]
    pick_scenario: Callable[[Person], Asking[ScenarioOption]]
    # The actions that end a game at time, scoring its round if True. Empty if there is no way.
    call_time: Callable[[State, bool], Sequence[Action]]


class GameDialogue(ABC, Generic[State, Action]):
    """One person's dialogue with one game. It keeps its state while they visit other games."""

    def __init__(self, person: Person, game: Game[State, Action]) -> None:
        self.person, self.game = person, game
        self.recorder = Recorder(person, game)

    @staticmethod
    @abstractmethod
    def new_game(person: Person) -> Flow:
        """Ask what a new game needs, and begin it."""

    @staticmethod
    def new_game_choices(person: Person, usual: Choice) -> list[Choice]:
        """The start screen's choices for this game: the `usual` one, and any others."""
        return [usual]

    @staticmethod
    def for_event() -> EventFlows[State, Action]:
        """Needed only for a game that can be played in an event."""
        raise NotImplementedError

    @staticmethod
    def current_rule_codes(state: State) -> Sequence[str]:
        """The rule codes, or their prefixes, to show first on the rules page."""
        return ()

    def idle_question(self, typed: Action | None) -> Question:
        """What can be done next in this game. `typed` is an action that is not yet entered."""
        return Question("")

    def suggestions(
        self, text: str, corrector: Recorder[State, Action] | None = None
    ) -> Sequence[Suggestion]:
        """The actions that the prompt can find, legal or not.

        Actions that cannot match the text may be left out. With a `corrector`, use its
        earlier state instead of the game's present one.
        """
        return ()

    def example(self) -> str:
        """An example of search text, for the prompt's hint."""
        return ""

    def label_of(self, choice: Choice) -> str:
        """A label for a hidden choice, so that a search finds it and shows why it is refused."""
        return ""

    def quick_answers(self, question: Question) -> list[Choice]:
        """The choices that are picked by typing their first letter, without Enter."""
        return []

    def flow_for_point(self, at: Point) -> Flow | None:
        """The flow that starts when an empty spot of the table is clicked."""
        return None

    def actions(self, recorder: Recorder[State, Action]) -> list[Choice]:
        """The choices that record an action in the recorder's state, for a correction."""
        return []

    def rematch(self) -> Flow:
        """Begin a game with the same players and house rules."""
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
        """Override this if one undo should take back more than the last action."""
        return usual

    def redo_choice(self, usual: Choice) -> Choice:
        """Override this together with `undo_choice`."""
        return usual

    def turn(self) -> str:
        """Who has won, or whose turn it is if the game's status does not say."""
        return say_status(self.game) if self.game.standing.result else ""

    def names(self, kind: str) -> list[str]:
        """Completions for a kind of word such as `<model>`."""
        return []

    def refresh(self, *, idle: bool) -> None:
        """Called after anything may have changed.

        `idle` means that this game is shown, with no question open.
        """


AnyDialogue = GameDialogue[Any, Any]
DIALOGUES: dict[str, type[AnyDialogue]] = {}  # By the kind of game.
