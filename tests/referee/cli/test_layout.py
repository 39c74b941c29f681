import os
import re
from typing import get_args

import pytest

from referee.cli.main import main
from referee.games.skirmish.text.layouts import say_no_layout, terrain_names
from referee.language import display
from referee.stored_session import StoredSession
from referee.transcript import check_lines
from scenarios.skirmish.layout import NoLayout
from scenarios.skirmish.layout.no_layout import Obstacle
from scenarios.skirmish.layout.stock import DEFAULT_STOCK
from tests.helpers import EXAMPLES, play, run
from tests.referee.command import referee


@pytest.fixture
def layout(capsys, tmp_path, monkeypatch):
    """Runs the command in this process and a folder of its own: status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("REFEREE_DEBUG", raising=False)

    def command(*arguments):
        with pytest.raises(SystemExit) as ended:
            main(["layout", *map(str, arguments)])
        return ended.value.code, *capsys.readouterr()

    return command


def accepted(transcript):
    """The state that the transcript leads to, with no refusal or warning on the way."""
    checked = check_lines(transcript.splitlines(), "layout")
    assert (checked.exit_status, checked.flagged, checked.titles) == (0, [], [])
    (game,) = checked.stored.session.games
    assert game.state.phase == "deployment"
    return game.state


def actions(transcript):
    return [line for line in transcript.splitlines() if not line.startswith("#")]


def test_the_transcript_names_a_player_on_every_line_and_shows_its_fairness(layout):
    status, out, _ = layout("--seed", 7)
    assert status == 0
    accepted(out)
    assert all(re.match("(terrain|component|stone) (Ana|Ben) ", n) for n in actions(out)[1:])
    assert re.match(r"stones Ana Ben\n# Seed 7\n# Route.*\n# Mean way.*\n# Cover.*\nterrain", out)


def test_a_picked_seed_gives_the_same_table_in_another_process_language_and_unit(layout):
    _, out, _ = layout()
    seed = re.search(r"# Seed (\d+)", out)[1]
    hashed = {**os.environ, "PYTHONHASHSEED": "1"}
    again = run("layout", "--seed", seed, "--lang", "fr", "--units", "cm", env=hashed).stdout
    assert actions(again) == actions(out)
    assert f"# Table n° {seed}" in again


@pytest.mark.parametrize("players", [("Jean Luc", '<b>"É"'), ("7", "8"), ("rect", "water")])
def test_any_names_are_read_back(layout, players):
    assert accepted(layout("--seed", 1, "--players", *players)[1]).players == players


def test_a_clubs_figures_rules_and_terrain_travel_in_the_transcript(layout, tmp_path):
    # In the order of the scenario's keys, the table's depth would at first not fit its zones.
    (tmp_path / "club.toml").write_text("table-depth = 26\ndeploy-distance = 11\nouter-line = 9")
    _, out, _ = layout(
        *("--seed", 1, "--scenario", "club.toml", "--terrain", EXAMPLES / "terrain.toml"),
        *("--set", "stone-size=25mm", "--set", "égalité=deux"),
    )
    state = accepted(out)
    assert (state.scenario.table_depth, state.scenario.tie) == (26, "both")
    assert "set stone-size 25mm" in out
    assert not {piece.name for piece in state.terrain} & {piece.name for piece in DEFAULT_STOCK}


def test_a_session_is_finished_by_its_rolls_and_left_as_it_was(layout, tmp_path):
    session = tmp_path / "game.referee"
    play(
        "blam A B; stones Cleo Dan; set spacing all; terrain Dan circle 20 25 5; "
        "roll components 6 1; roll stones 1 6; game 1",
        StoredSession.open(session, create=True),
    )
    before = session.read_bytes()
    status, out, _ = layout("--seed", 1, "--from", session, "--set", "tie=both")
    state = accepted(out)
    assert (status, state.scenario.spacing, state.scenario.tie) == (0, "all", "both")
    assert state.terrain[0].footprint.centre == (20, 25)
    assert (state.components[0].player, next(iter(state.stones.values())).player) == ("Cleo", "Dan")
    assert session.read_bytes() == before


def test_a_refused_line_is_reported_and_left_out(layout, tmp_path):
    (tmp_path / "begun.txt").write_text("stones Ana Ben\nterrain Ana circle 1 1 5")
    status, out, err = layout("--seed", 1, "--from", "begun.txt")
    accepted(out)
    assert status == 1
    assert "begun.txt:2: [terrain.edge]" in err


@pytest.mark.parametrize(
    ("name", "holds"), [("t.txt", b"stones Ana Ben"), ("t.PDF", b"%PDF"), ("t.svg", b"Seed 4")]
)
def test_a_file_is_written_by_its_suffix_and_the_seed_is_shown(layout, tmp_path, name, holds):
    status, out, _ = layout("--seed", 4, "-o", name, "--paper", "letter")
    assert (status, out.splitlines()[0]) == (0, "Seed 4")
    assert holds in (tmp_path / name).read_bytes()


def test_no_layout_says_why_and_writes_nothing(layout, tmp_path):
    status, out, err = layout("--set", "stone-spacing=16", "-o", "t.txt")
    assert (status, out, list(tmp_path.iterdir())) == (1, "", [])
    assert re.search('line for its stones .* more than 16" apart', err)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--set spacing=wide", "--set spacing=wide: `wide`"),
        ("--set spaceing=all", "Did you mean `spacing`?"),
        ("--set tolerance", "--set tolerance: The line ends too soon"),
        ("--players Ana ana", "Two players cannot both be called"),
        ("--players Ana \x1b[2J", "control character"),
        ("--from begun.txt --players A B", "Leave out --players"),
        ("--from begun.txt --set spacing=all", "--set spacing=all: "),
        ("--from begun.txt -o begun.txt", "never overwritten"),
        ("--from blam.txt", "blam.txt: There is no skirmish"),
        ("--terrain none.toml", "no such file"),
        ("--terrain bad.toml", "bad.toml: Piece 1: `circle` takes a diameter from 0.1"),
        ("--terrain blam.txt", "blam.txt: This is not valid TOML"),
    ],
)
def test_bad_input_is_explained(layout, tmp_path, arguments, said):
    (tmp_path / "begun.txt").write_text("stones Ana Ben\nskip components")
    (tmp_path / "blam.txt").write_text("blam Ana Ben")
    (tmp_path / "bad.toml").write_text("[[piece]]\ncircle = -1")
    status, out, err = layout(*arguments.split(" "))
    assert (status, out) == (2, "")
    assert said in err


@pytest.mark.parametrize("obstacle", get_args(Obstacle))
def test_every_obstacle_is_said_in_both_languages(obstacle):
    facts = dict.fromkeys(["key", "limit", "player", "count", "left", "margin", "rule"], 1)
    facts["keys"] = ("base", "tolerance")
    failure = NoLayout(
        obstacle, **facts, spacing=7.0, tolerance=0.125, half="south", line=("north", "inner")
    )
    english = say_no_layout(failure)
    display().language = "fr"
    assert say_no_layout(failure) != english


def test_every_ordinary_piece_has_a_french_name():
    display().language = "fr"
    names = terrain_names()
    assert all(names[piece.name] != piece.name for piece in DEFAULT_STOCK)


@pytest.mark.parametrize(
    ("option", "text"),
    [("--scenario", 'stone-spacing = "61/2"'), ("--terrain", '[[piece]]\nrect = [4, "61/2"]')],
)
def test_a_files_fraction_that_may_lack_a_space_is_given_both_ways(option, text, tmp_path):
    (path := tmp_path / "club.toml").write_text(text)
    done = referee("layout", option, path)
    assert done.status == 2
    assert "`6 1/2` or `30.5`" in done.err
