"""What players who keep their own score may record."""

from dataclasses import replace

from scenarios.stones.actions import Action, Drop, End, Kill, Skip, Start, Take, Wound


def by_players(action: Action) -> Action | None:
    """Pickups and drops go on their word: a verdict on a distance would measure it for them."""
    match action:
        case Take(at=None, tape=None) | Wound(at=None) | Kill(at=None):
            return replace(action, seen=True)
        case Drop(at=None) | End() | Skip("deployment") | Start():
            return action
    return None
