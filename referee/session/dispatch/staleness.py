"""Detects commands whose meaning has changed through entries that the sender has not seen."""

from collections.abc import Sequence

from referee.session import commands, entries
from referee.session.commands import Command, Origin
from referee.session.entries import Entry
from referee.session.event.commands import NewRound
from referee.session.game import AnyGame
from referee.session.session import Session
from referee.session.verdict import Verdict
from scenarios.game import Refused, hard_refusal


def was_unpaired(session: Session, origin: Origin) -> bool:
    """Whether the sender's game was unpaired since they looked. Its number may be reused."""
    if session.latest_evening is None or origin.revision is None:
        return False
    removed = session.latest_evening.removed_at.items()
    return any(origin.revision < at for game, at in removed if origin.game in (None, game))


def check_standings(session: Session, command: Command, origin: Origin) -> None:
    """Refuse pairings that were drawn up before a game of the event last changed."""
    action = command.action if isinstance(command, commands.Organise) else None
    if not (isinstance(action, NewRound) and action.order and session.evening):
        return
    for entry in () if origin.revision is None else session.entries[origin.revision :]:
        if isinstance(entry, entries.CHANGING_STEPS) and session.evening.place_of(entry.game):
            raise Refused(hard_refusal("history.stale", "standings"))


def check_target(verdict: Verdict) -> None:
    """Refuse an undo or a redo that would hit something other than what its sender saw."""
    command = verdict.command
    if not (verdict.ok and isinstance(command, commands.Rewind)):
        return
    if command.target not in (None, verdict.target):
        raise Refused(hard_refusal("history.stale", command.way))


def pinned(game: AnyGame, command: commands.Correct) -> commands.Correct:
    """Pin the correction to its actions' ids, so that it survives renumbering."""
    numbers = [number for number in (command.number, command.instead_of) if number is not None]
    if command.targets or not all(1 <= number <= len(game.ids) for number in numbers):
        return command
    return command._replace(targets=tuple(game.ids[number - 1] for number in numbers))


def renumbered(game: AnyGame, command: commands.Correct) -> commands.Correct:
    """Update a pinned correction's action numbers from its ids. Raises `Refused`."""
    numbers = [number for id in command.targets if (number := game.number_of(id))]
    if len(numbers) < len(command.targets):
        raise Refused(hard_refusal("history.stale", "gone"))
    if not numbers:
        return command
    return command._replace(number=numbers[0], instead_of=numbers[1] if numbers[1:] else None)


def is_stale(game: AnyGame, command: Command, unseen: Sequence[Entry]) -> bool:
    """Whether these unseen entries of the game could change what the command means."""
    match command:
        case commands.Play():
            return _is_affected(game, [command], unseen)
        case commands.PlayAll(plays):
            return _is_affected(game, plays, unseen)
        case commands.Correct() | commands.Rewind(target=None):
            return any(isinstance(entry, entries.CHANGING_STEPS) for entry in unseen)
        case commands.Roll(purpose):
            return any(isinstance(e, entries.Rolled) and e.purpose == purpose for e in unseen)
        case commands.SetClock(control="switch", player=None):
            return any(isinstance(e, entries.ClockSet) and e.control == "switch" for e in unseen)
    return False


def _is_affected(game: AnyGame, plays: Sequence[commands.Play], unseen: Sequence[Entry]) -> bool:
    if any(isinstance(entry, entries.Corrected | entries.Rewound) for entry in unseen):
        return True
    actions = [step.action for entry in unseen for step in entries.own_steps(entry)]
    return bool(actions) and not all(
        game.rules.is_unaffected(play.action, actions) for play in plays
    )
