"""What is said of positions that have a margin, and of the readings that settle their doubts."""

from typing import Any

from referee.games.skirmish.text import directions, terms
from referee.language import mark, tr
from scenarios.game import Finding
from scenarios.skirmish.actions import ReadGap
from scenarios.skirmish.gaps import DOUBT
from scenarios.skirmish.state import State

DOUBTS = {
    ("table.bounds", DOUBT): mark(
        "Is {piece} wholly on the table? Measure its gap to the {edge} edge, or look."
    ),
    ("terrain.edge", DOUBT): mark(
        "Measure from {piece} to the {edge} edge: it is {measured} ± {within}, and must be more "
        "than {limit}."
    ),
    ("component.terrain", DOUBT): mark(
        "Is the centre of {piece} on {other}? It is too near the outline to tell."
    ),
    ("component.spacing", DOUBT): mark(
        "Measure from {piece} to {other}: it is {measured} ± {within}, and must be "
        "at least {limit}."
    ),
    ("component.half", DOUBT): mark("Which half is {piece} in? It is too near the median to tell."),
    ("stone.spacing", DOUBT): mark(
        "Measure from {piece} to {other}: it is {measured} ± {within}, and must be "
        "more than {limit}."
    ),
    ("take.range", DOUBT): mark(
        "{model} is {measured} ± {within} from {stone}, too close to {limit} to call. "
        "Give a reading with `tape 3/4`, or add `seen`."
    ),
}
MARGIN_FINDINGS = {
    **DOUBTS,
    ("phase", "margin"): mark("Only a surveyed piece has a margin. Leave out `within`."),
    ("name.unknown", "gap"): mark(
        "No rule rests on a margin there. To correct a position, use `shift`."
    ),
    ("tape.unlike", ""): mark(
        "That is {error} from what the positions give, and their margin is {margin}. "
        "If it is a slip, undo it."
    ),
}
_LANDMARKS = {
    "edge": mark("the nearest edge"),
    "line": mark("its line"),
    "median": mark("the median"),
}


def say_margin(finding: Finding) -> str:
    """Of a fault that holds across a margin."""
    facts: dict[str, Any] = dict(finding.facts)
    if "within" not in facts:
        return ""
    return tr("That is measured to within {within}.", within=facts["within"])


def say_gap_read(state: State, action: ReadGap) -> str:
    piece, to = action.between
    other = tr(_LANDMARKS[to]) if to in _LANDMARKS else terms.surveyed_name(state, to)
    ends = {"piece": terms.surveyed_name(state, piece), "other": other}
    if action.tape is not None:
        gap = directions.tape(action.tape)
        text = tr("The tape gives {gap} from {piece} to {other}.", gap=gap, **ends)
    elif action.within is not None:
        text = tr(
            "The gap from {piece} to {other} is known to within {within}.",
            within=action.within,
            **ends,
        )
    else:
        text = tr("The gap from {piece} to {other} is legal, on the referee's word.", **ends)
    if action.half:
        text += " " + tr("It is in the {half} half.", half=terms.compass_name(action.half))
    return text
