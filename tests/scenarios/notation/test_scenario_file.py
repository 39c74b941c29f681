import pytest

from scenarios.skirmish.library.files import (
    BadScenario,
    read_scenario,
    shipped_text,
    standard_scenario,
)


def faults(text):
    with pytest.raises(BadScenario) as caught:
        read_scenario(text)
    return [(found.case, found.facts.get("key")) for found in caught.value.findings]


def test_the_standard_file_is_valid_and_gives_every_setting():
    assert read_scenario(shipped_text("stones")) == standard_scenario()


def test_a_file_gives_only_what_it_changes_however_it_is_typed():
    text = "Table_Width\u00a0=\t“182,88 cm”\n\nSPACING = ‘All’ # as we play\nrounds = '5'"
    assert read_scenario(text).differences(standard_scenario()) == {
        "table-width": 72,
        "spacing": "all",
        "rounds": 5,
    }


@pytest.mark.parametrize(
    "value",
    ["-1", "nan", "inf", "true", "241", '"wide"', '"1/0"', "[48]", "2026-01-01", "0x" + "f" * 5000],
    ids=lambda value: value[:10],
)
def test_a_wrong_value_is_named_with_its_key(value):
    assert faults(f"table-width = {value}") == [("value", "table-width")]


@pytest.mark.parametrize("value", ["30mm", "1/8", "3,5", "", "9" * 5000], ids=lambda v: v[:10])
def test_so_is_a_value_that_is_not_even_toml(value):
    assert faults(f"rounds = 5\nbase = {value}") == [("syntax", "base")]


def test_every_wrong_value_is_reported():
    text = 'terrain-count = 8.5\ncomponent-count = 7\ntie = "some"\nrounds = 0\ntabel-width = 4'
    wrong = ["terrain-count", "component-count", "tie", "rounds"]
    assert faults(text) == [*(("value", key) for key in wrong), ("key", "tabel-width")]


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("take-from_round = 1\ntake_from-round = 2", ("twice", "take_from-round")),
        ("table-depth = 24", ("misfit", "deploy-distance")),
        ("[table]\nwidth = 48", ("key", "table")),
        ("Our club's figures", ("toml", None)),
        ("x = " + "[" * 5000, ("toml", None)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_other_faults(text, fault):
    assert faults(text) == [fault]


@pytest.mark.parametrize(
    ("text", "cases"),
    [
        ("objective-count = 3\nstone-spacing = 5", ["stone-key"]),
        ("objectives = [[49, 3]]", ["off-table"]),
        ("objectives = [[9, 3]]\nobjective-count = 2", ["fixed-and-placed"]),
        ("objective-count = [5, 3]", ["count-range"]),
        ('hold-by = "alone"', ["no-range"]),
        ('hold-by = "alone"\nhold-range = "more than 3"', ["value"]),
        ("objective-count = 2\nenemy-half-vp = 2", ["enemy-half"]),
        ("component-count = 6\ncomponent-each-half = 2", ["each-half"]),
        ('objective-name = "post1"', ["value"]),
        (f"objectives = {[[9, 9]] * 25}", ["value"]),
        ('[awards]\n"Slow" = "a lot"', ["award"]),
        ('[awards]\n"Slow" = 1\n"slow" = 2', ["same-award"]),
        ('[awards]\n"Slow" = 1\nwinning-vp = 2', ["below-awards"]),
        ('rounds = 0\nhold-rang = 3\nhold-by = "majority"', ["value", "key", "no-range"]),
    ],
    ids=lambda value: str(value)[:30],
)
def test_every_fault_of_a_scenario_with_objectives_is_given_at_once(text, cases):
    assert [case for case, _ in faults(f'name = "Club"\nbased-on = "blank"\n{text}')] == cases


@pytest.mark.parametrize(
    ("text", "case"),
    [
        ("hold-vp = 1", "objective-key"),
        ('based-on = "blank"', "nameless"),
        ('based-on = "jin"', "based-on"),
    ],
)
def test_what_a_file_is_based_on(text, case):
    assert [found for found, _ in faults(text)] == [case]


def test_names_keep_their_case_and_are_not_inherited():
    scenario = read_scenario('Name = "L’Été"\nBased_On = "Jin-Posts"\nHOLD-BY = "Alone"', "ete")
    assert (scenario.name, scenario.name_fr, scenario.credit) == ("L’Été", "", "")
    assert (scenario.stem, scenario.hold_by, scenario.table_width) == ("ete", "alone", 24)
