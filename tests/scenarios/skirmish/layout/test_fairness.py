import pytest

from scenarios.skirmish.layout.fairness import Fairness, Sides, measure
from tests.scenarios.skirmish.layout.tables import SET_UP, begun


def columns(*settings):
    """Water is in one column on all lines but the north outer, and so is no other colour."""
    return begun(
        *settings,
        "skip components",
        *("stone Ana water 4 south", "stone earth 16", "stone fire 28", "stone air 40"),
        *("stone earth 40", "stone water 4", "stone air 16", "stone fire 48"),
        *("stone water 4 south", "stone earth 28", "stone fire 12", "stone air 44"),
        *("stone earth 0", "stone water 28", "stone air 44", "stone fire 16"),
    )


def test_the_route_is_the_shortest_through_three_of_a_colour():
    # From the south, 2.5 + 7 + 7. From the north, 9.5 down to the inner line and then 7 + 7.
    assert measure(columns()).route == Sides(16.5, 23.5)


def test_the_route_follows_the_size_of_a_set():
    assert measure(columns("set set-size 2")).route == Sides(9.5, 16.5)


def test_components_are_measured_from_the_edge_of_each_zone():
    # Their mean y is 149 / 8, and the zones end at 5 and 31.
    assert measure(begun(*SET_UP[:16])).components == Sides(13.6, 12.4)


def test_cover_is_split_at_the_median_and_an_overlap_counts_once():
    # 12 by 9 in the south and 12 by 3 in the north, of 48 by 18 each.
    state = begun("set terrain-count 2", "terrain Ana rect 20 15 12 12", "terrain circle 20 15 4")
    assert measure(state).cover == Sides(12.5, 4.2)


def test_an_unfinished_step_has_no_figure():
    assert measure(begun(*SET_UP[:7])) == Fairness(None, None, None, 0, ("terrain",))
    assert measure(begun(*SET_UP[:31])).route is None


@pytest.mark.parametrize(("north", "even"), [(16.1, True), (16.2, False), (15.0, False)])
def test_half_a_unit_apart_is_close_whatever_floats_make_of_it(north, even):
    assert Fairness(Sides(15.6, north), None, None, 0).is_fair == even
