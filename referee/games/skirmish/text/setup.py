"""What the referee reads aloud during a set-up: whose turn it is, and what to check."""

from referee.games.skirmish.text import terms
from referee.games.skirmish.text.gaps import say_check, say_limit
from referee.language import joined, mark, tr
from scenarios.skirmish.engine.next_piece import NextPiece
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.state import StoneState

_COMPONENT_PLACES = {
    "on": mark("a component on terrain"),
    "touching": mark("a component touching terrain"),
}
_EITHER_LINE = {"inner": mark("either inner line"), "outer": mark("either outer line")}


def next_name(state: State, piece: NextPiece) -> str:
    """Such as `terrain 3`."""
    placed, _ = state.progress(next(step for step in state.steps if step == state.stage))
    return terms.piece_name(f"{piece.kind}{placed + 1}", terms.objective_names(state.scenario))


def say_next_piece(state: State, piece: NextPiece) -> str:
    player, scenario = piece.player or tr("The first player"), state.scenario
    checks = list(map(say_check, piece.gaps))
    if piece.kind == "terrain":
        what = tr("a terrain piece")
        if scenario.terrain_zone == "not-enemy":
            checks.append(tr("outside the opponent's zone"))
    elif piece.kind == "component":
        on_terrain = tr(_COMPONENT_PLACES[scenario.component_place])
        what = on_terrain if scenario.terrain_count else tr("a component")
        checks.insert(0, _half(piece))
    elif piece.kind == "objective":
        what = terms.objective_name(scenario, len(state.pieces("objective")) + 1)
        if scenario.deploy_distance.length:
            checks.append(tr("between the deployment zones"))
    else:
        assert isinstance(state, StoneState)
        return _stone(state, piece, player)
    return tr("{player} places {piece}.", player=player, piece=", ".join((what, *checks)))


def say_deployment(state: State, player: str) -> str:
    limit = state.scenario.deploy_gap.limit
    if player not in state.sides:
        if not limit.length:
            return tr("{player} deploys in their own half.", player=player)
        return tr(
            "{player} deploys, {limit} from the median.", player=player, limit=say_limit(limit)
        )
    half = terms.compass_name(state.sides[player])
    if not limit.length:
        return tr("{player} deploys in the {half} half.", player=player, half=half)
    return tr(
        "{player} deploys on the {half} side, {limit} from the median: within {depth} of "
        "the {half} edge.",
        player=player,
        half=half,
        limit=say_limit(limit),
        depth=state.scenario.median - limit.length,
    )


def _half(piece: NextPiece) -> str:
    if len(piece.halves) == 1:
        return tr("in the {half} half", half=terms.compass_name(piece.halves[0]))
    return tr("in either half")


def _stone(state: StoneState, piece: NextPiece, player: str) -> str:
    line = piece.lines[0]
    from_edge = line.from_edge(state.scenario)
    if len(piece.lines) == 1:
        where = tr(
            "on the {line}, {distance} from the {half} edge",
            line=terms.line_name(line),
            distance=from_edge,
            half=terms.compass_name(line.half),
        )
    else:
        where = tr(
            "on {lines}, {distance} from the north or south edge",
            lines=tr(_EITHER_LINE[line.ring]),
            distance=from_edge,
        )
    where = ", ".join((where, *map(say_check, piece.gaps)))
    if len(piece.colours) == 1:
        stone = terms.a_stone(piece.colours[0])
        return tr("{player} places {stone} {where}.", player=player, stone=stone, where=where)
    colours = terms.capitalised(joined(list(map(terms.colour_name, piece.colours)), "or"))
    return tr("{player} places a stone {where}.", player=player, where=where) + f" {colours}."
