"""Sessions with an event, made quickly."""

from referee.json_report import event_report
from referee.session.commands import Organise, Origin, player_role
from referee.session.event.commands import Claim
from tests.referee.sessions import games

PAIRED = "event Ana Ben Cleo Dan Eve; pair Ana Ben Cleo Dan Eve"
PLAYED = PAIRED + "; result Ana 6 Ben 4; result Cleo 2 Dan 5"
UNDER_WAY = "event Ana Ben Cleo Dan Eve; every skip setup; every start; every end; " + (
    "pair Ana Ben Cleo Dan Eve"
)


def whole(stored):
    """All that `check --json` says of the session."""
    evening = stored.session.evening
    return games(stored), evening and event_report(evening)


def leaders(stored):
    return [(place.player, place.points) for place in stored.session.evening.standings()]


def phone_of(stored, player, **more):
    """The origin of that player's phone. It picks their name the first time."""
    origin = Origin(role=player_role(stored.session.evening.id, f"{player}'s phone"))
    if not stored.session.player_of(origin.role):
        assert stored.submit(Organise(Claim(player)), origin).ok
    return origin._replace(**more)


def codes(stored, line, origin):
    return [found.rule for verdict in stored.enter(line, origin) for found in verdict.refusals]
