"""Games of a scenario that is written in the test, judged by the rules alone."""

from scenarios.skirmish.engine.mechanics import new_state
from scenarios.skirmish.library.files import read_scenario
from tests.scenarios.skirmish.games import PLAYERS, after, codes, judged


class Club:
    """Its keys and a game's lines are both parted by `; `."""

    def __init__(self, keys, based_on="blank"):
        text = "\n".join([f'name = "Club"\nbased-on = "{based_on}"', *keys.split("; ")])
        self.scenario = read_scenario(text, "club")

    def after(self, lines=""):
        return after(lines, new_state(PLAYERS, self.scenario))

    def last(self, lines):
        before, _, line = lines.rpartition("; ")
        return judged(self.after(before), line)

    def refused(self, lines):
        return codes(self.last(lines).refusals)

    def holders(self, lines):
        return [objective.holder for objective in self.after(lines).objectives]
