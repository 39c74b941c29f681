"""Measure the depth and speed of the two-player Blam! search, beside the referee's own moves.

python -m benchmarks.blam_speed
"""

import time
from collections import Counter
from random import Random
from statistics import median

from benchmarks.blam_opponents import greedy, random_opening
from scenarios.blam.alphabeta import Search
from scenarios.blam.board import Position, legal_moves, play

SECONDS = 1.0
POSITIONS = 21


def middle_game(seed: int, overloaded: bool) -> Position:
    """Eight random moves, then four to sixteen greedy ones. It owes nothing to the search."""
    position = random_opening(seed, 8, overloaded=overloaded)
    random = Random(seed)
    for _ in range(4 + seed % 13):
        position = play(position, greedy(position, random))
    return position


def referee_rate(positions: list[Position]) -> float:
    """Positions a second that `board.play` makes, with nothing valued."""
    start = time.process_time()
    made = 0
    while (elapsed := time.process_time() - start) < SECONDS:
        for position in positions:
            made += len([play(position, move) for move in legal_moves(position)])
    return made / elapsed


def timed_search(position: Position) -> tuple[int, float]:
    """The plies completed, and the positions searched a second."""
    start = time.process_time()
    search = Search(position, lambda: time.process_time() - start >= SECONDS)
    plies = search.deepen(legal_moves(position)).plies
    return plies, search.positions / (time.process_time() - start)


def main() -> None:
    for overloaded in False, True:
        positions = [middle_game(seed, overloaded) for seed in range(POSITIONS)]
        depths, rates = zip(*map(timed_search, positions), strict=True)
        rate, baseline = median(rates), referee_rate(positions)
        replies = median(len(legal_moves(position)) for position in positions)
        print("Overloaded" if overloaded else "Standard")
        print(f"  median plies {median(depths)}; by depth {dict(sorted(Counter(depths).items()))}")
        print(f"  search {rate:,.0f} positions/s, valuing their moves without making them")
        print(f"  referee {baseline:,.0f} positions/s; search to referee {rate / baseline:.2f}")
        print(f"  median moves in a position {replies}")


if __name__ == "__main__":
    main()
