"""Play the computer player against a fixed opponent or a lower level, and print its score.

python -m benchmarks.blam_strength three-ply --seconds 1
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from math import sqrt
from random import Random
from statistics import mean
from typing import get_args

from benchmarks.blam_opponents import greedy, random_opening, three_ply
from scenarios.blam.board import Move, Position, play, scores
from scenarios.blam.search import Level, choose_move

OPENING_MOVES = 4
LAST_MOVE = 120

Player = Callable[[Position, list[Position], Random], Move]


def computer(
    level: Level, seconds: float, position: Position, earlier: list[Position], random: Random
) -> Move:
    # Processor time, so that a busy machine does not weaken the player.
    deadline = time.process_time() + seconds
    return choose_move(
        position,
        should_stop=lambda: time.process_time() >= deadline,
        level=level,
        seed=random.getrandbits(32),
        earlier=earlier,
    )


def play_game(position: Position, players: list[Player], random: Random) -> tuple[int, ...]:
    """The scores at the end, at a repeated position or after the last move allowed."""
    earlier: list[Position] = []
    while position.to_move is not None and position not in earlier:
        if OPENING_MOVES + len(earlier) == LAST_MOVE:
            break
        move = players[position.to_move](position, earlier, random)
        earlier.append(position)
        position = play(position, move)
    return scores(position)


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    """The 95% interval for a share. Unlike the usual ± it still holds near 100%."""
    z = 1.96
    centre = share + z * z / (2 * games)
    spread = z * sqrt(share * (1 - share) / games + (z / (2 * games)) ** 2)
    scale = 1 + z * z / games
    return (centre - spread) / scale, (centre + spread) / scale


def main() -> None:
    levels = get_args(Level)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("opponent", choices=["three-ply", "greedy", *levels])
    parser.add_argument("--level", choices=levels, default="hard")
    parser.add_argument("--seconds", type=float, default=1.0)
    parser.add_argument("--openings", type=int, default=30, help="each is played from every seat")
    parser.add_argument("--players", type=int, choices=[2, 3, 4], default=2)
    parser.add_argument("--overloaded", action="store_true")
    args = parser.parse_args()
    if args.opponent == "three-ply" and args.players > 2:
        parser.error("three-ply plays two-player games only")
    if args.openings < 1:
        parser.error("--openings must be at least 1")

    opponents: dict[str, Player] = {
        "three-ply": lambda position, _, random: three_ply(position, random),
        "greedy": lambda position, _, random: greedy(position, random),
        **{level: partial(computer, level, args.seconds) for level in levels},
    }
    margins = []
    for seed in range(args.openings):
        start = random_opening(seed, OPENING_MOVES, args.players, args.overloaded)
        for seat in range(args.players):
            players = [opponents[args.opponent]] * args.players
            players[seat] = partial(computer, args.level, args.seconds)
            result = play_game(start, players, Random(seed))
            margins.append(result[seat] - max(result[:seat] + result[seat + 1 :]))
            print(f"opening {seed}, seat {seat + 1}: {result}", flush=True)

    games = len(margins)
    won, drawn = sum(margin > 0 for margin in margins), margins.count(0)
    share = (won + drawn / 2) / games
    low, high = wilson_interval(share, games)
    print(f"won {won}, drew {drawn}, lost {games - won - drawn}, mean lead {mean(margins):+.1f}")
    print(f"score {share:.1%}, 95% interval {low:.1%} to {high:.1%}")


if __name__ == "__main__":
    main()
