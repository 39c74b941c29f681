import pytest

from scenarios.stones.outlook import Outlook, outlook
from tests.scenarios.stones.games import ROUND_2, after, rounds

TWO = f"{ROUND_2}; take Ana water; take Ana water"
SET = f"{TWO}; take Ana water; end"  # Ana leads by 3 to 0.
NOTHING = Outlook(0, False, (), False)


@pytest.mark.parametrize(
    ("lines", "ana", "ben"),
    [
        (ROUND_2, NOTHING, NOTHING),
        ("set winning-vp 3; skip setup; start", NOTHING, NOTHING),
        (f"set winning-vp 3; {ROUND_2}", Outlook(0, False, (), True), Outlook(0, False, (), True)),
        (TWO, Outlook(1, False, ("water",), False), NOTHING),
        (f"{TWO}; end; take Ben water; take Ben water; end", NOTHING, NOTHING),
        (SET, Outlook(2, False, (), True), NOTHING),
        (f"{SET}; take Ana air", Outlook(3, True, (), True), NOTHING),
        (f"{SET}; take Ben air", Outlook(2, False, (), True), Outlook(1, False, (), False)),
        (f"set rounds 2; {ROUND_2}", Outlook(0, False, (), True), Outlook(0, False, (), True)),
        ("set rounds 1; skip setup; start; take Ana air ! so", Outlook(1, True, (), True), NOTHING),
    ],
    ids=lambda value: value[-40:] if isinstance(value, str) else "",
)
def test_the_outlook(lines, ana, ben):
    assert outlook(after(lines)) == {"Ana": ana, "Ben": ben}


def test_collected_stones_are_not_to_be_had():
    assert not outlook(after(f"set winning-vp 3; {rounds('-wweeffaa')}"))["Ana"].can_win


def test_a_player_who_wins_as_things_stand_can_win():
    """With the last stones Ana would have a set, and so the game would go on at 5 to 0."""
    state = after(rounds("wweeff-wwee", "aa-f") + "; take Ben fire; take Ben air; take Ben air")
    assert outlook(state)["Ana"] == Outlook(0, True, (), True)
