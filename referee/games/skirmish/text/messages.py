"""The sentence for each refusal, warning and piece of advice, by its rule and case."""

from referee.games.skirmish.text.objectives.messages import OBJECTIVE_FINDINGS
from referee.games.skirmish.text.scenario_faults import CONFLICTS
from referee.games.skirmish.text.stones.messages import STONE_FINDINGS
from referee.language import mark
from scenarios.skirmish.gaps import DOUBT

_BETWEEN_PIECES = (
    "terrain.spacing", "terrain.objective", "component.spacing", "stone.spacing",
    "objective.spacing",
)  # fmt: skip
_MEASURE_BETWEEN = mark(
    "Measure from {piece} to {other}: it is {measured} ± {within}, and must be {required}."
)

# {required} is the limit with its comparison, such as `more than 3"`.
FINDINGS = {
    ("phase", "terrain"): mark(
        "That belongs to the {wanted} phase, and terrain is still being placed. Place it all, or "
        "`skip terrain`."
    ),
    ("phase", "components"): mark(
        "That belongs to the {wanted} phase, and components are still being placed. Place them "
        "all, or `skip components`."
    ),
    ("phase", "deployment"): mark(
        "Round 1 has not begun. Deploy or `skip setup` if that is not done, then `start`."
    ),
    ("phase", "late"): mark(
        "That belongs to the {wanted} phase, which is over. Correct the past with `amend` or "
        "`insert`."
    ),
    ("phase", "past"): mark("That step is already over, so there is nothing to skip."),
    ("phase", "skipped"): mark("Deployment was skipped. `start`, then give positions with `move`."),
    ("phase", "deployed"): mark(
        "Sides and cards come before the first model is deployed. Use `amend` or `insert`."
    ),
    ("phase", "setting"): mark(
        "`{setting}` is set before the game's first other action. Put it there with `insert 1 set "
        "…`."
    ),
    ("phase", "no-model"): mark("{player} has no model yet. Deploy one, or `skip setup`."),
    ("phase", "survey"): mark("A survey is under way. Enter the pieces, then `survey done`."),
    ("phase", "no-survey"): mark("No survey is under way. One begins with `survey`."),
    ("phase", "late-survey"): mark("A survey begins before any piece is placed or step skipped."),
    ("phase", "full"): mark("All the pieces of that kind are entered. Move one with `shift`."),
    ("phase", "margin"): mark("Only a surveyed piece has a margin. Leave out `within`."),
    ("phase", "no-step"): mark("This scenario has no {wanted} phase."),
    ("turn", "first"): mark("Say who places the first piece: {players:or}."),
    ("table.bounds", ""): mark(
        "It would stick out {over} past the {edge} edge, and must be wholly on the table."
    ),
    ("table.bounds", DOUBT): mark(
        "Is {piece} wholly on the table? Measure its gap to the {edge} edge, or look."
    ),
    ("terrain.edge", ""): mark(
        "The terrain is {measured} from the {edge} edge and must be {required} away."
    ),
    ("terrain.edge", "off"): mark(
        "The terrain sticks out {over} past the {edge} edge and must be {required} inside it."
    ),
    ("terrain.edge", "tape"): mark(
        "The terrain is {measured} from the nearest edge and must be {required} away."
    ),
    ("terrain.edge", DOUBT): mark(
        "Measure from {piece} to the {edge} edge: it is {measured} ± {within}, and must be "
        "{required}."
    ),
    ("terrain.overlap", ""): mark("This terrain overlaps {others:and}."),
    ("terrain.room", ""): mark(
        "The terrain in the {half} half has no room for its {count} components. Undo or amend a "
        "piece now."
    ),
    ("terrain.shape", "flat"): mark(
        "The footprint has no area. Give it a size, or three corners that are not in line."
    ),
    ("terrain.shape", "negative"): mark(
        "The footprint has a negative size. Give sizes above zero."
    ),
    ("terrain.shape", "crossed"): mark(
        "The outline crosses itself at {at}. Give its corners in order around it."
    ),
    ("terrain.spacing", ""): mark(
        "The terrain is {measured} from {other} and must be {required} away."
    ),
    ("terrain.spacing", "tape"): mark(
        "The terrain is {measured} from the nearest piece and must be {required} away."
    ),
    ("terrain.tape", ""): mark(
        "This piece has several limits. Say which gap was read: add {landmarks:or}."
    ),
    ("terrain.zone", ""): mark(
        "The terrain is {over} into the deployment zone of {player}, and must stay out of it."
    ),
    ("component.half", ""): mark(
        "{player} has placed all {count} of their components in the {half} half."
    ),
    ("component.half", "median"): mark(
        "A component centred on the median is in neither half (a ruling)."
    ),
    ("component.half", "unsettled"): mark("Which half is it in? Add `north` or `south`."),
    ("component.half", "crowded"): mark("The {half} half has more than its {count} components."),
    ("component.half", DOUBT): mark("Which half is {piece} in? It is too near the median to tell."),
    ("component.spacing", "tape"): mark(
        "The component is {measured} from the nearest one and must be {required} away."
    ),
    ("component.spacing", ""): mark(
        "The component is {measured} from {other} and must be {required} away."
    ),
    ("component.spacing", "overlap"): mark(
        "The component overlaps {other} and must be {required} away."
    ),
    ("component.stuck", ""): mark(
        "This leaves no legal spot for {player}'s next component. Undo it, or overrule the next."
    ),
    ("component.terrain", ""): mark(
        "The component is {measured} off {other}, the nearest, and its centre must be on terrain "
        "(a ruling)."
    ),
    ("component.terrain", DOUBT): mark("{footing} It is too near the outline to tell."),
    ("component.terrain", "touching"): mark(
        "The component is {measured} from {other}, the nearest, and must touch terrain, within "
        "{limit}."
    ),
    ("survey.partial", "terrain"): mark(
        "{placed} of {total} terrain pieces were surveyed, so components are not checked against "
        "terrain."
    ),
    ("survey.partial", "components"): mark(
        "{placed} of {total} components were surveyed. The rest are not recorded."
    ),
    ("tape.long", ""): mark(
        "The table has no room for a gap of {measured} there: it is {limit} at most."
    ),
    ("tape.needless", ""): mark(
        "The reading was not judged: there is no piece yet that this one must keep away from."
    ),
    ("tape.unlike", ""): mark(
        "That is {error} from what the positions give, and their margin is {margin}. If it is a "
        "slip, undo it."
    ),
    ("deploy.order", ""): mark(
        "{due} has more cards, {more} to {fewer}, so deploys the first model."
    ),
    ("deploy.overlap", ""): mark(
        "The base overlaps {other} by {measured}, and may by {limit} at most."
    ),
    ("deploy.overlap", "moved"): mark(
        "The base overlaps {other} by {measured}. That position may be out of date."
    ),
    ("deploy.sides", ""): mark(
        "The players have no sides yet. Roll for them, then enter `side {player} north` or `south`."
    ),
    ("deploy.zone", "tape"): mark(
        "The base is {measured} from the median and must be {required} away."
    ),
    ("deploy.zone", ""): mark(
        "The base is {measured} from the median and must be {required} {half} of it."
    ),
    ("deploy.zone", "side"): mark(
        "The base is not on its player's side, and must be {required} {half} of the median."
    ),
    ("spend.ap", ""): mark("{model} cannot spend {cost} AP with {left} left this round."),
    ("position.old", ""): mark("Accepted on an old position."),
    ("position.old", "take"): mark("In range from an old position."),
    ("model.ambiguous", ""): mark("Both players have a model of that name. Write {candidates:or}."),
    ("model.dead", ""): mark("{model} is dead. If that is wrong, `strike` the kill."),
    ("model.duplicate", ""): mark("{model} is already deployed. Give this model another name."),
    ("model.duplicate", "attacker"): mark(
        "{model} cannot be its own attacker. Name the other model."
    ),
    ("model.duplicate", "warband"): mark("{player}'s whole warband is already deployed."),
    ("model.limit", ""): mark("A game holds {most} models. Name one that it already has."),
    ("model.lookalike", "declared"): mark(
        "{model} is not in the warband. Did you mean {nearest}? Add a new model with `model`."
    ),
    ("model.lookalike", ""): mark(
        "{model} is a new model, with a name close to {nearest}. Undo if that was meant."
    ),
    ("model.undeployed", ""): mark("{model} is a new model: it was not deployed."),
    ("model.unknown", ""): mark(
        "No model is called {name}. Did you mean {nearest}? To add one, write `{player}/{name}`."
    ),
    ("model.unknown", "none"): mark(
        "No model is called {name}. Say whose it is, as in `{player}/{name}`."
    ),
    ("model.unknown", "player"): mark(
        "{player} is a player. Name the model, as in `{player}/chief`."
    ),
    ("name.taken", "model"): mark("{name} is a player's name. Give the model another."),
    ("name.unknown", "piece"): mark("No such piece stands there. The nearest is at {at}."),
    ("name.unknown", "no-piece"): mark("No piece of that kind is entered yet."),
    ("name.unknown", "gap"): mark(
        "No rule rests on a margin there. To correct a position, use `shift`."
    ),
    ("name.unknown", "award"): mark("No award is called {name}. Did you mean {award}?"),
    ("name.unknown", "no-award"): mark(
        "No award is called {name}. Give its VP as a number, after the player's name."
    ),
    ("game.rounds", ""): mark(
        "Round {round} is already scored, so the game ends after this one. `insert` the setting to "
        "end it then."
    ),
    ("game.unscored", "won"): mark(
        "This round's awards do not count. Had it been finished, {winners:and} would have won: "
        "{score}."
    ),
    ("game.unscored", "drawn"): mark(
        "This round's awards do not count. Had it been finished, it would have been a draw: "
        "{score}."
    ),
    ("game.warband", ""): mark(
        "Every model recorded for {player} is dead. The game goes on, unless the players call it a "
        "draw: `stop draw`."
    ),
    ("result.doubt", "high"): mark("{vp} VP is far more than a game of this scenario gives."),
    ("result.doubt", "live"): mark("This result replaces the score of the game: {score}."),
    ("advice", "spot"): mark("Move it {move}, to {place}."),
    ("advice", "centre"): mark("Move it {move}, so that its centre is {place}."),
    ("advice", "outline"): mark("Move it {move}."),
    ("advice", "farther"): mark("Move it at least {shortfall} farther away."),
    ("advice", "closer"): mark("It would be in range {shortfall} closer."),
    ("advice", "from"): mark("It would be in range after moving {move}."),
    ("advice", "nowhere"): mark("No legal spot was found for it."),
    **{(rule, DOUBT): _MEASURE_BETWEEN for rule in _BETWEEN_PIECES},
    **{("scenario", case): text for case, text in CONFLICTS.items()},
    **STONE_FINDINGS,
    **OBJECTIVE_FINDINGS,
}
