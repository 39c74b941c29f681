"""Words where a dropped stone lands, and where any stone is now."""

from referee.games.skirmish.text import terms
from referee.language import mark, tr
from scenarios.skirmish.stones.state import Stone, StoneState

_AGAINST_ITS_BASE = mark("{stone} drops touching its base, where {player} chooses.")
_LANDINGS = {
    "melee": mark("{stone} drops touching both bases."),
    "reach": mark("{stone} drops between the two bases."),
    "shot": _AGAINST_ITS_BASE,
    "alchemy": _AGAINST_ITS_BASE,
    "kill": mark("{stone} drops where the centre of its base stood."),
    "drop": mark("{stone} drops."),
}
_AGAINST_ITS_BASE_AT = mark("{stone} drops touching its base, at {at}.")
_LANDINGS_AT = {
    "melee": mark("{stone} drops touching both bases, at {at}."),
    "reach": mark("{stone} drops between the two bases, at {at}."),
    "shot": _AGAINST_ITS_BASE_AT,
    "alchemy": _AGAINST_ITS_BASE_AT,
    "kill": mark("{stone} drops where its base stood, at {at}."),
    "drop": mark("{stone} drops at {at}."),
}
_DROPPED = {
    "melee": mark("dropped by {model} in melee"),
    "reach": mark("dropped by {model}, wounded from reach"),
    "shot": mark("dropped by {model}, wounded by a shot"),
    "alchemy": mark("dropped by {model}, wounded by alchemy"),
    "kill": mark("dropped where {model} was killed"),
    "drop": mark("dropped by {model}"),
}


def say_where_it_goes(stone: Stone) -> str:
    """Say where a stone that has just been dropped lands."""
    assert stone.fall is not None
    template = (_LANDINGS_AT if stone.at else _LANDINGS)[stone.fall.cause]
    name = terms.capitalised(terms.piece_name(stone.name))
    return tr(template, stone=name, at=stone.at, player=stone.fall.model.player)


def whereabouts(state: StoneState, stone: Stone, *, short: bool = False) -> str:
    """A phrase to follow a stone's name. It gives no position, so players may see it."""
    line = terms.line_name(state.line_of(stone))
    if stone.collector:
        return tr("collected by {player}", player=stone.collector)
    if stone.carrier:
        return tr("carried by {model}", model=terms.model_name(state, stone.carrier, short=short))
    if stone.fall is None:
        return line
    model = terms.model_name(state, stone.fall.model, short=short)
    if short:
        return tr(_DROPPED["drop"], model=model)
    how = tr(_DROPPED[stone.fall.cause], model=model)
    return tr("{how}; taken from the {line}", how=how, line=line)
