"""A transcript's title may begin with one of an event's words."""

import pytest

from referee.api import check

TITLES = [
    "Table 2", "table 2", "Event night at the club", "event night at the club", "Event",
    "Event night at the club\nTable 2\nJoin us\nPair 2", "Soirée du club", "Round 3",
    "Result Ana 6 Ben 4", "For Ana", "Call", "Tournoi de Lyon, ronde 1",
]  # fmt: skip


@pytest.mark.parametrize("title", TITLES)
def test_it_is_passed_over_above_a_game(title):
    report = check(f"{title}\nstones Ana Ben\nskip setup")
    assert report["titles"] == list(range(1, title.count("\n") + 2))
    assert (report["event"], report["refusals"], report["errors"]) == (None, [], [])


@pytest.mark.parametrize("title", ["Table 2", "Event night at the club", "Our club"])
@pytest.mark.parametrize("between", ["", "blam Ana Ben\n"])
def test_it_is_passed_over_above_an_event(title, between):
    report = check(f"{title}\n{between}event Ana Ben\npair Ben Ana")
    assert (report["titles"], report["refusals"]) == ([1], [])
    assert report["event"]["tables"] == [["Ben", "Ana"]]


def test_an_event_whose_players_play_blam_first_is_no_title():
    assert check("Event Ana Ben\nblam Ana Ben\npair")["event"]["round"] == 1


def test_a_refusal_above_an_event_is_no_title():
    report = check("event Ana Ana\nevent Ana Ben\nevent Cleo Dan\npair")
    assert [refusal["line"] for refusal in report["refusals"]] == [1, 3]
