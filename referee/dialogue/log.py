"""A game's actions that stand, or an event's deeds, among the remarks made since it was opened."""

from collections import deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from referee.language import display
from referee.session.entries import Began, Entry, Organised, Played, PlayedAll, Resumed, Rolled
from referee.session.game import AnyGame, Moment
from referee.session.session import Happening, Session
from referee.session.verdict import Verdict
from referee.wording.corrections import in_words
from referee.wording.verdicts import (
    Remark,
    say_aside,
    say_deed_done,
    say_doubts,
    say_happening,
    say_heading,
    say_moment,
    say_verdict,
)

_KEPT = 500

# Remarks are worded each time they are shown, so that they follow a change of language.
Saying = Callable[[], Sequence[Remark]]


class _Notice(NamedTuple):
    steps_before: int
    say: Saying


class WordedLog:
    """Without a game, it is the log of all the tables."""

    def __init__(self, session: Session, game: AnyGame | None) -> None:
        self._session, self._game, self._revision = session, game, session.revision
        self._notices: deque[_Notice] = deque(maxlen=_KEPT)
        self._worded: dict[int, Sequence[Remark]] = {}  # By the number of the step.
        self._worded_for = session.revision, "", ""
        if game:
            self._notices.append(_Notice(0, lambda: [Remark("note", say_heading(game))]))
            self._notices += (_Notice(at, partial(_say_roll, game, r)) for at, r in game.rolls)

    def add(self, say: Saying) -> None:
        count = len(self._game.steps) if self._game else 0
        # After an undo, what was said of the steps taken back must not come after the new ones.
        for index in range(len(self._notices) - 1, -1, -1):
            if self._notices[index].steps_before <= count:
                break
            self._notices[index] = self._notices[index]._replace(steps_before=count)
        self._notices.append(_Notice(count, say))

    def add_verdict(self, verdict: Verdict) -> None:
        self._add_others(own=verdict.entry)
        if isinstance(verdict.entry, Organised):
            self.add(partial(_say_deed, verdict.entry))
        elif self._game is None:  # An action's number means nothing away from its game.
            self.add(lambda: [remark._replace(number=None) for remark in self.say(verdict)])
        elif verdict.entry is None or _is_aside(verdict.entry):
            self.add(partial(self.say, verdict))
        elif verdict.doubts:
            self.add(partial(say_doubts, verdict))

    def say(self, verdict: Verdict) -> list[Remark]:
        return say_verdict(verdict, in_words)

    def missed(self, revision: int, game: AnyGame | None) -> list[Remark]:
        """What has happened since this revision to the event, and then in the game."""
        remarks = [remark for entry in self._deeds(revision) for remark in _say_deed(entry)]
        if game is None:
            return remarks
        for happening in self._session.happenings(revision, game.number):
            if not isinstance(happening.entry, Resumed):
                remarks += self._say_happening(game, happening)
        return remarks

    def last(self, count: int) -> list[Sequence[Remark]]:
        """The last entries of the log, oldest first."""
        self._add_others()
        timed: list[tuple[float, Saying]] = [
            (notice.steps_before + 0.5, notice.say) for notice in list(self._notices)[-count:]
        ]
        if game := self._game:
            numbers = range(max(len(game.steps) - count, 0) + 1, len(game.steps) + 1)
            self._word_steps(game, numbers)
            timed += [(number, partial(self._worded.__getitem__, number)) for number in numbers]
        return [say() for _, say in sorted(timed, key=lambda entry: entry[0])[-count:]]

    def _word_steps(self, game: AnyGame, numbers: range) -> None:
        """A step is worded once, until the past or the language changes."""
        revision, *shown = self._worded_for
        self._worded_for = self._session.revision, display().language, display().unit
        past_changed = any(map(_is_aside, self._session.since(revision, game.number)))
        if past_changed or tuple(shown) != self._worded_for[1:]:
            self._worded.clear()
        if missing := [number for number in numbers if number not in self._worded]:
            for moment in game.moments(missing[0] - 1):
                self._worded[moment.number] = self._say_moment(game, moment)

    def _add_others(self, own: Entry | None = None) -> None:
        """Other people's undos, corrections, dice and clocks; or, among the tables, their deeds."""
        session, game, since = self._session, self._game, self._revision
        self._revision = session.revision

        def is_news(entry: Entry) -> bool:
            return entry is not own and _is_aside(entry)

        if game is None:
            for entry in filter(is_news, self._deeds(since)):
                self.add(partial(_say_deed, entry))
        elif any(map(is_news, session.since(since, game.number))):
            for happening in session.happenings(since, game.number):
                if is_news(happening.entry):
                    self.add(partial(self._say_happening, game, happening))

    def _deeds(self, revision: int) -> list[Organised[Any]]:
        return [entry for entry in self._session.since(revision, 0) if isinstance(entry, Organised)]

    def _say_moment(self, game: AnyGame, moment: Moment) -> list[Remark]:
        return say_moment(game, moment)

    def _say_happening(self, game: AnyGame, happening: Happening) -> list[Remark]:
        return say_happening(game, happening, in_words)


def _say_deed(entry: Organised[Any]) -> list[Remark]:
    """Without a round's list of tables, which the screen shows."""
    return [remark for remark in say_deed_done(entry) if remark.tone != "note"]


def _is_aside(entry: Entry) -> bool:
    """The other entries show as the game's heading and its actions."""
    return not isinstance(entry, Began | Resumed | Played | PlayedAll)


def _say_roll(game: AnyGame, roll: Rolled) -> list[Remark]:
    return [Remark("note", say_aside(game, roll), device=roll.device)]
