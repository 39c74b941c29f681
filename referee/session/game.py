"""One game of a session: the actions that stand, and the way back and forth through them."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, Generic, NamedTuple

from referee.session.clock import Clock
from referee.session.commands import CorrectionKind
from referee.session.entries import (
    Began,
    ClockSet,
    Corrected,
    Entry,
    Played,
    Rewound,
    Rolled,
    Step,
)
from scenarios.game import Action, Rules, Standing, State

_CHECKPOINT_EVERY = 16  # An undo replays fewer steps than this, however long the game.


class Change(NamedTuple):
    """From step `start` on, counting from 0, the old steps gave way to the new."""

    start: int
    old: tuple[Step[Any], ...]
    new: tuple[Step[Any], ...]
    correction: CorrectionKind | None = None


class Moment(NamedTuple):
    """A step in its place."""

    number: int
    step: Step[Any]
    before: Any
    after: Any


class Game(Generic[State, Action]):
    def __init__(self, rules: Rules[State, Action], began: Began) -> None:
        self.rules = rules
        self.number, self.players, self.options = began.game, began.players, began.options
        self.began: datetime = began.time
        self.last_played: datetime = began.time
        self.state = rules.begin(began.players, began.options)
        self.steps: list[Step[Action]] = []
        self.done: list[Change] = []
        self.undone: list[Change] = []
        self.rolls: list[tuple[int, Rolled]] = []  # Each with the number of steps before it.
        self.clock = Clock()
        self._checkpoints = [self.state]

    @property
    def standing(self) -> Standing:
        return self.rules.standing(self.state)

    def state_after(self, count: int) -> State:
        """The state once this many steps were taken."""
        index, rest = divmod(count, _CHECKPOINT_EVERY)
        state = self._checkpoints[index]
        for step in self.steps[count - rest : count]:
            state = self.rules.apply(state, step.action)
        return state

    def moments(self, start: int = 0) -> Iterator[Moment]:
        """The steps that stand, from this index on."""
        state = self.state_after(start)
        for number, step in enumerate(self.steps[start:], start + 1):
            before, state = state, self.rules.apply(state, step.action)
            yield Moment(number, step, before, state)

    def roll_winner(self, purpose: str) -> str | None:
        rolls = (roll for _, roll in reversed(self.rolls) if roll.purpose == purpose)
        return next((self.players[roll.winning_seat] for roll in rolls), None)

    def clock_at(self, now: datetime) -> Clock:
        """The clock as it reads now. It stands still once the game is over."""
        if self.standing.result:
            return self.clock.at(self.last_played)._replace(running_since=None)
        return self.clock.at(now)

    def record(self, entry: Entry) -> None:
        """Take in an entry. It is not judged again, so a corrected rule locks nobody out."""
        match entry:
            case Played():
                self._do(Change(len(self.steps), (), (entry.step,)))
            case Corrected():
                start = entry.number - 1
                self._do(Change(start, tuple(self.steps[start:]), entry.steps, entry.how))
            case Rewound(way="undo"):
                self.undone.append(change := self.done.pop())
                self._replace_from(change.start, change.old)
            case Rewound():
                self.done.append(change := self.undone.pop())
                self._replace_from(change.start, change.new)
            case Rolled():
                self.rolls.append((len(self.steps), entry))
            case ClockSet():
                self.clock = self.clock.after(entry)
        if isinstance(entry, Played | Corrected | Rewound):
            self.last_played = entry.time

    def _do(self, change: Change) -> None:
        self._replace_from(change.start, change.new)
        self.done.append(change)
        self.undone.clear()

    def _replace_from(self, start: int, steps: Sequence[Step[Action]]) -> None:
        if start < len(self.steps):
            self.state = self.state_after(start)
            del self.steps[start:], self._checkpoints[start // _CHECKPOINT_EVERY + 1 :]
        for step in steps:
            self.state = self.rules.apply(self.state, step.action)
            self.steps.append(step)
            if len(self.steps) % _CHECKPOINT_EVERY == 0:
                self._checkpoints.append(self.state)


AnyGame = Game[Any, Any]
