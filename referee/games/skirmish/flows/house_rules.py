"""Choosing house rules."""

from collections.abc import Sequence
from functools import partial

from referee.dialogue import submit
from referee.dialogue.answers import length_reader
from referee.dialogue.questions import Asking, Choice, Flow, Question, back, choose, note, type_in
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.rulebook import HOUSE_RULES, house_rules_of
from referee.language import mark, tr
from referee.session.commands import Correct, Play
from scenarios.skirmish.actions import End, Set
from scenarios.skirmish.engine.phases import out_of_phase
from scenarios.skirmish.scenario import SCORING_RULES, Scenario, Value
from scenarios.skirmish.values import allowed_for, read_value

_SUGGESTED_VALUES = {
    "rounds": ("4", "5", "6", "7", "8"),
    "stone-size": ("0", '0.5"', '1"'),
    "component-size": ("0", '0.5"', '1"'),
    "base": ("30mm", "25mm", "40mm"),
    "tolerance": ('1/8"', "0", '1/4"'),
}
_DESCRIPTIONS = {
    "spacing": mark("which stones keep their distance"),
    "retake": mark("what a model may take after a drop"),
    "tie": mark("who scores a level round"),
    "sets": mark("how often several sets score"),
    "finish": mark("when both reach the winning score"),
    "time": mark("who wins when time is called"),
    "rounds": mark("the last round"),
    "stone-size": mark("0 measures a stone as a point"),
    "component-size": mark("0 measures a component as a point"),
    "base": mark("of a model that names none"),
    "tolerance": mark("how far off a tape may be"),
}


def house_rules(recorder: SkirmishRecorder) -> Flow:
    state = recorder.state
    # Scoring rules stay listed after the game: a change is refused, and `backdate_rule_offer` then
    # offers to apply it to the last round.
    open_rules = [
        name
        for name in house_rules_of(state.scenario)
        if name in SCORING_RULES or not out_of_phase(state, Set(name, ""))
    ]
    for name, value in (yield from pick_rule(state.scenario, open_rules)).items():
        yield from recorder.record(Set(name, value))


def pick_rule(scenario: Scenario, names: Sequence[str]) -> Asking[dict[str, Value]]:
    """Ask for a rule and its new value. The result is empty if the person backs out."""
    rows = [
        Choice(
            name,
            terms.setting_name(name),
            name,
            listed=True,
            columns=[terms.setting_value(scenario.value(name), name), tr(_DESCRIPTIONS[name])],
        )
        for name in names
    ]
    name = yield Question(tr("Which house rule?"), [*rows, back(tr("back"))])
    if name is None:
        return {}
    title, words = (
        terms.setting_name(name),
        [each.english for each in allowed_for(type(scenario), name).words],
    )
    detail = [note(tr(HOUSE_RULES[name]))]
    if name not in _SUGGESTED_VALUES:
        values = [Choice(word, terms.setting_value(word), word) for word in words]
        return {name: (yield from choose(title, values, *detail))}
    offers = [*map(terms.setting_value, words), *_SUGGESTED_VALUES[name]]
    read = partial(read_value, scenario=scenario, key=name)
    return {
        name: (
            yield from type_in(title, length_reader(read), offers, detail=detail, no_default=True)
        )
    }


def backdate_rule_offer(recorder: SkirmishRecorder) -> Choice | None:
    """Offer to apply a scoring rule to the round that has just ended, as was probably meant."""
    verdict, steps = recorder.person.last_verdict, recorder.game.steps
    last = recorder.state.scored.last
    if verdict is None or last is None or not isinstance(play := verdict.command, Play):
        return None
    if not isinstance(play.action, Set) or play.action.name not in SCORING_RULES:
        return None
    number = len(steps)
    while number and isinstance(steps[number - 1].action, Set):
        number -= 1
    if not number or not isinstance(steps[number - 1].action, End):
        return None
    moved = Correct("insert", number, play, instead_of=len(steps) if verdict.ok else None)
    label = tr("round {round} too", round=last.number)
    return Choice("offer", label, partial(submit.correct, recorder.person, moved))
