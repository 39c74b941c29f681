"""Reads lines with a game's grammar alone."""

import pytest

from scenarios.blam.rules import BLAM
from scenarios.skirmish.rules import STONES
from scenarios.token_reader import TokenReader
from scenarios.tokens import NotationError, split_line

PLAYERS = ("Ana", "Ben")


def read_all(rules, line, players=PLAYERS):
    state = rules.begin(players, rules.options((), {}))
    return rules.read_action(TokenReader(split_line(line)[0]), state)


def stones(line, players=PLAYERS):
    (action,) = read_all(STONES, line, players)
    return action


def blam(line, players=PLAYERS):
    return read_all(BLAM, line, players)


def fault(read, line):
    """Why the line cannot be read, and the word at fault."""
    with pytest.raises(NotationError) as caught:
        read(line)
    return caught.value.fault, caught.value.word
