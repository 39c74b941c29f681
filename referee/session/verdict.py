"""The answer to a command, as data."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from referee.session.commands import Command, Correct, Play
from referee.session.entries import Corrected, Entry, Played, Step
from referee.session.game import AnyGame, Change
from scenarios.game import Finding


@dataclass(frozen=True)
class Verdict:
    command: Command
    game: AnyGame | None = None
    entry: Entry | None = None  # What is to be recorded; None if the command is refused.
    refusals: tuple[Finding, ...] = ()
    conflicts: tuple[Finding, ...] = ()  # Why a correction's later action would be refused.
    change: Change | None = None  # What an action, correction, undo or redo does, or takes back.
    before: Any = None  # The game's state on either side of the command.
    after: Any = None

    @property
    def ok(self) -> bool:
        return self.entry is not None

    @property
    def step(self) -> Step[Any] | None:
        """The action that this command itself adds."""
        if isinstance(self.entry, Played):
            return self.entry.step
        if isinstance(self.entry, Corrected) and self.entry.how != "strike":
            return self.entry.steps[0]
        return None

    @cached_property
    def advice(self) -> Finding | None:
        """The nearest legal thing to a refused action. It takes a search, so waits to be asked."""
        play = self.command.play if isinstance(self.command, Correct) else self.command
        if self.ok or self.game is None or self.before is None or not isinstance(play, Play):
            return None
        return self.game.rules.advise(self.before, play.action)

    @property
    def can_be_overruled(self) -> bool:
        return bool(self.refusals) and not any(refusal.firm for refusal in self.refusals)
