"""The standings, derived from the games."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from scenarios.event.state import Event
from scenarios.game import Standing

Criterion = Literal["points", "wins", "draws", "vp"]
CRITERIA: tuple[Criterion, ...] = get_args(Criterion)


class Ranking(NamedTuple):
    rank: int  # Players who are level on everything share one.
    player: str
    points: int
    wins: int
    draws: int
    losses: int
    vp: int
    ahead_on: Criterion | None  # What puts the player above the next one, if anything does.
    left: bool = False  # They keep their place, but are not paired again.


def standings(event: Event, games: Iterable[Standing]) -> list[Ranking]:
    """The best first. A game counts once it has a result, and a bye at once."""
    wins = Counter(paired.bye for paired in event.rounds)
    draws, losses, vp = Counter[str](), Counter[str](), Counter[str]()
    for score, result in games:
        if result:
            vp.update(score)
            (wins if len(result.winners) == 1 else draws).update(result.winners)
            losses.update(player for player in score if player not in result.winners)
    win, draw, loss = event.points
    merit = {
        p: (wins[p] * win + draws[p] * draw + losses[p] * loss, wins[p], draws[p], vp[p])
        for p in event.players
    }
    order = sorted(event.players, key=merit.__getitem__, reverse=True)
    merits = [merit[player] for player in order]
    places = []
    for player, own, below in zip(order, merits, merits[1:] + merits[-1:], strict=True):
        differing = (name for name, a, b in zip(CRITERIA, own, below, strict=True) if a != b)
        record = own[0], wins[player], draws[player], losses[player], vp[player]
        rank, ahead_on = merits.index(own) + 1, next(differing, None)
        places.append(Ranking(rank, player, *record, ahead_on, player in event.left))
    return places
