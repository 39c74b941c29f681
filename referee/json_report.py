"""The JSON that `check` and `enter` print. Its keys and codes never change with the language."""

from collections.abc import Iterable, Sequence
from typing import Any

from geometry.compare import round_off_noise
from referee.session.differences import NumberedWarning
from referee.session.entries import Organised, Step
from referee.session.event.event_session import EventSession
from referee.session.game import AnyGame
from referee.session.verdict import Verdict
from referee.transcript import CheckResult, FlaggedStep
from referee.wording.corrections import say_warned
from referee.wording.messages import say_finding
from referee.wording.problems import say_unreadable
from referee.wording.verdicts import refusal_messages, say_verdict
from scenarios.game import Finding

Json = dict[str, Any]


def check_report(checked: CheckResult) -> Json:
    evening = checked.stored.session.evening
    return {
        **_findings(checked.refused, checked.flagged, checked.warned),
        "games": [game_report(game) for game in checked.stored.session.games],
        "errors": [
            {"line": n, "message": say_unreadable(error)} for n, error in checked.unreadable
        ],
        "titles": checked.titles,
        "event": evening and event_report(evening),
    }


def line_report(line: int, verdicts: Sequence[Verdict], error: str | None = None) -> Json:
    """Report one line's verdicts, and any error in reading or saving it."""
    refused = [(line, verdict) for verdict in verdicts if not verdict.ok]
    noted = [FlaggedStep(line, v.game, step) for v in verdicts if v.game for step in v.steps]
    event_entries = [v.entry for v in verdicts if isinstance(v.entry, Organised)]
    noted += [
        FlaggedStep(line, None, Step(entry.action, entry.warnings)) for entry in event_entries
    ]
    warned = [(line, v.game, each) for v in verdicts if v.game for each in v.warnings]
    remarks = [remark.text for verdict in verdicts for remark in say_verdict(verdict)]
    return {
        "line": line,
        "ok": not refused and error is None,
        "stored": len(verdicts) - len(refused),
        "message": " ".join([*remarks, *filter(None, [error])]),
        **_findings(refused, noted, warned),
        "error": error,
    }


def game_report(game: AnyGame) -> Json:
    score, result = game.standing
    return {
        "kind": game.rules.kind,
        "players": list(game.players),
        "over": result is not None,
        "winners": list(result.winners) if result else [],
        "score": score,
        **game.rules.summary(game.state),
    }


def event_report(evening: EventSession) -> Json:
    tables, bye = evening.event.last_round
    keys = "player", "points", "wins", "draws", "vp"
    return {
        "name": evening.event.name or None,
        "date": evening.event.date or None,
        "round": evening.round,
        "round_count": evening.event.round_count,
        "over": evening.is_over,
        "winners": evening.winners,
        "tables": list(map(list, tables)),
        "bye": bye,
        "standings": [{key: getattr(place, key) for key in keys} for place in evening.standings()],
    }


def _findings(
    refused: Iterable[tuple[int, Verdict]],
    noted: Sequence[FlaggedStep],
    warned: Iterable[tuple[int, AnyGame, NumberedWarning]],
) -> Json:
    warnings = [
        (line, say_finding(found, game.rules.kind if game else None))
        for line, game, step in noted
        for found in step.warnings
    ]
    warnings += [(line, say_warned(game, each)) for line, game, each in warned]
    warnings.sort(key=lambda warning: warning[0])
    return {
        "refusals": [report for line, verdict in refused for report in _refusals(line, verdict)],
        "overrides": [
            {"line": line, "rule": found.rule, "reason": step.reason}
            for line, _, step in noted
            for found in step.overruled
        ],
        "warnings": [{"line": line, "message": message} for line, message in warnings],
    }


def _refusals(line: int, verdict: Verdict) -> Iterable[Json]:
    for refusal, message in refusal_messages(verdict):
        report: Json = {"line": line, "rule": refusal.rule, "message": message}
        if refusal.measured is not None and refusal.limit is not None:
            report |= {
                "measured": round_off_noise(refusal.measured),
                "limit": round_off_noise(refusal.limit),
            }
        if spot := _legal_spot(verdict, refusal):
            report["spot"] = spot
        yield report


def _legal_spot(verdict: Verdict, refusal: Finding) -> list[float] | None:
    """The legal position that the advice leads to. The message words it only as a move."""
    spot = verdict.advice.facts.get("spot") if verdict.advice else refusal.facts.get("move_to")
    return [round_off_noise(float(part)) for part in spot] if isinstance(spot, tuple) else None
