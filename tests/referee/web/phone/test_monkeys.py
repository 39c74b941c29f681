"""Each undo and correction hits the entry that was shown, whatever the phones have missed."""

import os

import pytest

from tests.referee.web.phone.monkeys import Troop

SEEDS = int(os.environ.get("MONKEY_SEEDS", "1"))


@pytest.mark.parametrize("seed", range(SEEDS))
def test_phones_that_sleep_join_late_and_outlive_a_restart(seed, tmp_path, monkeypatch):
    monkeypatch.setenv("REFEREE_DEBUG", "1")
    counts = Troop(tmp_path / "club.referee", seed).run(500)
    assert all(
        counts[each]
        for each in ("undo", "asked first", "strike", "join", "old screen", "renumbered")
    )
