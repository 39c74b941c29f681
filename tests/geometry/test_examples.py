import doctest

import pytest

from geometry import compare, discs, lengths


@pytest.mark.parametrize("module", [compare, discs, lengths], ids=lambda module: module.__name__)
def test_docstring_examples(module):
    failed, attempted = doctest.testmod(module)
    assert attempted
    assert not failed
