"""Whatever is made of a game copes with pieces that have no position."""

import pytest

from geometry.footprints import distance
from referee.games.skirmish.page.sheet import sheet_bytes
from referee.games.skirmish.text.layouts import say_fairness
from referee.notation.export import export
from referee.pages.report import report_html
from referee.web.scoreboard.board import board_html
from scenarios.skirmish.layout import lay_out
from scenarios.skirmish.table import terrain_shapes
from tests.helpers import play
from tests.referee.pages.reading import Document
from tests.referee.sessions import games, refused, said

BY_TAPE = (
    "stones Ana Ben; terrain Ana seen as ruin; terrain tape 3 1/2; skip terrain; "
    "component Ben seen north; component tape 5 south; skip components; "
    "stone Ana air seen north; stone water tape 7 1/8"
)
PLAYED = (
    f"{BY_TAPE}; skip stones; side Ana south; model Ana/chief; deployed Ben tape 13; "
    "deployed Ana; start; end; take chief air1; take Ana fire2; wound chief melee"
)
DROPPED = "Dropped by Ana's chief in melee; taken from the north inner line"


def test_the_report_draws_a_diagram_if_nothing_has_a_position():
    text = Document(report_html(play(PLAYED).session)).text
    during = text.partition("During round 2")[2]
    assert "North outer line North inner line South inner line South outer line" in during
    assert {"W1", "E1", "F1", "W2", "E2", "A2"} <= set(during.split())
    assert "F2" not in during
    assert f"A1 ? {DROPPED}" in during
    assert "No position was recorded" in during
    assert "Ana takes fire 2." in text
    assert "m1" not in text


def test_a_map_marks_the_stones_that_have_no_position():
    text = Document(report_html(play(f"{PLAYED}; place water1 9 21.5").session)).text
    during = text.partition("During round 2")[2]
    assert "E1 ?" in during
    assert "W1" in during
    assert "W1 ?" not in during
    assert f"? No recorded position A1 ? {DROPPED}" in during


def test_the_scoreboard_shows_a_dropped_stone_and_no_reading():
    text = Document(board_html(play(f"{PLAYED}; take Ben water1 tape 3/4").session)).text
    assert DROPPED in text
    assert "one of Ana's models" in text
    assert '"' not in text


def test_the_sheet_says_what_is_known_of_each_piece():
    sheet = sheet_bytes(play(f"{BY_TAPE}; stone Ana fire 30").session.current.state, "svg", "a4")
    text = Document(sheet.decode()).text
    assert "ruin – – no recorded position" in text
    assert "– – in the north half" in text
    assert "A1 air – – north inner line" in text


def test_an_export_gives_the_same_game_with_its_readings():
    first = play(PLAYED)
    transcript = export(first.session)
    assert "stone Ben water tape 7.125" in transcript
    assert games(play(transcript)) == games(first)


def test_a_correction_may_give_a_position_or_take_it_away():
    table = play(PLAYED)
    assert "stone Ana air 9 north" in said(table, "amend 7 stone Ana air 9 north")
    assert refused(table, "amend 8 stone water 12") == ["stone.spacing"]
    assert refused(table, "amend 8 stone water tape 7") == ["stone.spacing"]
    said(table, "amend 7 stone Ana air seen north")
    assert games(table) == games(play(PLAYED))


@pytest.mark.parametrize("seed", range(3))
def test_a_layout_puts_components_on_the_terrain_that_has_a_position(seed):
    table = lay_out(play("stones Ana Ben; terrain Ana seen").session.current.state, seed)
    shapes = terrain_shapes(table.state)
    for component in table.state.components:
        assert min(distance(shape, component.at) for shape in shapes) == 0


def test_a_layout_says_which_gaps_it_could_not_check():
    table = lay_out(play(BY_TAPE).session.current.state, 1)
    assert len(table.actions) == 14
    assert "Some stones have no position: tape the others' gaps to them." in say_fairness(
        table.fairness
    )
