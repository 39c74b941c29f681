"""Pairs the next round.

The priorities, in order: the fewest rematches; no forced rematch in the following round, if one is
planned; the bye to the lowest placed; the smallest squared gaps in points; the closest ranks.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from random import Random

from scenarios.event.standings import Ranking
from scenarios.event.state import Event, Round

# Pairs of indexes into the standings. The index after the last player stands for the bye.
Pairs = tuple[tuple[int, int], ...]

# Limits the search for a pairing that allows a further round. It is exhaustive up to twelve
# players.
_MAX_STEPS = 60_000


def next_round(event: Event, places: Sequence[Ranking], lot: Random) -> Round:
    """Pair the next round. The first is drawn by lot. In later ones, table 1 has the leader."""
    if not event.rounds:
        return Round.of(lot.sample(event.present, len(event.present)))
    field = _PairingGraph([place for place in places if not place.left], event.met)
    best = field.best()
    is_last = event.round_count is None or event.round_count <= len(event.rounds) + 1
    if not (is_last or field.allows_another_round(best)):
        searched = islice(field.search(field.rematches(best)), _MAX_STEPS)
        others = sorted(filter(None, searched), key=field.cost)
        best = next(filter(field.allows_another_round, others), best)
    return field.round(best)


def bye_candidates(places: Sequence[Ranking]) -> list[Ranking]:
    """The players eligible for the bye: those with the fewest byes, preferring any who played."""
    fewest = min(place.byes for place in places)
    due = [place for place in places if place.byes == fewest]
    return [place for place in due if place.games] or due


class _PairingGraph:
    """The players to be paired, and the cost of each pair that is allowed."""

    def __init__(self, places: Sequence[Ranking], met: set[frozenset[str]]) -> None:
        self._places, self._met = places, met
        count = len(places)
        halves = [int(2 * place.points) for place in places]
        # Each weight exceeds the sum of all the lesser ones, so the criteria apply in order.
        gap_weight = count**3
        bye_weight = gap_weight * count * ((max(halves) - min(halves)) ** 2 + 1)
        self._rematch_weight = bye_weight * (count + 1)
        self._costs = {
            (high, low): (frozenset((one.player, other.player)) in met) * self._rematch_weight
            + gap_weight * (halves[high] - halves[low]) ** 2
            + (low - high) ** 2
            for (high, one), (low, other) in combinations(enumerate(places), 2)
        }
        for place in bye_candidates(places) if count % 2 else ():
            self._costs[places.index(place), count] = bye_weight * (count - 1 - places.index(place))
        self._seats = range(count + count % 2)

    def cost(self, pairs: Pairs) -> int:
        return sum(map(self._costs.__getitem__, pairs))

    def rematches(self, pairs: Pairs) -> int:
        return self.cost(pairs) // self._rematch_weight

    def best(self) -> Pairs:
        import rustworkx  # Imported lazily, since only pairing needs it.

        graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
        graph.add_nodes_from(self._seats)
        for (high, low), cost in self._costs.items():
            graph.add_edge(high, low, 2 * self._rematch_weight - cost)
        matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
        return tuple(sorted((min(pair), max(pair)) for pair in matching))

    def search(self, rematches: int, pairs: Pairs = ()) -> Iterator[Pairs | None]:
        """Yield each pairing with at most so many rematches.

        Each partial pairing yields None, so that the caller can limit the work.
        """
        waiting = sorted(set(self._seats).difference(*pairs))
        yield None if waiting else pairs
        for pair in ((waiting[0], other) for other in waiting[1:]):
            if pair in self._costs and self.rematches((*pairs, pair)) <= rematches:
                yield from self.search(rematches, (*pairs, pair))

    def allows_another_round(self, pairs: Pairs) -> bool:
        """Whether the same players could then be paired again with no rematch."""
        tables, bye = self.round(pairs)
        places = [
            place._replace(byes=place.byes + 1)
            if place.player == bye
            else place._replace(games=place.games + 1)
            for place in self._places
        ]
        following = _PairingGraph(places, self._met | set(map(frozenset, tables)))
        return not following.rematches(following.best())

    def round(self, pairs: Pairs) -> Round:
        names = [place.player for place in self._places]
        in_order = sorted(pairs, key=lambda pair: pair[1] == len(names))
        return Round.of([names[seat] for pair in in_order for seat in pair if seat < len(names)])
