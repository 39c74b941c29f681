"""Dice and clocks."""

from functools import partial

from referee.language import tr
from referee.notation.reading import MAX_MINUTES
from referee.session.commands import ClockControl, Roll, SetClock
from referee.session.deciding import DIE_FACES
from referee.session.game import AnyGame
from referee.tui.answers import reader
from referee.tui.asks import Asking, Choice, Flow, menu, type_in
from referee.tui.desk import Desk
from referee.tui.look import cut

_MINUTES = {"limit": ("90", "60", "120", "150"), "chess": ("45", "30", "60")}


def dice_choices() -> list[Choice]:
    """For a question that a die may settle. Pass the value of either to `roll`."""
    return [Choice(tr("roll the dice"), True, "%"), Choice(tr("the players' own dice"), False, "=")]


def roll(desk: Desk, game: AnyGame, purpose: str, for_them: bool) -> Asking[str | None]:
    """Log a roll, and return who won it."""
    while not desk.submit(Roll(purpose, () if for_them else (yield from _own_dice(game)))).ok:
        if desk.trouble:
            return None
    return game.roll_winner(purpose)


def _own_dice(game: AnyGame) -> Asking[tuple[int, ...]]:
    dice = []
    for player in game.players:
        title = tr("{player}'s die", player=cut(player, 20))
        faces = [str(face) for face in range(1, DIE_FACES + 1)]
        dice.append(
            (yield from type_in(title, reader(lambda words: words.count(1, DIE_FACES)), faces))
        )
    return tuple(dice)


def clocks(desk: Desk, game: AnyGame) -> Flow:
    def control(how: ClockControl, player: str | None = None) -> None:
        desk.submit(SetClock(how, player=player))

    def set_minutes(how: ClockControl, title: str) -> Flow:
        minutes = yield from type_in(
            title, reader(lambda words: words.count(1, MAX_MINUTES)), _MINUTES[how]
        )
        if (
            desk.submit(SetClock(how, minutes)).ok
            and how == "limit"
            and not game.clock.running_since
        ):
            control("start")

    running = game.clock.running_since is not None
    items = [
        Choice(
            tr("Pause the clocks") if running else tr("Start the clock"),
            partial(control, "pause" if running else "start"),
        ),
        Choice(
            tr("Time limit for the game…"),
            partial(set_minutes, "limit", tr("Minutes for the game")),
        ),
        Choice(tr("Chess clock…"), partial(set_minutes, "chess", tr("Minutes for each player"))),
    ]
    for player in game.players if game.clock.allowance else ():
        items.append(
            Choice(
                tr("Run {player}'s clock", player=cut(player, 16)),
                partial(control, "switch", player),
            )
        )
    return menu(tr("Clocks"), [*items, Choice(tr("Put the clocks away"), partial(control, "off"))])
