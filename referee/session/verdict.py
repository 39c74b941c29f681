"""The answer to a command, as data."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from referee.notes import Note
from referee.session.commands import Command, Correct, Play, PlayAll
from referee.session.differences import NumberedWarning, later_warnings
from referee.session.entries import Corrected, Entry, Organised, Step, own_steps
from referee.session.game import AnyGame, Change
from referee.session.session import AppliedEntry
from scenarios.game import Finding


@dataclass(frozen=True)
class Verdict:
    command: Command
    game: AnyGame | None = None  # None for a command to the event.
    entry: Entry | None = None  # What is to be recorded; None if the command is refused.
    refusals: tuple[Finding, ...] = ()
    conflicts: tuple[Finding, ...] = ()  # Why a correction's later action would be refused.
    change: Change | None = None  # What an action, correction, undo or redo does, or takes back.
    before: Any = None  # The game's state on either side of the command.
    after: Any = None
    refused_at: int | None = None  # The index of the play for which a `PlayAll` is refused.
    repeated: bool = False  # True if the request was already recorded, and is not stored again.
    extra_entries: tuple[Entry, ...] = ()  # Further entries, stored in the same transaction.
    doubts: tuple[Finding, ...] = ()  # Warnings for its sender, which are not stored.

    @property
    def ok(self) -> bool:
        return self.entry is not None

    @property
    def applied_entry(self) -> AppliedEntry:
        assert self.entry is not None
        return AppliedEntry(self.entry, self.change, self.before, self.after)

    @property
    def target(self) -> Any:
        """What an undo or a redo is about: a change to a game, or an action of the event."""
        return self.entry.action if isinstance(self.entry, Organised) else self.change

    @property
    def stale(self) -> bool:
        """Whether it was refused only because the sender's view is old, so it may be sent again."""
        return any(found.rule == "history.stale" and not found.case for found in self.refusals)

    @property
    def steps(self) -> tuple[Step[Any], ...]:
        """The actions that this command itself adds."""
        return own_steps(self.entry) if self.entry else ()

    @property
    def is_play(self) -> bool:
        """Whether it adds an action other than a note."""
        return any(not isinstance(step.action, Note) for step in self.steps)

    @property
    def step(self) -> Step[Any] | None:
        return self.steps[0] if self.steps else None

    @property
    def warnings(self) -> list[NumberedWarning]:
        """The warnings that belong to none of the command's own actions."""
        warnings = list(map(NumberedWarning, self.doubts))
        if isinstance(self.entry, Corrected) and self.game and self.change:
            warnings += later_warnings(self.game, self.change)
        return warnings

    @property
    def play(self) -> Play | None:
        """The action that was judged. For a `PlayAll`, it is the action that was refused."""
        match self.command:
            case Play():
                return self.command
            case Correct():
                return self.command.play
            case PlayAll(plays) if self.refused_at is not None:
                return plays[self.refused_at]
        return None

    def overruled(self, reason: str) -> Command:
        """The command again, with a reason for the action that was refused."""
        assert self.play is not None
        play = self.play._replace(reason=reason)
        match self.command:
            case Correct():
                return self.command._replace(play=play)
            case PlayAll(plays) if (index := self.refused_at) is not None:
                return PlayAll((*plays[:index], play, *plays[index + 1 :]))
        return play

    @cached_property
    def advice(self) -> Finding | None:
        """The nearest legal alternative to a refused action. It needs a search, so it is lazy."""
        if self.ok or self.game is None or self.before is None or self.play is None:
            return None
        return self.game.rules.advise(self.before, self.play.action)

    @property
    def can_be_overruled(self) -> bool:
        return bool(self.refusals) and all(refusal.overrulable for refusal in self.refusals)
