"""What the players at a table may do. Whatever is not named here is refused."""

from referee.session import commands
from referee.session.commands import Command, Organise, Play, PlayAll
from referee.session.event.commands import Call
from referee.session.game import AnyGame
from referee.session.origin import Origin
from referee.session.session import Session
from scenarios.game import Refused, firm


def as_allowed(session: Session, command: Command, origin: Origin) -> tuple[Command, Origin]:
    """The players' command as it is to be judged, at their own table. Raises `Refused`."""
    table = origin.role.table
    if table is None:
        raise Refused(firm("role"))
    evening, game = session.evening, session.game_of(origin)
    if evening is None or game is None:
        raise Refused(firm("role", "no-game", table=table))
    if origin.game not in (None, game.number):
        raise Refused(firm("role", "table", table=table))
    if evening.paused and isinstance(command, commands.SetClock):
        raise Refused(firm("role", "paused"))
    # Whatever the phone calls itself, an entry is the table's.
    origin = origin._replace(game=game.number, device=origin.role.name)
    return _allowed(game, command, origin.device), origin


def _allowed(game: AnyGame, command: Command, device: str) -> Command:
    match command:
        case Play():
            return _on_their_word(game, command)
        case PlayAll(plays):
            return PlayAll(tuple(_on_their_word(game, play) for play in plays))
        case commands.Rewind("undo"):
            last = game.done[-1] if game.done else None
            if last and (last.correction or last.new[0].device != device):
                raise Refused(firm("role", "undo"))
            return command
        case commands.SetClock("switch" | "start" | "pause") if game.clock.allowance:
            return command
        case Organise(Call()):
            return command
    raise Refused(firm("role"))


def _on_their_word(game: AnyGame, play: Play) -> Play:
    action = game.rules.by_players(play.action)
    if action is None or play.reason is not None:
        raise Refused(firm("role"))
    return Play(action)
