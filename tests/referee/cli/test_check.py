"""`check` and `export`, and the scenario that they may be given."""

import pytest

from tests.helpers import EXAMPLES
from tests.referee.command import IN_ROUND_2, checked, referee

FAULTY = """stones Ana Ben
skip components
stone Ana water 8 south
stone Ana water 15
stone eatrh 15
stone earth 15 ! both players agreed
skip setup
start
move Ana/scout 10 10
move Ana/scuot 20 20
"""


def test_the_json_of_both_games():
    done = checked(
        IN_ROUND_2 + "place air1 18 14.5\ntake Ana water\nend\ntake Ben fire\nblam A B\n3d4"
    )
    stones, blam = done.json.pop("games")
    nothing = dict.fromkeys(["water", "earth", "fire", "air"], 0)
    assert (done.status, done.err) == (0, "")
    assert {name: stones["stones"][name] for name in ("water1", "earth1", "fire1", "air1")} == {
        "water1": {"state": "collected"}, "earth1": {"state": "table", "at": None},
        "fire1": {"state": "carried"}, "air1": {"state": "table", "at": [18, 14.5]},
    }  # fmt: skip
    assert stones == {
        "kind": "stones", "players": ["Ana", "Ben"], "over": False, "winners": [],
        "score": {"Ana": 1, "Ben": 0}, "phase": "rounds", "round": 3,
        "rounds": [{"Ana": 0, "Ben": 0}, {"Ana": 1, "Ben": 0}],
        "collected": {"Ana": nothing | {"water": 1}, "Ben": nothing}, "stones": stones["stones"],
    }  # fmt: skip
    assert blam == {
        "kind": "blam", "players": ["A", "B"], "over": False, "winners": [],
        "score": {"A": 27, "B": 30}, "to_move": "B", "board": {"d4": {"player": "A", "pips": 3}},
        "reserve": {"A": [5, 5, 4], "B": [5, 5, 5]}, "chest": {"A": 0, "B": 0},
    }  # fmt: skip


def test_every_fault_is_reported_with_its_line():
    done = checked(FAULTY)
    refusals = {each["rule"]: each for each in done.json["refusals"]}
    assert {rule: each["line"] for rule, each in refusals.items()} == dict.fromkeys(
        ["turn", "stone.colour", "stone.spacing"], 4
    )
    assert (refusals["stone.spacing"]["measured"], refusals["stone.spacing"]["limit"]) == (7, 7)
    assert "measured" not in refusals["turn"]
    assert done.json["overrides"] == [
        {"line": 6, "rule": "stone.spacing", "reason": "both players agreed"}
    ]
    assert [warning["line"] for warning in done.json["warnings"]] == [10]
    (error,) = done.json["errors"]
    assert (done.status, done.err) == (2, f"<stdin>:5: {error['message']}\n")


def test_the_account_for_people(tmp_path):
    (path := tmp_path / "la soirée.txt").write_text("Our game\n" + FAULTY)
    done = referee("check", path)
    *remarks, game, total = done.out.replace(f"{path}:", "").splitlines()
    assert [int(remark.split(":")[0]) for remark in remarks] == [1, 5, 5, 5, 7, 11]
    assert game == "Game 1: The collection of stones, Ana and Ben. Ana 0, Ben 0. Round 1."
    assert total == "2 lines do not stand."
    assert done.err.startswith(f"{path}:6: `eatrh` was not understood.")


@pytest.mark.parametrize("command", ["check", "export"])
@pytest.mark.parametrize(("more", "status"), [("", 0), ("start", 1), ("start\nstrat\nstart", 2)])
def test_the_exit_status(command, more, status):
    assert referee(command, "-", input=IN_ROUND_2 + more).status == status


@pytest.mark.parametrize("command", ["check", "export", "hint"])
def test_a_missing_file_or_a_folder(command, tmp_path):
    for path, cause in (tmp_path / "no", "There is no such file."), (tmp_path, "is a folder."):
        done = referee(command, path)
        assert (done.status, done.out) == (2, "")
        assert done.err.startswith(f"{path}: ")
        assert cause in done.err


def test_a_session_and_its_export_check_alike_from_a_file_or_a_pipe(tmp_path):
    session, export = tmp_path / "game.referee", tmp_path / "game.txt"
    assert referee("enter", session, input=(EXAMPLES / "stones.txt").read_bytes()).status == 0
    assert referee("export", session, "-o", export) == (0, "", "")
    assert referee("export", session, "-o", "-").out == export.read_text("utf-8")
    report = referee("check", session, "--json").json
    assert report["overrides"]
    assert report == checked(session.read_bytes()).json == checked(export.read_bytes()).json


def test_a_damaged_session_in_a_pipe_is_named_as_standard_input(tmp_path):
    referee("enter", tmp_path / "game", input=IN_ROUND_2)
    done = checked((tmp_path / "game").read_bytes()[:-100])
    assert (done.status, done.err[:34]) == (2, "<stdin>: This session is truncated")


def test_a_game_keeps_its_scenario_and_exports_it(tmp_path):
    (scenario := tmp_path / "club.toml").write_text('table-width = "6 1/2"\nwinning-vp = 1\n')
    lines = IN_ROUND_2 + "place air1 E1 1\ntake Ana water\n"
    referee("enter", session := tmp_path / "game", "--scenario", scenario, input=lines)
    assert "Ana wins" in referee("enter", session, input="end\nstones Ana Ben").out
    export = referee("export", session).out
    assert export.startswith("stones Ana Ben\nset table-width 6.5\nset winning-vp 1\nskip")
    assert export.endswith("\nstones Ana Ben\n")
    game = checked(export).json["games"][0]
    assert game == checked(lines + "end", "--scenario", scenario).json["games"][0]
    assert (game["winners"], game["stones"]["air1"]["at"]) == (["Ana"], [5.5, 1])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("take-range = -1", '`take-range` cannot be `-1`. It takes a length from 0.01" to 240".'),
        ("base = 30mm # ours", "`base` cannot be `30mm`. It takes a length"),
        ("component-count = 7", "It takes a multiple of 2 from 0 to 40."),
        ('tie = "\\u001b"', "`tie` cannot be `\\x1b`. It takes `none` or `both`."),
        ("tabel-width = 1", "Did you mean `table-width`?"),
        ("outer-line = 18", '`outer-line` must be less than 18"'),
        ("rounds = 1\nrounds = 2\n", "line 2"),
    ],
)
def test_a_wrong_scenario_is_named_and_begins_nothing(text, message, tmp_path):
    (scenario := tmp_path / "club.toml").write_text(text + "\n")
    done = referee("enter", tmp_path / "game", "--scenario", scenario, input=IN_ROUND_2)
    assert (done.status, done.out, list(tmp_path.iterdir())) == (2, "", [scenario])
    assert done.err.startswith(f"{scenario}: ")
    assert message in done.err


def test_the_json_gives_the_position_that_the_advice_words_as_a_move():
    lines = "stones Ana Ben", "terrain Ana circle E4 N9 4", "terrain Ana tape 2"
    survey = "stones Cleo Dan", "survey", "terrain circle 9 4 4", "survey done"
    placed, taped, surveyed = checked("\n".join((*lines, *survey))).json["refusals"]
    assert 'Move it 1⅛" west' in placed["message"]
    assert (placed["spot"], surveyed["spot"]) == ([42.875, 27], [9, 5.125])
    assert "spot" not in taped
