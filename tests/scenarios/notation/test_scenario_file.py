import pytest

from scenarios.skirmish.library.files import BadScenario, read_scenario, shipped_text, standard


def faults(text):
    with pytest.raises(BadScenario) as caught:
        read_scenario(text)
    return [(found.case, found.facts.get("key")) for found in caught.value.findings]


def test_the_standard_file_is_valid_and_gives_every_setting():
    assert read_scenario(shipped_text("stones")) == standard()


def test_a_file_gives_only_what_it_changes_however_it_is_typed():
    text = "Table_Width\u00a0=\t“182,88 cm”\n\nSPACING = ‘All’ # as we play\nrounds = '5'"
    assert read_scenario(text).differences(standard()) == {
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
