"""What is wrong with a club's scenario file."""

from geometry.lengths import fraction_readings
from referee.language import harmless, mark, tr
from referee.wording.problems import quotable, say_allowed, say_unreadable
from scenarios.game import Finding
from scenarios.skirmish.library.files import model_with
from scenarios.skirmish.values import allowed_for
from scenarios.tokens import Unreadable

SCENARIO_FAULTS = {
    "toml": mark("This is not valid TOML: {detail}."),
    "key": mark("`{key}` is not a key of the scenario. Did you mean `{nearest}`?"),
    "twice": mark("`{key}` is given twice."),
    "value": mark("`{key}` cannot be `{value}`. It takes {allowed}."),
    "syntax": mark(
        "`{key}` cannot be `{value}`. It takes {allowed}. "
        'Put anything but a plain number in quotes, as in "30mm".'
    ),
    "misfit": mark("`{key}` must be less than {limit} to fit the other figures."),
}
_LONGEST_FACT = 200


def say_scenario_fault(finding: Finding) -> str:
    facts = {name: harmless(str(fact)[:_LONGEST_FACT]) for name, fact in finding.facts.items()}
    facts["value"] = quotable(facts.get("value", ""))
    if finding.case == "value" and fraction_readings(facts["value"]):
        return f"`{facts['key']}`: " + say_unreadable(Unreadable("run-together", facts["value"]))
    allowed = ""
    if finding.case in ("value", "syntax"):
        allowed = say_allowed(
            allowed_for(model_with(facts["key"]), facts["key"]), french=False
        )  # As the file is written.
    return tr(SCENARIO_FAULTS[finding.case], **facts, limit=finding.limit, allowed=allowed)
