"""Judges deployment, and the models that are declared at any time."""

from dataclasses import replace

from geometry.compare import at_least
from geometry.discs import Disc
from scenarios.game import Finding, Refused, firm
from scenarios.names import player_named
from scenarios.stones import measures, naming, turns
from scenarios.stones.actions import Declare, Deploy, Deployed, Start
from scenarios.stones.findings import Findings
from scenarios.stones.readings import judge_reading
from scenarios.stones.state import Half, Model, State


def judge_deploy(findings: Findings, action: Deploy) -> Deploy:
    state = findings.state
    model = _deployed_model(findings, action)
    player = model.id.player
    if model.deployed:
        facts = {"model": str(model.id)}
        raise Refused(Finding("model.duplicate", "", facts, pieces=(str(model.id),), firm=True))
    _judge_order(findings, player)
    if base := model.disc:
        findings.refuse(
            measures.off_table(state, base),
            _outside_zone(state, base, state.sides[player]) if state.sides else None,
            measures.overlapping_base(state, model.id, base),
        )
    else:
        judge_reading(findings, "deploy.zone", action.tape)
    return replace(action, model=naming.decided_ref(state, model))


def judge_deployed(findings: Findings, action: Deployed) -> Deployed:
    player = player_named(action.player, findings.state.players)
    if player in findings.state.deployed:
        raise Refused(firm("model.duplicate", "warband", player=player))
    _judge_order(findings, player)
    judge_reading(findings, "deploy.zone", action.tape)
    return replace(action, player=player)


def _judge_order(findings: Findings, player: str) -> None:
    state = findings.state
    if not state.sides:
        findings.refuse(Finding("deploy.sides", facts={"player": player}))
    if (first := turns.first_to_deploy(state)) not in (None, player):
        cards = {"more": max(state.cards.values()), "fewer": min(state.cards.values())}
        findings.refuse(Finding("deploy.order", facts={"due": first or "", **cards}))


def _deployed_model(findings: Findings, action: Deploy) -> Model:
    """The model as the action would stand it. A player's name left out is told by the side."""
    state, ref = findings.state, action.model
    if ref.player is None and action.at and not naming.known_models(state, ref.name):
        owners = {half: player for player, half in state.sides.items()}
        half = state.half_of(action.at)
        ref = replace(ref, player=half and owners.get(half))
    model = naming.model_meant(findings, ref, expected=True)
    return model._replace(at=action.at, base=action.base or model.base)


def _outside_zone(state: State, base: Disc, half: Half) -> Finding | None:
    from_median = state.beyond_median(half).margins(base.bounds)
    measured = from_median["north" if half == "south" else "south"]
    limit = state.settings.deploy_distance
    if at_least(measured, limit):
        return None
    case = "" if at_least(measured, 0) else "side"
    return Finding("deploy.zone", case, {"half": half}, measured, limit)


def judge_declare(findings: Findings, action: Declare) -> Declare:
    model = naming.model_meant(findings, action.model, expected=True)
    if action.base and (base := model._replace(base=action.base).disc):
        findings.refuse(measures.off_table(findings.state, base))
    return replace(action, model=naming.decided_ref(findings.state, model))


def judge_start(findings: Findings, action: Start) -> Start:
    findings.refuse(
        *(firm("phase", "no-model", player=player) for player in absent(findings.state)[:1])
    )
    return action


def absent(state: State) -> list[str]:
    """The players who need a model on the table before round 1 can start."""
    if "deployment" in state.skipped:
        return []
    present = state.deployed | {model.player for model in state.models}
    return [player for player in state.players if player not in present]
