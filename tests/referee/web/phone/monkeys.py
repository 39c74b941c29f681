"""Referees who tap at random, on phones that sleep, join late and outlive the server.

There is no browser and no socket. A laptop writes to the same file, and is slow to redraw. The
monkeys keep their own account of the entries, against which each undo and correction is checked.
"""

import re
from collections import Counter, defaultdict
from html import unescape
from random import Random
from types import SimpleNamespace

from referee.language import Display
from referee.session.commands import REFEREE, Origin
from referee.session.entries import Corrected, Played, PlayedAll, Rewound
from referee.stored_session import StoredSession
from referee.web.feed import Feed
from referee.web.phone.phone import Phone, Tap
from tests.referee.dialogue.talking import ROUND_2, Talker, stored_after
from tests.referee.web.phone.wire import Screen

# The taps that are made, each with its weight. A kind such as `stone` stands for all its ids.
LIKED = {
    "undo": 5, "redo": 4, "log": 5, "end-round": 1, "next-game": 1, "stone": 7, "player": 20,
    "take": 5, "colour": 20, "action": 20, "strike": 12, "amend": 4, "insert": 4, "confirm": 20,
    "enough": 1, "once-more": 1, "cancel": 1,
}  # fmt: skip
MAX_PHONES = 4


class Account:
    """One game's actions and changes, each named by its entry's place in the session."""

    def __init__(self):
        self.actions, self.done, self.undone = [], [], []

    def take(self, entry, name):
        if isinstance(entry, Rewound):
            source, sink = (self.done, self.undone)[:: 1 if entry.way == "undo" else -1]
            changed, actions = source.pop()
            sink.append((changed, self.actions))
            self.actions = actions
        elif isinstance(entry, Played | PlayedAll | Corrected):
            self.done.append((name, self.actions))
            self.actions, self.undone = list(self.actions), []
            if not isinstance(entry, Corrected):
                self.actions += [name] * len(getattr(entry, "steps", [0]))
                return
            end = entry.number - (entry.how == "insert")
            self.actions[entry.number - 1 : end] = [] if entry.how == "strike" else [name]

    def top(self, way):
        stack = self.done if way == "undo" else self.undone
        return stack[-1][0] if stack else None


class Monkey:
    """It knows only what its screen showed when that was last drawn."""

    def __init__(self, troop):
        self.troop, self.asleep, self.picked = troop, False, None

    def remember(self, person):
        self.person, self.game = person, person.game.number
        account = self.troop.accounts()[self.game]
        self.actions = account.actions
        self.tops = {way: account.top(way) for way in ("undo", "redo")}


class AtLaptop(Monkey):
    def connect(self):
        self.talker = Talker(StoredSession.open(self.troop.path), device="laptop")
        self.redraw()

    def redraw(self):
        self.choices = [choice.id for choice in self.talker.look().choices]
        self.last_line = self.talker.said
        self.labels = {choice.id: choice.label for choice in self.talker.question.choices}
        self.remember(self.talker.person)

    def tap(self, id):
        self.talker.conversation.choose(id)


class OnPhone(Monkey):
    def __init__(self, troop):
        super().__init__(troop)
        self.device, self.screen = f"phone {troop.dice.random()}", None

    def connect(self):
        """The page, if there is one, stays as it was until it is redrawn."""
        bookmark = self.screen.data("bookmark") if self.screen else ""
        guard = SimpleNamespace(feed=self.troop.feed, access=None)
        self.troop.feed.catch_up()
        self.phone = Phone(guard, REFEREE, self.device, Display(), bookmark)
        if self.screen:
            assert self.phone.person.game.number == self.game
        else:
            self.redraw()

    def redraw(self):
        self.troop.feed.catch_up()
        self.phone.update()
        self.screen = screen = Screen(self.phone.html)
        self.choices = screen.choices
        verdict = re.search('<section id="verdict".*?</section>', screen, re.DOTALL)[0]
        self.last_line = unescape(verdict.rpartition("remark accepted")[2])
        self.labels = dict(re.findall(r'value="(\w+)" title="([^"]*)"', unescape(screen)))
        self.remember(self.phone.person)

    def tap(self, id):
        shown = {"screen": self.screen.data("screen"), "revision": self.screen.data("revision")}
        self.phone.tap(Tap(request=f"{self.troop.dice.getrandbits(64):x}", choice=id, **shown))


class Troop:
    def __init__(self, path, seed):
        self.path, self.dice, self.counts = path, Random(seed), Counter()
        self._witness = stored_after(f"{ROUND_2}; {ROUND_2.replace('Ana Ben', 'Cy Di')}", path)
        self._accounts, self._counted = defaultdict(Account), 0
        self.monkeys = [AtLaptop(self), OnPhone(self)]
        self.feed = Feed(StoredSession.open(path))
        for monkey in self.monkeys:
            monkey.connect()

    def accounts(self):
        self._witness.catch_up()
        for entry in self._witness.session.entries[self._counted :]:
            self._counted += 1
            self._accounts[entry.game].take(entry, self._counted)
        return self._accounts

    def run(self, turns):
        for _ in range(turns):
            monkey, luck = self.dice.choice(self.monkeys), self.dice.random()
            if luck < 0.01:
                self._restart()
            elif luck < 0.03:
                self._join()
            elif luck < 0.13:
                monkey.asleep = not monkey.asleep
            else:
                if luck < 0.4 and "confirm" in monkey.choices:
                    self._renumber(monkey)
                self._tap(monkey)
        self.feed.close()
        return self.counts

    def _restart(self):
        self.counts["restart"] += 1
        self.feed.close()
        self.feed = Feed(StoredSession.open(self.path))
        for monkey in self.monkeys[1:]:
            monkey.connect()

    def _join(self):
        self.counts["join"] += 1
        self.monkeys[MAX_PHONES:] = [late := OnPhone(self)]
        late.connect()
        self._check_last_line(late)

    def _renumber(self, monkey):
        """A script changes the past just as the monkey is about to confirm."""
        player = self._witness.session.games[monkey.game - 1].players[0]
        line = self.dice.choice(["strike 4", f"insert 4 take {player} air"])
        verdicts = self._witness.enter(line, Origin(monkey.game))
        self.counts["renumbered"] += all(verdict.ok for verdict in verdicts)
        if not monkey.asleep:
            monkey.redraw()

    def _tap(self, monkey):
        kinds = defaultdict(list)
        for id in monkey.choices:
            kinds[id.partition(":")[0]].append(id)
        [kind] = self.dice.choices(list(kinds), [LIKED.get(each, 0) for each in kinds])
        id = self.dice.choice(kinds[kind][-4:] if kind == "action" else kinds[kind])
        if kind == "action":
            monkey.picked = monkey.actions[int(id.partition(":")[2]) - 1]
        self.accounts()
        self.counts["old screen"] += self._accounts[monkey.game].actions != monkey.actions
        monkey.tap(id)
        self._witness.catch_up()
        recorded = self._witness.session.entries[self._counted :]
        for entry in recorded:
            self._check(monkey, id, entry)
        for each in self.monkeys:
            if each is monkey or not each.asleep:
                each.redraw()
                if recorded and recorded[-1].game == each.game and "undo" in each.choices:
                    self._check_last_line(each)

    def _check(self, monkey, id, entry):
        account = self._accounts[entry.game]
        if isinstance(entry, Corrected):
            self.counts[entry.how] += 1
            assert (entry.game, account.actions[entry.number - 1]) == (monkey.game, monkey.picked)
        elif isinstance(entry, Rewound):
            self.counts[entry.way if id == entry.way else "asked first"] += 1
            assert (entry.game, account.top(entry.way)) == (monkey.game, monkey.tops[entry.way])
            what = monkey.labels.get(id, "").removeprefix(f"{id}: ")
            if id == entry.way and not what.startswith(("the correction", "actions")):
                assert what in monkey.last_line

    def _check_last_line(self, monkey):
        """It is the game's last entry, unless they have been refused something since."""
        if monkey.person.log.last(1)[0][0].tone == "refused":
            return
        changes = Played | PlayedAll | Corrected | Rewound
        entries = self._witness.session.since(0, monkey.game)
        last = next(entry for entry in reversed(entries) if isinstance(entry, changes))
        if last is entries[-1]:
            way = getattr(last, "way", "")
            assert ("Took back" in monkey.last_line) == (way == "undo")
            assert ("Redid" in monkey.last_line) == (way == "redo")
            struck = getattr(last, "how", "") == "strike"
            assert ("is struck out" in monkey.last_line) == struck
