"""How to put right what was refused, in the table's terms."""

from collections.abc import Mapping
from typing import Any

from referee.games.skirmish.text import directions, terms
from referee.language import mark, tr

ADVICE = {
    "spot": mark("Move it {move}, to {place}."),
    "centre": mark("Move it {move}, so that its centre is {place}."),
    "outline": mark("Move it {move}."),
    "spans": mark("Allowed on this line: {spans}."),
    "along": mark("Move it {move}. Allowed on this line: {spans}."),
    "farther": mark("Move it at least {shortfall} farther away."),
    "closer": mark("It would be in range {shortfall} closer."),
    "from": mark("It would be in range after moving {move}."),
    "stone": mark("{stone} is in range."),
    "free": mark("Still on the table: {others:and}."),
    "colours": mark("Legal now: {colours:or}."),
    "nowhere": mark("No legal spot was found for it."),
}


def advice_terms(facts: Mapping[str, Any]) -> dict[str, object]:
    said: dict[str, object] = {}
    if "spot" in facts:
        said |= _move_terms(facts, facts["start"], facts["spot"])
    if "spans" in facts:
        width, edges = facts["table"][0], facts["edges"]
        said["spans"] = directions.say_spans(facts["spans"], facts["whole"], width, edges)
    if "shortfall" in facts:
        said["shortfall"] = directions.next_mark(facts["shortfall"], beyond=facts["strict"])
    return said


def _move_terms(facts: Mapping[str, Any], start: Any, spot: Any) -> dict[str, object]:
    axes = directions.axes_moved(start, spot)
    return {
        "move": directions.say_move(start, spot),
        "place": directions.say_place(spot, facts.get("table", ()), facts.get("edges", ()), axes),
    }


def say_age(facts: Mapping[str, Any], *, taking: bool) -> str:
    """How old a position that was measured from is, and how to do without it."""
    since = tr("round {round}", round=facts["since"]) if facts["since"] else tr("deployment")
    if taking:
        how = tr("Give a reading with `tape 3/4`, or a new position with `from X Y`.")
    else:
        how = tr("Give a new position with `move`, or add `seen` to go by the table.")
    age = tr("{model}'s position is from {since}.", model=facts["old"], since=since)
    return f"{age} {how}"


def say_mend(facts: Mapping[str, Any]) -> str:
    """Which surveyed piece is at fault, and what mends it."""
    piece = _surveyed_piece(facts)
    if "move_to" in facts:
        move = _move_terms(facts, facts["stands"], facts["move_to"])
        return tr("{piece}: move it {move}, to {place}.", piece=piece, **move)
    if "swap_for" in facts:
        return tr(
            "{piece}: swap it for {stone}.", piece=piece, stone=terms.a_stone(facts["swap_for"])
        )
    return tr("{piece}: no single move mends it.", piece=piece)


def _surveyed_piece(facts: Mapping[str, Any]) -> str:
    at, table, edges = facts["stands"], facts.get("table", ()), facts.get("edges", ())
    if "on_line" in facts:
        name, axes = terms.the_stone(facts["colour"], facts["on_line"]), [0]
    else:
        name, axes = terms.piece_name(facts["piece"]), [0, 1]
    place = directions.say_place(at, table, edges, axes)
    return tr("{piece}, {place}", piece=terms.capitalised(name), place=place)
