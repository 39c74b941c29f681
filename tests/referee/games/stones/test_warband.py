import pytest

from referee.games.stones.warband import BadWarband, Member, read_warband, write_warband
from referee.wording.problems import say_unreadable
from scenarios.stones.naming import MAX_MODELS


def test_a_warband_is_written_as_it_is_read():
    text = 'chief base 40mm ap 3\n"Guard #2" ap 0\nbase\n'
    members = read_warband("# Ours\n\n" + text)
    assert members == [Member("chief", 200 / 127, 3), Member("Guard #2", None, 0), Member("base")]
    assert write_warband(members) == text


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("chief\n\nCHIEF", 3, "`CHIEF` is given twice."),
        ("Guard 2", 1, "Expected the end of the line, base, ap or no-take."),
        ("chief base -1", 1, "`-1` is negative"),
        ("chief ! ours", 1, "`!` was not understood."),
        ("\n".join(f"m{n}" for n in range(MAX_MODELS + 1)), MAX_MODELS + 1, "at most 500 models"),
    ],
    ids=["twice", "two words", "negative", "reason", "too many"],
)
def test_a_fault_names_its_line(text, line, message):
    with pytest.raises(BadWarband) as caught:
        read_warband(text)
    assert caught.value.line == line
    assert message in say_unreadable(caught.value.cause)
