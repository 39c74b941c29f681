"""A verdict as the lines of the log."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal, NamedTuple

from referee.language import joined, mark, notation_style, tr
from referee.session import entries
from referee.session.commands import PlayAll
from referee.session.differences import later_warnings
from referee.session.entries import Step
from referee.session.event.commands import RoundClock, event_rules
from referee.session.game import AnyGame, Change, ReplayedStep
from referee.session.session import AppliedEntry
from referee.session.verdict import Verdict
from referee.wording.corrections import (
    Quote,
    as_typed,
    say_action,
    say_correction,
    say_differences,
    say_quoted,
    say_rewound,
    say_warned,
)
from referee.wording.event import say_event_action
from referee.wording.game import WORDINGS, say_title
from referee.wording.messages import say_finding
from scenarios.game import Finding, Standing

Tone = Literal["accepted", "refused", "warning", "overruled", "note"]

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
    number: int | None = None  # The action's number, as used by corrections.
    device: str = ""  # The device that recorded it.
    unmeasured: bool = False  # On a screen, this shows only in the line's detail.

    @property
    def in_full(self) -> str:
        return f"{self.text} {tr('(unmeasured)')}" if self.unmeasured else self.text


def console_line(remark: Remark) -> str:
    """The remark as one line of a console."""
    text = f"{remark.number}. {remark.in_full}" if remark.number else remark.in_full
    if remark.tone == "refused":
        return tr("Refused [{rule}]: {text}", rule=remark.rule, text=text)
    if remark.tone == "warning":
        return tr("Warning: {text}", text=text)
    return f"[{remark.rule}] {text}" if remark.rule else text


def as_preview(remarks: Sequence[Remark]) -> list[Remark]:
    """Label a command's remarks as a preview, unless it would be refused."""
    if not remarks or remarks[0].tone == "refused":
        return list(remarks)
    return [remarks[0]._replace(text=tr("Preview: {text}", text=remarks[0].text)), *remarks[1:]]


def say_verdict(verdict: Verdict, quote: Quote = as_typed) -> list[Remark]:
    if isinstance(verdict.entry, entries.Organised):
        return say_event_entry(verdict.entry)
    if verdict.entry is None or verdict.game is None:
        messages = refusal_messages(verdict, quote)
        return [Remark("refused", text, refusal.rule) for refusal, text in messages]
    return [*say_applied_entry(verdict.game, verdict.applied_entry, quote), *say_doubts(verdict)]


def say_doubts(verdict: Verdict) -> list[Remark]:
    return [Remark("warning", say_finding(doubt, None)) for doubt in verdict.doubts]


def say_event_entry(entry: entries.Organised[Any]) -> list[Remark]:
    headline, *details = say_event_action(entry.action)
    if entry.way == "undo":
        headline, details = tr("Took back {what}.", what=say_quoted(headline)), []
    return [
        Remark("accepted", headline, device=entry.device),
        *(Remark("note", text) for text in details),
        *(Remark("warning", say_finding(found, None)) for found in entry.warnings),
    ]


def say_applied_entry(game: AnyGame, happening: AppliedEntry, quote: Quote) -> list[Remark]:
    entry, change, before, after = happening
    if change is None:
        text = say_notice(game, entry)
        runs = isinstance(entry, entries.ClockSet) and entry.control in ("start", "switch")
        if runs and game.rules.standing(after).result:
            text = tr("The game is over, so the clock runs only if play resumes.")
        return [Remark("note", text, device=entry.device)]
    if isinstance(entry, entries.Played):
        return say_step(game, ReplayedStep(change.start + 1, entry.step, before, after))
    if isinstance(entry, entries.PlayedAll):
        moments = game.replay_steps(entry.steps, change.start, before)
        return [remark for moment in moments for remark in say_step(game, moment)]
    return _say_history(game, happening, change, quote)


def refusal_messages(verdict: Verdict, quote: Quote = as_typed) -> list[tuple[Finding, str]]:
    """Each refusal with its explanation. The last one also has the advice."""
    game = verdict.game
    kind = game.rules.kind if game else None
    named = ""
    if game and (conflict := verdict.change):
        named = quote(game, next(game.replay_steps(conflict.old, conflict.start, conflict.state)))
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


def say_ruling(refused: Verdict) -> str:
    """Describe a refused action and each rule that it breaks, to be kept as a ruling."""
    game, play = refused.game, refused.play
    assert game is not None
    assert play is not None
    why = (f"{say_finding(found, game.rules.kind)} [{found.rule}]" for found in refused.refusals)
    what = f"`{game.rules.write_action(play.action, notation_style())}`"
    if refused.can_be_overruled and refused.command is play:  # Only then can it be applied.
        decided = game.rules.judge(game.state, play.action, ()).decided
        after = game.rules.apply(game.state, decided)
        what = say_quoted(WORDINGS[game.rules.kind].narrate(decided, game.state, after))
    return tr("Ruled against {what}. {why}", what=what, why=" ".join(why))


def say_step(game: AnyGame, moment: ReplayedStep) -> list[Remark]:
    number, step, before, after = moment
    done = Remark("accepted", say_action(game, moment), "", number, step.device, step.unmeasured)
    remarks = [done, *say_step_warnings(game, step)]
    if after is not before and (standing := game.rules.standing(after)).result:
        remarks.append(Remark("note", say_result(game, standing)))
    return remarks


def say_step_warnings(game: AnyGame | None, step: Step[Any]) -> list[Remark]:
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


def say_notice(game: AnyGame, entry: entries.Entry) -> str:
    """Describe an entry that has no action number, such as a roll or a clock change."""
    if isinstance(entry, entries.ClockSet):
        if (entry.control, entry.scope) == ("pause", "chess"):
            return tr("The chess clock is paused.")
        if entry.scope == "round":
            return next(say_event_action(RoundClock(entry.control)))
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
    return tr(
        "Game {number}: {title}, {players:and}.",
        number=game.number,
        title=say_title(game),
        players=game.players,
    )


def say_score(standing: Standing) -> str:
    return ", ".join(f"{player} {points}" for player, points in standing.score.items())


def say_result(game: AnyGame, standing: Standing) -> str:
    assert standing.result is not None
    winners, reason = standing.result
    if not winners:
        return tr("There is no game: nobody came.")
    wording = WORDINGS[game.rules.kind]
    why = tr(wording.reasons[reason], **wording.reason_values(game.state))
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


def _say_history(
    game: AnyGame, happening: AppliedEntry, change: Change, quote: Quote
) -> list[Remark]:
    """A correction, an undo or a redo, and what comes of it."""
    entry, undo = happening.entry, entries.is_undo(happening.entry)
    effects = list(_score_change(game, happening))
    notes = [
        remark for step in entries.own_steps(entry) for remark in say_step_warnings(game, step)
    ]
    if isinstance(entry, entries.Rewound):
        head = say_rewound(game, happening, quote)
    else:
        head = say_correction(game, change, quote)
        effects = effects or [tr("The score does not change.")]
        effects += WORDINGS[game.rules.kind].changes(happening.before, happening.after)
        notes += [Remark("warning", say_warned(game, w)) for w in later_warnings(game, change)]
    differences = say_differences(game, change, undo=undo) if change.correction else []
    return [
        Remark("accepted", " ".join((head, *effects, *differences[:1])), device=entry.device),
        *notes,
        *(Remark("note", text) for text in differences[1:]),
    ]


def _score_change(game: AnyGame, happening: AppliedEntry) -> Iterator[str]:
    before, after = map(game.rules.standing, (happening.before, happening.after))
    if before.score != after.score:
        yield tr("The score goes from {old} to {new}.", old=say_score(before), new=say_score(after))
    if before.result != after.result:
        yield say_result(game, after) if after.result else tr("The game is on again.")
