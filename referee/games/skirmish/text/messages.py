"""Refusals, warnings and advice in the stone game."""

from typing import Any

from referee.games.skirmish.text import directions, terms
from referee.games.skirmish.text.advice import ADVICE, advice_terms, say_age, say_mend
from referee.games.skirmish.text.margins import MARGIN_FINDINGS, say_margin
from referee.games.skirmish.text.scenario_faults import SCENARIO_FAULTS
from referee.language import against, mark, tr
from scenarios.game import Finding
from scenarios.skirmish.gaps import DOUBT

FINDINGS = {
    **MARGIN_FINDINGS,
    ("phase", "terrain"): mark(
        "That belongs to the {wanted} phase, and terrain is still being placed. "
        "Place it all, or `skip terrain`."
    ),
    ("phase", "components"): mark(
        "That belongs to the {wanted} phase, and components are still being placed. "
        "Place them all, or `skip components`."
    ),
    ("phase", "stones"): mark(
        "That belongs to the {wanted} phase, and stones are still being placed. "
        "Place them all, or `skip stones`."
    ),
    ("phase", "deployment"): mark(
        "Round 1 has not begun. Deploy or `skip setup` if that is not done, then `start`."
    ),
    ("phase", "late"): mark(
        "That belongs to the {wanted} phase, which is over. "
        "Correct the past with `amend` or `insert`."
    ),
    ("phase", "past"): mark("That step is already over, so there is nothing to skip."),
    ("phase", "skipped"): mark("Deployment was skipped. `start`, then give positions with `move`."),
    ("phase", "deployed"): mark(
        "Sides and cards come before the first model is deployed. Use `amend` or `insert`."
    ),
    ("phase", "setting"): mark(
        "`{setting}` is set before the game's first other action. "
        "Put it there with `insert 1 set …`."
    ),
    ("phase", "no-model"): mark("{player} has no model yet. Deploy one, or `skip setup`."),
    ("phase", "survey"): mark("A survey is under way. Enter the pieces, then `survey done`."),
    ("phase", "no-survey"): mark("No survey is under way. One begins with `survey`."),
    ("phase", "late-survey"): mark("A survey begins before any piece is placed or step skipped."),
    ("phase", "full"): mark("All the pieces of that kind are entered. Move one with `shift`."),
    ("turn", "first"): mark("Say who places the first piece: {players:or}."),
    ("turn", "opener"): mark("{due} placed the first stone, so opens every line."),
    ("table.bounds", ""): mark(
        "It would stick out {over} past the {edge} edge, and must be wholly on the table."
    ),
    ("terrain.edge", ""): mark(
        "The terrain is {measured} from the {edge} edge and must be more than {limit} away."
    ),
    ("terrain.edge", "off"): mark(
        "The terrain sticks out {over} past the {edge} edge and must be more than {limit} inside "
        "it."
    ),
    ("terrain.edge", "tape"): mark(
        "The terrain is {measured} from the nearest edge and must be more than {limit} away."
    ),
    ("component.spacing", "tape"): mark(
        "The component is {measured} from the nearest one and must be at least {limit} away."
    ),
    ("stone.spacing", "tape"): mark(
        "The stone is {measured} from the nearest one and must be more than {limit} away."
    ),
    ("deploy.zone", "tape"): mark(
        "The base is {measured} from the median and must be at least {limit} away."
    ),
    ("tape.needless", ""): mark(
        "The reading was not judged: there is no piece yet that this one must keep away from."
    ),
    ("tape.long", ""): mark(
        "The table has no room for a gap of {measured} there: it is {limit} at most."
    ),
    ("result.doubt", "high"): mark("{vp} VP is far more than a game of this scenario gives."),
    ("result.doubt", "live"): mark("This result replaces the score of the game: {score}."),
    ("model.lookalike", "declared"): mark(
        "{model} is not in the warband. Did you mean {nearest}? Add a new model with `model`."
    ),
    ("terrain.shape", "flat"): mark(
        "The footprint has no area. Give it a size, or three corners that are not in line."
    ),
    ("terrain.shape", "negative"): mark(
        "The footprint has a negative size. Give sizes above zero."
    ),
    ("terrain.shape", "crossed"): mark(
        "The outline crosses itself at {at}. Give its corners in order around it."
    ),
    ("terrain.overlap", ""): mark("This terrain overlaps {others:and}."),
    ("terrain.room", ""): mark(
        "The terrain in the {half} half has no room for its {count} components. "
        "Undo or amend a piece now."
    ),
    ("component.terrain", ""): mark(
        "The component is {measured} off {other}, the nearest, and its centre must be on terrain "
        "(a ruling)."
    ),
    ("component.spacing", ""): mark(
        "The component is {measured} from {other} and must be at least {limit} away."
    ),
    ("component.spacing", "overlap"): mark(
        "The component overlaps {other} and must be at least {limit} away."
    ),
    ("component.half", ""): mark(
        "{player} has placed all {count} of their components in the {half} half."
    ),
    ("component.half", "median"): mark(
        "A component centred on the median is in neither half (a ruling)."
    ),
    ("component.half", "unsettled"): mark("Which half is it in? Add `north` or `south`."),
    ("component.half", "crowded"): mark("The {half} half has more than its {count} components."),
    ("component.stuck", ""): mark(
        "This leaves no legal spot for {player}'s next component. Undo it, or overrule the next."
    ),
    ("stone.line", "off"): mark(
        "The stone is {measured} off the {line} and must be within {limit} of it."
    ),
    ("stone.line", "other"): mark("The line to fill now is the {line}."),
    ("stone.line", "unsettled"): mark("This stone opens a line. Add `north` or `south`, or its y."),
    ("stone.line", "unsurveyed"): mark("Give the stone's y, or its line, such as `north inner`."),
    ("stone.colour", ""): mark(
        "This line already has its {colour_stone}, and holds one of each colour."
    ),
    ("stone.stock", ""): mark("{player} has placed all {stock} of their {colour_stones}."),
    ("stone.dead-end", ""): mark(
        "After this {colour_stone}, those left could not fill the lines in turn (a ruling)."
    ),
    ("stone.spacing", ""): mark(
        "The {colour_stone} is {measured} from {other} and must be more than {limit} away."
    ),
    ("stone.spacing", "overlap"): mark(
        "The {colour_stone} overlaps {other} and must be more than {limit} away."
    ),
    ("stone.stuck", ""): mark(
        "This leaves no legal spot for the next stone. Undo it, or overrule the next."
    ),
    ("stone.alchemy", ""): mark(
        "A stone that was picked up cannot be used for alchemy. Use a component."
    ),
    ("stone.alchemy", "ground"): mark(
        "A stone in the ground cannot be used for alchemy (a ruling). Use a component."
    ),
    ("survey.partial", "terrain"): mark(
        "{placed} of {total} terrain pieces were surveyed, so components are not checked against "
        "terrain."
    ),
    ("survey.partial", "components"): mark(
        "{placed} of {total} components were surveyed. The rest are not recorded."
    ),
    ("survey.partial", "stones"): mark(
        "{placed} of {total} stones were surveyed. The rest have no position."
    ),
    ("deploy.sides", ""): mark(
        "The players have no sides yet. Roll for them, then enter `side {player} north` or `south`."
    ),
    ("deploy.order", ""): mark(
        "{due} has more cards, {more} to {fewer}, so deploys the first model."
    ),
    ("deploy.zone", ""): mark(
        "The base is {measured} from the median and must be at least {limit} {half} of it."
    ),
    ("deploy.zone", "side"): mark(
        "The base is not on its player's side, and must be at least {limit} {half} of the median."
    ),
    ("deploy.overlap", ""): mark(
        "The base overlaps {other} by {measured}, and may by {limit} at most."
    ),
    ("deploy.overlap", "moved"): mark(
        "The base overlaps {other} by {measured}. That position may be out of date."
    ),
    ("take.first-round", ""): mark("No stone is taken before round {round}."),
    ("take.range", ""): mark(
        "{model} is {measured} from {stone} and must be less than {limit} away."
    ),
    ("take.unable", ""): mark("{model} is marked `no-take`, and takes no stone."),
    ("take.nobody", ""): mark(
        "{player}'s warband has no model left that could take this stone: each is dead, "
        "`no-take`, out of AP or has had its stone this round. If that is a slip, undo it."
    ),
    ("take.ap", ""): mark(
        "Taking a stone costs {cost} AP, and {model} has {left} left this round."
    ),
    ("spend.ap", ""): mark("{model} cannot spend {cost} AP with {left} left this round."),
    ("take.one-stone", ""): mark("{model} already carries {stone}, and a model carries only one."),
    ("take.one-stone", "same"): mark(
        "{model} has carried {stone} this round, and may take only that one again (house rule "
        "`retake`)."
    ),
    ("take.one-stone", "none"): mark(
        "{model} has carried {stone} this round, and may take no stone again (house rule `retake`)."
    ),
    ("take.gone", "carried"): mark("{stone} is not lying on the table: {model} carries it."),
    ("take.gone", "collected"): mark("{stone} is not on the table: {player} has collected it."),
    ("take.gone", "all"): mark(
        "No such {colour_stone} is lying on the table: each is carried or collected."
    ),
    ("take.gone", "not-carried"): mark(
        "Nobody carries {stone}. To say where a stone lies, use `place`."
    ),
    ("take.ambiguous", ""): mark("Which stone? It could be {stones:or}."),
    ("drop.contact", ""): mark(
        "The stone would be {measured} from {model}'s base and must touch it, within {limit}."
    ),
    ("drop.contact", "under"): mark(
        "The stone would be {measured} under {model}'s base and must touch its edge, within "
        "{limit}."
    ),
    ("drop.contact", "bases"): mark(
        "{model} is {measured} from {other}, and in melee bases touch, within {limit}. "
        "`move` one of them, or add `seen`."
    ),
    ("drop.between", ""): mark(
        "The spot is not between {model} and {other}. Leave it out for the middle of the gap."
    ),
    ("drop.between", "under"): mark(
        "The spot is under {model}'s base. Leave it out for the middle of the gap."
    ),
    ("drop.under", ""): mark(
        "The spot is under {model}'s base, as it was last recorded. A stone drops beside a base."
    ),
    ("drop.where", ""): mark(
        "Where does {model}'s player put the stone? Add `at X Y`, `toward ne` or `seen`."
    ),
    ("drop.far", ""): mark(
        "{model} is {measured} from {other}, more than a reach of {limit}. "
        "A position is probably out of date."
    ),
    ("position.old", ""): mark("Accepted on an old position."),
    ("position.old", "take"): mark("In range from an old position."),
    ("model.unknown", ""): mark(
        "No model is called {name}. Did you mean {nearest}? To add one, write `{player}/{name}`."
    ),
    ("model.unknown", "none"): mark(
        "No model is called {name}. Say whose it is, as in `{player}/{name}`."
    ),
    ("model.unknown", "player"): mark(
        "{player} is a player. Name the model, as in `{player}/chief`."
    ),
    ("model.unknown", "carriers"): mark("{player} is a player. Name the model: {carriers:or}."),
    ("model.dead", ""): mark("{model} is dead. If that is wrong, `strike` the kill."),
    ("model.ambiguous", ""): mark("Both players have a model of that name. Write {candidates:or}."),
    ("model.duplicate", ""): mark("{model} is already deployed. Give this model another name."),
    ("model.duplicate", "attacker"): mark(
        "{model} cannot be its own attacker. Name the other model."
    ),
    ("model.duplicate", "warband"): mark("{player}'s whole warband is already deployed."),
    ("model.limit", ""): mark("A game holds {most} models. Name one that it already has."),
    ("model.lookalike", ""): mark(
        "{model} is a new model, with a name close to {nearest}. Undo if that was meant."
    ),
    ("model.undeployed", ""): mark("{model} is a new model: it was not deployed."),
    ("name.taken", "model"): mark("{name} is a player's name. Give the model another."),
    ("name.unknown", "stone"): mark("No stone is called {name}. Did you mean {nearest_stone}?"),
    ("name.unknown", "colour"): mark("No stone is called {name}. Write {colours:or}."),
    ("name.unknown", "line"): mark("{stone} is not from that line: it is from the {line}."),
    ("name.unknown", "piece"): mark("No such piece stands there. The nearest is at {at}."),
    ("name.unknown", "no-piece"): mark("No piece of that kind is entered yet."),
    ("game.rounds", ""): mark(
        "Round {round} is already scored, so the game ends after this one. "
        "`insert` the setting to end it then."
    ),
    ("game.warband", ""): mark(
        "Every model recorded for {player} is dead. With no model left, the publisher's other "
        "scenarios call it a draw: `stop draw`."
    ),
    ("game.carried", "won"): mark(
        "Carried stones do not count. Had the round been finished, {winners:and} would have won: "
        "{score}."
    ),
    ("game.carried", "drawn"): mark(
        "Carried stones do not count. Had the round been finished, it would have been a draw: "
        "{score}."
    ),
    ("scenario", "misfit"): SCENARIO_FAULTS["misfit"],
    **{("advice", case): text for case, text in ADVICE.items()},
}


def say_terms(finding: Finding) -> dict[str, object]:
    facts: dict[str, Any] = dict(finding.facts)
    said: dict[str, object] = {}
    for name, fact in facts.items():
        match name:
            case "colour":
                said["colour_stone"] = terms.colour_stone(fact)
                said["colour_stones"] = terms.colour_stone(fact, plural=True)
            case "stone" | "other" | "piece":
                said[name] = terms.piece_name(fact)
            case "colours" | "others":
                said[name] = list(map(terms.piece_name, fact))
            case "edge" | "half":
                said[name] = terms.compass_name(fact)
            case "line":
                said[name] = terms.line_name(fact)
            case "wanted":
                said[name] = terms.phase_name(fact)
            case "name":
                said["setting"] = terms.setting_name(fact) if finding.rule == "phase" else fact
            case "nearest":
                said["nearest_stone"] = terms.piece_name(fact)
            case "over":
                said[name] = against(fact, 0.0)[0]
            case "stones":
                lines = (terms.line_name(line.split()) for line in facts["lines"])
                said[name] = [
                    f"{terms.piece_name(s)} ({n})" for s, n in zip(fact, lines, strict=True)
                ]
            case "carriers":
                stones = map(terms.piece_name, facts["carrying"])
                said[name] = [f"`{model}` ({s})" for model, s in zip(fact, stones, strict=True)]
            case "score":
                said[name] = ", ".join(map(" ".join, zip(facts["players"], fact, strict=True)))
    if finding.case == "tape" and finding.measured is not None and finding.limit is not None:
        said["measured"] = directions.reading(finding.measured, finding.limit)
    return said | _nameless_pieces(finding.rule, facts) | advice_terms(facts)


def _nameless_pieces(rule: str, facts: dict[str, Any]) -> dict[str, object]:
    """Words for surveyed stones and for an unnamed taker, whose own names say nothing."""
    said: dict[str, object] = {}
    if "on_line" in facts:
        said["piece"] = terms.the_stone(facts["colour"], facts["on_line"])
    if "other_colour" in facts:
        twin = facts["other_colour"] == facts["colour"]
        other = terms.the_stone(facts["other_colour"])
        said["other"] = tr("another stone of its colour") if twin else other
    if "unnamed_of" in facts:
        model = terms.unnamed_model(facts["unnamed_of"])
        said["model"] = model if rule == "take.gone" else terms.capitalised(model)
    return said


def afterword(finding: Finding) -> str:
    return "" if finding.case == DOUBT else f"{say_margin(finding)} {_way_out(finding)}".strip()


def _way_out(finding: Finding) -> str:
    """The age of a position that was used, or how to mend a surveyed piece."""
    if "old" in finding.facts:
        return say_age(finding.facts, taking=finding.rule == "take.range" or finding.case == "take")
    return say_mend(finding.facts) if "stands" in finding.facts else ""
