"""VP round by round, with the reason for each point."""

from collections.abc import Iterator
from itertools import islice, starmap

from referee.dialogue.flows.rules import show_page
from referee.dialogue.questions import Flow, Section, live
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.narration import say_award, say_counted
from referee.language import tr
from referee.wording.verdicts import say_progress
from scenarios.skirmish.library.files import standard_scenario
from scenarios.skirmish.scenario import Scenario
from scenarios.skirmish.state import ScoredRound, State

_MAX_ROUNDS = 200


@live
def score_sheet(recorder: SkirmishRecorder) -> Flow:
    state = recorder.state
    page = [Section(say_progress(recorder.game))]
    for scored in list(islice(reversed(state.scored), _MAX_ROUNDS))[::-1]:
        totals = "–".join(map(str, scored.totals.values()))
        title = tr("After round {round}: {score}", round=scored.number, score=totals)
        rows = list(_rows(state, scored))
        page.append(Section(title, "" if rows else tr("Nobody scores."), rows))
    if not state.scored:
        page.append(Section(text=tr("Each round's VP are listed here when it ends.")))
    if changed := state.scenario.differences(_as_printed(recorder)):
        rules = starmap(terms.house_rule, changed.items())
        page.append(Section(text=tr("House rules: {rules}", rules=", ".join(rules))))
    return show_page(recorder.person, tr("Score sheet"), page)


def _as_printed(recorder: SkirmishRecorder) -> Scenario:
    begun = recorder.game.state_after(0).scenario
    return standard_scenario() if begun.stem == standard_scenario().stem else begun


def _rows(state: State, scored: ScoredRound) -> Iterator[tuple[str, str, str]]:
    for player, collected in scored.counted.items():
        awards = [
            tr("{points} VP", points=f"{award.points:+}") + f" {say_award(state, award, scored)}"
            for award in scored.awards
            if award.player == player
        ]
        if awards or collected:
            yield player, say_counted(state, collected), "  ".join(awards)
