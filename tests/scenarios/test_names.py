import pytest

from scenarios.game import Refused, hard_refusal
from scenarios.names import closest, find, player_named


@pytest.mark.parametrize(
    ("typed", "known"),
    [
        ("IËCHA", "Iëcha"),
        ("Ie\u0308cha", "Iëcha"),
        ("tecum’seh", "Tecum'Seh"),
        ("STRASSE", "Straße"),
    ],
)
def test_a_name_matches_however_it_is_typed(typed, known):
    assert find(typed, ["Ana", known]) == known


def test_accents_and_apostrophes_tell_names_apart():
    assert find("Zoe", ["Zoé"]) is None
    assert find("Xan", ["'an", "an"]) is None


def test_the_closest_name_is_shown_as_it_was_given():
    assert closest("CHEIF", ["Scout", "Chief"]) == "Chief"
    assert closest("zz", ["Chief"]) == "Chief"
    assert closest("chap", ["Chief"], 0.75) is None
    assert closest("chief", []) is None


def test_an_unknown_player_is_refused_with_the_nearest():
    assert player_named("ben", ["Ana", "Ben"]) == "Ben"
    with pytest.raises(Refused, match=r"^name\.unknown$") as caught:
        player_named("Benn", ["Ana", "Ben"])
    assert caught.value.finding == hard_refusal(
        "name.unknown", "player", name="Benn", nearest="Ben"
    )
