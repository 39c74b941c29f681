"""One game of a session: its current actions, and its undo and redo history."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import Any, Generic, NamedTuple

from referee.notes import Note
from referee.session.clock import Clock
from referee.session.commands import CorrectionKind, StepId
from referee.session.entries import (
    Began,
    ClockSet,
    Corrected,
    Entry,
    Played,
    PlayedAll,
    Rewound,
    Rolled,
    Step,
    is_undo,
)
from scenarios.game import Action, Rules, Standing, State

_CHECKPOINT_EVERY = 8  # An undo replays fewer steps than this, however long the game.


class Change(NamedTuple):
    """A change to a game: from index `start` on, the `old` steps are replaced by the `new`."""

    start: int
    old: tuple[Step[Any], ...]
    new: tuple[Step[Any], ...]
    correction: CorrectionKind | None = None
    instead_of: int | None = None
    state: Any = None  # For a correction: the state before the steps.
    old_ids: tuple[StepId, ...] = ()  # The ids are set once the change is recorded.
    new_ids: tuple[StepId, ...] = ()

    @property
    def is_of_a_note(self) -> bool:
        """Whether it only adds, changes or removes a note."""
        old = () if self.correction == "insert" else self.old[:1]
        new = () if self.correction == "strike" else self.new[:1]
        return all(isinstance(step.action, Note) for step in (*old, *new))


class ReplayedStep(NamedTuple):
    """A step, with its number and the states before and after it."""

    number: int
    step: Step[Any]
    before: Any
    after: Any


class Game(Generic[State, Action]):
    def __init__(self, rules: Rules[State, Action], began: Began) -> None:
        self.rules = rules
        self.restart(began)

    def restart(self, began: Began) -> None:
        """Forget every entry, so that they can be recorded again."""
        self.number, self.players, self.options = began.game, began.players, began.options
        self.began: datetime = began.time
        self.state = self.rules.begin(began.players, began.options)
        self.steps: list[Step[Action]] = []
        self.ids: list[StepId] = []  # One for each step.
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

    def replay(self, start: int = 0) -> Iterator[ReplayedStep]:
        """The steps that stand, from this index on."""
        return self.replay_steps(self.steps[start:], start, self.state_after(start))

    def replay_steps(
        self, steps: Sequence[Step[Any]], start: int, state: State
    ) -> Iterator[ReplayedStep]:
        """Replay these steps from the given index and state."""
        for number, step in enumerate(steps, start + 1):
            before, state = state, self.rules.apply(state, step.action)
            yield ReplayedStep(number, step, before, state)

    def number_of(self, id: StepId) -> int | None:
        """The action's current number, or None if it was undone, struck or amended."""
        return self.ids.index(id) + 1 if id in self.ids else None

    def roll_winner(self, purpose: str) -> str | None:
        rolls = (roll for _, roll in reversed(self.rolls) if roll.purpose == purpose)
        return next((self.players[roll.winning_seat] for roll in rolls), None)

    def clock_at(self, now: datetime) -> Clock:
        """The clock as it reads now. It stands still once the game is over."""
        return self.clock.at(now)

    def change_by(self, entry: Entry) -> Change | None:
        """The change that the entry would make, or for an undo, take back."""
        match entry:
            case Played():
                return Change(len(self.steps), (), (entry.step,))
            case PlayedAll():
                return Change(len(self.steps), (), entry.steps)
            case Corrected():
                start = entry.number - 1
                old, state = tuple(self.steps[start:]), self.state_after(start)
                return Change(start, old, entry.steps, entry.how, entry.instead_of, state)
            case Rewound():
                return self.done[-1] if is_undo(entry) else self.undone[-1]
        return None

    def state_with(self, entry: Entry) -> State:
        """The state that the entry would leave."""
        change = self.change_by(entry)
        if change is None:
            return self.state
        state = self.state_after(change.start)
        for step in change.old if is_undo(entry) else change.new:
            state = self.rules.apply(state, step.action)
        return state

    def record(self, entry: Entry, revision: int) -> None:
        """Apply an entry without judging it, so that old games still open after a rule changes."""
        mover_before = self.rules.to_move(self.state)
        if isinstance(entry, Played | PlayedAll):
            self._add(entry.steps if isinstance(entry, PlayedAll) else (entry.step,), revision)
        elif change := self.change_by(entry):
            self._revise(change, entry, revision)
        elif isinstance(entry, Rolled):
            self.rolls.append((len(self.steps), entry))
        elif isinstance(entry, ClockSet):
            self.clock = self.clock.after(entry)
        if self.clock.in_use:
            self._update_clock(entry, mover_before)

    def _update_clock(self, entry: Entry, mover_before: str | None) -> None:
        self.clock = self.clock.with_game_over(entry.time, over=self.standing.result is not None)
        mover = self.rules.to_move(self.state)
        if mover != mover_before or self.clock.on_move is None:
            self.clock = self.clock.switched_to(mover)

    def _add(self, steps: tuple[Step[Action], ...], revision: int) -> None:
        ids = tuple(StepId(revision, place) for place in range(len(steps)))
        self.done.append(Change(len(self.steps), (), steps, new_ids=ids))
        self.undone.clear()
        self.ids += ids
        self._replace_from(len(self.steps), steps)

    def _revise(self, change: Change, entry: Entry, revision: int) -> None:
        """Make a correction, an undo or a redo."""
        if not isinstance(entry, Rewound):
            change = self._with_ids(change, revision)
        self.ids[change.start :] = change.old_ids if is_undo(entry) else change.new_ids
        self._replace_from(change.start, change.old if is_undo(entry) else change.new)
        if is_undo(entry):
            self.undone.append(self.done.pop())
        elif isinstance(entry, Rewound):
            self.done.append(self.undone.pop())
        else:
            self.done.append(change)
            self.undone.clear()

    def _with_ids(self, change: Change, revision: int) -> Change:
        """Give a correction's step its id. The actions after it keep the ids that they had."""
        old = tuple(self.ids[change.start :])
        gone = change.instead_of, None if change.correction == "insert" else change.start + 1
        kept = [id for number, id in enumerate(old, change.start + 1) if number not in gone]
        own = (StepId(revision, place) for place in range(len(change.new) - len(kept)))
        return change._replace(old_ids=old, new_ids=(*own, *kept))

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
