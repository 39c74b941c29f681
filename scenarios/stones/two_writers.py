"""Which actions can pass each other, as when both players record their own pickups at once."""

from collections.abc import Sequence

from scenarios.names import folded
from scenarios.stones.actions import Action, Take
from scenarios.stones.vocabulary import COLOUR_WORDS


def unaffected(action: Action, unseen: Sequence[Action]) -> bool:
    """Only a pickup passes, and only pickups. One from a position was shown a verdict first."""
    if not isinstance(action, Take) or action.at:
        return False
    return all(isinstance(other, Take) and _passes(action, other) for other in unseen)


def _passes(take: Take, decided: Take) -> bool:
    # Two for one player may be the same pickup, recorded twice.
    if folded(take.model.player or take.model.name) == folded(decided.model.id.player):
        return False
    # Where the rules choose among a colour's stones, they now have one fewer to choose from.
    is_numbered = take.stone.name != take.stone.colour_word
    return is_numbered or COLOUR_WORDS.meaning(take.stone.name) != decided.stone.colour_word
