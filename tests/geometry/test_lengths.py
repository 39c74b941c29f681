from decimal import Decimal
from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from geometry.compare import compare_lengths
from geometry.lengths import (
    BadLength,
    fraction_readings,
    read_length,
    show_length,
    show_with_limit,
    write_length,
)

SPELLINGS = {
    3.5: [
        "3.5", "3,5", "3 1/2", "3-1/2", "3½", "3 ½", "3 1⁄2", "7/2", "+3.5", '3.5"', "3.5''",
        "3.5in", "3.5 IN", "3.5 inches", "3,5 pouces", "8.89cm", "8,89 CM", "88.9mm", "88 9/10mm",
    ],
    7.0: ["7", "7.", "07", "177.8mm", "17.78cm"],
    0.125: ["1/8", "⅛", ".125", "3.175mm"],
    -2.25: ["-2.25", "−2¼", "-2 1/4"],
    0.0: ["0", "-0", "0/4", "0.0000000000009"],
    1e-12: ["0.000000000001"],
    1e6: ["1000000", "25400000mm"],
    1.0: ["1." + "0" * 31],
}  # fmt: skip


@pytest.mark.parametrize("inches", SPELLINGS)
def test_every_spelling_of_a_length_gives_one_float(inches):
    assert {text: read_length(text) for text in SPELLINGS[inches]} == dict.fromkeys(
        SPELLINGS[inches], inches
    )


def test_no_mark_of_a_tape_is_misread_when_its_space_is_missed():
    for whole, sixteenths in product(range(1, 49), range(1, 16)):
        mark = Fraction(sixteenths, 16)
        assert read_length(str(mark)) == mark
        typed = f"{whole}{mark}"
        if Fraction(typed) >= 1:  # 1 1/16 run together is 11/16, a mark of its own.
            assert f"{whole} {mark}" in fraction_readings(typed)


def test_other_text_is_not_a_length():
    texts = ["", "north", "3m", "1e3", "3.5.1", "3,", "1.5/2", "3 4", "٣", "mm", "--3", "3 1/"]
    assert [text for text in texts if read_length(text) is not None] == []


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("nan", "not-finite"),
        ("-Inf", "not-finite"),
        ("∞", "not-finite"),
        ("3 1/0", "zero-division"),
        ("61/2", "run-together"),
        ("11⁄8cm", "run-together"),
        ("12 61/2", "run-together"),
        ("615/16", "run-together"),
        ("1000000.001", "too-large"),
        ("-1000001", "too-large"),
        ("1." + "0" * 32, "too-large"),
    ],
)
def test_a_number_that_cannot_be_a_length_says_why(text, fault):
    with pytest.raises(BadLength, match=f"^{fault}$") as caught:
        read_length(text)
    assert caught.value.fault == fault


def test_a_length_is_written_as_shortly_as_it_can_be():
    texts = ["0", "10", "100", "-14.5", "30mm", "0.001mm", "0.0000001", "0.000000000001", "1.125"]
    assert [write_length(read_length(text)) for text in texts] == texts
    assert write_length(read_length("127mm")) == "5"
    assert write_length(-1e-13) == "0"
    assert write_length(read_length("30mm"), metric=False) == "1.1811023622047243"


@given(st.floats(1e-9, 1e6) | st.floats(-100, -1e-9))
def test_a_written_length_reads_back_exactly(inches):
    assert read_length(write_length(inches)) == inches


def test_a_length_is_shown_rounded_in_its_unit():
    assert show_length(1.23456) == "1.235"
    assert show_length(1.23456, "in", 1) == "1.2"
    assert show_length(100.0, "in", 0) == "100"
    assert show_length(7.0, "cm") == "17.78"
    assert show_length(-0.0001) == "0"


@pytest.mark.parametrize(
    ("measured", "limit", "unit", "figures"),
    [
        (0.999, 1, "in", ("0.999", "1")),
        (0.12345, 1, "in", ("0.123", "1")),
        (7.00004, 7, "in", ("7.00004", "7")),
        (7.000000002, 7, "in", ("7.000000002", "7")),
        (8.3 - 1.3, 7, "in", ("7", "7")),
        (0.1251, 0.12506, "in", ("0.1251", "0.12506")),
        (0.9999, 1, "cm", ("2.5397", "2.54")),
        (1.0005 + 4e-10, 1.0005 - 4e-10, "in", ("1", "1")),
    ],
)
def test_figures_take_the_places_that_the_verdict_needs(measured, limit, unit, figures):
    assert show_with_limit(measured, limit, unit) == figures


@given(st.floats(0, 48), st.floats(-1, 1), st.integers(0, 12), st.sampled_from(["in", "cm"]))
def test_figures_never_contradict_the_verdict(limit, offset, places, unit):
    measured = limit + offset / 10**places
    one, other = map(Decimal, show_with_limit(measured, limit, unit))
    assert one.compare(other) == compare_lengths(measured, limit)
