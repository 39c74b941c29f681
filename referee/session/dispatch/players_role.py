"""What a player's phone may do. Whatever is not named here is refused."""

from dataclasses import replace

from referee.session import commands
from referee.session.commands import Command, Organise, Origin, Play, PlayAll
from referee.session.event.commands import Call, Claim
from referee.session.event.event_session import EventSession
from referee.session.game import AnyGame
from referee.session.session import Session
from scenarios.game import Refused, hard_refusal


def authorise_player(session: Session, command: Command, origin: Origin) -> tuple[Command, Origin]:
    """Check a player's command and direct it to their own game. Raises `Refused`."""
    evening = session.evening_of(origin.role)
    if evening is None:
        raise Refused(hard_refusal("role", "ended"))
    if evening.is_over:
        raise Refused(hard_refusal("role", "over"))
    if isinstance(command, Organise) and isinstance(command.action, Claim):
        claim = replace(command.action, phone=origin.role.phone)
        return Organise(claim), origin._replace(device=claim.player)
    player = session.player_of(origin.role)
    if player is None:
        raise Refused(hard_refusal("role", "no-name"))
    game = evening.game_of(player)
    if game is None:
        raise Refused(hard_refusal("role", "no-game"))
    if origin.game not in (None, game.number):
        raise Refused(hard_refusal("role", "other-game"))
    # Whatever the phone calls itself, the log names the player.
    return _allowed(evening, game, command), origin._replace(game=game.number, device=player)


def _allowed(evening: EventSession, game: AnyGame, command: Command) -> Command:
    match command:
        case Play():
            return _as_player_action(game, command)
        case PlayAll(plays):
            return PlayAll(tuple(_as_player_action(game, play) for play in plays))
        case commands.Rewind("undo"):
            last = game.done[-1] if game.done else None
            if last and (last.correction or not evening.is_by_players(game, last.new[0].device)):
                raise Refused(hard_refusal("role", "undo"))
            return command
        case commands.SetClock("switch" | "start" | "pause") if game.clock.player_limit:
            if evening.paused:
                raise Refused(hard_refusal("role", "paused"))
            if command.control != "pause" and not (command.player or game.clock.chess_has_begun):
                raise Refused(hard_refusal("role", "who-begins"))
            return command._replace(scope="chess")
        case Organise(Call()):
            return command
    raise Refused(hard_refusal("role"))


def _as_player_action(game: AnyGame, play: Play) -> Play:
    action = game.rules.as_player_action(play.action)
    if action is None or play.reason is not None:
        raise Refused(hard_refusal("role"))
    return Play(action)
