"""Seeded scenarios that nobody wrote: each is laid out, played, exported and drawn."""

import json
from random import Random

import pytest

from referee import api, catalogue
from referee.json_report import game_report
from referee.notation.export import export
from referee.pages.report import report_html
from referee.stored_session import StoredSession
from scenarios.skirmish.engine.notation import write_action
from scenarios.skirmish.layout import NoLayout, lay_out
from tests.helpers import last_verdict, play
from tests.referee.command import referee

SEEDS = 30


def random_keys(dice):
    width, depth = dice.choice([(24, 24), (36, 36), (48, 36), (48, 48), (72, 48)])

    def limit(comparisons, *lengths):
        return dice.choice(["none", *(f"{dice.choice(comparisons)} {each}" for each in lengths)])

    apart, within = ("more than", "at least"), ("less than", "at most")
    keys = {
        "name": "Club", "based-on": "blank", "table-width": width, "table-depth": depth,
        "terrain-count": dice.choice([0, 2, 4, 7]), "terrain-margin": limit(apart, 1, 3),
        "terrain-spacing": limit(apart, 1, 3), "terrain-clearance": limit(apart, 1, 2),
        "terrain-zone": dice.choice(["any", "not-enemy"]),
        "component-count": dice.choice([0, 2, 4, 8]), "component-spacing": limit(apart, 2, 4),
        "component-place": dice.choice(["on", "touching"]),
        "component-first": dice.choice(["die", "other"]), "component-size": dice.choice([0, 1]),
        "deploy-distance": dice.choice([0, depth // 4, depth // 3]),
        "objective-size": dice.choice([0, 1, "40mm"]),
        "hold-by": dice.choice(["action", "majority", "alone"]),
        "hold-range": f"{dice.choice(within)} {dice.choice([1, 3])}",
        "hold-lasts": dice.random() < 0.7, "claim-enemy": dice.choice(["neutral", "taken"]),
        "hold-vp": dice.randint(0, 2), "majority-vp": dice.randint(0, 1),
        "score-from-round": dice.randint(1, 2), "winning-vp": dice.choice(["none", 5]),
        "rounds": dice.choice(["none", 3]),
    }  # fmt: skip
    if dice.random() < 0.5:
        spots = [[x, y] for x in range(6, width - 5, 6) for y in range(6, depth - 5, 6)]
        return keys | {"objectives": dice.sample(spots, dice.randint(1, 4))}
    count = dice.choice([1, 3, [2, 4]])
    return keys | {"objective-count": count, "objective-spacing": limit(apart, 3, 6)}


def random_line(dice, count):
    player, number = dice.choice(["Ana", "Ben"]), dice.randint(1, count)
    return dice.choice([
        f"claim {player} {number}", f"score {player} {dice.randint(-1, 2)} as luck", "end", "end",
        f"near {number} Ana {dice.randint(0, 2)} Ben {dice.randint(0, 2)}", "undo",
    ])  # fmt: skip


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_layout_is_accepted_and_the_export_checks_to_the_same_game(seed, tmp_path):
    dice, path = Random(seed), tmp_path / "club.toml"
    keys = random_keys(dice)
    path.write_text("".join(f"{key} = {json.dumps(value)}\n" for key, value in keys.items()))
    stored = play("play club Ana Ben", StoredSession(catalogue.read_file(path)))
    game = stored.session.current
    try:
        layout = lay_out(game.state, seed)
    except NoLayout:
        done = referee("layout", "--scenario", path, "--seed", seed)
        assert (done.status, "`" in done.err) == (1, True), "It names the key that leaves no room."
        return
    play("; ".join(map(write_action, layout.actions)), stored)
    assert game.state.phase == "deployment"
    count = len(game.state.objectives)
    play("skip setup; start", stored)
    for _ in range(25):
        last_verdict(stored, random_line(dice, count))
    path.unlink()
    report = api.check(export(stored.session))
    assert (report["refusals"], report["errors"]) == ([], [])
    assert report["games"] == [game_report(game)]
    assert "Club" in report_html(stored.session)
