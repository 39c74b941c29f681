"""VP by round, as bars that climb toward the winning score."""

from referee.drawing.shapes import GREY, INK, SEATS, TINT, Drawing, Paint, Shape, Text, box, line
from referee.language import tr
from scenarios.skirmish.stones.state import StoneState

MOST_ROUNDS = 16
_WIDTH, _HEIGHT = 360.0, 210.0
_TOP, _FLOOR = 18.0, 176.0
_WIDEST_BAR = 26.0


def draw_chart(state: StoneState) -> Drawing:
    """A bar is a running total, and its coloured part what the round added."""
    rounds, goal = list(state.scored)[-MOST_ROUNDS:], state.settings.winning_vp
    goal = 0 if goal == "none" else goal
    unit = (_FLOOR - _TOP) / max(1, goal, *state.score.values())
    pitch = _WIDTH / len(rounds)
    bar = min(pitch * 0.36, _WIDEST_BAR)
    level = _FLOOR - goal * unit
    shapes: list[Shape] = [
        line((0, level), (_WIDTH, level), Paint(stroke=GREY, dash=(4, 3))),
        Text(0, level - 8, tr("{points} VP to win", points=goal), 11, colour=GREY),
    ]
    shapes = shapes if goal else []
    for column, scored in enumerate(rounds):
        middle = (column + 0.5) * pitch
        shapes.append(Text(middle, _FLOOR + 11, str(scored.number), 11, "middle"))
        for seat, player in enumerate(state.players):
            total, gained = scored.totals[player], scored.points[player]
            left, top = middle + (seat - 1) * (bar + 2) + 1, _FLOOR - total * unit
            colour = SEATS[seat].fill
            shapes += [
                box(left, top, bar, total * unit, Paint(TINT, colour, 1.2)),
                box(left, top, bar, gained * unit, Paint(colour)),
                Text(left + bar / 2, top - 8, str(total), min(12, bar * 1.1), "middle", True),
            ]
    shapes += [
        line((0, _FLOOR), (_WIDTH, _FLOOR), Paint(stroke=INK, width=1.2)),
        Text(_WIDTH / 2, _FLOOR + 26, tr("Round"), 11, "middle", colour=GREY),
    ]
    return Drawing(_WIDTH, _HEIGHT, shapes, tr("VP by round"))
