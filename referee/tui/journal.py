"""The log of one game: the actions that stand, among the remarks made since it was opened."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from referee.session.entries import Rolled
from referee.session.game import AnyGame
from referee.wording.verdicts import Remark, say_aside, say_heading, say_moment

_KEPT = 500

# Remarks are worded each time they are shown, so that they follow a change of language.
Words = Callable[[], Sequence[Remark]]


class _Notice(NamedTuple):
    steps_before: int
    words: Words


def _say_roll(game: AnyGame, roll: Rolled) -> list[Remark]:
    return [Remark("note", say_aside(game, roll))]


class Journal:
    def __init__(self, game: AnyGame | None) -> None:
        self._game = game
        self._notices: deque[_Notice] = deque(maxlen=_KEPT)
        if game:
            self._notices.append(_Notice(0, lambda: [Remark("note", say_heading(game))]))
            self._notices += (_Notice(at, partial(_say_roll, game, r)) for at, r in game.rolls)

    def add(self, words: Words) -> None:
        count = len(self._game.steps) if self._game else 0
        # After an undo, what was said of the steps taken back must not come after the new ones.
        for index in range(len(self._notices) - 1, -1, -1):
            if self._notices[index].steps_before <= count:
                break
            self._notices[index] = self._notices[index]._replace(steps_before=count)
        self._notices.append(_Notice(count, words))

    def last(self, count: int) -> list[Sequence[Remark]]:
        """The last entries of the log, oldest first."""
        game = self._game
        start = max(len(game.steps) - count, 0) if game else 0
        timed: list[tuple[float, Words]] = [
            (notice.steps_before + 0.5, notice.words) for notice in list(self._notices)[-count:]
        ]
        if game:
            timed += [(m.number, partial(say_moment, game, m)) for m in game.moments(start)]
        return [words() for _, words in sorted(timed, key=lambda entry: entry[0])[-count:]]
