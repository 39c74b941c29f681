"""The rules of the stone game, with the figures in force."""

from referee.games.skirmish.text import terms
from referee.language import mark, notation_style, tr
from referee.wording.game import Chapter, Rule
from referee.wording.problems import say_allowed
from scenarios.skirmish.gaps import Limit
from scenarios.skirmish.stones.state import StoneState
from scenarios.skirmish.values import allowed_for

_SET_UP = [
    Rule(
        "table",
        mark(
            "The table is {table_width} wide (x, from the west edge) and {table_depth} deep (y, "
            "from the south edge). Distances run from edge to edge, and limits are exact."
        ),
        mark(
            "The printed diagram is lost. This one is rebuilt from the text, with the median "
            "along the width."
        ),
    ),
    Rule("table.bounds", mark("Every base, stone and component lies wholly on the table.")),
    Rule(
        "phase",
        mark(
            "Set-up runs terrain, components, stones, deployment. A step ends with its last "
            "piece, or when it is skipped. Round 1 needs a model of each player, or a skipped "
            "deployment."
        ),
    ),
    Rule(
        "photo",
        mark(
            "A position from a photo has a margin. A rule is clear or a fault only if it is so "
            "across the whole margin. Otherwise it is a doubt, which a tape reading or the "
            "referee's word settles. A stone is on its line unless it is off by more than "
            "{tolerance} and its margin."
        ),
    ),
    Rule(
        "tape",
        mark(
            "A piece needs no position. `seen` places it on the referee's word, and `tape` gives "
            "the one gap that its rule names. Turns, halves and colours are judged as ever."
        ),
    ),
    Rule(
        "turn",
        mark(
            "Players take turns to place pieces. "
            "A die decides who begins the terrain and the stones."
        ),
        mark("A die decides who begins the components too."),
    ),
    Rule(
        "terrain.edge",
        mark(
            "Each of the {terrain_count} terrain pieces is more than {terrain_margin} from every "
            "edge."
        ),
    ),
    Rule(
        "terrain.shape",
        mark(
            "A footprint has an area and does not cross itself. "
            "Overlapping terrain only gets a warning."
        ),
    ),
    Rule(
        "component.terrain",
        mark(
            "Each of the {component_count} components stands on terrain, and must look unlike a "
            "stone."
        ),
        mark(
            "Its centre is what counts, and the outline is terrain. "
            "It is not checked if terrain was skipped."
        ),
    ),
    Rule("component.spacing", mark("Components are at least {component_spacing} apart.")),
    Rule(
        "component.half",
        mark("Each player puts half of their components in each half of the table."),
        mark("A centre on the median is in neither half."),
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
    Rule("deploy.sides", mark("A die gives each player a side before anyone deploys.")),
    Rule(
        "deploy.order",
        mark("The player with more cards deploys first. With level counts, a die decides."),
    ),
    Rule(
        "deploy.zone",
        mark("A whole base is at least {deploy_distance} from the median, on its player's side."),
    ),
    Rule(
        "deploy.overlap",
        mark("Bases overlap by {tolerance} at most. After a move, more is only a warning."),
    ),
]
_ROUNDS = [
    Rule("take.first-round", mark("No stone is taken before round {take_from_round}.")),
    Rule("take.range", mark("The taker's base is less than {take_range} from the stone.")),
    Rule(
        "take.ap",
        mark(
            "Taking a stone costs {take_ap} AP. "
            "AP are counted for the models that declare them, and come back each round."
        ),
    ),
    Rule("spend.ap", mark("A model spends no more AP than it has left.")),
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
    Rule("model.unknown", mark("An action names a model of the game. `Ana/scout` introduces one.")),
    Rule("model.dead", mark("A dead model does not act.")),
    Rule("model.duplicate", mark("A player's models have different names.")),
    Rule(
        "model.ambiguous", mark("A name that both players use needs its player, as in `Ana/chief`.")
    ),
    Rule(
        "model.limit",
        mark("A game has room for far more models than two warbands hold, but not for any number."),
    ),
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
        "score.win",
        mark("A player on {winning_vp} VP or more wins."),
        mark("That is the total over all rounds."),
    ),
    Rule(
        "score.exhausted",
        "",
        mark("With no stone left and no set, the score cannot change, so the higher score wins."),
    ),
    Rule(
        "score.stop",
        "",
        mark("When time is called, the rounds already scored decide. Level scores are a draw."),
    ),
    Rule(
        "score.warband",
        "",
        mark(
            "A player with no model left does not end the game. The publisher's other scenarios "
            "call that a draw, which `stop draw` records."
        ),
    ),
]
HOUSE_RULES = {
    "spacing": mark("Whether a stone keeps its distance from those of its own line, or from all."),
    "retake": mark(
        "After a drop, whether a model may take the same stone, any stone or none that round."
    ),
    "tie": mark("Whether nobody or both score when they collected equally many, and at least one."),
    "sets": mark("Whether sets score once a round, or once for each colour."),
    "finish": mark(
        "Whether it is a draw when both reach the winning score in one round, or the higher wins."
    ),
    "time": mark("Whether the higher score wins when time is called, or it is a draw."),
    "rounds": mark("The round after which the game ends and the higher score wins."),
    "stone-size": mark(
        "The diameter of a stone; 0 is a point. The publisher's Blitz scenarios use 1\" markers."
    ),
    "component-size": mark("The diameter of a component; 0 is a point."),
    "base": mark("The base of a model that names none."),
    "tolerance": mark("How far off a tape may be, for being on a line, in contact or overlapping."),
}


def rulebook(state: StoneState) -> list[Chapter]:
    figures = {
        key: value.length if isinstance(value, Limit) else value for key, value in state.settings
    }

    def said(rules: list[Rule]) -> list[Rule]:
        return [rule.said(**figures) for rule in rules]

    return [
        Chapter("setup", tr("The collection of stones: set-up"), said(_SET_UP)),
        Chapter("play", tr("The collection of stones: rounds"), said(_ROUNDS)),
        Chapter("score", tr("The collection of stones: scoring"), said(_SCORING)),
        Chapter("house", tr("House rules, for what the scenario leaves open"), _house_rules(state)),
    ]


def _house_rules(state: StoneState) -> list[Rule]:
    return [
        Rule(
            name,
            tr(
                "{question} `set {name}` takes {allowed}. In force: {value}.",
                question=tr(question),
                name=terms.setting_name(name),
                allowed=say_allowed(
                    allowed_for(type(state.settings), name), french=notation_style().french
                ),
                value=terms.setting_value(state.settings.value(name), name),
            ),
        )
        for name, question in HOUSE_RULES.items()
    ]
