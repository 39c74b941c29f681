"""An event's rules, and what is said when one is broken."""

from referee.language import mark, tr
from referee.wording.game import Chapter, Rule

FINDINGS = {
    ("event.none", ""): mark("This session has no event. Begin one with `event Ana Ben Cleo Dan`."),
    ("event.one", ""): mark(
        "This session already has an event. Add a player with `join`, or begin a new session."
    ),
    ("event.players", "few"): mark("An event needs at least two players."),
    ("event.players", "many"): mark(
        "An event takes up to {most} players, whose names must fit in {letters} characters."
    ),
    ("event.players", "left"): mark("{name} has left. Bring them back with `join`."),
    ("event.players", "played"): mark(
        "{name} has a game, so stays in the standings. Use `leave`, or `absent` if they never came."
    ),
    ("event.absent", ""): mark("{name} is already marked absent."),
    ("event.absent", "unpaired"): mark(
        "{name} is not paired in this heat. Use `leave` or `remove` instead."
    ),
    ("event.seat", ""): mark("Nobody has the bye in this heat. Use `join`, for the next one."),
    ("event.seat", "paired"): mark("{name} is already paired in this heat."),
    ("event.count", ""): mark("Heat {paired} is already paired, so there are at least that many."),
    ("event.count", "over"): mark("The event is over. For one more heat, `round count {more}`."),
    ("event.opening", "scenario"): mark("The next heat's scenario has no use for that."),
    ("event.opening", "dropped"): mark(
        "This scenario has no use for {lines:and}, so games no longer begin with that."
    ),
    ("name.taken", "by-model"): mark("A model in their games is called {name}. Add an initial."),
    ("role", "over"): mark("The event is over."),
    ("event.points", ""): mark(
        "Give the points for a win, a draw and a loss, from the most to the fewest."
    ),
    ("event.unfinished", ""): mark(
        "Every game needs a result before the next heat is paired. Unfinished: {games:and}."
    ),
    ("event.pairing", "twice"): mark("{name} is named twice. Name each player once."),
    ("event.pairing", "missing"): mark(
        "The pairing leaves out {names:and}. Name everyone, or first say who has left with `leave`."
    ),
    ("event.pairing", "rounds"): mark("An event has at most {most} heats. Begin a new session."),
    ("event.pairing", "rematch"): mark("{names:and} have met before."),
    ("event.pairing", "bye"): mark("{name} gets another bye, although others have had fewer."),
    ("event.result", ""): mark("{names:and} have not met in this event."),
    ("event.result", "twice"): mark("{name} is named twice. Name each player once."),
    ("event.opening", ""): mark("The game between {players:and} cannot begin as planned."),
    ("event.opening", "any"): mark("A game cannot begin with that."),
    ("event.opening", "long"): mark("A game cannot begin with more than {most} such actions."),
    ("event.opening", "over"): mark("A game cannot begin with an action that ends it."),
    ("event.table", ""): mark("This game is not one of this heat's."),
    ("event.phone", "taken"): mark(
        "Another phone has picked {name}. If that is your name, ask the referee to release it."
    ),
    ("event.phone", "has-name"): mark("This phone is {name}'s. Only the referee can change that."),
    ("event.phone", "free"): mark("No phone has picked {name}."),
    ("event.phone", "referee"): mark("A name is picked on the players' page."),
    ("game.none", "event"): mark(
        "No heat is paired yet. Pair one with `pair`, or put `every` before a house rule to give "
        "it to all tables."
    ),
    ("game.clock", "round"): mark("The heat has no time limit. Set one with `round limit 90`."),
    ("name.unknown", "table"): mark("There is no table {number}: they run from 1 to {last}."),
    ("name.unknown", "no-table"): mark("No heat is paired yet. Pair one with `pair`."),
    ("name.taken", "event"): mark(
        "{name} is in the event already. For a namesake, add an initial."
    ),
    ("history.empty", "played-in"): mark(
        "The pairing cannot be taken back: play has begun at table {table}."
    ),
    ("history.empty", "begun-since"): mark(
        "The pairing cannot be taken back: game {number} has begun since."
    ),
    ("history.stale", "unpaired"): mark(
        "The pairing was taken back meanwhile, so this was not recorded."
    ),
    ("role", ""): mark("Only the referee can do that. Call them."),
    ("role", "ended"): mark("This phone's code is not for this event. Ask the referee."),
    ("role", "no-name"): mark("This phone has no name. Pick yours first."),
    ("role", "no-game"): mark("You have no game in this heat."),
    ("role", "other-game"): mark("That is not your game in this heat."),
    ("role", "who-begins"): mark("Say who begins, to start the chess clock."),
    ("role", "undo"): mark("The last entry is the referee's, so only they can take it back."),
    ("role", "paused"): mark("The referee has paused the heat."),
}


def event_chapter() -> Chapter:
    rules = [
        Rule("event.one", tr("A session holds one event, whose games are ordinary games of it.")),
        Rule("event.none", tr("Pairings, tables and arrivals need an event.")),
        Rule("event.players", tr("Players join and leave from the next heat on.")),
        Rule(
            "event.points",
            tr("Unless they are set, a win is 6 points, a draw 3 and a loss 1."),
            tr("A bye is a win with no VP. Ties are broken by wins, then draws, then VP."),
        ),
        Rule("event.unfinished", tr("A heat is paired once every earlier game has a result.")),
        Rule(
            "event.pairing",
            tr("The first heat is paired by lot."),
            tr(
                "Later ones have the fewest rematches, and if a further one is known to come, "
                "leave it a pairing with none. Then the lowest placed sits out, and the squared "
                "differences in points are least. The bye goes to one with the fewest byes, and "
                "not to one who has yet to play if another could have it."
            ),
        ),
        Rule("event.seat", tr("A late arrival may play the one who has the bye.")),
        Rule(
            "event.absent",
            tr("A player who does not come gets no points, and the opponent a win with no VP."),
        ),
        Rule("event.count", tr("The event ends when its last heat has all its results.")),
        Rule(
            "event.result",
            tr("A game may be given as its result alone."),
            tr("A corrected result changes the standings, but not the pairings."),
        ),
        Rule("event.opening", tr("What every game begins with must be legal in each of them.")),
        Rule("event.table", tr("The referee is called from one of this heat's tables.")),
        Rule("event.phone", tr("A name belongs to one phone, until the referee releases it.")),
        Rule(
            "role",
            tr(
                "At their own table, players record pickups, claims, drops, the end of a round "
                "and their clock, undo their last entry, and call the referee."
            ),
        ),
    ]
    return Chapter("event", tr("An event"), rules)
