"""Words positions and moves for a tape measure: in its fractions, from the table's edges."""

from collections.abc import Collection, Sequence
from math import ceil, floor

from geometry.compare import compare_lengths, less_than
from geometry.lengths import show_eighths
from referee.games.skirmish.text import terms
from referee.language import display, figure, format_against_limit, joined, mark, tr, with_unit

_TAPE_DIVISIONS = {"in": 1 / 8, "cm": 0.1 / 2.54}  # A tape's smallest division, in inches.
_FINE_DIVISIONS = {"in": 0.001, "cm": 0.001 / 2.54}
_EDGES = (("west", "east"), ("south", "north"))  # For x and y, with the zero edge first.
_WAYS = {
    "west": mark("{distance} west"),
    "east": mark("{distance} east"),
    "south": mark("{distance} south"),
    "north": mark("{distance} north"),
}


def exact_eighths(inches: float) -> str | None:
    """The length in eighths of an inch, if it is exactly that and inches are shown."""
    eighths = show_eighths(inches) if display().unit == "in" else None
    return eighths and with_unit(eighths)


def say_exact_length(inches: float) -> str:
    """The exact length, as `1⅝"` or a decimal. A rounded one might be refused."""
    return exact_eighths(inches) or with_unit(figure(inches, exact=True))


def reading(inches: float, limit: float) -> str:
    """The length in a tape's fractions if possible, and never rounded across the limit."""
    return exact_eighths(inches) or format_against_limit(inches, limit)[0]


def say_nearest_division(inches: float, limit: float) -> str:
    """The length at a tape's nearest mark, unless that would cross the limit."""
    step = _TAPE_DIVISIONS[display().unit]
    rounded = round(inches / step) * step
    is_fair = rounded > 0 and compare_lengths(rounded, limit) == compare_lengths(inches, limit)
    return say_approximate(inches) if is_fair else reading(inches, limit)


def say_rounded(inches: float) -> str:
    """Round to the tape's nearest mark, with no "about", since a margin is shown beside it."""
    return _round_to_division(
        max(round(inches * 8) / 8 if display().unit == "in" else inches, 0), 0
    )


def say_approximate(inches: float) -> str:
    """The length at the tape's nearest mark."""
    step = _TAPE_DIVISIONS[display().unit]
    rounded = max(round(inches / step), 1) * step
    if compare_lengths(rounded, inches) == 0:
        return say_exact_length(rounded)
    return tr("about {distance}", distance=say_exact_length(rounded))


def say_rounded_up(inches: float, *, beyond: bool) -> str:
    """Round up to a tape mark. With `beyond`, the mark is strictly greater than the length."""
    step = _TAPE_DIVISIONS[display().unit]
    marks = round(inches / step, 6)
    return say_exact_length((floor(marks) + 1 if beyond else ceil(marks)) * step)


def margin(inches: float) -> str:
    """The margin, rounded up so that it still holds."""
    return say_rounded_up(inches, beyond=False)


def say_move(start: Sequence[float], spot: Sequence[float]) -> str:
    """`1⅝" west and ½" north`."""
    steps = []
    for axis in axes_moved(start, spot):
        distance = spot[axis] - start[axis]
        way = _EDGES[axis][1] if distance > 0 else _EDGES[axis][0]
        steps.append(tr(_WAYS[way], distance=say_approximate(abs(distance))))
    return joined(steps)


def axes_moved(start: Sequence[float], spot: Sequence[float]) -> list[int]:
    return [axis for axis in (0, 1) if compare_lengths(start[axis], spot[axis])]


def say_place(
    at: Sequence[float],
    table: Sequence[float],
    far_edges: Collection[str],
    axes: Sequence[int] = (0, 1),
    start: Sequence[float] | None = None,
) -> str:
    """The readings from the west and south edges, or from the far edges that are given.

    A spot that a piece moves to is rounded away from its `start`, so that the move is enough.
    """
    readings = []
    for axis in axes:
        near, far = _EDGES[axis]
        edge, zero = (far, table[axis]) if far in far_edges else (near, 0)
        distance, before = abs(at[axis] - zero), abs((start or at)[axis] - zero)
        readings.append(
            _from_edge(_round_to_division(distance, compare_lengths(distance, before)), edge)
        )
    return joined(readings)


def _round_to_division(inches: float, way: int) -> str:
    """Round to a tape mark: up if `way` is 1, down if -1, else nearest. Tenths of an inch stay."""
    if display().unit == "in" and compare_lengths(round(inches, 1), inches) == 0:
        return say_exact_length(inches)
    step = _TAPE_DIVISIONS[display().unit]
    marks = round(inches / step, 6)
    return say_exact_length({1: ceil(marks), -1: floor(marks), 0: round(marks)}[way] * step)


def say_spans(
    ends: Sequence[float], whole: Sequence[float], width: float, far_edges: Collection[str]
) -> str:
    """Word the free stretches of a line. `whole` is the stretch that an empty line would have."""
    edge = "east" if "east" in far_edges else "west"
    if edge == "east":
        ends = [width - end for end in reversed(ends)]
    spans = [_span(low, high, whole) for low, high in zip(ends[::2], ends[1::2], strict=True)]
    return _from_edge(joined(spans, "or"), edge)


def _from_edge(distance: str, edge: str) -> str:
    return tr("{distance} from the {edge} edge", distance=distance, edge=terms.compass_name(edge))


def _span(low: float, high: float, whole: Sequence[float]) -> str:
    # Rounded inward, so that every figure offered is legal.
    least, most = _round_inward(low, high, _TAPE_DIVISIONS[display().unit])
    if not less_than(least, most):
        least, most = _round_inward(low, high, _FINE_DIVISIONS[display().unit])
    from_edge, to_edge = compare_lengths(low, 0) == 0, compare_lengths(high, whole[1]) == 0
    if from_edge and not to_edge:
        return tr("less than {high}", high=say_exact_length(most))
    if to_edge and not from_edge and not whole[0]:
        return tr("more than {low}", low=say_exact_length(least))
    return tr("between {low} and {high}", low=say_exact_length(least), high=say_exact_length(most))


def _round_inward(low: float, high: float, step: float) -> tuple[float, float]:
    return ceil(round(low / step, 6)) * step, floor(round(high / step, 6)) * step
