"""What an undo or a correction changed, worded for the players, so with no distances."""

from difflib import SequenceMatcher

from referee.language import tr, trn
from referee.pages.game import announced
from referee.session import entries
from referee.session.game import AnyGame
from referee.wording.verdicts import say_score

_MAX_QUOTED = 2


def say_change(game: AnyGame, entry: entries.Entry) -> list[str]:
    """Describe the game's last `entry` if it is an undo or a correction, or else return nothing."""
    if isinstance(entry, entries.Rewound) and entry.way == "undo":
        change = game.undone[-1]
        old, new = change.new, change.old
        if change.correction:
            heading = tr("A correction was taken back.")
        else:
            heading = trn("An action was taken back.", "{count} actions were taken back.", len(old))
    elif isinstance(entry, entries.Corrected | entries.Rewound) and game.done[-1].correction:
        change = game.done[-1]
        old, new, heading = change.old, change.new, tr("An earlier action was corrected.")
    else:
        return []
    if change.is_of_a_note:
        return []
    start = game.state_after(change.start)
    olds, news = (list(game.replay_steps(steps, change.start, start)) for steps in (old, new))
    was, now = ([text for _, text in announced(game, moments)] for moments in (olds, news))
    gone, come = _differences(was, now)
    said = [heading]
    if gone:
        said.append(tr("No longer: {actions}", actions=_quoted(gone)))
    if come:
        said.append(tr("Now: {actions}", actions=_quoted(come)))
    if was and not gone and not come:
        said.append(tr("Only a detail differs: {actions}", actions=was[0]))
    if (
        standing := game.rules.standing(olds[-1].after if olds else start)
    ).score != game.standing.score:
        said.append(tr("The score was {score}.", score=say_score(standing)))
    return said


def _differences(was: list[str], now: list[str]) -> tuple[list[str], list[str]]:
    gone, come = [], []
    for how, start, end, new_start, new_end in SequenceMatcher(None, was, now).get_opcodes():
        if how != "equal":
            gone += was[start:end]
            come += now[new_start:new_end]
    return gone, come


def _quoted(sentences: list[str]) -> str:
    more = " …" if len(sentences) > _MAX_QUOTED else ""
    return " ".join(sentences[:_MAX_QUOTED]) + more
