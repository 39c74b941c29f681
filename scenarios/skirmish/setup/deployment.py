"""Who deploys first, and where."""

from dataclasses import replace

from geometry.compare import at_least
from geometry.discs import Disc
from geometry.regions import Region, distance_test
from scenarios.game import Finding, Refused, hard_refusal
from scenarios.names import player_named
from scenarios.skirmish.actions import Deploy, Deployed, Side, Start
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.model_names import decided_ref, known_models, resolve_model
from scenarios.skirmish.models import radius_of
from scenarios.skirmish.setup.terrain import BOUNDARY_INSET
from scenarios.skirmish.setup.turns import first_to_deploy
from scenarios.skirmish.state import AnyState, Half, Model, State, opposite_half
from scenarios.skirmish.table import off_table, other_bases, overlapping_base


def judge_deploy(findings: Findings[State], action: Deploy) -> Deploy:
    state = findings.state
    model = _deployed_model(findings, action)
    player = model.id.player
    if model.deployed:
        facts = {"model": str(model.id)}
        raise Refused(
            Finding("model.duplicate", "", facts, pieces=(str(model.id),), overrulable=False)
        )
    _judge_order(findings, player)
    if base := model.disc:
        findings.refuse(
            off_table(state, base),
            _outside_zone(state, base, state.sides[player]) if state.sides else None,
            overlapping_base(state, model.id, base),
        )
    else:
        findings.judge_tape(findings.state.scenario.deploy_gap, action.tape)
    return replace(action, model=decided_ref(state, model))


def judge_deployed(findings: Findings[State], action: Deployed) -> Deployed:
    player = player_named(action.player, findings.state.players)
    if player in findings.state.deployed:
        raise Refused(hard_refusal("model.duplicate", "warband", player=player))
    _judge_order(findings, player)
    findings.judge_tape(findings.state.scenario.deploy_gap, action.tape)
    return replace(action, player=player)


def _judge_order(findings: Findings[State], player: str) -> None:
    state = findings.state
    if not state.sides:
        findings.refuse(Finding("deploy.sides", facts={"player": player}))
    if (first := first_to_deploy(state)) not in (None, player):
        cards = {"more": max(state.cards.values()), "fewer": min(state.cards.values())}
        findings.refuse(Finding("deploy.order", facts={"due": first or "", **cards}))


def _deployed_model(findings: Findings[State], action: Deploy) -> Model:
    """The model once deployed. If no player is named, the half that it stands in decides."""
    state, ref = findings.state, action.model
    if ref.player is None and action.at and not known_models(state, ref.name):
        owners = {half: player for player, half in state.sides.items()}
        half = state.half_of(action.at)
        ref = replace(ref, player=half and owners.get(half))
    model = resolve_model(findings, ref, how=action.kind)
    return model._replace(at=action.at, base=action.base or model.base)


def _outside_zone(state: State, base: Disc, half: Half) -> Finding | None:
    measured = state.beyond_median(half).margins(base.bounds)[opposite_half(half)]
    case = "" if at_least(measured, 0) else "side"
    return state.scenario.deploy_gap.fault(measured, case, half=half)


def deployment_region(state: State, action: Deploy) -> Region:
    radius = action.base / 2 if action.base else radius_of(state, action.model)
    limit = state.scenario.deploy_gap.limit
    zone = state.beyond_median(
        state.sides[action.model.id.player], limit.length + BOUNDARY_INSET * limit.strict
    )
    apart = radius - state.scenario.tolerance
    others = other_bases(state, action.model.id).values()
    return Region(
        zone.shrunk(radius), tuple(distance_test(at_least, apart, base) for base in others)
    )


def apply_side(state: AnyState, action: Side) -> AnyState:
    sides = {action.player: action.half, state.opponent(action.player): opposite_half(action.half)}
    return replace(state, sides=sides)


def apply_deployed(state: AnyState, action: Deployed) -> AnyState:
    for model in state.living():
        if model.id.player == action.player:
            state = state.with_model(model._replace(deployed=True))
    return replace(state, deployed=state.deployed | {action.player})


def judge_start(findings: Findings[State], action: Start) -> Start:
    findings.refuse(
        *(
            hard_refusal("phase", "no-model", player=player)
            for player in players_without_models(findings.state)[:1]
        )
    )
    return action


def players_without_models(state: State) -> list[str]:
    """The players who need a model on the table before round 1 can start."""
    if "deployment" in state.skipped:
        return []
    present = state.deployed | {model.player for model in state.models}
    return [player for player in state.players if player not in present]
