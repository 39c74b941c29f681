"""Dice, rolled for the players or by them."""

from referee.dialogue.answers import reader
from referee.dialogue.person import Person
from referee.dialogue.questions import Asking, Choice, TextInput, type_in
from referee.dialogue.submit import send
from referee.language import tr
from referee.session.commands import Roll
from referee.session.dispatch.verdicts import DIE_FACES
from referee.session.game import AnyGame


def dice_choices() -> list[Choice]:
    """The two ways to roll. Pass the value of the chosen one to `roll`."""
    return [
        Choice("roll", tr("roll the dice"), True),
        Choice("own-dice", tr("the players' own dice"), False),
    ]


def roll(person: Person, game: AnyGame, purpose: str, for_them: bool) -> Asking[str | None]:
    """Record a roll and return its winner. If the players' own dice are level, ask again."""
    while True:
        verdict = yield from send(
            person, Roll(purpose, () if for_them else (yield from _ask_own_dice(game)))
        )
        if verdict.ok or for_them:
            return game.roll_winner(purpose) if verdict.ok else None


def _ask_own_dice(game: AnyGame) -> Asking[tuple[int, ...]]:
    read = reader(lambda words: words.count(1, DIE_FACES))
    faces = [str(face) for face in range(1, DIE_FACES + 1)]
    dice = []
    for player in game.players:
        title = tr("{player}'s die", player=player)
        dice.append((yield from type_in(title, read, faces, TextInput("count"), no_default=True)))
    return tuple(dice)
