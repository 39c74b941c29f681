"""The standings, derived from the games."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from scenarios.event.state import Event
from scenarios.game import Standing
from scenarios.result_only import NO_SHOW

Criterion = Literal["points", "wins", "draws", "vp"]
CRITERIA: tuple[Criterion, ...] = get_args(Criterion)


class Ranking(NamedTuple):
    rank: int  # Players who are level on every criterion share a rank.
    player: str
    points: float  # An int unless there is a half point.
    wins: int
    draws: int
    losses: int
    vp: int
    ahead_on: Criterion | None  # The criterion that ranks the player above the next, if any.
    left: bool = False  # They keep their place, but are not paired again.
    byes: int = 0
    absences: int = 0
    games: int = 0  # Games actually played, so not byes or no-shows.


def standings(event: Event, games: Iterable[Standing]) -> list[Ranking]:
    """The standings, best first. A game counts once it has a result, and a bye counts at once."""
    byes = Counter({player: event.byes(player) for player in event.players})
    absences = Counter(event.rounds[number - 1].bye for number in event.missed_byes)
    wins, draws, losses, vp, played = byes.copy(), *(Counter[str]() for _ in range(4))
    for score, result in games:
        if result:
            is_played = result.reason != NO_SHOW
            others = [player for player in score if player not in result.winners]
            vp.update(score)
            (wins if len(result.winners) == 1 else draws).update(result.winners)
            (losses if is_played else absences).update(others)
            played.update(list(score) if is_played else ())
    win, draw, loss = event.points
    merit = {
        p: (
            int_if_whole(wins[p] * win + draws[p] * draw + losses[p] * loss),
            wins[p],
            draws[p],
            vp[p],
        )
        for p in event.players
    }
    order = sorted(event.players, key=merit.__getitem__, reverse=True)
    merits = [merit[player] for player in order]
    places = []
    for player, own, below in zip(order, merits, merits[1:] + merits[-1:], strict=True):
        differing = (name for name, a, b in zip(CRITERIA, own, below, strict=True) if a != b)
        record = own[0], wins[player], draws[player], losses[player], vp[player]
        rank, ahead_on = merits.index(own) + 1, next(differing, None)
        more = player in event.left, byes[player], absences[player], played[player]
        places.append(Ranking(rank, player, *record, ahead_on, *more))
    return places


def int_if_whole(points: float) -> float:
    """Convert the points to an int if they are a whole number."""
    return int(points) if points == int(points) else points
