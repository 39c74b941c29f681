"""The entry point for judging: sends each action to the rules for its kind."""

from collections.abc import Sequence
from dataclasses import replace

from scenarios.game import Finding, Judgement, Refused
from scenarios.names import player_named
from scenarios.skirmish.actions import (
    Action,
    Cards,
    Concede,
    End,
    Placement,
    Set,
    Side,
    Stop,
    Survey,
)
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.engine.faults import distances, table_doubts, table_faults
from scenarios.skirmish.engine.mechanics import mechanic_of
from scenarios.skirmish.engine.phases import out_of_phase
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.mechanic import Judge
from scenarios.skirmish.models import (
    judge_declare,
    judge_move,
    judge_spend,
    resolve_kill,
    resolve_wound,
)
from scenarios.skirmish.rounds import judge_award, judge_no_show, judge_report, warn_of_unscored
from scenarios.skirmish.setup.components import component_dead_ends, judge_component
from scenarios.skirmish.setup.deployment import judge_deploy, judge_deployed, judge_start
from scenarios.skirmish.setup.survey import judge_gap, survey_component, survey_terrain
from scenarios.skirmish.setup.terrain import judge_terrain
from scenarios.skirmish.state import State


def judge(state: State, action: Action, later: Sequence[Action] = ()) -> Judgement[Action]:
    """Every rule that the action breaks, and every warning that it earns."""
    judgement = judge_quickly(state, action, later)
    in_turn = isinstance(action, Placement) and not state.surveying
    if not in_turn or not all(refusal.overrulable for refusal in judgement.refusals):
        return judgement

    def trouble() -> tuple[Finding, ...]:
        return tuple(dead_end_warnings(apply(state, judgement.decided)))

    if judgement.refusals:
        return judgement._replace(if_overruled=trouble)
    return judgement._replace(warnings=(*judgement.warnings, *trouble()))


def judge_quickly(state: State, action: Action, later: Sequence[Action] = ()) -> Judgement[Action]:
    """Like `judge`, but without looking ahead to the next piece.

    It is fast enough to follow a cursor.
    """
    if fault := out_of_phase(state, action):
        return Judgement(action, (fault,))
    found, mechanic = Findings(state, later), mechanic_of(state)
    try:
        if check := mechanic.checks.get(action.kind):
            check(found, action)
        if state.surveying and isinstance(action, Placement):
            action = judge_surveyed(found, action)
        else:
            action = (mechanic.judges.get(action.kind) or _JUDGES[action.kind])(found, action)
    except Refused as refused:
        found.refuse(refused.finding)
    refusals, warnings = tuple(found.refusals), tuple(found.warnings)
    return Judgement(action, refusals, warnings, found.unmeasured, tuple(found.likely_mistakes))


def judge_surveyed(findings: Findings[State], action: Placement) -> Action:
    by = action.player and player_named(action.player, findings.state.players)
    survey_piece = _SURVEY_JUDGES.get(action.kind, mechanic_of(findings.state).survey_piece)
    return survey_piece(findings, replace(action, by=by))


def dead_end_warnings(after: State) -> list[Finding]:
    """Warn of what the piece just placed makes impossible, while it can still be moved."""
    if after.phase == "components":
        return component_dead_ends(after)
    return mechanic_of(after).dead_end_warnings(after) if after.phase == after.steps[-2] else []


def _judge_set(findings: Findings[State], action: Set) -> Set:
    state, changed = findings.state, apply(findings.state, action).scenario
    findings.refuse(*changed.conflicts())
    if (unfit := changed.misfit()) and unfit != state.scenario.misfit():
        findings.warn(Finding("scenario", "misfit", {"key": unfit[0]}, limit=unfit[1]))
    if action.name == "rounds" and isinstance(action.value, int) and action.value < state.round:
        findings.warn(Finding("game.rounds", facts={"round": action.value}))
    return action


def _judge_survey(findings: Findings[State], action: Survey) -> Survey:
    state = findings.state
    if action.table:
        resized = state.scenario.resized(*action.table)
        findings.refuse(*resized.conflicts())
        if unfit := resized.misfit():
            findings.warn(Finding("scenario", "misfit", {"key": unfit[0]}, limit=unfit[1]))
    if action.done:
        findings.refuse(*(fault.finding for fault in table_faults(state)))
        findings.refuse(*(doubt.finding for doubt in table_doubts(state)))
        for step in state.steps[:-1]:
            placed, total = state.progress(step)
            if placed < total:
                findings.warn(Finding("survey.partial", step, {"placed": placed, "total": total}))
    return action


def _judge_stop(findings: Findings[State], action: Stop) -> Stop:
    state = findings.state
    if (state.carrying() or state.given) and not action.draw:
        rule = "game.carried" if state.carrying() else "game.unscored"
        warn_of_unscored(findings, rule, apply(state, End()))
    return action


def _judge_player(findings: Findings[State], action: Side | Cards | Concede) -> Action:
    return replace(action, player=player_named(action.player, findings.state.players))


_SURVEY_JUDGES: dict[str, Judge] = {"terrain": survey_terrain, "component": survey_component}
_JUDGES: dict[str, Judge] = {
    "set": _judge_set,
    "terrain": judge_terrain,
    "component": judge_component,
    "survey": _judge_survey,
    "gap": lambda findings, action: judge_gap(findings, action, distances(findings.state)),
    "side": _judge_player,
    "cards": _judge_player,
    "deploy": judge_deploy,
    "deployed": judge_deployed,
    "skip": lambda findings, action: action,
    "model": judge_declare,
    "start": judge_start,
    "move": judge_move,
    "spend": judge_spend,
    "wound": lambda findings, action: resolve_wound(findings, action)[0],
    "kill": lambda findings, action: resolve_kill(findings, action)[0],
    "score": judge_award,
    "end": lambda findings, action: action,
    "stop": _judge_stop,
    "concede": _judge_player,
    "result": judge_report,
    "absent": judge_no_show,
}
