"""Who meets whom in the next round."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from scenarios.event.standings import Ranking
from scenarios.event.state import Event, Round


def next_round(event: Event, places: Sequence[Ranking], lot: Random) -> Round:
    """Only the first round is left to chance. In the others, table 1 has the leader."""
    if not event.rounds:
        return Round.of(lot.sample(event.present, len(event.present)))
    playing = [place for place in places if not place.left]
    bye = None
    if len(playing) % 2:
        bye = min((place.player for place in reversed(playing)), key=event.byes)
    return Round(_matched([place for place in playing if place.player != bye], event), bye)


def _matched(places: Sequence[Ranking], event: Event) -> tuple[tuple[str, str], ...]:
    """The fewest rematches, then the least squared gaps in points, then the nearest places."""
    import rustworkx  # Late, since nothing but a pairing needs it.

    count, met = len(places), event.met
    # Each weight is more than all that the lesser ones can add up to.
    gap_weight = count**3
    spread = places[0].points - places[-1].points
    rematch_weight = gap_weight * count * (spread**2 + 1)
    graph: rustworkx.PyGraph[Ranking, int] = rustworkx.PyGraph()
    graph.add_nodes_from(places)
    for (high, one), (low, other) in combinations(enumerate(places), 2):
        cost = gap_weight * (one.points - other.points) ** 2 + (low - high) ** 2
        if frozenset((one.player, other.player)) in met:
            cost += rematch_weight
        graph.add_edge(high, low, 2 * rematch_weight - cost)
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return tuple(
        (places[high].player, places[low].player) for high, low in sorted(map(sorted, matching))
    )
