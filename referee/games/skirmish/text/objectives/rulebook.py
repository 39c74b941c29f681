"""The rules that a scenario's objectives add to the rulebook."""

from collections.abc import Iterator

from referee.games.skirmish.text import terms
from referee.games.skirmish.text.gaps import say_limit
from referee.language import joined, mark, tr
from referee.wording.game import Rule
from scenarios.skirmish.objectives.scenario import ObjectiveScenario

_HOLD_BY = {
    "action": mark("Objectives begin neutral. A model takes one by claiming it."),
    "majority": mark(
        "Objectives begin neutral. When a round ends, the player with more models in range of one "
        "takes it. Level counts change nothing."
    ),
    "alone": mark(
        "Objectives begin neutral. When a round ends, the only player with a model in range of "
        "one takes it. With both in range it becomes neutral, and with neither nothing changes."
    ),
}
_CLAIM_ENEMY = {
    "taken": mark("Claiming the opponent's objective takes it."),
    "neutral": mark("Claiming the opponent's objective makes it neutral. A second claim takes it."),
}


def set_up(scenario: ObjectiveScenario) -> Iterator[Rule]:
    if scenario.objectives:
        places = [
            tr("{piece} at {at}", piece=terms.objective_name(scenario, number), at=at)
            for number, at in enumerate(scenario.objectives, 1)
        ]
        yield Rule("objective", tr("The objectives are fixed: {places}.", places=joined(places)))
    else:
        yield from _placed_in_turn(scenario)
    if scenario.objective_size:
        yield Rule("objective", tr("An objective is {size} across.", size=scenario.objective_size))
    else:
        yield Rule("objective", tr("An objective is a point."))


def _placed_in_turn(scenario: ObjectiveScenario) -> Iterator[Rule]:
    least, most = scenario.count_range
    first = terms.objective_name(scenario, 1)
    yield Rule("objective", tr("The players place the objectives, from {first} on.", first=first))
    if least == most:
        yield Rule("objective.count", tr("Objectives to place: {count}.", count=most))
    else:
        text = tr(
            "There are from {least} to {most}. `set objective-count` chooses, before the first is "
            "placed.",
            least=least,
            most=most,
        )
        yield Rule("objective.count", text)
    if scenario.objective_spacing:
        limit = say_limit(scenario.objective_spacing)
        yield Rule("objective.spacing", tr("Objectives are {limit} apart.", limit=limit))
    if scenario.deploy_distance.length:
        yield Rule("objective.zone", tr("No part of an objective is in a deployment zone."))


def rounds(scenario: ObjectiveScenario) -> Iterator[Rule]:
    yield Rule("hold.by", tr(_HOLD_BY[scenario.hold_by]))
    yield from _claims(scenario) if scenario.hold_by == "action" else _counts(scenario)
    if scenario.hold_lasts:
        yield Rule("hold.lasts", tr("An objective stays held from round to round."))
    else:
        yield Rule("hold.lasts", tr("All are neutral again at every round's end, after any VP."))


def _claims(scenario: ObjectiveScenario) -> Iterator[Rule]:
    if (first := scenario.claim_from_round) > 1:
        yield Rule(
            "claim.first-round", tr("No objective is claimed before round {round}.", round=first)
        )
    if scenario.hold_range:
        limit = say_limit(scenario.hold_range)
        yield Rule(
            "claim.range", tr("The model's base is {limit} from the objective.", limit=limit)
        )
    if scenario.claim_ap:
        text = tr(
            "A claim costs {cost} AP. A model that has the AP may claim again in a round.",
            cost=scenario.claim_ap,
        )
        yield Rule("claim.ap", text)
    yield Rule("claim.own", tr("A player does not claim an objective that they hold."))
    yield Rule("claim.enemy", tr(_CLAIM_ENEMY[scenario.claim_enemy]))
    yield Rule("claim.unable", tr("A model that is marked `no-take` claims nothing."))


def _counts(scenario: ObjectiveScenario) -> Iterator[Rule]:
    text = tr(
        "A model is in range if its base is {limit} from the objective. "
        "One that is dead or marked `no-take` does not count.",
        limit=say_limit(scenario.hold_range),
    )
    yield Rule("hold.range", text)
    text = tr(
        "The counts are the round's last `near`. Without one they are measured, if everything has "
        "a position. Otherwise the round cannot end."
    )
    yield Rule("hold.uncounted", text)


def scoring(scenario: ObjectiveScenario) -> Iterator[Rule]:
    if scenario.hold_vp:
        text = tr("When a round ends, each objective held scores {vp} VP.", vp=scenario.hold_vp)
        yield Rule("score.hold", text)
    if scenario.enemy_half_vp is not None:
        text = tr(
            "An objective whose centre is in the opponent's half scores {vp} VP, in place of any "
            "other VP for holding it.",
            vp=scenario.enemy_half_vp,
        )
        yield Rule("score.enemy-half", text)
    if scenario.majority_vp:
        text = tr(
            "When a round ends, whoever holds more objectives scores {vp} VP.",
            vp=scenario.majority_vp,
        )
        yield Rule("score.majority", text)
    if (first := scenario.score_from_round) > 1:
        yield Rule("score.first-round", tr("Objectives score from round {round} on.", round=first))
