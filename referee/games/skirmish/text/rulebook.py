"""Words the rules that apply in a scenario, with that scenario's figures."""

from collections.abc import Iterable, Iterator

from referee.games.skirmish.text import terms
from referee.games.skirmish.text.directions import say_approximate
from referee.games.skirmish.text.gaps import say_check, say_limit
from referee.games.skirmish.text.objectives import rulebook as objectives
from referee.games.skirmish.text.stones import rulebook as stones
from referee.language import joined, mark, notation_style, tr
from referee.wording.game import Chapter, Rule
from referee.wording.problems import say_allowed
from scenarios.skirmish.objectives.scenario import ObjectiveScenario
from scenarios.skirmish.scenario import Scenario
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.scenario import StoneScenario
from scenarios.skirmish.values import allowed_for

_MEASURING = [
    Rule("table.bounds", mark("Every base and piece lies wholly on the table.")),
    Rule(
        "photo",
        mark(
            "A position from a photo has a margin. A rule is clear or a fault only if it is so "
            "across the whole margin. Otherwise it is a doubt, which a tape reading or the "
            "referee's word settles."
        ),
    ),
    Rule(
        "tape",
        mark(
            "A piece needs no position. `seen` places it on the referee's word, and `tape` gives "
            "the gap that its rule names. Its other rules are judged as ever."
        ),
    ),
]
_MODELS = [
    Rule(
        "spend.ap",
        mark(
            "A model spends no more AP than it has left. "
            "AP are counted for the models that declare them, and come back each round."
        ),
    ),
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
HOUSE_RULES = {
    "spacing": mark("Whether a stone keeps its distance from those of its own line, or from all."),
    "retake": mark(
        "After a drop, whether a model may take the same stone, any stone or none that round."
    ),
    "tie": mark("Whether nobody or both score the majority with equally many, and at least one."),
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


def rulebook(state: State) -> list[Chapter]:
    scenario = state.scenario
    set_up, rounds, scoring = _mechanics_rules(scenario)
    name = terms.scenario_title(scenario)
    pieces = *_terrain(scenario), *_components(scenario), *set_up
    models = (rule.translated() for rule in _MODELS)
    return [
        Chapter(
            "setup",
            tr("{scenario}: set-up", scenario=name),
            _merged([*_table(scenario), *_steps(state), *pieces, *_deployment(scenario)]),
        ),
        Chapter("play", tr("{scenario}: rounds", scenario=name), [*rounds, *models]),
        Chapter("score", tr("{scenario}: scoring", scenario=name), [*scoring, *_result(scenario)]),
        Chapter("house", tr("House rules, for what the scenario leaves open"), _house_rules(state)),
    ]


def house_rules_of(scenario: Scenario) -> list[str]:
    """The house rules that can change anything in this scenario."""
    needs = {
        "tie": scenario.majority_vp,
        "finish": scenario.winning_vp != "none",
        "component-size": scenario.component_count,
    }
    keys = scenario.options()
    return [name for name in HOUSE_RULES if name in keys and needs.get(name, True)]


def _mechanics_rules(scenario: Scenario) -> tuple[Iterable[Rule], Iterable[Rule], Iterable[Rule]]:
    """The mechanic's rules for the set-up, the rounds and the score."""
    if isinstance(scenario, StoneScenario):
        return stones.set_up(scenario), stones.rounds(scenario), stones.scoring(scenario)
    if isinstance(scenario, ObjectiveScenario) and (scenario.objectives or scenario.count_range[1]):
        return (
            objectives.set_up(scenario),
            objectives.rounds(scenario),
            objectives.scoring(scenario),
        )
    return (), (), ()


def _merged(rules: Iterable[Rule]) -> list[Rule]:
    """Rules that share a code become one, in the place of the first."""
    merged: dict[str, Rule] = {}
    for code, text, ruling in rules:
        first = merged.get(code, Rule(code, ""))
        merged[code] = Rule(
            code, f"{first.text} {text}".strip(), f"{first.ruling} {ruling}".strip()
        )
    return list(merged.values())


def _table(scenario: Scenario) -> Iterator[Rule]:
    if scenario.credit:
        yield Rule("credit", tr("Source: {credit}", credit=scenario.credit))
    text = tr(
        "The table is {table_width} wide (x, from the west edge) and {table_depth} deep (y, "
        "from the south edge). Distances run from edge to edge, and limits are exact.",
        table_width=scenario.table_width,
        table_depth=scenario.table_depth,
    )
    yield Rule("table", text)
    yield from (rule.translated() for rule in _MEASURING)


def _steps(state: State) -> Iterator[Rule]:
    placed = [step for step in state.steps[:-1] if state.progress(step)[1]]
    if placed:
        text = tr(
            "Set-up runs {steps}. A step ends with its last piece, or when it is skipped.",
            steps=", ".join(terms.phase_name(step).lower() for step in (*placed, "deployment")),
        )
        yield Rule("phase", text)
    yield Rule("phase", tr("Round 1 needs a model of each player, or a skipped deployment."))
    if placed:
        yield Rule("turn", tr("Players take turns to place pieces."))
    if by_die := [terms.phase_name(step).lower() for step in placed if step != "components"]:
        yield Rule("turn", tr("A die decides who begins the {steps}.", steps=joined(by_die)))
    if "components" in placed and "terrain" in placed and state.scenario.component_first == "other":
        yield Rule("turn", tr("Whoever did not begin the terrain begins the components."))
    elif "components" in placed:
        yield Rule("turn", "", tr("A die decides who begins the components."))


def _terrain(scenario: Scenario) -> Iterator[Rule]:
    if not scenario.terrain_count:
        return
    yield Rule(
        "terrain.count", tr("Terrain pieces to place: {count}.", count=scenario.terrain_count)
    )
    for gap in scenario.terrain_gaps:
        yield Rule(gap.rule, tr("Each terrain piece is {check}.", check=say_check(gap)))
    if len({gap.limit for gap in scenario.terrain_gaps}) > 1:
        yield Rule("terrain.tape", tr("A tape reading for terrain says which gap it is."))
    if scenario.terrain_zone == "not-enemy":
        text = tr("No part of a player's terrain is in the opponent's zone, so sides come first.")
        yield Rule("terrain.zone", text)
    yield Rule("terrain.shape", tr("A footprint has an area and does not cross itself."))
    if scenario.terrain_spacing.allows(0):
        yield Rule("terrain.shape", tr("Overlapping terrain only gets a warning."))


def _components(scenario: Scenario) -> Iterator[Rule]:
    if not (count := scenario.component_count):
        return
    yield Rule("component.count", tr("Components to place: {count}.", count=count))
    if scenario.terrain_count:
        if scenario.component_place == "on":
            ruling = tr("Its centre is what counts, and the outline is terrain.")
            yield Rule("component.terrain", tr("Each component stands on terrain."), ruling)
        else:
            text = tr("Each component touches terrain, within {limit}.", limit=scenario.tolerance)
            yield Rule("component.terrain", text)
        yield Rule("component.terrain", "", tr("It is not checked if terrain was skipped."))
    if scenario.component_spacing:
        limit = say_limit(scenario.component_spacing)
        yield Rule("component.spacing", tr("Components are {limit} apart.", limit=limit))
    if (fewest := scenario.fewest_in_a_half) == scenario.most_in_a_half:
        text = tr("Each player puts half of their components in each half of the table.")
    elif fewest:
        text = tr("Each player puts at least {count} of theirs in each half.", count=fewest)
    else:
        text = tr("A player's components go in either half.")
    yield Rule("component.half", text, tr("A centre on the median is in neither half."))


def _deployment(scenario: Scenario) -> Iterator[Rule]:
    yield Rule("deploy.sides", tr("A die gives each player a side before anyone deploys."))
    text = tr("The player with more cards deploys first. With level counts, a die decides.")
    yield Rule("deploy.order", text)
    if scenario.deploy_distance.length:
        check = say_check(scenario.deploy_gap)
        text = tr("A whole base is {check}, on its player's side.", check=check)
        depth = say_approximate(scenario.median - scenario.deploy_distance.length)
        yield Rule("deploy.zone", text + " " + tr("Each zone is {depth} deep.", depth=depth))
    else:
        yield Rule("deploy.zone", tr("A whole base is in its player's half."))
    text = tr(
        "Bases overlap by {tolerance} at most. After a move, more is only a warning.",
        tolerance=scenario.tolerance,
    )
    yield Rule("deploy.overlap", text)


def _result(scenario: Scenario) -> Iterator[Rule]:
    text = tr("The referee gives other VP with `score`. They count when the round ends.")
    awards = (tr("{label}: {vp} VP.", label=label, vp=vp) for label, vp in scenario.awards.items())
    yield Rule("score.award", " ".join((text, *awards)))
    if scenario.winning_vp != "none":
        text = tr("A player on {winning_vp} VP or more wins.", winning_vp=scenario.winning_vp)
        yield Rule("score.win", text, tr("That is the total over all rounds."))
    if scenario.rounds != "none":
        text = tr(
            "The game ends after round {round}, and the higher score wins.", round=scenario.rounds
        )
        yield Rule("score.rounds", text)
    if scenario.time == "draw":
        yield Rule("score.stop", tr("When time is called, the game is a draw."))
    else:
        ruling = tr(
            "When time is called, the rounds already scored decide. Level scores are a draw."
        )
        yield Rule("score.stop", "", ruling)
    ruling = tr(
        "A player with no model left does not end the game. Alkemy's scenarios usually "
        "call that a draw, which `stop draw` records."
    )
    yield Rule("score.warband", "", ruling)


def _house_rules(state: State) -> list[Rule]:
    return [
        Rule(
            name,
            tr(
                "{question} `set {name}` takes {allowed}. In force: {value}.",
                question=tr(HOUSE_RULES[name]),
                name=terms.setting_name(name),
                allowed=say_allowed(
                    allowed_for(type(state.scenario), name), french=notation_style().french
                ),
                value=terms.setting_value(state.scenario.value(name), name),
            ),
        )
        for name in house_rules_of(state.scenario)
    ]
