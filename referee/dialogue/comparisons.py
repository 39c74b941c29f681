"""What a command would change, as the rows of a before-and-after table."""

from collections.abc import Sequence
from typing import Any

from referee.dialogue.questions import Difference, note
from referee.language import tr, trn
from referee.session.differences import later_index_pairs
from referee.session.entries import Step
from referee.session.game import AnyGame
from referee.session.verdict import Verdict
from referee.wording.corrections import (
    in_words,
    later_differences,
    say_action,
    say_correction,
    say_warned,
)
from referee.wording.game import WORDINGS, say_status_in
from referee.wording.verdicts import Remark, say_step_warnings

_MAX_LATER = 3  # How many later actions are shown. The log lists the rest afterwards.


def compare_standings(game: AnyGame, before: Any, after: Any) -> list[Difference]:
    """Every player's score, and then the state of the game if that changes."""
    old, new = game.rules.standing(before).score, game.rules.standing(after).score
    rows = [Difference(player, str(old[player]), str(new[player])) for player in game.players]
    status = Difference(tr("Game"), say_status_in(game, before), say_status_in(game, after))
    return rows if status.before == status.after else [*rows, status]


def compare_correction(verdict: Verdict) -> tuple[list[Difference], list[Remark]]:
    """Return the table rows and further remarks for a correction that would be accepted."""
    game, change = verdict.game, verdict.change
    assert game is not None
    assert change is not None

    def first(steps: Sequence[Step[Any]]) -> str:
        return say_action(game, next(game.replay_steps(steps, change.start, change.state)))

    old = "—" if change.correction == "insert" else first(change.old)
    new = tr("struck out") if change.correction == "strike" else first(change.new)
    # Until the correction is made, the log has the old numbers.
    numbers = {
        change.start + new + 1: change.start + old + 1 for old, new in later_index_pairs(change)
    }
    later = [(numbers[number], was, now) for number, was, now in later_differences(game, change)]
    corrected, *others = (
        Difference(tr("Action {number}", number=number), before, after, is_action=True)
        for number, before, after in [(change.start + 1, old, new), *later[:_MAX_LATER]]
    )
    remarks = [remark for step in verdict.steps for remark in say_step_warnings(game, step)]
    remarks += (Remark("warning", say_warned(game, warned)) for warned in verdict.warnings)
    if old == new or change.instead_of is not None:  # The rows would not show all that it does.
        remarks.append(note(say_correction(game, change, in_words)))
    if effects := WORDINGS[game.rules.kind].changes(verdict.before, verdict.after):
        remarks.append(note(" ".join(effects)))
    if len(later) > _MAX_LATER:
        count = trn(
            "{count} later action comes out differently.",
            "{count} later actions come out differently.",
            len(later),
        )
        remarks.append(note(count))
    return [corrected, *compare_standings(game, verdict.before, verdict.after), *others], remarks
