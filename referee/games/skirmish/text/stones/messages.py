"""Refusals, warnings and advice about stones."""

from collections.abc import Iterator, Mapping
from typing import Any

from referee.games.skirmish.text import directions, terms
from referee.language import mark, tr
from scenarios.skirmish.gaps import DOUBT

STONE_FINDINGS = {
    ("phase", "stones"): mark(
        "That belongs to the {wanted} phase, and stones are still being placed. Place them all, or "
        "`skip stones`."
    ),
    ("turn", "opener"): mark("{due} placed the first stone, so opens every line."),
    ("stone.alchemy", ""): mark(
        "A stone that was picked up cannot be used for alchemy. Use a component."
    ),
    ("stone.alchemy", "ground"): mark(
        "A stone in the ground cannot be used for alchemy (a ruling). Use a component."
    ),
    ("stone.colour", ""): mark(
        "This line already has its {colour_stone}, and holds one of each colour."
    ),
    ("stone.dead-end", ""): mark(
        "After this {colour_stone}, those left could not fill the lines in turn (a ruling)."
    ),
    ("stone.line", "off"): mark(
        "The stone is {measured} off the {line} and must be within {limit} of it."
    ),
    ("stone.line", "other"): mark("The line to fill now is the {line}."),
    ("stone.line", "unsettled"): mark("This stone opens a line. Add `north` or `south`, or its y."),
    ("stone.line", "unsurveyed"): mark("Give the stone's y, or its line, such as `north inner`."),
    ("stone.spacing", "tape"): mark(
        "The stone is {measured} from the nearest one and must be {required} away."
    ),
    ("stone.spacing", ""): mark(
        "The {colour_stone} is {measured} from {other} and must be {required} away."
    ),
    ("stone.spacing", "overlap"): mark(
        "The {colour_stone} overlaps {other} and must be {required} away."
    ),
    ("stone.stock", ""): mark("{player} has placed all {stock} of their {colour_stones}."),
    ("stone.stuck", ""): mark(
        "This leaves no legal spot for the next stone. Undo it, or overrule the next."
    ),
    ("survey.partial", "stones"): mark(
        "{placed} of {total} stones were surveyed. The rest have no position."
    ),
    ("take.ambiguous", ""): mark("Which stone? It could be {stones:or}."),
    ("take.ap", ""): mark(
        "Taking a stone costs {cost} AP, and {model} has {left} left this round."
    ),
    ("take.first-round", ""): mark("No stone is taken before round {round}."),
    ("take.gone", "carried"): mark("{stone} is not lying on the table: {model} carries it."),
    ("take.gone", "collected"): mark("{stone} is not on the table: {player} has collected it."),
    ("take.gone", "all"): mark(
        "No such {colour_stone} is lying on the table: each is carried or collected."
    ),
    ("take.gone", "not-carried"): mark(
        "Nobody carries {stone}. To say where a stone lies, use `place`."
    ),
    ("take.nobody", ""): mark(
        "{player}'s warband has no model left that could take this stone: each is dead, `no-take`, "
        "out of AP or has had its stone this round. If that is a slip, undo it."
    ),
    ("take.one-stone", ""): mark("{model} already carries {stone}, and a model carries only one."),
    ("take.one-stone", "same"): mark(
        "{model} has carried {stone} this round, and may take only that one again (house rule "
        "`retake`)."
    ),
    ("take.one-stone", "none"): mark(
        "{model} has carried {stone} this round, and may take no stone again (house rule `retake`)."
    ),
    ("take.range", ""): mark("{model} is {measured} from {stone} and must be {required} away."),
    ("take.range", DOUBT): mark(
        "{model} is {measured} ± {within} from {stone}, too close to {limit} to call."
    ),
    ("take.unable", ""): mark("{model} is marked `no-take`, and takes no stone."),
    ("drop.between", ""): mark(
        "The spot is not between {model} and {other}. Leave it out for the middle of the gap."
    ),
    ("drop.between", "under"): mark(
        "The spot is under {model}'s base. Leave it out for the middle of the gap."
    ),
    ("drop.contact", ""): mark(
        "The stone would be {measured} from {model}'s base and must touch it, within {limit}."
    ),
    ("drop.contact", "under"): mark(
        "The stone would be {measured} under {model}'s base and must touch its edge, within "
        "{limit}."
    ),
    ("drop.contact", "bases"): mark(
        "{model} is {measured} from {other}, and in melee bases touch, within {limit}. `move` one "
        "of them, or add `seen`."
    ),
    ("drop.far", ""): mark(
        "{model} is {measured} from {other}, more than a reach of {limit}. A position is probably "
        "out of date."
    ),
    ("drop.under", ""): mark(
        "The spot is under {model}'s base, as it was last recorded. A stone drops beside a base."
    ),
    ("drop.where", ""): mark(
        "Where does {model}'s player put the stone? Add `at X Y`, `toward ne` or `seen`."
    ),
    ("model.unknown", "carriers"): mark("{player} is a player. Name the model: {carriers:or}."),
    ("name.unknown", "stone"): mark("No stone is called {name}. Did you mean {nearest_stone}?"),
    ("name.unknown", "colour"): mark("No stone is called {name}. Write {colours:or}."),
    ("name.unknown", "line"): mark("{stone} is not from that line: it is from the {line}."),
    ("game.carried", "won"): mark(
        "Carried stones do not count. Had the round been finished, {winners:and} would have won: "
        "{score}."
    ),
    ("game.carried", "drawn"): mark(
        "Carried stones do not count. Had the round been finished, it would have been a draw: "
        "{score}."
    ),
    ("advice", "spans"): mark("Allowed on this line: {spans}."),
    ("advice", "along"): mark("Move it {move}. Allowed on this line: {spans}."),
    ("advice", "stone"): mark("{stone} is in range."),
    ("advice", "free"): mark("Still on the table: {others:and}."),
    ("advice", "colours"): mark("Legal now: {colours:or}."),
}


def stone_terms(facts: Mapping[str, Any]) -> Iterator[tuple[str, object]]:
    """The facts about stones that must be put into words before they go in a sentence."""
    for name, fact in facts.items():
        match name:
            case "colour":
                yield "colour_stone", terms.colour_stone(fact)
                yield "colour_stones", terms.colour_stone(fact, plural=True)
            case "colours":
                yield name, list(map(terms.colour_name, fact))
            case "line":
                yield name, terms.line_name(fact)
            case "nearest":
                yield "nearest_stone", terms.typed_name(fact)
            case "stones":
                lines = (terms.line_name(line.split()) for line in facts["lines"])
                stones = zip(map(terms.typed_name, fact), lines, strict=True)
                yield name, [f"{stone} ({line})" for stone, line in stones]
            case "carriers":
                carried = zip(fact, map(terms.piece_name, facts["carrying"]), strict=True)
                yield name, [f"`{model}` ({stone})" for model, stone in carried]
            case "spans":
                width = facts["table"][0]
                yield name, directions.say_spans(fact, facts["whole"], width, facts["edges"])
            case "on_line":  # A surveyed stone has no number yet.
                yield "piece", terms.the_stone(facts["colour"], fact)
            case "other_colour" if fact == facts["colour"]:
                yield "other", tr("another stone of its colour")
            case "other_colour":
                yield "other", terms.the_stone(fact)
