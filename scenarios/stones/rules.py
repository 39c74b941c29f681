"""The collection of stones as a game that can be refereed."""

from collections.abc import Sequence

from geometry.compare import tidy
from scenarios.game import Options, Rules, Standing
from scenarios.stones import advice, effects, grammar, judging, settings, vocabulary, writing
from scenarios.stones.actions import Action, Placement, Report, Set
from scenarios.stones.corrections import as_meant
from scenarios.stones.own_score import by_players
from scenarios.stones.state import State, Stone
from scenarios.stones.two_writers import unaffected


def _options(variants: Sequence[str], scenario: Options) -> Options:
    chosen = settings.standard().changed(scenario)
    return {name: chosen.value(name) for name in settings.SETTINGS}


def _begin(players: tuple[str, ...], options: Options) -> State:
    return State(players, settings.standard().changed(options))


def _settings(options: Options) -> list[Action]:
    changes = settings.differences(settings.standard().changed(options))
    return [Set(name, value) for name, value in changes.items()]


def _summary(state: State) -> dict[str, object]:
    return {
        "phase": state.phase,
        "round": state.round,
        "rounds": [dict(scored.points) for scored in state.scored],
        "collected": {player: state.collected(player) for player in state.players},
        "stones": {name: _stone_summary(stone) for name, stone in state.stones.items()},
    }


def _stone_summary(stone: Stone) -> dict[str, object]:
    if stone.free:
        at = stone.at and [tidy(stone.at.x), tidy(stone.at.y)]
        return {"state": "table", "at": at} | ({"margin": stone.within} if stone.within else {})
    return {"state": "carried" if stone.carrier else "collected"}


STONES = Rules[State, Action](
    kind="stones",
    spellings=["pierres"],
    seats=range(2, 3),
    rolls=vocabulary.ROLLS,
    action_type=Action,
    read_action=grammar.read_action,
    write_action=writing.write_action,
    options=_options,
    settings=_settings,
    begin=_begin,
    judge=judging.judge,
    advise=advice.advise,
    apply=effects.apply,
    standing=lambda state: Standing(state.score, state.result),
    summary=_summary,
    result_alone=Report,
    by_players=by_players,
    unaffected=unaffected,
    as_meant=as_meant,
    player_of=lambda action: action.by if isinstance(action, Placement) else None,
    one_at_a_time=True,
)
