"""A skirmish's VP by round and its house rules, for the report and the page to sign."""

from collections import defaultdict

from referee.games.skirmish.page import pages_of
from referee.games.skirmish.text import narration, terms
from referee.games.skirmish.text.endings import say_hindsight
from referee.games.skirmish.text.rulebook import HOUSE_RULES
from referee.language import tr, trn
from referee.pages.game import ScoreRow
from referee.session.game import Game
from referee.wording.verdicts import say_score
from scenarios.game import Standing
from scenarios.skirmish.actions import Action, Set
from scenarios.skirmish.engine.outlook import decisive_in_hindsight, other_scores
from scenarios.skirmish.state import State


def score_rows(state: State) -> list[ScoreRow]:
    """A row for each round, and one for an entered result, so that they add up to the score."""
    rows = [
        ScoreRow(
            str(scored.number),
            [scored.points[player] for player in state.players],
            [
                [narration.say_award(state, it, scored) for it in scored.awards if it.player == who]
                for who in state.players
            ],
        )
        for scored in state.scored
    ]
    if state.reported:
        points = [vp - state.scored_vp[player] for player, vp in state.reported.items()]
        why = [[tr("to make {vp}, as entered", vp=vp)] for vp in state.reported.values()]
        rows.append(ScoreRow(tr("Result"), points, why if rows else [[], []]))
    return rows


def house_rules(game: Game[State, Action]) -> list[str]:
    """Describe each setting that is non-standard, was changed in play, or affected the score."""
    scenario, usual = game.state.scenario, pages_of(game.state_after(0)).standard_scenario()
    about: dict[str, list[str]] = defaultdict(list)
    for name in scenario.differences(usual):
        standard = terms.setting_value(usual.value(name), name)
        about[name].append(tr("The standard is {value}.", value=standard))
    for name, rounds in _set_in_play(game).items():
        about[name].append(
            trn(
                "Set during round {rounds:and}.",
                "Set during rounds {rounds:and}.",
                len(rounds),
                rounds=sorted(rounds),
            )
        )
    decisive = [each.rule for each in decisive_in_hindsight(game.state)]
    for rule, sentence in zip(decisive, say_hindsight(game.state), strict=True):
        about[rule.name].append(sentence)
    for rule, after in other_scores(game.state):
        if rule not in decisive:
            about[rule.name].append(
                tr(
                    "With `{rule}`, the score would be {score}.",
                    rule=terms.house_rule(rule.name, rule.value),
                    score=say_score(Standing(after.score, None)),
                )
            )
    return [_say_rule(game.state, name, sentences) for name, sentences in about.items()]


def _say_rule(state: State, name: str, sentences: list[str]) -> str:
    settles = [tr(HOUSE_RULES[name])] if name in HOUSE_RULES else []
    rule = terms.house_rule(name, state.scenario.value(name))
    return " ".join([tr("`{rule}`:", rule=rule), *settles, *sentences])


def _set_in_play(game: Game[State, Action]) -> dict[str, set[int]]:
    rounds = defaultdict(set)
    for _, step, before, _ in game.replay():
        if isinstance(step.action, Set) and before.round:
            rounds[step.action.name].add(before.round)
    return rounds
