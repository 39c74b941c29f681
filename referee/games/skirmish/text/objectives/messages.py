"""Refusals, warnings and advice about objectives."""

from referee.language import mark
from scenarios.skirmish.gaps import DOUBT

OBJECTIVE_FINDINGS = {
    ("phase", "objectives"): mark(
        "That belongs to the {wanted} phase, and objectives are still being placed. "
        "Place them all, or `skip objectives`."
    ),
    ("survey.partial", "objectives"): mark(
        "{placed} of {total} objectives were surveyed. The rest have no position."
    ),
    ("objective.count", ""): mark(
        "Choose how many objectives there are, from {least} to {most}: "
        "`set objective-count {least}`."
    ),
    ("objective.count", "range"): mark("This scenario has from {least} to {most} objectives."),
    ("objective.count", "fixed"): mark("This scenario sets the number of objectives at {number}."),
    ("objective.count", "late"): mark(
        "The number of objectives is chosen before the first is placed. Use `amend` or `insert`."
    ),
    ("objective.spacing", ""): mark(
        "The objective is {measured} from {other} and must be {required} away."
    ),
    ("objective.spacing", "overlap"): mark(
        "The objective overlaps {other} and must be {required} away."
    ),
    ("objective.spacing", "tape"): mark(
        "The objective is {measured} from the nearest one and must be {required} away."
    ),
    ("objective.zone", ""): mark(
        "The objective is {over} into a deployment zone, and must be wholly between the two."
    ),
    ("objective.zone", DOUBT): mark(
        "Measure from the median to the far side of {piece}: it is {measured} ± {within}, "
        "and must be {required}."
    ),
    ("objective.stuck", ""): mark(
        "This leaves no legal spot for the next objective. Undo it, or overrule the next."
    ),
    ("terrain.objective", ""): mark(
        "The terrain is {measured} from {objective} and must be {required} away."
    ),
    ("terrain.objective", "tape"): mark(
        "The terrain is {measured} from the nearest objective and must be {required} away."
    ),
    ("claim.first-round", ""): mark("No objective is claimed before round {round}."),
    ("claim.range", ""): mark("{model} is {measured} from {piece} and must be {required} away."),
    ("claim.range", DOUBT): mark(
        "{model} is {measured} ± {within} from {piece}, too close to {limit} to call."
    ),
    ("claim.ap", ""): mark("A claim costs {cost} AP, and {model} has {left} left this round."),
    ("claim.unable", ""): mark("{model} is marked `no-take`, and claims nothing."),
    ("claim.own", ""): mark("{player} already holds {piece}."),
    ("hold.by", "counted"): mark(
        "Nothing is claimed in this scenario: the models in range decide when the round ends. "
        "Count them with `near`."
    ),
    ("hold.by", "claimed"): mark(
        "Models in range are not counted in this scenario. Take an objective with `claim`."
    ),
    ("hold.by", "twice"): mark("{name} is counted twice. Give each player's count once."),
    ("hold.uncounted", ""): mark(
        "Count the models in range of {others:and} before the round ends, as in {example}."
    ),
    ("position.old", "count"): mark("Counted from an old position."),
    ("name.unknown", "objective"): mark("No objective is called {name}. Write {typed:or}."),
    ("name.unknown", "no-objective"): mark("This game has no objective. Give VP with `score`."),
    ("advice", "objective"): mark("{piece} is in range."),
}
