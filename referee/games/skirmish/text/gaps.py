"""A rule about a distance in words: its limit, what to check, and what a tape showed."""

from referee.games.skirmish.text import directions
from referee.language import length, mark, tr
from scenarios.skirmish.gaps import Gap, Limit

_COMPARISONS = {
    "more than": mark("more than {length}"),
    "at least": mark("at least {length}"),
    "less than": mark("less than {length}"),
    "at most": mark("at most {length}"),
    "none": mark("any distance"),
}
_FROM_THE_OTHERS = mark("{limit} from the others")
_CHECKS = {
    "terrain.edge": mark("{limit} from every edge"),
    "terrain.spacing": mark("{limit} from other terrain"),
    "terrain.objective": mark("{limit} from every objective"),
    "component.spacing": _FROM_THE_OTHERS,
    "stone.spacing": _FROM_THE_OTHERS,
    "objective.spacing": _FROM_THE_OTHERS,
    "deploy.zone": mark("{limit} from the median"),
}
# The prompt and the narration for a reading, keyed by what the gap is measured to.
_READING_TEXTS = {
    "edge": (mark("Gap to the nearest edge"), mark("It is {gap} from the nearest edge.")),
    "terrain": (mark("Gap to the nearest terrain"), mark("It is {gap} from the nearest terrain.")),
    "component": (
        mark("Gap to the nearest component"),
        mark("It is {gap} from the nearest component."),
    ),
    "stone": (mark("Gap to the nearest stone"), mark("It is {gap} from the nearest stone.")),
    "objective": (
        mark("Gap to the nearest objective"),
        mark("It is {gap} from the nearest objective."),
    ),
    "median": (
        mark("Gap from the nearest base to the median"),
        mark("It is {gap} from the median."),
    ),
}


def say_limit(limit: Limit, figure: str = "") -> str:
    """Word a limit: `more than 3"`. `figure` replaces the length, to show more decimal places."""
    return tr(_COMPARISONS[limit.comparison], length=figure or length(limit.length))


def say_check(gap: Gap) -> str:
    """What to check when a piece is placed: `more than 3" from every edge`."""
    return tr(_CHECKS[gap.rule], limit=say_limit(gap.limit))


def say_gap(gap: Gap) -> str:
    """What the tape measures: `Gap to the nearest edge`."""
    return tr(_READING_TEXTS[gap.to][0])


def say_reading(gaps: list[Gap], tape: float | None) -> str:
    """What the tape showed, if it was used. One reading can stand for several gaps."""
    if tape is None or not gaps:
        return ""
    shown = directions.reading(tape, gaps[0].limit.length)
    if len(gaps) > 1:
        return tr("Its smallest gap is {gap}.", gap=shown)
    return tr(_READING_TEXTS[gaps[0].to][1], gap=shown)
