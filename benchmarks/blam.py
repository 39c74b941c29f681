"""Play Blam!'s computer player against a fixed opponent or a lower level, and print its score.

python -m benchmarks.blam three-ply --seconds 1
"""

import argparse
import time
from collections.abc import Callable
from functools import partial
from math import sqrt
from random import Random
from statistics import mean, median
from typing import get_args

from scenarios.blam import compact
from scenarios.blam.alphabeta import Search
from scenarios.blam.board import Move, Position, legal_moves, opening, play, scores
from scenarios.blam.search import Level, choose_move

OPENING_MOVES = 4
LAST_MOVE = 120
_INFINITY = 1000

Player = Callable[[Position, list[Position], Random], Move]


def random_opening(seed: int, moves: int, players: int = 2, overloaded: bool = False) -> Position:
    random = Random(seed)
    position = opening(players, overloaded)
    for _ in range(moves):
        position = play(position, random.choice(legal_moves(position)))
    return position


def greedy(position: Position, random: Random) -> Move:
    """The move that adds most to the mover's score. Chance settles a tie."""
    seat = position.to_move
    assert seat is not None
    moves = legal_moves(position)
    random.shuffle(moves)
    return max(moves, key=lambda move: scores(play(position, move))[seat])


def three_ply(position: Position, random: Random) -> Move:
    """Plain alpha-beta on the score difference, for two players. Chance settles a tie.

    It borrows the compact board only to make a long match affordable.
    """
    worth = [code % 4 for code in range(4 * compact.MAX_SEATS)]  # Chest and reserve count alike.

    def changes(board: compact.Board) -> list[tuple[int, int, int, int]]:
        """For each move: the change in the mover's score, and its pips, square and force."""
        found = []
        for pips in compact.sizes(board):
            force = pips if position.overloaded else 1
            gains = compact.gains(board, worth, force)
            found += [
                (gain - pips, pips, at, force) for at, gain in enumerate(gains) if not board[at]
            ]
        return found

    def move_value(
        board: compact.Board, option: tuple[int, int, int, int], depth: int, alpha: int, beta: int
    ) -> int:
        change, pips, square, force = option
        child = compact.board_after(board, pips, square, force)
        if child[compact.TURN] == compact.NOBODY:
            return change
        if child[compact.TURN] == board[compact.TURN]:
            return change + value(child, depth - 1, alpha - change, beta - change)
        return change - value(child, depth - 1, change - beta, change - alpha)

    def value(board: compact.Board, depth: int, alpha: int, beta: int) -> int:
        options = sorted(changes(board), reverse=True)
        if depth == 1:
            return options[0][0]
        for option in options:
            alpha = max(alpha, move_value(board, option, depth, alpha, beta))
            if alpha >= beta:
                break
        return alpha

    root = compact.pack(position)
    options = changes(root)
    random.shuffle(options)
    best, chosen = -_INFINITY, options[0]
    for option in options:
        if (result := move_value(root, option, 3, best, _INFINITY)) > best:
            best, chosen = result, option
    return Move(*chosen[1:3])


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


def plies_reached(seed: int, seconds: float, overloaded: bool) -> int:
    """How deep a two-player search gets in a middle game that random and greedy moves made."""
    position, random = random_opening(seed, 8, overloaded=overloaded), Random(seed)
    for _ in range(4 + seed % 13):
        position = play(position, greedy(position, random))
    deadline = time.process_time() + seconds
    search = Search(position, lambda: time.process_time() >= deadline)
    return search.deepen(legal_moves(position)).plies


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
    if args.players == 2:
        plies = (plies_reached(n, args.seconds, args.overloaded) for n in range(args.openings))
        print(f"the search completes a median of {median(plies)} plies")


if __name__ == "__main__":
    main()
