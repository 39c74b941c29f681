from functools import reduce

from scenarios.linked_list import LinkedList


def linked(*items):
    return reduce(LinkedList.plus, items, LinkedList())


def test_a_linked_list_reads_like_a_list():
    three = linked(0, 1, 2)
    assert (list(three), list(reversed(three)), len(three), three.last) == (
        [0, 1, 2],
        [2, 1, 0],
        3,
        2,
    )
    assert (list(linked()), len(linked()), linked().last) == ([], 0, None)
    assert repr(three) == "LinkedList([0, 1, 2])"


def test_growing_leaves_the_shorter_linked_list_as_it_was():
    short = linked(1)
    assert short.plus(2) == linked(1, 2) != short.plus(3)
    assert short == linked(1) != [1]


def test_a_long_linked_list_needs_no_recursion():
    assert linked(*range(20_000)) == linked(*range(20_000))
