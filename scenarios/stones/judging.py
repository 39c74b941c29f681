"""The way in to the rules: which of them judge each action."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from scenarios.game import Finding, Judgement, Refused, firm
from scenarios.names import player_named
from scenarios.stones import actions, deployment, drops, foresight, rounds, scoring, setup, survey
from scenarios.stones.actions import Action
from scenarios.stones.as_named import with_how_named
from scenarios.stones.effects import apply
from scenarios.stones.findings import Findings
from scenarios.stones.phases import out_of_phase
from scenarios.stones.settings import misfit
from scenarios.stones.state import State


def judge(state: State, action: Action, later: Sequence[Action] = ()) -> Judgement[Action]:
    """Every rule that the action breaks, and every warning that it earns."""
    judgement = judge_quickly(state, action, later)
    in_turn = isinstance(action, actions.Placement) and not state.surveying
    if not in_turn or any(refusal.firm for refusal in judgement.refusals):
        return judgement

    def trouble() -> tuple[Finding, ...]:
        return tuple(foresight.trouble_ahead(apply(state, judgement.decided)))

    if judgement.refusals:
        return judgement._replace(if_overruled=trouble)
    return judgement._replace(warnings=(*judgement.warnings, *trouble()))


def judge_quickly(state: State, action: Action, later: Sequence[Action] = ()) -> Judgement[Action]:
    """The same judgement without a look at the next piece, so quick enough to follow a cursor."""
    if fault := out_of_phase(state, action):
        return Judgement(action, (fault,))
    findings = Findings(state, later)
    surveyed = state.surveying and isinstance(action, actions.Placement)
    try:
        decided = _JUDGES["surveyed" if surveyed else action.kind](findings, action)
        action = with_how_named(state, action, decided)
    except Refused as refused:
        findings.refuse(refused.finding)
    return Judgement(
        action, tuple(findings.refusals), tuple(findings.warnings), findings.unmeasured
    )


def _judge_set(findings: Findings, action: actions.Set) -> actions.Set:
    state = findings.state
    unfit = misfit(apply(state, action).settings)
    if unfit and unfit != misfit(state.settings):
        findings.warn(Finding("scenario", "misfit", {"key": unfit[0]}, limit=unfit[1]))
    if action.name == "rounds" and isinstance(action.value, int) and action.value < state.round:
        findings.warn(Finding("game.rounds", facts={"round": action.value}))
    return action


def _judge_stop(findings: Findings, action: actions.Stop) -> actions.Stop:
    if findings.state.carried() and not action.draw:
        after = scoring.if_round_finished(findings.state)
        winners = after.result.winners if after.result else ()
        facts = {"players": after.players, "winners": winners}
        score = tuple(map(str, after.score.values()))
        case = "won" if len(winners) == 1 else "drawn"
        findings.warn(Finding("game.carried", case, {**facts, "score": score}))
    return action


def _judge_player(
    findings: Findings, action: actions.Side | actions.Cards | actions.Concede
) -> Action:
    return replace(action, player=player_named(action.player, findings.state.players))


def _judge_report(findings: Findings, action: actions.Report) -> actions.Report:
    players = findings.state.players
    one, other = ((player_named(name, players), vp) for name, vp in action.score)
    if one[0] == other[0]:
        raise Refused(firm("event.result", "twice", name=one[0]))
    return replace(action, score=(one, other))


def _judge_by_phase_alone(findings: Findings, action: actions.Skip | actions.End) -> Action:
    return action


_JUDGES: dict[str, Callable[[Findings, Any], Action]] = {
    "set": _judge_set,
    "terrain": setup.judge_terrain,
    "component": setup.judge_component,
    "stone": setup.judge_stone,
    "survey": survey.judge_survey,
    "surveyed": survey.judge_piece,
    "shift": survey.judge_shift,
    "gap": survey.judge_gap,
    "side": _judge_player,
    "cards": _judge_player,
    "deploy": deployment.judge_deploy,
    "deployed": deployment.judge_deployed,
    "skip": _judge_by_phase_alone,
    "end": _judge_by_phase_alone,
    "model": deployment.judge_declare,
    "start": deployment.judge_start,
    "move": rounds.judge_move,
    "spend": rounds.judge_spend,
    "take": rounds.judge_take,
    "alchemy": rounds.judge_alchemy,
    "wound": drops.judge_wound,
    "kill": drops.judge_kill,
    "drop": drops.judge_drop,
    "place": drops.judge_place,
    "stop": _judge_stop,
    "concede": _judge_player,
    "result": _judge_report,
}
