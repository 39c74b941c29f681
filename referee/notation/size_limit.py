"""Estimates how many actions a transcript has, much faster than reading it."""

from functools import lru_cache

from referee.catalogue import GAMES
from referee.notation import vocabulary as say


class ActionCounter:
    """Counts actions, assuming that all are legal. A correction adds the actions it rejudges."""

    def __init__(self) -> None:
        self.total = 0
        self._openings, self._is_command = say.game_words(), lru_cache(1024)(say.begins_a_command)
        self._counters = [rules.count_actions for rules in GAMES.values()]
        self._lengths = {0: 0}  # The number of actions so far, by game number.
        self._game = self._games = 0

    def add(self, line: str) -> bool:
        """Count the line's actions. Return False if it is blank or a comment."""
        word, number, *_ = *line.split(maxsplit=2), "", ""
        if word[:1] in ("", "#"):
            return False
        count = max([counter(line) for counter in self._counters])
        self.total += count
        if not self._is_command(word):
            self._lengths[self._game] += count
            return True
        place = int(number) if number.isdecimal() and len(number) < 8 else 0
        if how := say.CORRECTIONS.meaning(word):
            self._correct(how, place)
        else:
            self._follow(word, place)
        return True

    def _correct(self, how: str, place: int) -> None:
        length = self._lengths[self._game]
        if 1 <= place <= length:
            self.total += length - place
            self._lengths[self._game] += {"insert": 1, "strike": -1}.get(how, 0)

    def _follow(self, word: str, place: int) -> None:
        if self._openings.meaning(word):
            self._game = self._games = self._games + 1
            self._lengths[self._game] = 0
        elif say.SESSION_WORDS.meaning(word) == "game" and place in self._lengths:
            self._game = place
        elif way := say.REWINDS.meaning(word):
            self._lengths[self._game] -= way == "undo"
        elif say.EVENT_WORDS.meaning(word) or say.SESSION_WORDS.meaning(word) == "game":
            # The game that this switches to is unknown without judging, so count from zero.
            self._game, self._lengths = 0, {0: 0}
