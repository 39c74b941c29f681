"""What the referee reads aloud during a set-up: whose turn it is, and what to check."""

from referee.games.skirmish.text import terms
from referee.language import joined, mark, tr
from scenarios.skirmish.engine.next_piece import NextPiece
from scenarios.skirmish.stones.state import StoneState

_GAPS = {
    "terrain": mark("Gap to the nearest edge"),
    "component": mark("Gap to the nearest component"),
    "stone": mark("Gap to the nearest stone"),
    "deployment": mark("Gap from the nearest base to the median"),
}
_EITHER_LINE = {"inner": mark("either inner line"), "outer": mark("either outer line")}


def say_next_piece(state: StoneState, piece: NextPiece) -> str:
    player = piece.player or tr("The first player")
    if piece.kind == "terrain":
        return tr(
            "{player} places a terrain piece, more than {limit} from every edge.",
            player=player,
            limit=state.settings.terrain_margin.length,
        )
    say = _component if piece.kind == "component" else _stone
    return say(state, piece, player)


def say_gap(kind: str) -> str:
    """What a tape measures for a kind of piece, or for `deployment`."""
    return tr(_GAPS[kind])


def say_deployment(state: StoneState, player: str) -> str:
    limit = state.settings.deploy_distance.length
    if player not in state.sides:
        return tr("{player} deploys, at least {limit} from the median.", player=player, limit=limit)
    return tr(
        "{player} deploys on the {half} side, at least {limit} from the median: within {depth} of "
        "the {half} edge.",
        player=player,
        half=terms.compass_name(state.sides[player]),
        limit=limit,
        depth=state.settings.median - limit,
    )


def _component(state: StoneState, piece: NextPiece, player: str) -> str:
    where = tr("in either half")
    if len(piece.halves) == 1:
        where = tr("in the {half} half", half=terms.compass_name(piece.halves[0]))
    if piece.measurable:
        where += ", " + tr(
            "at least {limit} from the others", limit=state.settings.component_spacing.length
        )
    return tr("{player} places a component on terrain, {where}.", player=player, where=where)


def _stone(state: StoneState, piece: NextPiece, player: str) -> str:
    settings, line = state.settings, piece.lines[0]
    from_edge = line.from_edge(settings)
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
    if piece.measurable:
        where += ", " + tr("more than {limit} from the others", limit=settings.stone_spacing)
    if len(piece.colours) == 1:
        stone = terms.a_stone(piece.colours[0])
        return tr("{player} places {stone} {where}.", player=player, stone=stone, where=where)
    colours = terms.capitalised(joined(list(map(terms.colour_name, piece.colours)), "or"))
    return tr("{player} places a stone {where}.", player=player, where=where) + f" {colours}."
