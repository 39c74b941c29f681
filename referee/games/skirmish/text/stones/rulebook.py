"""The rules that stones add to the rulebook. Rules with the same code are merged."""

from referee.language import mark
from referee.wording.game import Rule
from scenarios.skirmish.stones.scenario import StoneScenario

_SET_UP = [
    Rule(
        "table",
        "",
        mark(
            "The printed diagram is lost. This one is rebuilt from the text, with the median "
            "along the width."
        ),
    ),
    Rule(
        "photo",
        mark("A stone is on its line unless it is off by more than {tolerance} and its margin."),
    ),
    Rule(
        "stone.line",
        mark(
            "Four lines take four stones each: first the two that are {inner_line} from the "
            "median, then the two at {outer_line}, one line at a time. "
            "Whoever placed the first stone opens every line."
        ),
        mark("Where the printed text says the same median line, it means the same stone line."),
    ),
    Rule(
        "stone.colour",
        mark(
            "A line holds one stone each of water, earth, fire and air. "
            "Stones are numbered by the order in which their lines were filled."
        ),
    ),
    Rule("stone.stock", mark("Each player places two stones of each colour.")),
    Rule(
        "stone.spacing",
        mark(
            "A stone is more than {stone_spacing} from the other stones. "
            "The house rule `spacing` says which."
        ),
    ),
    Rule(
        "stone.dead-end",
        "",
        mark("A colour is refused if the stones left after it could not fill the lines in turn."),
    ),
]
_UNLIKE_STONES = Rule("component.terrain", mark("A component must look unlike a stone."))
_ROUNDS = [
    Rule("take.first-round", mark("No stone is taken before round {take_from_round}.")),
    Rule("take.range", mark("The taker's base is less than {take_range} from the stone.")),
    Rule("take.ap", mark("Taking a stone costs {take_ap} AP.")),
    Rule(
        "take.one-stone",
        mark(
            "A model carries one stone in a round. "
            "The house rule `retake` says what it may do after a drop."
        ),
    ),
    Rule(
        "take.unable",
        mark(
            "Some models, such as wild animals, cannot fulfil a scenario's conditions. "
            "One that is marked `no-take` takes no stone."
        ),
    ),
    Rule("take.gone", mark("Only a stone that is lying on the table can be taken.")),
    Rule(
        "take.ambiguous",
        mark(
            "A colour alone means the nearest such stone; failing that the one this model "
            "dropped, the only one, or the lowest number if none has a position."
        ),
    ),
    Rule(
        "stone.alchemy",
        mark("A stone that was picked up cannot be used for alchemy."),
        mark("Neither can one that is still in the ground."),
    ),
    Rule(
        "drop.contact",
        mark(
            "A carrier wounded in melee drops its stone touching both bases, to its left by "
            "default. Wounded by a shot or alchemy, it drops it touching its own base. "
            "Killed, it leaves it where its centre was."
        ),
    ),
    Rule(
        "drop.between",
        mark(
            "A carrier wounded from reach drops its stone between the two bases, in the middle by "
            "default. A gap over {reach_gap} gets a warning."
        ),
    ),
    Rule("drop.where", mark("After a shot or alchemy, the carrier's own player chooses the spot.")),
]
_SCORING = [
    Rule(
        "score.majority",
        mark(
            "Carried stones are collected when the round ends. "
            "Whoever collected more in that round scores {majority_vp} VP."
        ),
    ),
    Rule(
        "score.set",
        mark(
            "With {set_size} stones of one colour, collected over any rounds, a player scores "
            "{set_vp} VP at the end of every round."
        ),
    ),
    Rule(
        "score.exhausted",
        "",
        mark("With no stone left and no set, the score cannot change, so the higher score wins."),
    ),
]


def set_up(scenario: StoneScenario) -> list[Rule]:
    return _with_figures(
        [*_SET_UP, _UNLIKE_STONES] if scenario.component_count else _SET_UP, scenario
    )


def rounds(scenario: StoneScenario) -> list[Rule]:
    return _with_figures(_ROUNDS, scenario)


def scoring(scenario: StoneScenario) -> list[Rule]:
    return _with_figures(_SCORING, scenario)


def _with_figures(rules: list[Rule], scenario: StoneScenario) -> list[Rule]:
    return [rule.translated(**dict(scenario)) for rule in rules]
