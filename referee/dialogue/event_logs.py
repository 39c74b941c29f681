"""The logs of an event: that of all its tables, and a game's as its players may read it."""

from functools import partial

from referee.dialogue.log import WordedLog, say_deed_briefly
from referee.language import tr
from referee.session import entries
from referee.session.game import AnyGame, Moment
from referee.session.session import Happening, Session
from referee.session.verdict import Verdict
from referee.wording.verdicts import Remark, say_happening, say_result, say_verdict


class TablesLog(WordedLog):
    """What is done to the event, and what the referee does to a game without going to it."""

    def __init__(self, session: Session) -> None:
        super().__init__(session, None)

    def add_verdict(self, verdict: Verdict) -> None:
        if verdict.ok and verdict.game:
            self._add_others()
            self.add(lambda: [remark._replace(number=None) for remark in say_verdict(verdict)])
        else:
            super().add_verdict(verdict)

    def missed(self, revision: int) -> list[Remark]:
        return [remark for entry in self._deeds(revision) for remark in say_deed_briefly(entry)]

    def _add_others(self, own: entries.Entry | None = None) -> None:
        since, self._revision = self._revision, self._session.revision
        for entry in self._deeds(since):
            if entry is not own:
                self.add(partial(say_deed_briefly, entry))

    def _deeds(self, revision: int) -> list[entries.Organised[object]]:
        return [e for e in self._session.since(revision, 0) if isinstance(e, entries.Organised)]


class PlayersLog(WordedLog):
    """They may not pre-measure, so it has no distance, nor a warning or reason to hold one."""

    def missed(self, revision: int) -> list[Remark]:
        if (game := self._game) is None:
            return []
        happenings = self._session.happenings(revision, game.number)
        return [remark for each in happenings for remark in self._say_happening(game, each)]

    def _say_moment(self, game: AnyGame, moment: Moment) -> list[Remark]:
        from referee.pages.game import page_of  # Brings Jinja, which a referee's log does not need.

        number, step, before, after = moment
        text = page_of(game.rules.kind).announce(step.action, before, after)
        remarks = [Remark("accepted", text, number=number, device=step.device)]
        if (standing := game.rules.standing(after)).result:
            remarks.append(Remark("note", say_result(game, standing)))
        return remarks

    def _say_happening(self, game: AnyGame, happening: Happening) -> list[Remark]:
        entry, change, before, _ = happening
        if isinstance(entry, entries.Resumed):
            return []
        if change is None:
            return say_happening(game, happening)
        if isinstance(entry, entries.Played | entries.PlayedAll):
            moments = game.moments_of(change.new, change.start, before)
            return [remark for moment in moments for remark in self._say_moment(game, moment)]
        is_undo = isinstance(entry, entries.Rewound) and entry.way == "undo"
        if is_undo and not change.correction:
            text = tr("The last entry was taken back.")
        else:
            text = tr("The referee has corrected the game.")
        return [Remark("accepted", text, device=entry.device)]
