"""Judges deployment, and the models that are declared at any time."""

from dataclasses import replace

from geometry.compare import at_least
from geometry.discs import Disc
from scenarios.game import Finding, Refused, firm
from scenarios.stones import measures, naming, turns
from scenarios.stones.actions import Declare, Deploy, Start
from scenarios.stones.hearing import Hearing
from scenarios.stones.state import Half, Model, State


def judge_deploy(hearing: Hearing, action: Deploy) -> Deploy:
    state = hearing.state
    model = _deployed_model(hearing, action)
    player = model.id.player
    if model.deployed:
        facts = {"model": str(model.id)}
        raise Refused(Finding("model.duplicate", "", facts, pieces=(str(model.id),), firm=True))
    if not state.sides:
        hearing.refuse(Finding("deploy.sides", facts={"player": player}))
    if (first := turns.first_to_deploy(state)) not in (None, player):
        cards = {"more": max(state.cards.values()), "fewer": min(state.cards.values())}
        hearing.refuse(Finding("deploy.order", facts={"due": first or "", **cards}))
    if base := model.disc:
        hearing.refuse(
            measures.off_table(state, base),
            _outside_zone(state, base, state.sides[player]) if state.sides else None,
            measures.overlapping_base(state, model.id, base),
        )
    hearing.unmeasured = base is None
    return replace(action, model=naming.decided_ref(state, model))


def _deployed_model(hearing: Hearing, action: Deploy) -> Model:
    """The model as the action would stand it. A player's name left out is told by the side."""
    state, ref = hearing.state, action.model
    if ref.player is None and action.at and not naming.known_models(state, ref.name):
        owners = {half: player for player, half in state.sides.items()}
        half = state.half_of(action.at)
        ref = replace(ref, player=half and owners.get(half))
    model = naming.model_meant(hearing, ref, expected=True)
    return model._replace(at=action.at, base=action.base or model.base)


def _outside_zone(state: State, base: Disc, half: Half) -> Finding | None:
    from_median = state.beyond_median(half).margins(base.bounds)
    measured = from_median["north" if half == "south" else "south"]
    limit = state.settings.deploy_distance
    if at_least(measured, limit):
        return None
    case = "" if at_least(measured, 0) else "side"
    return Finding("deploy.zone", case, {"half": half}, measured, limit)


def judge_declare(hearing: Hearing, action: Declare) -> Declare:
    model = naming.model_meant(hearing, action.model, expected=True)
    if action.base and (base := model._replace(base=action.base).disc):
        hearing.refuse(measures.off_table(hearing.state, base))
    return replace(action, model=naming.decided_ref(hearing.state, model))


def judge_start(hearing: Hearing, action: Start) -> Start:
    hearing.refuse(
        *(firm("phase", "no-model", player=player) for player in absent(hearing.state)[:1])
    )
    return action


def absent(state: State) -> list[str]:
    """The players who need a model on the table before round 1 can start."""
    if "deployment" in state.skipped:
        return []
    present = {model.player for model in state.models}
    return [player for player in state.players if player not in present]
