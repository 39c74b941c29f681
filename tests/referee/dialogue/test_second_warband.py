"""Loading a list for a player who already has one."""

import pytest

from referee.games.skirmish.warband import saved
from referee.games.skirmish.warband.members import Member
from tests.referee.dialogue.talking import Laptop, Talker, stored_after


def with_lists(zoe, ben):
    talker = Talker(stored_after("stones Zoé Ben"), front_end=Laptop())
    talker.choose("warband")
    talker.type(zoe)
    talker.choose("confirm")
    talker.type(ben)
    talker.choose("confirm")
    return talker


def preview(talker, text):
    talker.choose("menu", "warband", "player:Zoé")
    talker.type(text)


def alone(zoe, language="en"):
    """Zoé's list is the last step, and Ben has a model from before it."""
    talker = Talker(stored_after("stones Zoé Ben; model Ben/bear"), language, Laptop())
    talker.choose("warband")
    talker.type(zoe)
    talker.choose("confirm")
    return talker


def models(talker):
    return [str(model) for model in talker.person.game.state.models]


def test_the_preview_names_the_models_that_stay_and_the_log_counts_them():
    talker = with_lists("chief, wolf, scout", "bear")
    preview(talker, "CHIEF, mage")
    assert talker.detail == (
        "Zoé already has wolf and scout, which this list lacks. They stay: 4 models in all. "
        "To keep only this list, first undo the earlier one, or strike it out in the log."
    )
    assert "replace" not in talker.offered
    talker.choose("confirm")
    assert talker.said == "Zoé's warband: 4 models"
    assert models(talker) == ["Zoé/chief", "Zoé/wolf", "Zoé/scout", "Ben/bear", "Zoé/mage"]


def test_a_model_that_is_left_out_of_the_second_list_stays_too():
    talker = with_lists("chief, wolf", "bear")
    preview(talker, "chief, wolf")
    assert talker.detail == ""
    talker.choose("member:2", "leave-out")
    assert "has wolf, which this list lacks. It stays: 2 models in all." in talker.detail


@pytest.mark.parametrize(("language", "way_out"), [("en", "replace the"), ("fr", "remplacez")])
def test_a_list_that_is_the_last_step_can_be_replaced(language, way_out):
    talker = alone("chief ap 4, wolf", language)
    preview(talker, "chief, mage")
    assert way_out in talker.detail
    talker.choose("replace")
    assert talker.lines == ["model Ben/bear", "model Zoé/chief", "model Zoé/mage"]


def test_a_list_that_is_refused_replaces_nothing():
    talker = alone("chief, wolf")
    preview(talker, "mage, Ben")
    talker.choose("replace")
    assert models(talker) == ["Ben/bear", "Zoé/chief", "Zoé/wolf"]


def test_replacing_never_undoes_what_someone_did_meanwhile():
    talker = alone("chief, wolf")
    preview(talker, "mage")
    assert all(verdict.ok for verdict in talker.person.stored.enter("model Ben/cub"))
    talker.look()
    talker.choose("replace")
    assert models(talker) == ["Ben/bear", "Zoé/chief", "Zoé/wolf", "Ben/cub"]
    assert ("replace" in talker.offered, "first undo" in talker.detail) == (False, True)


def test_replacing_is_not_offered_where_it_would_leave_a_part_of_the_warband():
    talker = alone("chief, wolf")
    preview(talker, "scout")
    talker.choose("confirm")
    preview(talker, "mage")
    assert "replace" not in talker.offered


def test_every_unsaved_warband_is_still_offered_for_saving():
    talker = with_lists("chief", "bear")
    preview(talker, "mage")
    talker.choose("confirm")
    assert talker.question.choice("offer").label == "save for next time: Zoé and Ben"


@pytest.mark.parametrize(("ap", "unsaved"), [(2, "Zoé"), (3, "Zoé and Ben")])
def test_a_warband_that_is_saved_as_it_stands_is_not_offered_for_saving(ap, unsaved):
    talker = with_lists("chief", "bear 40mm 2 AP, cub")
    saved.save_warband("Ben", [Member("bear", 200 / 127, ap), Member("cub")])
    preview(talker, "mage")
    talker.choose("confirm")
    assert talker.question.choice("offer").label == f"save for next time: {unsaved}"
