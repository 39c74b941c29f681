"""Whether a command still means what it did to someone who has not seen the latest entries."""

from collections.abc import Sequence

from referee.session import commands, entries
from referee.session.commands import Command
from referee.session.entries import Entry
from referee.session.game import AnyGame


def is_stale(game: AnyGame, command: Command, unseen: Sequence[Entry]) -> bool:
    """The entries are those of this game."""
    match command:
        case commands.Play():
            return _is_affected(game, [command], unseen)
        case commands.PlayAll(plays):
            return _is_affected(game, plays, unseen)
        case commands.Correct() | commands.Rewind():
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
    return bool(actions) and not all(game.rules.unaffected(play.action, actions) for play in plays)
