"""Words a finding's facts, and the remarks that follow its sentence."""

from collections.abc import Iterator, Mapping
from typing import Any

from geometry.compare import compare_lengths
from referee.games.skirmish.text import directions, terms
from referee.games.skirmish.text.gaps import say_limit
from referee.games.skirmish.text.stones.messages import stone_terms
from referee.language import format_against_limit, notation_style, tr
from scenarios.game import Finding
from scenarios.skirmish.engine.notation import write_action
from scenarios.skirmish.gaps import DOUBT, Comparison, Limit
from scenarios.skirmish.objectives.actions import Near
from scenarios.skirmish.vocabulary import LANDMARKS, TO

Facts = Mapping[str, Any]

# Defaults for findings that give no comparison, as in all sessions of formats 1 and 2.
_DEFAULT_COMPARISONS: dict[str, Comparison] = {
    "terrain.edge": "more than",
    "component.spacing": "at least",
    "stone.spacing": "more than",
    "objective.zone": "at most",
    "deploy.zone": "at least",
    "take.range": "less than",
}


def say_facts(finding: Finding) -> dict[str, object]:
    """The facts that must be put into words before they go in the finding's sentence."""
    facts: Facts = finding.facts
    return dict([*_names(finding.rule, facts), *_figures(finding, facts), *stone_terms(facts)])


def _names(rule: str, facts: Facts) -> Iterator[tuple[str, object]]:
    own_names = facts.get("objective_names", ())

    def piece_name(piece: str) -> str:
        return terms.piece_name(piece, own_names)

    for name, fact in facts.items():
        match name:
            case "stone" | "piece":
                yield name, piece_name(fact)
            case "other":  # French gives an article to some pieces, so they have two fields.
                yield from dict.fromkeys(("other", "objective"), piece_name(fact)).items()
            case "model" | "attacker":
                yield name, terms.model_name_from_id(fact)
            case "others":
                yield name, list(map(piece_name, fact))
                yield "typed", [terms.typed_name(each, own_names) for each in fact]
            case "edge" | "half":
                yield name, terms.compass_name(fact)
            case "wanted":
                yield name, terms.phase_name(fact)
            case "name" if rule == "phase":
                yield "setting", terms.setting_name(fact)
            case "landmarks":
                spell = notation_style().spell
                yield name, [f"`{spell(TO, 'to')} {spell(LANDMARKS, each)}`" for each in fact]
            case "score":
                yield name, ", ".join(map(" ".join, zip(facts["players"], fact, strict=True)))
    if rule == "hold.uncounted":
        one, other = facts["players"]
        near = Near(
            terms.typed_name(facts["others"][0], own_names).strip('"'), ((one, 1), (other, 0))
        )
        yield "example", f"`{write_action(near, notation_style())}`"
    if rule == "component.terrain" and "piece" in facts:
        ends = {end: piece_name(facts[end]) for end in ("piece", "other")}
        if facts.get("place") == "touching":
            yield "footing", tr("Does {piece} touch {other}?", **ends)
        else:
            yield "footing", tr("Is the centre of {piece} on {other}?", **ends)


def _figures(finding: Finding, facts: Facts) -> Iterator[tuple[str, object]]:
    measured, limit = finding.measured, finding.limit
    comparison = facts.get("comparison", _DEFAULT_COMPARISONS.get(finding.rule))
    if measured is not None and limit is not None:
        yield (
            "limit",
            (shown := directions.exact_eighths(limit) or format_against_limit(measured, limit)[1]),
        )
        if comparison:
            yield "required", say_limit(Limit(comparison, limit), shown)
        if finding.case == DOUBT:
            yield "measured", directions.say_rounded(measured)
        elif finding.case == "tape" or ("within" not in facts and _is_round(measured)):
            yield "measured", directions.reading(measured, limit)
        else:
            yield "measured", directions.say_nearest_division(measured, limit)
    if "within" in facts:
        yield "within", directions.margin(facts["within"])
    if finding.rule == "tape.unlike":
        yield "error", directions.say_approximate(facts["error"])
        yield "margin", directions.margin(facts["margin"])
    if "over" in facts:
        over = facts["over"]
        yield (
            "over",
            directions.say_approximate(over)
            if "within" in facts
            else directions.reading(over, 0.0),
        )
    if "shortfall" in facts:
        yield "shortfall", directions.say_rounded_up(facts["shortfall"], beyond=facts["strict"])
    if "spot" in facts:
        yield from _move_facts(facts, facts["start"], facts["spot"]).items()


def _is_round(inches: float) -> bool:
    """Whether the length is a round figure, as one that was typed would be."""
    return compare_lengths(round(inches, 2), inches) == 0


def _move_facts(facts: Facts, start: Any, spot: Any) -> dict[str, object]:
    """The move, and the place that it leads to."""
    table, edges = facts.get("table", ()), facts.get("edges", ())
    axes = directions.axes_moved(start, spot)
    return {
        "move": directions.say_move(start, spot),
        "place": directions.say_place(spot, table, edges, axes, start),
    }


def afterword(finding: Finding) -> str:
    """What follows a finding's sentence: its margin, the age of a position, or a fix."""
    if finding.case == DOUBT:
        is_range = finding.rule.endswith(".range")
        return tr("Give a reading with `tape 3/4`, or add `seen`.") if is_range else ""
    facts: Facts = finding.facts
    sentences = []
    if "within" in facts:
        sentences.append(
            tr("That is measured to within {within}.", within=directions.margin(facts["within"]))
        )
    if "old" in facts:
        sentences += _say_age(facts), _say_how_to_update(finding)
    elif "stands" in facts:
        sentences.append(_say_fix(facts))
    return " ".join(sentences)


def _say_age(facts: Facts) -> str:
    since = tr("round {round}", round=facts["since"]) if facts["since"] else tr("deployment")
    return tr(
        "The position of {model} is from {since}.",
        model=terms.model_name_from_id(facts["old"]),
        since=since,
    )


def _say_how_to_update(finding: Finding) -> str:
    if finding.rule.endswith(".range") or finding.case == "take":
        return tr("Give a reading with `tape 3/4`, or a new position with `from X Y`.")
    if finding.case == "count":
        return tr("Give a new position with `move`, or the counts with `near`.")
    return tr("Give a new position with `move`, or add `seen` to go by the table.")


def _say_fix(facts: Facts) -> str:
    piece = _surveyed_piece(facts)
    if "move_to" in facts:
        move = _move_facts(facts, facts["stands"], facts["move_to"])
        return tr("{piece}: move it {move}, to {place}.", piece=piece, **move)
    if "swap_for" in facts:
        stone = terms.a_stone(facts["swap_for"])
        return tr("{piece}: swap it for {stone}.", piece=piece, stone=stone)
    if facts.get("needs_outline") == "own":
        return tr(
            "{piece}: outline the terrain under it. If there is none, move it onto terrain and "
            "mark its new place.",
            piece=piece,
        )
    if "needs_outline" in facts:
        return tr("{piece}: outline some terrain that it could move to.", piece=piece)
    return tr("{piece}: no single move mends it.", piece=piece)


def _surveyed_piece(facts: Facts) -> str:
    at, table, edges = facts["stands"], facts.get("table", ()), facts.get("edges", ())
    if "on_line" in facts:
        name, axes = terms.the_stone(facts["colour"], facts["on_line"]), [0]
    else:
        name, axes = terms.piece_name(facts["piece"], facts.get("objective_names", ())), [0, 1]
    place = directions.say_place(at, table, edges, axes)
    return tr("{piece}, {place}", piece=terms.capitalised(name), place=place)
