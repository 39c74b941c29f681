import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.json_report import game_report
from referee.wording.verdicts import refusal_messages
from scenarios.blam import board
from scenarios.blam.actions import Pass, Put, Stop
from scenarios.blam.game import State, apply, judge, standing
from scenarios.blam.rules import BLAM
from scenarios.game import Finding, Result, hard_refusal
from tests.helpers import last_verdict, play

PLAYERS = ("Ana", "Ben", "Cleo", "Dan")
EMPTY, LAST = (0, 0, 0), (1, 0, 0)


def ending(*reserves, chests=None, **pyramids):
    """A game near its end, with Ana to move. A pyramid is given as square=(seat, pips)."""
    squares = tuple(
        board.Pyramid(*pyramids[name]) if name in pyramids else None for name in board.SQUARES
    )
    position = board.Position(squares, reserves, chests or ((),) * len(reserves), 0, False)
    return State(PLAYERS[: len(reserves)], position)


def after(state, *actions):
    for action in actions:
        judgement = judge(state, action)
        assert judgement.refusals == ()
        state = apply(state, judgement.decided)
    return state


def test_play_passes_to_the_left_and_each_move_records_its_player():
    game = play("blam Ana Ben Cleo; 1a1 ben 2c1 3e1 1g1").session.current
    assert [step.action.by for step in game.steps] == ["Ana", "Ben", "Cleo", "Ana"]
    assert (game.state.to_move, str(game.state.last), game.state.skipped) == ("Ben", "1g1", ())
    assert not any(step.warnings for step in game.steps)


@pytest.mark.parametrize(
    ("line", "refusals"),
    [
        ("Ben 1h8", {"turn": "It is Ana's turn, not Ben's."}),
        ("Anna 1h8", {"name.unknown": "No player is called Anna. Did you mean Ana?"}),
        ("3h8", {"blam.reserve": "Ana has no 3-pip pyramid left. Play a 1 or 2."}),
        ("4h8", {"blam.reserve": "There is no 4-pip pyramid. Play a 1 or 2."}),
        ("1i9", {"blam.square": "i9 is off the board, which runs from a1 to h8."}),
        (
            "2g3",
            {
                "blam.occupied": (
                    "g3 is occupied, and a pyramid goes on an empty square. The nearest legal move "
                    "is 2g2."
                )
            },
        ),
        (
            "pass",
            {
                "blam.pass": (
                    "Only a player with an empty reserve is skipped (a ruling). Ana is to move."
                )
            },
        ),
        (
            "Ben 3a1",
            {
                "turn": "It is Ana's turn, not Ben's.",
                "blam.reserve": "Ana has no 3-pip pyramid left. Play a 1 or 2.",
                "blam.occupied": "a1 is occupied, and a pyramid goes on an empty square.",
            },
        ),
    ],
)
def test_every_broken_rule_is_given_and_none_can_be_overruled(line, refusals):
    stored = play("blam Ana Ben; 3a1 1c1 3e1 1g1 3a3 1c3 3e3 1g3 3a5 2c5")
    verdict = last_verdict(stored, f"{line} ! agreed")
    said = [(found.rule, message) for found, message in refusal_messages(verdict)]
    assert said == list(refusals.items())
    assert not any(found.overrulable for found in verdict.refusals)


def test_the_occupied_square_is_marked():
    assert last_verdict(play("blam Ana Ben; 1d4"), "1d4").refusals[0].pieces == ("d4",)


def test_each_player_has_their_own_reserve():
    state = after(ending((1, 0, 1), (0, 1, 0)), Put(1, "a1"))
    assert judge(state, Put(2, "h8")).refusals == ()
    assert judge(state, Put(3, "h8")).refusals[0].facts["sizes"] == ("2",)


def test_players_with_an_empty_reserve_are_skipped():
    state = after(ending(LAST, EMPTY, EMPTY, (2, 0, 0)), Put(1, "a1"))
    assert (state.skipped, state.to_move) == (("Ben", "Cleo"), "Dan")
    state = after(state, Put(1, "h8"))
    assert (state.skipped, state.to_move) == (("Ana", "Ben", "Cleo"), "Dan")


@pytest.mark.parametrize(
    ("passes", "accepted"),
    [
        ([None], True),
        ([None, None], True),
        ([None, None, None], False),
        (["ben", "CLEO"], True),
        (["Ben", None], True),
        (["Cleo"], True),
        (["Cleo", "Ben"], False),
        (["Cleo", None], False),
        ([None, "Ben"], False),
        (["Ana"], False),
        (["Dan"], False),
    ],
)
def test_a_pass_stands_only_where_a_player_was_skipped(passes, accepted):
    start = after(ending(LAST, EMPTY, EMPTY, LAST), Put(1, "a1"))
    state = after(start, *map(Pass, passes[:-1]))
    refusals = judge(state, Pass(passes[-1])).refusals
    assert refusals == (() if accepted else (hard_refusal("blam.pass", player="Dan"),))
    assert state.position == start.position


def test_the_game_ends_when_every_reserve_is_empty():
    state = ending(LAST, EMPTY, chests=((1,), (2, 1)), h8=(1, 3))
    assert standing(state) == ({"Ana": 2, "Ben": 3}, None)
    state = after(state, Put(1, "g7"))
    assert standing(state) == ({"Ana": 4, "Ben": 3}, Result(("Ana",), "played-out"))
    assert state.skipped == ("Ben", "Ana")
    for action in Put(1, "a1"), Pass(), Stop():
        assert judge(state, action).refusals == (hard_refusal("game.over"),)


def test_recovering_the_last_pyramid_keeps_the_game_going():
    assert after(ending(LAST, EMPTY, h8=(0, 3)), Put(1, "g7")).to_move == "Ana"


@pytest.mark.parametrize(
    ("chests", "tiebreak", "result"),
    [
        (((3,), (2, 1), (1, 1)), False, (("Ana", "Ben"), "stopped")),
        (((3,), (2, 1), (1, 1)), True, (("Ben",), "tiebreak")),
        (((3, 2), (2, 3), (1, 1, 1)), True, (("Ana", "Ben"), "stopped")),
        (((3,), (1, 1), ()), True, (("Ana",), "stopped")),
    ],
)
def test_the_tiebreak_parts_only_those_who_are_level(chests, tiebreak, result):
    state = ending(LAST, LAST, LAST, chests=chests)._replace(tiebreak_pieces=tiebreak)
    assert standing(after(state, Stop())).result == result


def test_the_tiebreak_can_be_set_and_unset():
    stored = play("blam Ana Ben; 1a1; set tiebreak pieces")
    assert stored.session.current.state.tiebreak_pieces
    assert not play("set tiebreak none", stored).session.current.state.tiebreak_pieces


def test_a_repeated_position_is_pointed_out():
    # Each pyramid pushes the last one off the board, and so back to the reserve.
    state = ending(LAST, EMPTY, b1=(0, 1))
    assert judge(state, Put(1, "a2")).warnings == ()
    state = after(state, Put(1, "a2"))
    assert judge(state, Put(1, "b1")).warnings == (Finding("blam.repeat"),)
    assert judge(state, Put(1, "b1", "Ben")).warnings == ()


def test_positions_before_a_capture_are_forgotten():
    state = after(ending((3, 0, 0), EMPTY, h8=(1, 3)), Put(1, "a1"))
    assert len(state.earlier) == 1
    assert len(after(state, Put(1, "g7")).earlier) == 0


def test_the_summary():
    report = game_report(play("blam Ana Ben overloaded; 2h4 1f4 1e6 3e4").session.current)
    assert report == {
        "kind": "blam",
        "players": ["Ana", "Ben"],
        "over": False,
        "winners": [],
        "score": {"Ana": 27, "Ben": 29},
        "to_move": "Ana",
        "board": {"e4": {"player": "Ben", "pips": 3}, "e6": {"player": "Ana", "pips": 1}},
        "reserve": {"Ana": [4, 4, 5], "Ben": [5, 5, 4]},
        "chest": {"Ana": 0, "Ben": 2},
    }


def test_a_sample_game_has_the_fewest_players():
    assert BLAM.sample_state({}).position == board.opening(2)


@given(st.integers(2, 4), st.booleans(), st.randoms(use_true_random=True))
def test_no_pip_is_ever_lost(seats, overloaded, random):
    state = BLAM.begin(PLAYERS[:seats], {"overloaded": overloaded})
    for _ in range(16):
        move = random.choice(board.legal_moves(state.position))
        state = after(state, Put(move.pips, board.square_name(move.square)))
    on_board = sum(pyramid.pips for pyramid in state.position.squares if pyramid)
    assert on_board + sum(standing(state).score.values()) == 30 * seats


def test_an_action_refused_outright_comes_back_as_it_was():
    state, put = ending(LAST, LAST), Put(1, "a1", "Cleo")
    assert judge(state, put).decided == judge(after(state, Stop()), put).decided == put
