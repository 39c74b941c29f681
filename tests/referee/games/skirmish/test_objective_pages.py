"""Who holds what, on the phone, on the scoreboard and in the report."""

import re

import pytest

from geometry.discs import Point
from geometry.footprints import Circle
from referee.dialogue.questions import Choice, Question
from referee.games.skirmish.phone.page import PHONE_PAGE
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import Owner
from referee.language import display
from referee.pages.report import report_html
from referee.web.scoreboard.board import board_html
from tests.helpers import play
from tests.referee.pages.reading import Document

POSTS = "play jin-posts Ana Ben; skip setup; start"
CHESTS = (
    'play chests Ana Ben with { name = "Chests", based-on = "blank", objective-name = "<b>chest", '
    'objectives = [[10, 18], [30, 18]], hold-by = "majority", hold-range = 3, hold-vp = 2, '
    'awards = { "<i>Leader" = 3 } }; side Ana south'
)
MARKERS = "play firefight Ana Ben; set objective-count 3"


def state_of(transcript):
    return play(transcript).session.current.state


def on_phone(transcript, player):
    return Document(PHONE_PAGE.holdings(state_of(transcript), player, Question(""))).text


def on_board(transcript):
    return Document(board_html(play(transcript).session)).text


def test_the_scene_has_each_objective_with_its_holder_and_range():
    scene = scene_of(state_of(f"{POSTS}; claim Ben post2"))
    markers = [(each.id, each.label, each.owner) for each in scene.having("marker")]
    assert markers[:2] == [("objective:1", "post 1", None), ("objective:2", "post 2", ("Ben", 1))]
    assert scene.ranges[0] == Circle(Point(4, 12), 3)
    display().language = "fr"
    marker = scene_of(state_of(f"{POSTS}; claim Ana post1")).having("marker")[0]
    assert (marker.label, marker.face.letter, marker.owner) == ("borne 1", "B", Owner("Ana", 0))


def test_an_objective_is_a_button_that_says_who_holds_it():
    question = Question("", [Choice("objective:2", "post 2")])
    html, offers = PHONE_PAGE.picture(state_of(f"{POSTS}; claim Ben post2"), question)
    assert re.search('value="objective:2"[^>]*"post 2, held by Ben: P2">', html)
    assert re.search('value="objective:1"[^>]*"post 1: P1" disabled>', html)
    assert set(offers) == {"objective:2"}


def test_an_objective_with_no_position_is_kept_off_a_map():
    def tray(transcript):
        html = PHONE_PAGE.picture(state_of(transcript), Question("")).html
        return re.findall(r'value="objective:(\d)" aria', html)

    assert tray(f"{MARKERS}; skip setup") == []
    assert tray(f"{MARKERS}; objective Ana 9 24; skip setup") == ["2", "3"]


def test_a_game_with_nothing_to_draw_has_no_table():
    transcript = "play blank Ana Ben; skip setup; start; score Ana -2; end"
    assert not PHONE_PAGE.picture(state_of(transcript), Question("")).html
    assert "<svg" not in board_html(play(transcript).session)
    report = Document(report_html(play(transcript).session)).text
    assert "The table" not in report
    assert "+-2" not in report


def test_the_phone_and_the_scoreboard_say_what_the_round_would_score():
    claimed = f"{POSTS}; claim Ben post2; score Ben 2 as raid"
    assert on_phone(claimed, "Ana") == "holds nothing +0 this round"
    assert on_phone(claimed, "Ben").endswith("P2 +3 this round +2 raid")
    assert "P2 +3 this round +2 raid" in on_board(claimed)
    assert "raid" not in on_phone(f"{claimed}; end", "Ben")


def test_an_award_shows_in_the_stone_game_too():
    assert "+2 raid" in on_phone("stones Ana Ben; skip setup; start; score Ben 2 as raid", "Ben")


def test_the_scoreboard_does_not_tell_who_is_in_range_until_it_is_counted():
    near = f"{CHESTS}; deploy Ana/a 10 16; deploy Ben/b 40 30; start"
    assert "+2 this round" in on_phone(near, "Ana")
    assert "+2" not in on_board(near)
    assert "+2 before the count" in on_board(f"{near}; near 1 Ana 1 Ben 0")


@pytest.mark.parametrize("how", ["from 12 10.5", "tape 3/4"])
def test_the_scoreboard_gives_no_distance_for_a_claim(how):
    assert "claims post 2." in on_board(f"{POSTS}; claim Ana post2 {how}")


@pytest.mark.parametrize("page", [board_html, report_html])
def test_names_from_a_file_stay_text(page):
    counted = "near 1 Ana 1 Ben 0; near 2 Ana 0 Ben 0"
    award = 'score Ana "<i>Leader"'
    html = page(play(f"{CHESTS}; skip setup; start; {award}; {counted}; end; {award}").session)
    assert "&lt;i&gt;Leader" in html
    assert not re.search("<b>chest|<i>Leader", html)


def test_the_report_lists_a_house_rule_of_a_clubs_scenario():
    report = Document(report_html(play(f"{CHESTS}; set time draw").session)).text
    assert "time draw" in report.partition("House rules")[2].partition("The standard")[0]
