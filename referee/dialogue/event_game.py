"""What a game supplies so that an event can be played in it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from referee.catalogue import Offer
from referee.dialogue.person import Person
from referee.dialogue.questions import Asking
from referee.session.game import AnyGame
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
