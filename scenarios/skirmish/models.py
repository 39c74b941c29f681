"""What models do in any scenario: they are declared, move, spend AP, are wounded and die."""

from dataclasses import replace
from typing import NamedTuple

from geometry.compare import more_than
from geometry.discs import Box, Disc, Point, gap
from geometry.regions import Region
from scenarios.game import Fact, Finding, Refused, hard_refusal
from scenarios.skirmish.actions import (
    Action,
    Approach,
    Declare,
    Deploy,
    Kill,
    ModelRef,
    Move,
    Spend,
    Wound,
    models_named,
)
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.gaps import Gap, judge_with_margin
from scenarios.skirmish.model_names import (
    decided_ref,
    is_same,
    is_unnamed_member,
    resolve_model,
    resolve_taker,
)
from scenarios.skirmish.state import AnyState, Model, ModelId, State
from scenarios.skirmish.table import off_table, overlapping_base


def judge_declare(findings: Findings[State], action: Declare) -> Declare:
    model = resolve_model(findings, action.model, how=action.kind)
    if action.base and (base := model._replace(base=action.base).disc):
        findings.refuse(off_table(findings.state, base))
    return replace(action, model=decided_ref(findings.state, model))


def apply_declare(state: AnyState, action: Declare | Deploy) -> AnyState:
    model = state.models[action.model.id]
    ap = model.ap if action.ap is None else action.ap
    base, no_take = action.base or model.base, action.no_take or model.no_take
    model = model._replace(base=base, ap=ap, no_take=no_take, listed=True)
    if isinstance(action, Deploy):
        model = model._replace(at=action.at, deployed=True)
    return state.with_model(model)


def judge_move(findings: Findings[State], action: Move) -> Move:
    model = _moved(findings, resolve_model(findings, action.model), action.to)
    return replace(action, model=decided_ref(findings.state, model))


def _moved(findings: Findings[State], model: Model, to: Point) -> Model:
    base = Disc(to, model.base / 2)
    findings.refuse(off_table(findings.state, base))
    if overlap := overlapping_base(findings.state, model.id, base):
        findings.warn(replace(overlap, case="moved"))
    return model._replace(at=to, placed_in=findings.state.round)


def apply_move(state: AnyState, action: Move) -> AnyState:
    return _with_position(state, action.model.id, action.to)


def _with_position(state: AnyState, model: ModelId, at: Point | None) -> AnyState:
    return state.with_model(state.models[model]._replace(at=at, placed_in=state.round))


def judge_spend(findings: Findings[State], action: Spend) -> Spend:
    model = resolve_model(findings, action.model)
    findings.refuse(short_of_ap(findings.state, "spend.ap", model, action.points))
    return replace(action, model=decided_ref(findings.state, model))


def short_of_ap(state: State, rule: str, model: Model, cost: int) -> Finding | None:
    left = state.ap_left(model)
    if left is None or cost <= left:
        return None
    name = str(model.id)
    return Finding(rule, "", {"model": name, "left": left, "cost": cost}, pieces=(name,))


def apply_spend(state: AnyState, action: Spend) -> AnyState:
    return _spent(state, action.model.id, action.points)


def _spent(state: AnyState, model: ModelId, points: int) -> AnyState:
    if state.models[model].ap is None:
        return state
    return replace(state, spent={**state.spent, model: state.spent.get(model, 0) + points})


def judge_approach(
    findings: Findings[State], action: Approach, first_round: int, cost: int
) -> Model:
    """Judge the round, the AP and `no-take`. Return the model at the action's position."""
    state = findings.state
    if state.round < first_round:
        findings.refuse(Finding(f"{action.kind}.first-round", facts={"round": first_round}))
    model = resolve_taker(findings, action.model)
    if action.at:
        model = _moved(findings, model, action.at)
    elif action.seen or action.tape is not None:
        model = model._replace(at=None)
    if model.no_take:
        name = str(model.id)
        findings.refuse(Finding(f"{action.kind}.unable", "", {"model": name}, pieces=(name,)))
    findings.refuse(short_of_ap(state, f"{action.kind}.ap", model, cost))
    return model


class Target(NamedTuple):
    """A piece that a model must be in range of."""

    name: str
    disc: Disc | None
    margin: float
    range: Gap

    def distance_from(self, model: Model) -> float | None:
        return gap(model.disc, self.disc) if model.disc and self.disc else None

    def surely_reached_by(self, model: Model) -> bool:
        distance = self.distance_from(model)
        return distance is not None and self.range.limit.allows(distance + self.margin)

    def leaves_in_doubt(self, model: Model) -> bool:
        """Whether the target's margin makes the model's range too close to call."""
        distance = self.distance_from(model)
        may = distance is not None and self.range.limit.allows(distance - self.margin)
        return may and not self.surely_reached_by(model)

    def region_in_range(self, table: Box, radius: float) -> Region:
        """Where a base of this radius is in range."""
        box, limit = table.shrunk(radius), self.range.limit
        if self.disc is None or not limit:
            return Region(box)
        reach = limit.length + radius - self.margin
        tests = self.range.tests([self.disc], radius - self.margin)
        return Region(box.intersection(self.disc.bounds.shrunk(-reach)), tests)


def judge_range(
    findings: Findings[State], action: Approach, model: Model, target: Target, **facts: Fact
) -> None:
    distance = action.tape if action.tape is not None else target.distance_from(model)
    if distance is None:
        findings.unmeasured = True
        return
    facts["model"] = str(model.id)
    fault = judge_with_margin(
        lambda length: target.range.fault(length, "", **facts),
        distance,
        target.margin if action.tape is None else 0.0,
    )
    fault = fault and replace(fault, pieces=(str(model.id), target.name))
    findings.record_position_check(fault, model, case="take")


def apply_approach(state: AnyState, action: Approach, cost: int) -> AnyState:
    """The state with the model's new position and AP."""
    if action.at or action.seen or action.tape is not None:
        state = _with_position(state, action.model.id, action.at)
    return _spent(state, action.model.id, cost)


def resolve_wound(findings: Findings[State], action: Wound) -> tuple[Wound, Model, Model | None]:
    """The decided wound with nothing dropped, its victim and its attacker."""
    state = findings.state
    model = resolve_model(findings, action.model)
    attacker = resolve_model(findings, action.attacker) if action.attacker else None
    if attacker and is_same(attacker, model):
        raise Refused(hard_refusal("model.duplicate", "attacker", model=str(model.id)))
    by = decided_ref(state, attacker) if attacker else None
    decided = replace(action, model=decided_ref(state, model), attacker=by, dropped=None, fell=None)
    return decided, model, attacker


def apply_wound(state: AnyState, action: Wound) -> AnyState:
    return _with_position(state, action.model.id, None) if action.seen else state


def resolve_kill(
    findings: Findings[State], action: Kill, carried: float = 0.0
) -> tuple[Kill, Model]:
    """Return the decided kill, with nothing dropped, and its victim.

    `carried` is the diameter of any piece that the victim carries.
    """
    state = findings.state
    model = resolve_model(findings, action.model)
    if action.at or action.seen:
        model = model._replace(at=action.at, placed_in=state.round)
    if model.at:
        widest = max(model.base, carried if model.id in state.carrying() else 0)
        findings.refuse(off_table(state, Disc(model.at, widest / 2)))
    after = state.with_model(model._replace(dead=True))
    if model.id.player in set(dead_warbands(after)) - set(dead_warbands(state)):
        findings.warn(Finding("game.warband", facts={"player": model.id.player}))
    return replace(action, model=decided_ref(state, model), dropped=None, fell=None), model


def apply_kill(state: AnyState, action: Kill) -> AnyState:
    return state.with_model(state.models[action.model.id]._replace(at=None, dead=True))


def dead_warbands(state: State) -> list[str]:
    """The players who have a known warband, and have lost as many models as it names."""

    def is_dead(player: str) -> bool:
        own = [model for model in state.models.values() if model.id.player == player]
        named = [model for model in own if not is_unnamed_member(state, model.id)]
        # An unnamed dead model took a stone, so it cannot have been a `no-take` model.
        living = (model for model in own if not model.dead)
        survives = any(model.no_take or model.id in state.carrying() for model in living)
        return not survives and sum(model.dead for model in own) >= len(named)

    return [player for player in state.players if state.has_warband(player) and is_dead(player)]


def is_under(model: Model, spot: Point, state: State) -> bool:
    """Whether the spot is inside the model's last recorded base by more than a tape's error."""
    base = model.disc
    if base is None:
        return False
    return more_than(-gap(base, Disc(spot)), min(state.scenario.tolerance, base.radius / 2))


def radius_of(state: State, ref: ModelRef) -> float:
    model = known_model(state, ref)
    return (model.base if model else state.scenario.base) / 2


def known_model(state: State, ref: ModelRef) -> Model | None:
    return state.models.get(ModelId(ref.player or "", ref.name))


def mark_seen_if_stale(state: State, action: Action) -> Action:
    """Add `seen` if the action would be measured from an earlier round's position.

    A spot under the carrier's base is still refused, since the referee's word does not cover that.
    """
    if not isinstance(action, Approach | Wound | Kill):
        return action
    model = known_model(state, action.model)
    if model is None:
        return action
    if isinstance(action, Approach):
        relies_on_it = action.at is None and action.tape is None
    elif isinstance(action, Kill):
        relies_on_it = action.at is None and model.id in state.carrying()
    else:
        under = action.at is not None and is_under(model, action.at, state)
        relies_on_it = not under and model.id in state.carrying()
    involved = filter(None, (known_model(state, ref) for ref in models_named(action)))
    if relies_on_it and any(map(state.is_stale, involved)):
        return replace(action, seen=True)
    return action
