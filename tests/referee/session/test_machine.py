"""Both games under random actions, refusals, undo, redo, corrections and restarts.

The model is naive on purpose: for each game, a list of every transcript that it has had.
"""

from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from referee.json_report import game_report, line_report
from referee.notation.export import export, step_line
from referee.stored_session import StoredSession
from tests.helpers import last_verdict, play
from tests.referee.sessions import games
from tests.scenarios.skirmish.strategies import next_line

OPENINGS = [
    ["stones Ana Ben"],
    ["stones Ana Ben", "skip components"],
    ["stones Ana Ben", "skip setup", "start", "end"],
    ["blam Ana Ben"],
    ["blam Ana Ben Cleo Dan overloaded"],
]
seeds = st.integers(0, 2**32).map(Random)


@dataclass
class History:
    past: list
    future: list = field(default_factory=list)


def some_action(random, game, state):
    if game.rules.kind == "stones":
        return "end" if state.result else next_line(random, state)
    move = f"{random.randint(1, 3)}{random.choice('abch')}{random.choice('1238')}"
    return random.choices([move, f"Ana {move}", "pass", "stop"], [40, 4, 1, 1])[0]


class Evening(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = TemporaryDirectory()
        self.stored = StoredSession.open(Path(self.folder.name, "evening"), create=True)
        self.histories = []

    @property
    def game(self):
        return self.stored.session.current

    @property
    def history(self):
        return self.histories[self.game.number - 1]

    @staticmethod
    def picture(game):
        return [step_line(game, step) for step in game.steps], game_report(game), game.state

    def accepts(self, line):
        verdict = last_verdict(self.stored, line)
        assert line_report(1, [verdict])["message"]
        return verdict.ok

    def changes(self, line):
        """How many actions the line adds, if it is accepted."""
        if not self.accepts(line):
            return None
        self.history.past.append(self.picture(self.game))
        self.history.future.clear()
        return len(self.game.steps) - len(self.history.past[-2][0])

    @initialize(opening=st.sampled_from(OPENINGS), random=seeds)
    def sit_down(self, opening, random):
        self.begin(opening)
        self.act(random, 12)

    @rule(opening=st.sampled_from(OPENINGS))
    def begin(self, opening):
        assert self.accepts(opening[0])
        self.histories.append(History([self.picture(self.game)]))
        for line in opening[1:]:
            assert self.changes(line) == 1

    @rule(random=seeds, count=st.integers(1, 8))
    def act(self, random, count):
        for _ in range(count):
            assert self.changes(some_action(random, self.game, self.game.state)) in (None, 1)

    @rule(random=seeds, how=st.sampled_from(["amend", "strike", "insert"]))
    def correct(self, random, how):
        before = self.history.past[-1][0]
        kept = random.randint(0, len(before))
        action = some_action(random, self.game, self.game.state_after(kept))
        added = self.changes(f"{how} {kept + 1} {'' if how == 'strike' else action}")
        assert added in (None, {"amend": 0, "strike": -1, "insert": 1}[how])
        assert self.history.past[-1][0][:kept] == before[:kept]

    @rule()
    def undo(self):
        assert self.accepts("undo") == (len(self.history.past) > 1)
        if len(self.history.past) > 1:
            self.history.future.append(self.history.past.pop())

    @rule()
    def redo(self):
        assert self.accepts("redo") == bool(self.history.future)
        if self.history.future:
            self.history.past.append(self.history.future.pop())

    @rule(number=st.integers(1, 3))
    def change_game(self, number):
        assert self.accepts(f"game {number}") == (number <= len(self.histories))

    @rule()
    def restart(self):
        before, self.stored = self.stored.session, StoredSession.open(self.stored.path)
        assert self.stored.session.entries == before.entries
        assert self.game.number == before.current.number

    @invariant()
    def every_game_is_as_its_history_says(self):
        pictures = list(map(self.picture, self.stored.session.games))
        assert pictures == [history.past[-1] for history in self.histories]

    def teardown(self):
        with self.folder:
            transcript = export(StoredSession.open(self.stored.path).session)
            assert games(play(transcript)) == games(self.stored)


TestEvening = Evening.TestCase
TestEvening.scenario = settings(max_examples=settings().max_examples // 4, stateful_step_count=30)
