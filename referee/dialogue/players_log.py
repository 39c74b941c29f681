"""A game's log as its players read it: with no distance, nor a warning or reason to hold one."""

from referee.dialogue.log import WordedLog
from referee.language import tr
from referee.pages.game import announced
from referee.session import entries
from referee.session.game import AnyGame, Moment
from referee.session.session import Happening
from referee.session.verdict import Verdict
from referee.wording.corrections import say_quoted
from referee.wording.event import say_place
from referee.wording.verdicts import Remark, say_happening, say_result


class PlayersLog(WordedLog):
    _shows_event = False  # A house rule for every table may be a length.

    def say(self, verdict: Verdict) -> list[Remark]:
        if verdict.ok and verdict.game:
            return self._say_happening(verdict.game, verdict.happening)
        return super().say(verdict)

    def _say_heading(self, game: AnyGame) -> str:
        """Without the game's number, which a player could take for their table's."""
        evening = self._session.evening
        return say_place(evening, game) if evening else ""

    def _say_moment(self, game: AnyGame, moment: Moment) -> list[Remark]:
        if not (text := _announced(game, moment)):
            return []
        remarks = [Remark("accepted", text, number=moment.number, device=moment.step.device)]
        if (standing := game.rules.standing(moment.after)).result:
            remarks.append(Remark("note", say_result(game, standing)))
        return remarks

    def _say_happening(self, game: AnyGame, happening: Happening) -> list[Remark]:
        entry, change, before, _ = happening
        if change and change.is_of_a_note:
            return []
        if change and change.correction:
            return [
                Remark("accepted", tr("The referee has corrected the game."), device=entry.device)
            ]
        if change and not isinstance(entry, entries.Rewound):
            moments = game.moments_of(change.new, change.start, before)
            return [remark for moment in moments for remark in self._say_moment(game, moment)]
        return say_happening(game, happening, _quoted)


def _quoted(game: AnyGame, moment: Moment) -> str:
    return say_quoted(_announced(game, moment))


def _announced(game: AnyGame, moment: Moment) -> str:
    return "".join(text for _, text in announced(game, [moment]))
