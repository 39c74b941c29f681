"""Calling time at all the tables in one step."""

from collections.abc import Iterator
from functools import partial, reduce

from referee.dialogue.flows.event.event_settings import game_flows
from referee.dialogue.forms import Values, fill_in
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Field, Flow, Section
from referee.dialogue.recorder import Recorder
from referee.language import mark, tr
from referee.session.event.event_session import EventSession
from referee.session.game import AnyGame


def call_time(person: Person, evening: EventSession) -> Flow:
    """One form for all tables. A table that changes while it is open is asked about again."""
    session, games = person.session, evening.tables
    how = tr("Each table can score the round that it is in, stop on its last score, or play on.")
    while games := [game for game in games if session.has_game(game) and not game.standing.result]:
        shown = {game: session.revision_of(game.number) for game in games}
        fields = partial(_fields, evening, {game: _ending_choices(game) for game in games})
        values = yield from fill_in(tr("Call time"), fields, tr("call time"), [Section(text=how)])
        person.stored.catch_up()
        games = []
        for game, revision in shown.items():
            if session.revision_of(game.number) != revision:
                games.append(game)
            elif actions := values[f"table:{game.number}"]:
                person.send_commands_to(game)
                yield from Recorder(person, game).record_all(actions)
        how = tr("These tables have moved on meanwhile, so choose again.")


def _ending_choices(game: AnyGame) -> list[Choice]:
    """The ways to end a game on time, each labelled with the score that it would leave."""
    ways = []
    for id, label in ("finish", tr("score the round")), ("stop", tr("stop now")):
        if actions := game_flows().call_time(game.state, id == "finish"):
            state = reduce(game.rules.apply, actions, game.state)
            score, result = game.rules.standing(state)
            said = "–".join(map(str, score.values()))
            if result and len(result.winners) > 1:
                is_level = len(set(score.values())) == 1  # Some scenarios draw whatever the score.
                draw = mark("{score}, a draw") if is_level else mark("{score}, a draw by the rules")
                said = tr(draw, score=said)
            ways.append(Choice(id, tr("{way}: {score}", way=label, score=said), actions))
    return [*ways, Choice("play-on", tr("play on"))]


def _fields(
    evening: EventSession, ways: dict[AnyGame, list[Choice]], values: Values
) -> Iterator[Field]:
    for game, options in ways.items():
        label = f"{evening.table_of(game.number)}. {' – '.join(game.players)}"
        yield Field(f"table:{game.number}", label, "choice", options=options)
