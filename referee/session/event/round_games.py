"""The entries with which a round's games begin."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from itertools import zip_longest
from math import ceil
from typing import Any

from referee import catalogue
from referee.catalogue import GAMES, AnyRules
from referee.session import entries
from referee.session.entries import Entry, Step
from referee.session.event.commands import NewRound, event_rules
from referee.session.event.event_session import EventSession, Trial
from referee.session.event.rename import with_names_swapped
from scenarios.event.state import Round
from scenarios.game import Finding, Options, Refused, hard_refusal
from scenarios.token_reader import ENGLISH, TokenReader
from scenarios.tokens import NotationError, split_line

_PLACEHOLDER_PLAYERS = "?", "??"  # Stand in for players who are not known yet.


class OpeningRefused(Refused):
    """A prepared action is refused in a new game. `causes` are the game's findings."""

    def __init__(self, finding: Finding, causes: tuple[Finding, ...]) -> None:
        super().__init__(finding)
        self.causes = causes


def options_for(evening: EventSession, scenario: Options) -> Options:
    """The next round's scenario: the chosen one, or the club's, or else the last round's."""
    last = evening.tables
    return evening.plan.scenario or event_rules().options(
        (), catalogue.stone_overrides(scenario) or (last[0].options if last else {})
    )


def rules_for(options: Options) -> AnyRules:
    return GAMES[catalogue.ScenarioOption.of(options).kind]


def supports_action(options: Options, action: Any) -> bool:
    """Whether the scenario supports the action, tested by parsing the action's line in it."""
    rules = rules_for(options)
    tokens, _ = split_line(rules.write_action(action, ENGLISH))
    try:
        read = rules.read_action(TokenReader(tokens), rules.begin(_PLACEHOLDER_PLAYERS, options))
        return [each.kind for each in read] == [action.kind]
    except NotationError:
        return False


def check_opening(
    evening: EventSession, player: str | None, options: Options, actions: tuple[Any, ...]
) -> None:
    """Raise `OpeningRefused` unless a game can begin with these actions.

    The last trial is reused where possible, so that each line of a long list is judged once.
    """
    players, trial = (
        (player or _PLACEHOLDER_PLAYERS[0], _PLACEHOLDER_PLAYERS[1]),
        evening.trials.get(player),
    )
    if trial is None or (trial.options, trial.actions) != (options, actions[: len(trial.actions)]):
        trial = Trial(options, (), rules_for(options).begin(players, options))
    _, state = _judge_opening(players, trial.state, actions[len(trial.actions) :])
    evening.trials[player] = Trial(options, actions, state)


def _judge_opening(
    players: tuple[str, ...], state: Any, actions: Sequence[Any]
) -> tuple[tuple[Step[Any], ...], Any]:
    """Judge the actions, and return their steps and the final state. Raises `OpeningRefused`."""
    rules, steps = event_rules(), []
    for action in actions:
        judgement = rules.judge(state, action, ())
        if judgement.refusals:
            raise OpeningRefused(hard_refusal("event.opening", players=players), judgement.refusals)
        steps.append(Step(judgement.decided, judgement.warnings, judgement.unmeasured))
        state = rules.apply(state, judgement.decided)
        if rules.standing(state).result:
            raise Refused(hard_refusal("event.opening", "over"))
    return tuple(steps), state


def round_entries(
    evening: EventSession,
    event_action: NewRound[Any],
    first_game: int,
    options: Options,
    now: datetime,
) -> Iterator[Entry]:
    tables = zip_longest(Round.of(event_action.order).tables, event_action.layouts, fillvalue=())
    for number, (players, layout) in enumerate(tables, first_game):
        began = entries.Began(now, number, rules_for(options).kind, players, options)
        yield from _game_entries(evening, began, layout, evening.new_clock.limit)
    yield entries.Resumed(now, first_game)


def late_entries(evening: EventSession, player: str, number: int, now: datetime) -> Iterator[Entry]:
    """The entries of a late arrival's game against the bye.

    It has table 1's set-up, and the time that the round has left.
    """
    first, clock = evening.tables[0], evening.clock.at(now)
    players = evening.event.last_round.order[-1], player
    paired = next(done for done in reversed(evening.done) if isinstance(done.action, NewRound))
    assert isinstance(paired.action, NewRound)
    layout = with_names_swapped(
        paired.action.layouts[0] if paired.action.layouts else (),
        dict(zip(paired.action.order, players, strict=False)),
    )
    began = entries.Began(now, number, first.rules.kind, players, first.options)
    yield from _game_entries(evening, began, layout, clock.left)
    if clock.time_on:
        yield entries.ClockSet(now, number, "start", scope="round")


def _game_entries(
    evening: EventSession, began: entries.Began, layout: Sequence[Any], seconds: float | None
) -> Iterator[Entry]:
    now, number, prepared = began.time, began.game, evening.plan.prepared
    yield began
    # The next round's scenario may be chosen already, with house rules that this one lacks.
    shared = [action for action in prepared.get(None, ()) if supports_action(began.options, action)]
    warbands = [action for player in began.players for action in prepared.get(player, ())]
    if actions := [*shared, *layout, *warbands]:
        state = GAMES[began.rules].begin(began.players, began.options)
        yield entries.PlayedAll(now, number, _judge_opening(began.players, state, actions)[0])
    if seconds is not None:
        yield entries.ClockSet(now, number, "limit", max(ceil(seconds / 60), 1))
    if allowance := evening.new_clock.player_limit:
        yield entries.ClockSet(now, number, "chess", allowance // 60)
