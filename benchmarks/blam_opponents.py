"""The fixed players that the computer player is measured against, and seeded openings."""

from random import Random

from scenarios.blam import compact
from scenarios.blam.board import Move, Position, legal_moves, opening, play, scores

_INFINITY = 1000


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
        child = compact.after(board, pips, square, force)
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
