from functools import reduce

from scenarios.linked_list import Chain


def chain(*items):
    return reduce(Chain.plus, items, Chain())


def test_a_chain_reads_like_a_list():
    three = chain(0, 1, 2)
    assert (list(three), list(reversed(three)), len(three), three.last) == (
        [0, 1, 2],
        [2, 1, 0],
        3,
        2,
    )
    assert (list(chain()), len(chain()), chain().last) == ([], 0, None)
    assert repr(three) == "Chain([0, 1, 2])"


def test_growing_leaves_the_shorter_chain_as_it_was():
    short = chain(1)
    assert short.plus(2) == chain(1, 2) != short.plus(3)
    assert short == chain(1) != [1]


def test_a_long_chain_needs_no_recursion():
    assert chain(*range(20_000)) == chain(*range(20_000))
