"""The entries with which a round's games begin."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import zip_longest
from typing import Any

from referee import catalogue
from referee.session import entries
from referee.session.entries import Entry, Step
from referee.session.event.commands import NewRound, event_rules
from referee.session.event.evening import Evening, Trial
from scenarios.event.state import Round
from scenarios.game import Finding, Options, Refused, hard_refusal

_NOBODY = "?"  # Stands in for a player who is not known yet.


class CannotOpen(Refused):
    """An action that games were to begin with is refused. The causes are the game's findings."""

    def __init__(self, finding: Finding, causes: tuple[Finding, ...]) -> None:
        super().__init__(finding)
        self.causes = causes


def options_for(evening: Evening, scenario: Options) -> Options:
    """Without a club's scenario at hand, a round has the figures of the one before."""
    last = evening.tables
    return event_rules().options(
        (), catalogue.stone_figures(scenario) or (last[0].options if last else {})
    )


def try_out(
    evening: Evening, player: str | None, options: Options, actions: tuple[Any, ...]
) -> None:
    """Raises `CannotOpen` unless a game of this player's, or of anyone's, can begin with these.

    It goes on from the last trial where it can, so that each line of a long list is judged once.
    """
    players, trial = (player or _NOBODY, _NOBODY * 2), evening.trials.get(player)
    if trial is None or (trial.options, trial.actions) != (options, actions[: len(trial.actions)]):
        trial = Trial(options, (), event_rules().begin(players, options))
    _, state = _opened(players, trial.state, actions[len(trial.actions) :])
    evening.trials[player] = Trial(options, actions, state)


def _opened(
    players: tuple[str, ...], state: Any, actions: Sequence[Any]
) -> tuple[tuple[Step[Any], ...], Any]:
    """The actions as steps, and the state that they leave. Raises `CannotOpen`."""
    rules, steps = event_rules(), []
    for action in actions:
        judgement = rules.judge(state, action, ())
        if judgement.refusals:
            raise CannotOpen(hard_refusal("event.opening", players=players), judgement.refusals)
        steps.append(Step(judgement.decided, judgement.warnings, judgement.unmeasured))
        state = rules.apply(state, judgement.decided)
        if rules.standing(state).result:
            raise Refused(hard_refusal("event.opening", "over"))
    return tuple(steps), state


def round_entries(
    evening: Evening, event_action: NewRound[Any], first_game: int, options: Options, now: datetime
) -> Iterator[Entry]:
    prepared, clock, rules = evening.plan.prepared, evening.new_clock, event_rules()
    tables = zip_longest(Round.of(event_action.order).tables, event_action.layouts, fillvalue=())
    for number, (players, layout) in enumerate(tables, first_game):
        yield entries.Began(now, number, rules.kind, players, options)
        warbands = [action for player in players for action in prepared.get(player, ())]
        if actions := [*prepared.get(None, ()), *layout, *warbands]:
            steps, _ = _opened(players, rules.begin(players, options), actions)
            yield entries.PlayedAll(now, number, steps)
        if clock.limit:
            yield entries.ClockSet(now, number, "limit", clock.limit // 60)
        if clock.allowance:
            yield entries.ClockSet(now, number, "chess", clock.allowance // 60)
    yield entries.Resumed(now, first_game)
