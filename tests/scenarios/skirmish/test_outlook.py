import pytest

from scenarios.skirmish.engine.outlook import outlook
from scenarios.skirmish.stones.scoring import one_from_a_set
from tests.helpers import play
from tests.scenarios.skirmish.games import ROUND_2, after, rounds

TWO = f"{ROUND_2}; take Ana water; take Ana water"
SET = f"{TWO}; take Ana water; end"  # Ana leads by 3 to 0.
NOTHING = (0, False, (), False)


def prospects(state):
    return {
        player: (ahead.points, ahead.wins_now, one_from_a_set(state, player), ahead.can_win)
        for player, ahead in outlook(state).items()
    }


@pytest.mark.parametrize(
    ("lines", "ana", "ben"),
    [
        (ROUND_2, NOTHING, NOTHING),
        ("set winning-vp 3; skip setup; start", NOTHING, NOTHING),
        (f"set winning-vp 3; {ROUND_2}", (0, False, (), True), (0, False, (), True)),
        (TWO, (1, False, ("water",), False), NOTHING),
        (f"{TWO}; end; take Ben water; take Ben water; end", NOTHING, NOTHING),
        (SET, (2, False, (), True), NOTHING),
        (f"{SET}; take Ana air", (3, True, (), True), NOTHING),
        (f"{SET}; take Ben air", (2, False, (), True), (1, False, (), False)),
        (f"set rounds 2; {ROUND_2}", (0, False, (), True), (0, False, (), True)),
        ("set rounds 1; skip setup; start; take Ana air ! so", (1, True, (), True), NOTHING),
    ],
    ids=lambda value: value[-40:] if isinstance(value, str) else "",
)
def test_the_outlook(lines, ana, ben):
    assert prospects(after(lines)) == {"Ana": ana, "Ben": ben}


def test_collected_stones_are_not_to_be_had():
    assert not outlook(after(f"set winning-vp 3; {rounds('-wweeffaa')}"))["Ana"].can_win


def test_a_player_who_wins_as_things_stand_can_win():
    """With the last stones Ana would have a set, and so the game would go on at 5 to 0."""
    state = after(rounds("wweeff-wwee", "aa-f") + "; take Ben fire; take Ben air; take Ben air")
    assert prospects(state)["Ana"] == (0, True, (), True)


def test_a_recorded_warband_wins_only_with_the_stones_that_its_models_can_carry():
    def can_win(models, collected=""):
        lines = ["stones Ana Ben; set winning-vp 5; set sets each; skip stones; side Ana south"]
        lines += ["deploy Ben brute", *(f"deploy Ana guard{n}" for n in range(models))]
        state = play("; ".join([*lines, f"start; end{collected}"])).session.current.state
        return outlook(state)["Ana"].can_win

    # Two sets and the majority make five points, and take six pickups.
    assert (can_win(5), can_win(6)) == (False, True)
    # With two air stones and 1 VP in hand, the set of air takes one pickup and makes 4 VP.
    air = "; take guard0 air; take guard1 air; end"
    assert (can_win(3, air), can_win(4, air)) == (False, True)


def with_three_models(winning_vp, rounds_played):
    guards = "deploy Ana a; deploy Ana b; deploy Ana c"
    lines = (
        f"stones Ana Ben; set sets each; set winning-vp {winning_vp}; skip stones; side Ana south"
    )
    stored = play(f"{lines}; {guards}; deploy Ben brute; start; end; {rounds_played}")
    return outlook(stored.session.current.state)["Ana"]


def test_the_last_three_stones_of_a_colour_are_a_set_to_be_had():
    gone = "; ".join(f"take Ben {colour}" for colour in ["air", "earth", "fire"] * 2 + ["water"])
    assert with_three_models(3, f"{gone}; end").can_win


def test_no_model_is_wasted_on_a_set_that_is_already_held():
    assert with_three_models(8, "take a air; take b air; take c air; end").can_win
