"""The log of a game or an event: the session's entries, plus messages for one person."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from heapq import merge
from itertools import islice
from operator import attrgetter
from typing import Any, NamedTuple

from referee.language import display, tr
from referee.pages.game import announced
from referee.session import entries
from referee.session.entries import Organised, Resumed, is_undo
from referee.session.event.commands import Call, Claim, Release
from referee.session.game import AnyGame, Change, ReplayedStep
from referee.session.session import AppliedEntry, Notice, Session
from referee.session.verdict import Verdict
from referee.wording.corrections import in_words, say_quoted
from referee.wording.event import say_place
from referee.wording.verdicts import (
    Remark,
    say_applied_entry,
    say_doubts,
    say_event_entry,
    say_heading,
    say_result,
    say_step,
    say_verdict,
)

_MAX_MESSAGES = 500

# Remarks are worded when they are shown, so that they follow a change of language.
LazyRemarks = Callable[[], Sequence[Remark]]


class _Line(NamedTuple):
    revision: int  # The session's revision when the line was added.
    say: LazyRemarks
    done: Change | None = None  # The change that the line reports as made.
    undone: Change | None = None


class WordedLog:
    """One person's log of a game. With no game, it is the log of the whole event."""

    _shows_event = True

    def __init__(self, session: Session, game: AnyGame | None) -> None:
        self._session, self._game = session, game
        self._notices: deque[_Line] = deque(maxlen=_MAX_MESSAGES)  # Told to this person alone.
        self._worded_steps: dict[int, Sequence[Remark]] = {}  # By number.
        self._worded_notices: dict[int, Sequence[Remark]] = {}  # By revision.
        self._worded_for: object = None

    def add(self, say: LazyRemarks) -> None:
        self._notices.append(_Line(self._session.revision, say))

    def add_verdict(self, verdict: Verdict) -> None:
        """Add the parts of a verdict that the stored entries would not show in this log."""
        if isinstance(verdict.entry, Organised):
            if self._game or not self._shows_event:
                self.add(partial(self._say_event_entry, verdict.entry))
        elif self._game is None:
            self.add(partial(self._say_in_event_log, verdict))
        elif verdict.entry is None:
            self.add(partial(self.say, verdict))
        elif verdict.doubts:
            self.add(partial(say_doubts, verdict))

    def say(self, verdict: Verdict) -> list[Remark]:
        return say_verdict(verdict, in_words)

    def _say_in_event_log(self, verdict: Verdict) -> list[Remark]:
        """Word a verdict for the event's log: with its table, and without its action number."""
        evening, game = self._session.evening, verdict.game
        table = evening.table_of(game.number) if evening and game else None
        said = [remark._replace(number=None) for remark in self.say(verdict)]
        if table is None:
            return said
        return [
            r._replace(text=tr("Table {table}: {text}", table=table, text=r.text)) for r in said
        ]

    def narrate(self, game: AnyGame, moment: ReplayedStep) -> str:
        """Describe just the action, without its remarks, as this person's log words it."""
        return "".join(remark.text for remark in self._say_moment(game, moment)[:1])

    def missed(self, revision: int, game: AnyGame | None) -> list[Remark]:
        """Describe what happened after this revision: first in the event, then in the game."""
        remarks = []
        for entry in self._session.since(revision, 0) if self._shows_event else ():
            # Claiming a name never makes a command stale.
            if isinstance(entry, Organised) and not isinstance(entry.action, Claim | Release):
                remarks += self._say_event_entry(entry)
        if game is None:
            return remarks
        for happening in self._session.applied_since(revision, game.number):
            if not isinstance(happening.entry, Resumed):
                remarks += self._say_happening(game, happening)
        return remarks

    def last(self, count: int) -> list[Sequence[Remark]]:
        """The last entries of the log, oldest first."""
        said = filter(None, (line.say() for line in self._latest_first(count)))
        return list(islice(said, count))[::-1]

    def ends_with(self, change: Change, *, undone: bool) -> bool:
        """Whether the last line shows this change being made, or being `undone`."""
        line = next((line for line in self._latest_first(1) if line.say()), None)
        return line is not None and (line.undone if undone else line.done) is change

    def _latest_first(self, count: int) -> Iterator[_Line]:
        """The log's lines, newest first. Actions are worded `count` at a time, as they are read."""
        game = self._game
        notices = self._session.notices[game] if game or self._shows_event else []
        worded_for = len(notices), game and game.players, display().language, display().unit
        if worded_for != self._worded_for:
            self._worded_for, self._worded_steps, self._worded_notices = worded_for, {}, {}
        others = map(self._notice_line, reversed(notices))
        steps = self._step_lines(game, count) if game else ()
        return merge(
            reversed(self._notices), others, steps, key=attrgetter("revision"), reverse=True
        )

    def _step_lines(self, game: AnyGame, count: int) -> Iterator[_Line]:
        revision = self._session.revision
        for number in range(len(game.steps), 0, -1):
            if number not in self._worded_steps:
                self._word_steps(game, range(max(number - count, 0) + 1, number + 1))
            id = game.ids[number - 1]
            # An inserted or amended action has a newer revision, but must keep its place.
            revision = min(revision, id.revision)
            latest = game.done[-1]
            done = latest if id in latest.new_ids[-1:] and not latest.correction else None
            yield _Line(revision, partial(self._worded_steps.__getitem__, number), done)
        yield _Line(0, lambda: [Remark("note", self._say_heading(game))])

    def _word_steps(self, game: AnyGame, numbers: range) -> None:
        """Word several actions together, since the state before the first must be replayed."""
        first = next(number for number in numbers if number not in self._worded_steps)
        for moment in islice(game.replay(first - 1), numbers.stop - first):
            self._worded_steps[moment.number] = self._say_moment(game, moment)

    def _notice_line(self, notice: Notice) -> _Line:
        say, (entry, change, _, _) = partial(self._say_notice, notice), notice.happening
        if is_undo(entry):
            return _Line(notice.revision, say, undone=change)
        return _Line(notice.revision, say, done=change)

    def _say_notice(self, notice: Notice) -> Sequence[Remark]:
        revision, happening = notice
        if isinstance(happening.entry, Organised):
            return self._say_event_entry(happening.entry)
        assert self._game is not None
        if revision not in self._worded_notices:
            self._worded_notices[revision] = self._say_happening(self._game, happening)
        return self._worded_notices[revision]

    def _say_event_entry(self, entry: Organised[Any]) -> list[Remark]:
        """Word an event's entry. Lists of tables and answered calls are left out."""
        if isinstance(entry.action, Call) and entry.action.calling and not self._is_calling(entry):
            return []
        remarks = [remark for remark in say_event_entry(entry) if remark.tone != "note"]
        if isinstance(entry.action, Call) and entry.action.calling:
            return [remark._replace(tone="warning") for remark in remarks]
        return remarks

    def _is_calling(self, call: Organised[Call]) -> bool:
        evening = self._session.evening
        table = call.action.table
        return bool(evening and table in evening.calling) and call is self._last_call(table)

    def _last_call(self, table: int) -> Organised[Call]:
        entries = (notice.happening.entry for notice in reversed(self._session.notices[None]))
        return next(
            entry
            for entry in entries
            if isinstance(entry, Organised)
            if isinstance(entry.action, Call) and entry.action.table == table
        )

    def _say_heading(self, game: AnyGame) -> str:
        return say_heading(game)

    def _say_moment(self, game: AnyGame, moment: ReplayedStep) -> list[Remark]:
        return say_step(game, moment)

    def _say_happening(self, game: AnyGame, happening: AppliedEntry) -> list[Remark]:
        return say_applied_entry(game, happening, in_words)


class PlayersLog(WordedLog):
    """The log for a player's phone. It has no distances, warnings or reasons for overruling."""

    _shows_event = False  # A house rule for every table may be a length.

    def say(self, verdict: Verdict) -> list[Remark]:
        if verdict.ok and verdict.game:
            return self._say_happening(verdict.game, verdict.applied_entry)
        return super().say(verdict)

    def _say_event_entry(self, entry: Organised[Any]) -> list[Remark]:
        """The page already shows a waiting call, so the log only says how the call ended."""
        if not (isinstance(entry.action, Call) and entry.action.calling):
            return super()._say_event_entry(entry)
        evening = self._session.evening
        if evening is None or entry.action.table in evening.calling:
            return []
        if self._last_call(entry.action.table).action.calling:
            return [Remark("accepted", tr("The referee has seen your call."))]
        return [Remark("note", tr("The call is cancelled."))]

    def _say_heading(self, game: AnyGame) -> str:
        """The table and round. The game's number is left out, as it could pass for a table's."""
        evening = self._session.evening
        return say_place(evening, game) if evening else ""

    def _say_moment(self, game: AnyGame, moment: ReplayedStep) -> list[Remark]:
        if not (text := _announced(game, moment)):
            return []
        remarks = [Remark("accepted", text, number=moment.number, device=moment.step.device)]
        if (standing := game.rules.standing(moment.after)).result:
            remarks.append(Remark("note", say_result(game, standing)))
        return remarks

    def _say_happening(self, game: AnyGame, happening: AppliedEntry) -> list[Remark]:
        entry, change, before, _ = happening
        if change and change.is_of_a_note:
            return []
        if change and change.correction:
            return [
                Remark("accepted", tr("The referee has corrected the game."), device=entry.device)
            ]
        if change and not isinstance(entry, entries.Rewound):
            moments = game.replay_steps(change.new, change.start, before)
            return [remark for moment in moments for remark in self._say_moment(game, moment)]
        return say_applied_entry(game, happening, _quoted)


def _quoted(game: AnyGame, moment: ReplayedStep) -> str:
    return say_quoted(_announced(game, moment))


def _announced(game: AnyGame, moment: ReplayedStep) -> str:
    return "".join(text for _, text in announced(game, [moment]))
