"""VP by round, as bars."""

from referee.drawing.shapes import GREY, INK, SEATS, TINT, Drawing, Paint, Shape, Text, box, line
from referee.language import tr
from scenarios.skirmish.state import State

MAX_ROUNDS_SHOWN = 16
_WIDTH, _HEIGHT = 360.0, 210.0
_TOP, _FLOOR = 18.0, 176.0
_WIDEST_BAR = 26.0


def draw_chart(state: State) -> Drawing:
    """A bar for each player and round. Its height is the total, and its coloured part the gain."""
    rounds, goal = list(state.scored)[-MAX_ROUNDS_SHOWN:], state.scenario.winning_vp
    totals = [total for scored in rounds for total in scored.totals.values()]
    # An award may be negative. The totals before the first round shown count too.
    totals += [rounds[0].totals[player] - rounds[0].points[player] for player in state.players]
    lowest, highest = min(0, *totals), max(1 if goal == "none" else goal, *totals)
    unit = (_FLOOR - _TOP) / (highest - lowest)
    zero, pitch = _FLOOR + lowest * unit, _WIDTH / len(rounds)
    bar = min(pitch * 0.36, _WIDEST_BAR)
    shapes: list[Shape] = []
    if goal != "none":
        level = zero - goal * unit
        shapes += [
            line((0, level), (_WIDTH, level), Paint(stroke=GREY, dash=(4, 3))),
            Text(0, level - 8, tr("{points} VP to win", points=goal), 11, colour=GREY),
        ]
    for column, scored in enumerate(rounds):
        middle = (column + 0.5) * pitch
        shapes.append(Text(middle, _FLOOR + 11, str(scored.number), 11, "middle"))
        for seat, player in enumerate(state.players):
            total, gained = scored.totals[player], scored.points[player]
            left, top = middle + (seat - 1) * (bar + 2) + 1, zero - total * unit
            colour = SEATS[seat].fill
            shapes += [
                box(left, top, bar, total * unit, Paint(TINT, colour, 1.2)),
                box(left, top, bar, max(gained, 0) * unit, Paint(colour)),
                Text(
                    left + bar / 2,
                    min(top, zero) - 8,
                    str(total),
                    min(12, bar * 1.1),
                    "middle",
                    True,
                ),
            ]
    shapes += [
        line((0, zero), (_WIDTH, zero), Paint(stroke=INK, width=1.2)),
        Text(_WIDTH / 2, _FLOOR + 26, tr("Round"), 11, "middle", colour=GREY),
    ]
    return Drawing(_WIDTH, _HEIGHT, shapes, tr("VP by round"))
