"""A verdict as the lines of the log."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from referee.language import joined, mark, notation_style, tr, trn
from referee.notation.writing import step_line
from referee.session import entries
from referee.session.commands import PlayAll
from referee.session.entries import Step
from referee.session.event.deeds import event_rules
from referee.session.game import AnyGame, Change, Moment
from referee.session.session import Happening, Session
from referee.session.verdict import Verdict
from referee.wording.event import say_organised
from referee.wording.game import WORDINGS
from referee.wording.messages import say_finding
from scenarios.game import Finding, Standing

Tone = Literal["accepted", "refused", "warning", "overruled", "note"]

_CORRECTIONS = {
    "amend": mark("Action {number} is now `{new}`, not `{old}`."),
    "strike": mark("Action {number}, `{old}`, is struck out."),
    "insert": mark("`{new}` is inserted as action {number}."),
}
_CLOCK = {
    "limit": mark("The time limit is {minutes} min."),
    "chess": mark("The chess clock gives each player {minutes} min."),
    "add": mark("The time limit is {minutes} min longer."),
    "start": mark("The clock is running."),
    "pause": mark("The clock is paused."),
    "off": mark("The clocks are put away."),
}
_PLAYERS_CLOCK = {
    "add": mark("{player} gets {minutes} min more."),
    "start": mark("{player}'s clock is running."),
    "switch": mark("{player}'s clock is running."),
}


class Remark(NamedTuple):
    tone: Tone
    text: str
    rule: str = ""
    number: int | None = None  # Of the action, as corrections count them.
    device: str = ""  # That recorded it.


def plain(remark: Remark) -> str:
    """The remark as one line of a console."""
    text = f"{remark.number}. {remark.text}" if remark.number else remark.text
    if remark.tone == "refused":
        return tr("Refused [{rule}]: {text}", rule=remark.rule, text=text)
    if remark.tone == "warning":
        return tr("Warning: {text}", text=text)
    return f"[{remark.rule}] {text}" if remark.rule else text


def say_verdict(verdict: Verdict) -> list[Remark]:
    if isinstance(verdict.entry, entries.Organised):
        return say_deed_done(verdict.entry)
    if verdict.entry is None or verdict.game is None:
        messages = refusal_messages(verdict)
        return [Remark("refused", text, refusal.rule) for refusal, text in messages]
    happening = Happening(verdict.entry, verdict.change, verdict.before, verdict.after)
    return say_happening(verdict.game, happening)


def say_deed_done(entry: entries.Organised[Any]) -> list[Remark]:
    headline, *details = say_organised(entry)
    return [
        Remark("accepted", headline, device=entry.device),
        *(Remark("note", text) for text in details),
        *(Remark("warning", say_finding(found, None)) for found in entry.warnings),
    ]


def say_since(session: Session, revision: int, game_number: int) -> list[Remark]:
    """What has happened in the game since this revision."""
    return [
        remark
        for happening in session.happenings(revision, game_number)
        if not isinstance(happening.entry, entries.Resumed)
        for remark in say_happening(session.games[game_number - 1], happening)
    ]


def say_happening(game: AnyGame, happening: Happening) -> list[Remark]:
    entry, change, before, after = happening
    if change is None:
        text = say_aside(game, entry)
        runs = isinstance(entry, entries.ClockSet) and entry.control in ("start", "switch")
        if runs and game.rules.standing(after).result:
            text = tr("The game is over, so the clock runs only if it goes on again.")
        return [Remark("note", text, device=entry.device)]
    if isinstance(entry, entries.Played):
        return say_moment(game, Moment(change.start + 1, entry.step, before, after))
    if isinstance(entry, entries.PlayedAll):
        moments = game.moments_of(entry.steps, change.start, before)
        return [remark for moment in moments for remark in say_moment(game, moment)]
    if isinstance(entry, entries.Rewound):
        return [
            Remark("accepted", _rewound(game, happening, change, entry.way), device=entry.device)
        ]
    text = " ".join((say_correction(game, change), *_effects(game, happening)))
    own = [remark for step in entries.own_steps(entry) for remark in say_notes(game, step)]
    return [Remark("accepted", text, device=entry.device), *own]


def refusal_messages(verdict: Verdict) -> list[tuple[Finding, str]]:
    """Each refusal with all that it teaches; the last has the advice."""
    game = verdict.game
    kind = game.rules.kind if game else None
    named = _typed(game, verdict.change.old[0]) if game and verdict.change else ""
    texts = [say_finding(refusal, kind, action=named) for refusal in verdict.refusals]
    if verdict.conflicts and game is None:
        kind = event_rules().kind
    causes = [f"{say_finding(cause, kind)} [{cause.rule}]" for cause in verdict.conflicts]
    advice = [say_finding(verdict.advice, kind)] if verdict.advice else []
    if isinstance(verdict.command, PlayAll) and game and verdict.play:
        which = tr(
            "Action {place} of these {count}, `{action}`:",
            place=(verdict.refused_at or 0) + 1,
            count=len(verdict.command.plays),
            action=game.rules.write_action(verdict.play.action, notation_style()),
        )
        texts[0] = f"{which} {texts[0]}"
    if texts:
        texts[-1] = " ".join((texts[-1], *causes, *advice))
    return list(zip(verdict.refusals, texts, strict=True))


def say_moment(game: AnyGame, moment: Moment) -> list[Remark]:
    number, step, before, after = moment
    text = WORDINGS[game.rules.kind].narrate(step.action, before, after)
    if step.unmeasured:
        text += " " + tr("(unmeasured)")
    remarks = [Remark("accepted", text, number=number, device=step.device), *say_notes(game, step)]
    if (standing := game.rules.standing(after)).result:
        remarks.append(Remark("note", say_result(game, standing)))
    return remarks


def say_notes(game: AnyGame | None, step: Step[Any]) -> list[Remark]:
    """The step's overrules and warnings."""
    kind = game.rules.kind if game else None
    overruled = tr("Overruled: {reason}.", reason=step.reason) if step.overruled else ""
    return [
        *(
            Remark("overruled", f"{overruled} {say_finding(f, kind)}", f.rule)
            for f in step.overruled
        ),
        *(Remark("warning", say_finding(found, kind)) for found in step.warnings),
    ]


def say_aside(game: AnyGame, entry: entries.Entry) -> str:
    """An entry that has no action number."""
    if isinstance(entry, entries.ClockSet):
        template = (_PLAYERS_CLOCK if entry.player else _CLOCK)[entry.control]
        return tr(template, minutes=entry.minutes, player=entry.player)
    if isinstance(entry, entries.Rolled):
        dice = ", ".join(
            f"{name} ({die})" for name, die in zip(game.players, entry.dice, strict=True)
        )
        winner = game.players[entry.winning_seat]
        outcome = tr(WORDINGS[game.rules.kind].rolls[entry.purpose], winner=winner)
        template = mark("The players rolled: {dice}.") if entry.typed else mark("Dice: {dice}.")
        return f"{tr(template, dice=dice)} {outcome}"
    return say_heading(game)


def say_heading(game: AnyGame) -> str:
    title = tr(WORDINGS[game.rules.kind].title)
    return tr(
        "Game {number}: {title}, {players:and}.",
        number=game.number,
        title=title,
        players=game.players,
    )


def say_score(standing: Standing) -> str:
    return ", ".join(f"{player} {points}" for player, points in standing.score.items())


def say_result(game: AnyGame, standing: Standing) -> str:
    assert standing.result is not None
    winners, reason = standing.result
    why = tr(WORDINGS[game.rules.kind].reasons[reason])
    if len(winners) == 1:
        return tr("{winner} wins: {why}.", winner=winners[0], why=why)
    if len(winners) == len(game.players):
        return tr("The game is a draw: {why}.", why=why)
    return tr("{winners} share the win: {why}.", winners=joined(winners), why=why)


def say_progress(game: AnyGame) -> str:
    """The score, and the result or what is going on."""
    standing = game.standing
    status = WORDINGS[game.rules.kind].status(game.state) + "."
    return f"{say_score(standing)}. {say_result(game, standing) if standing.result else status}"


def say_correction(game: AnyGame, change: Change) -> str:
    assert change.correction is not None
    old, new = (_typed(game, steps[0]) if steps else "" for steps in (change.old, change.new))
    text = tr(_CORRECTIONS[change.correction], number=change.start + 1, old=old, new=new)
    if change.instead_of is None:
        return text
    dropped = _typed(game, change.old[change.instead_of - 1 - change.start])
    return text + " " + tr("It takes the place of the later `{old}`.", old=dropped)


def _typed(game: AnyGame, step: Step[Any]) -> str:
    return step_line(game, step, notation_style())


def _rewound(game: AnyGame, verdict: Happening, change: Change, way: str) -> str:
    number, effects = change.start + 1, list(_score_change(game, verdict))
    if change.correction:
        undone = mark("Took back the correction of action {number}.")
        template = undone if way == "undo" else mark("Redid the correction of action {number}.")
        return " ".join((tr(template, number=number), *effects))
    if len(change.new) > 1:
        undone = mark("Took back actions {first} to {last}.")
        template = undone if way == "undo" else mark("Redid actions {first} to {last}.")
        return " ".join((tr(template, first=number, last=change.start + len(change.new)), *effects))
    undone = mark("Took back action {number}, `{action}`.")
    template = undone if way == "undo" else mark("Redid action {number}, `{action}`.")
    return " ".join((tr(template, number=number, action=_typed(game, change.new[0])), *effects))


def _effects(game: AnyGame, verdict: Happening) -> list[str]:
    effects = list(_score_change(game, verdict)) or [tr("The score does not change.")]
    effects += WORDINGS[game.rules.kind].changes(verdict.before, verdict.after)
    if change := verdict.change:
        # The later steps end both lists, so they pair up from the end.
        later = min(len(change.old), len(change.new)) - (change.correction == "amend")
        pairs = zip(change.old[::-1][:later], change.new[::-1], strict=False)
        if count := sum(old != new for old, new in pairs):
            effects.append(
                trn(
                    "{count} later action comes out differently.",
                    "{count} later actions come out differently.",
                    count,
                )
            )
    return effects


def _score_change(game: AnyGame, verdict: Happening) -> Iterator[str]:
    before, after = map(game.rules.standing, (verdict.before, verdict.after))
    if before.score != after.score:
        yield tr("The score goes from {old} to {new}.", old=say_score(before), new=say_score(after))
    if before.result != after.result:
        yield say_result(game, after) if after.result else tr("The game is on again.")
