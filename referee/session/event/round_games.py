"""The entries with which a round's games begin."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import zip_longest
from typing import Any

from referee.session import entries
from referee.session.entries import Entry, Step
from referee.session.event.commands import NewRound, event_rules
from referee.session.event.evening import Evening
from scenarios.event.state import Round
from scenarios.game import Finding, Options, Refused, firm


class CannotOpen(Refused):
    """An action that games were to begin with is refused. The causes are the game's findings."""

    def __init__(self, finding: Finding, causes: tuple[Finding, ...]) -> None:
        super().__init__(finding)
        self.causes = causes


def options_for(evening: Evening, scenario: Options) -> Options:
    """Without a club's scenario at hand, a round has the figures of the one before."""
    last = evening.tables
    return event_rules().options((), scenario or (last[0].options if last else {}))


def opening_steps(
    players: tuple[str, ...], options: Options, actions: Sequence[Any]
) -> tuple[Step[Any], ...]:
    """Raises `CannotOpen`."""
    rules = event_rules()
    state, steps = rules.begin(players, options), []
    for action in actions:
        judgement = rules.judge(state, action, ())
        if judgement.refusals:
            raise CannotOpen(firm("event.opening", players=players), judgement.refusals)
        steps.append(Step(judgement.decided, judgement.warnings, judgement.unmeasured))
        state = rules.apply(state, judgement.decided)
        if rules.standing(state).result:
            raise Refused(firm("event.opening", "over"))
    return tuple(steps)


def round_entries(
    evening: Evening, deed: NewRound[Any], first_game: int, options: Options, now: datetime
) -> Iterator[Entry]:
    prepared, clock, rules = evening.plan.prepared, evening.new_clock, event_rules()
    tables = zip_longest(Round.of(deed.order).tables, deed.layouts, fillvalue=())
    for number, (players, layout) in enumerate(tables, first_game):
        yield entries.Began(now, number, rules.kind, players, options)
        warbands = [action for player in players for action in prepared.get(player, ())]
        if actions := [*prepared.get(None, ()), *layout, *warbands]:
            yield entries.PlayedAll(now, number, opening_steps(players, options, actions))
        if clock.limit:
            yield entries.ClockSet(now, number, "limit", clock.limit // 60)
        if clock.allowance:
            yield entries.ClockSet(now, number, "chess", clock.allowance // 60)
    yield entries.Resumed(now, first_game)
