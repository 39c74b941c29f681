"""Words the faults in a scenario file: which key is wrong, and how to fix it."""

from geometry.lengths import fraction_readings
from referee.catalogue import BrokenScenario
from referee.language import harmless, joined, mark, tr
from referee.wording.problems import (
    file_location,
    quotable,
    say_allowed,
    say_file_problem,
    say_unreadable,
)
from scenarios.game import Finding
from scenarios.result_only import MAX_VP
from scenarios.skirmish.library.files import SHIPPED, BadScenario, model_with
from scenarios.skirmish.objectives.scenario import MAX_OBJECTIVES
from scenarios.skirmish.scenario import MAX_AWARDS, MAX_LABEL
from scenarios.skirmish.values import allowed_for, comparisons_for
from scenarios.tokens import MAX_NAME, NotationError

# Conflicts between keys, which a `set` line or a survey can cause as well as a file.
CONFLICTS = {
    "misfit": mark("`{key}` must be less than {limit} to fit the other figures."),
    "each-half": mark(
        "`component-each-half` is at most {most}, a quarter of `component-count`. "
        "Lower it, or add components."
    ),
    "same-award": mark("Two labels in `[awards]` differ only by case or accents. Rename one."),
    "fixed-and-placed": mark(
        "Objectives are fixed by `objectives` or placed by `objective-count`, not both. "
        "Write `objectives = []` or `objective-count = 0`."
    ),
    "count-range": mark("`objective-count` takes the smaller number first, as in [3, 5]."),
    "no-range": mark(
        '`hold-by` counts the models in range, so it needs a `hold-range`, such as "at most 3".'
    ),
    "enemy-half": mark(
        "`enemy-half-vp` needs fixed objectives. Give their centres in `objectives`, "
        "or take it out."
    ),
    "off-table": mark(
        "Number {number} of `objectives` is not wholly on the table. "
        "Check its centre, `objective-size` and the table's size."
    ),
}
SCENARIO_FAULTS = {
    **CONFLICTS,
    "toml": mark("This is not valid TOML: {detail}."),
    "key": mark("`{key}` is not a key of the scenario. Did you mean `{nearest}`?"),
    "twice": mark("`{key}` is given twice."),
    "value": mark("`{key}` cannot be `{value}`. It takes {allowed}."),
    "syntax": mark(
        "`{key}` cannot be `{value}`. It takes {allowed}. "
        'Put anything but a plain number in quotes, as in "30mm".'
    ),
    "based-on": mark("`based-on` cannot be `{value}`. It takes {allowed}."),
    "nameless": mark(
        "A scenario that is based on `{value}` needs a `name`. "
        'Add a line such as name = "Our game".'
    ),
    "objective-key": mark(
        "`{key}` is a key for objectives, and this scenario has stones. "
        'Take it out, or write based-on = "blank".'
    ),
    "stone-key": mark(
        "`{key}` is a key for stones, and this scenario has none. "
        'Take it out, or write based-on = "stones".'
    ),
    "award": mark(
        "`{key}` will not do in `[awards]`. An award has a label of 1 to {letters} characters and "
        'a whole number from -{vp} to {vp}, as in "Leader killed" = 2.'
    ),
    "below-awards": mark(
        "`{key}` is below `[awards]`, so it is read as an award. Move it above that line."
    ),
}
_TEXT = mark("text in quotes, of at most {letters} printable characters")
_OBJECTIVE_NAME = mark("a name in quotes, of 1 to {letters} characters, that ends in no digit")
# The expected form of each key whose value is not a simple word or number.
_VALUE_FORMATS = {
    "name": _TEXT,
    "name-fr": _TEXT,
    "credit": _TEXT,
    "objective-name": _OBJECTIVE_NAME,
    "objective-name-fr": _OBJECTIVE_NAME,
    "hold-lasts": mark("`true` or `false`, without quotes"),
    "objectives": mark(
        "at most {objectives} centres, each from the west and south edges, "
        "such as [[4, 12], [12, 12]]"
    ),
    "objective-count": mark("a whole number from 0 to {objectives}, or a range such as [3, 5]"),
    "awards": mark('at most {awards} lines below `[awards]`, such as "Leader killed" = 2'),
}
_HINTS = {
    "deploy-distance": mark("It is measured from the median, not from the player's edge."),
    **dict.fromkeys(
        ("objective-size", "component-size", "stone-size"),
        mark('A number alone is inches: write millimetres as "40mm".'),
    ),
}
_LIMITS = {"letters": MAX_LABEL, "objectives": MAX_OBJECTIVES, "awards": MAX_AWARDS, "vp": MAX_VP}
_LONGEST_FACT = 200


def say_scenario_fault(finding: Finding) -> str:
    facts = {name: harmless(str(fact)[:_LONGEST_FACT]) for name, fact in finding.facts.items()}
    facts["value"] = quotable(facts.get("value", ""))
    case, key = finding.case, facts.get("key", "based-on")
    if case == "value" and fraction_readings(facts["value"]):
        return f"`{key}`: " + say_unreadable(NotationError("run-together", facts["value"]))
    if case in ("value", "syntax", "based-on"):
        facts["allowed"] = _say_allowed(key)
    if case == "syntax" and key in _VALUE_FORMATS:
        case = "value"  # The text from `_VALUE_FORMATS` already says what goes in quotes.
    text = tr(SCENARIO_FAULTS[case], **facts, **_LIMITS, limit=finding.limit)
    return f"{text} {tr(_HINTS[key])}" if case == "value" and key in _HINTS else text


def _say_allowed(key: str) -> str:
    """Word a key's allowed values. They stay in English, as they are written in a file."""
    if key == "based-on":
        return joined([f"`{stem}`" for stem in SHIPPED], "or")
    if key in _VALUE_FORMATS:
        return tr(
            _VALUE_FORMATS[key], **_LIMITS | ({"letters": MAX_NAME} if key == "credit" else {})
        )
    model = model_with(key)
    allowed = say_allowed(allowed_for(model, key), french=False)
    if examples := [f'"{each} 3"' for each in comparisons_for(model, key)]:
        return tr(
            "{allowed}, which may have its comparison: {examples:or}",
            allowed=allowed,
            examples=examples,
        )
    return allowed


def say_broken(broken: BrokenScenario, *, whole_path: bool = True) -> str:
    """List the file's faults, one to a line. Without `whole_path`, show only the file's name."""
    path, why = broken
    name = file_location(str(path) if whole_path else path.name)
    if isinstance(why, BadScenario):
        return "\n".join(f"{name}: {say_scenario_fault(found)}" for found in why.findings)
    return say_file_problem(why) if whole_path else tr("{name} cannot be read.", name=name)
