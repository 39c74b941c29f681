"""The referee's conversation about an event."""

from referee.games.skirmish.warband import saved
from referee.games.skirmish.warband.members import Member
from referee.session.commands import Origin
from tests.referee.dialogue.talking import Laptop, Talker, stored_after
from tests.referee.event.evenings import PAIRED, PLAYED, UNDER_WAY, codes, leaders, phone_of


def rows(talker):
    listed = (choice for choice in talker.question.choices if choice.listed)
    return [" | ".join(filter(None, (row.label, *row.columns))) for row in listed]


def test_the_players_are_given_once_with_their_saved_warbands():
    saved.save_warband("Ana", [Member("chief", None, 3, False)])
    saved.save_warband("Wolves", [Member("wolf", None, None, True)])
    referee = Talker(stored_after(), front_end=Laptop())
    referee.choose("new:event")
    referee.type("Ana\nBen: wolves\nana\nCleo: Nothing")
    assert "Ana is in the event already" in referee.detail
    assert "Cleo is not added" in referee.detail
    referee.choose("confirm", "submit", "pair", "confirm")
    assert referee.person.stored.path.is_file()
    (game,) = referee.person.session.games
    assert (set(game.state.models), game.state.round) == ({("Ana", "chief"), ("Ben", "wolf")}, 1)


def test_names_that_only_spaces_part_are_one_key_from_being_players():
    referee = Talker(stored_after())
    referee.choose("new:event")
    referee.type("Ana Ben Cleo")
    referee.choose("split", "remove", "player:Ben", "confirm")
    assert referee.person.session.evening.event.players == ("Ana", "Cleo")


def test_all_tables_are_seen_at_a_glance_and_a_number_goes_to_one():
    stored = stored_after(UNDER_WAY + "; round limit 90; result Ana 6 Ben 4")
    referee = Talker(stored)
    assert not codes(stored, "call", phone_of(stored, "Dan"))
    referee.look()
    assert rows(referee) == [
        "Ana – Ben | ✓ over | 6–4 | Ana wins",
        "Cleo – Dan | ! calling | 0–0 | 90:00 | Round 2",
    ]
    referee.choose("table:1")
    assert referee.detail == "Table 2 calls the referee."
    referee.choose("table:2")
    assert (referee.person.game.number, stored.session.evening.calling) == (2, [])
    referee.choose("tables")
    assert referee.question.title == "Heat 1"


def test_the_next_game_is_an_unfinished_one_or_else_all_the_tables():
    referee = Talker(stored_after("event A B C D E F; pair A B C D E F; result C 1 D 0"))
    referee.choose("table:1", "next-game")
    assert referee.person.game.number == 3
    referee.type("result A 1 B 0")
    referee.choose("table:3", "next-game")
    assert referee.person.at_tables


def test_a_pairing_is_adjusted_by_hand_with_a_warning_of_a_rematch():
    referee = Talker(stored_after(PLAYED))
    referee.choose("pair", "swap", "player:Dan", "player:Ben")
    assert referee.detail == "Ana and Ben have met before."
    referee.choose("swap", "player:Ben", "player:Cleo", "confirm")
    assert referee.person.session.evening.event.last_round.order == (
        "Ana",
        "Cleo",
        "Eve",
        "Dan",
        "Ben",
    )


def test_pairing_too_soon_names_the_unfinished_games():
    referee = Talker(stored_after(PAIRED + "; result Ana 6 Ben 4"))
    assert "pair" not in referee.offered
    referee.choose("pair")
    assert "Unfinished: Cleo – Dan" in referee.said


def test_every_table_gets_the_same_rules_time_and_proposed_layout():
    referee = Talker(stored_after("event Ana Ben Cleo Dan"))
    referee.choose("pair", "house-rules", "spacing", "all", "time-limit", "text:60")
    referee.choose("set-up", "propose", "confirm", "confirm")
    one, two = referee.person.session.games
    for game in one, two:
        assert (game.state.scenario.spacing, game.clock.limit) == ("all", 3600)
        assert game.state.phase == "deployment"
    assert [s.at for s in one.state.stones.values()] == [s.at for s in two.state.stones.values()]
    referee.choose("undo", "confirm")
    assert referee.person.session.games == []


def test_a_result_is_given_corrected_and_taken_back_among_the_tables():
    stored = stored_after(PAIRED)
    referee = Talker(stored)
    referee.choose("result", "table:2")
    for vp in "x", "2":
        referee.submit({"vp:0": vp, "vp:1": "5"})
    assert rows(referee)[1] == "Cleo – Dan | ✓ over | 2–5 | Dan wins"
    referee.choose("result", "table:2")
    referee.submit({"vp:0": "2", "vp:1": "5", "draw": "draw"})
    referee.choose("confirm")
    assert rows(referee)[1] == "Cleo – Dan | ✓ over | 2–5 | a draw"
    referee.choose("undo")
    assert "Cleo and Dan" in referee.detail
    assert referee.question.title == "Take this back?"
    assert not any(past in referee.detail for past in ("Took back", "Taken back"))
    referee.choose("confirm")
    assert leaders(stored)[0] == ("Dan", 6)


def test_people_join_and_leave():
    referee = Talker(stored_after(PAIRED))
    referee.choose("players")
    referee.type("ana")
    assert "in the event already" in referee.detail
    assert referee.question.title == "Ana"
    referee.choose("cancel", "players")
    referee.type("Fay")
    referee.choose("later", "players", "player:Dan", "leave")
    assert referee.person.session.evening.event.present == ("Ana", "Ben", "Cleo", "Eve", "Fay")


def test_a_pairing_made_before_someone_else_let_a_player_in_is_drawn_up_again():
    stored = stored_after(PLAYED)
    referee, other = Talker(stored), Talker(stored, device="phone")
    referee.choose("pair")
    other.type("join Fay")
    referee.choose("confirm")
    assert "drawn up again" in referee.detail
    referee.choose("confirm")
    assert any("Fay" in game.players for game in stored.session.evening.tables)


def test_a_referee_whose_game_is_unpaired_or_followed_by_a_round_sees_the_tables():
    stored = stored_after(PLAYED)
    referee, other = Talker(stored), Talker(stored, device="phone")
    for line in "pair", "undo":
        referee.choose("table:2")
        other.look()
        other.type(line)
        referee.look()
        assert referee.person.at_tables


def test_someone_with_one_table_meets_none_of_it():
    referee = Talker(stored_after("stones Ana Ben; skip setup; start"))
    ids = {choice.id for choice in referee.question.choices}
    assert not ids & {"tables", "table:1", "pair", "result", "answer-call"}
    referee.type("tke")
    assert "pair" not in referee.said


def test_a_result_for_a_game_that_went_on_meanwhile_says_what_happened_in_it():
    stored = stored_after(UNDER_WAY)
    referee = Talker(stored)
    referee.choose("result", "table:2")
    assert not codes(stored, "take Dan air", phone_of(stored, "Dan"))
    referee.submit({"vp:0": "6", "vp:1": "4"})
    assert referee.detail.startswith("Meanwhile: Dan takes air 1.")


def test_an_offer_to_overrule_does_not_follow_the_referee_to_another_table():
    referee = Talker(stored_after("event A B C D; every skip setup; every start; pair A B C D"))
    referee.type("take A air")
    assert "offer" in referee.offered
    referee.choose("result", "table:2", "cancel")
    assert "offer" not in referee.offered


def test_a_result_for_a_game_that_was_unpaired_meanwhile_is_offered_to_no_other_game():
    stored = stored_after("blam Ana Ben; " + PAIRED)
    referee = Talker(stored)
    referee.choose("result", "table:2")
    assert not codes(stored, "undo", Origin())
    referee.submit({"vp:0": "6", "vp:1": "4"})
    assert referee.said == "The pairing was taken back meanwhile, so this was not recorded."
    assert not referee.conversation.asking


def test_someone_who_comes_back_keeps_their_warband_unless_another_is_named():
    saved.save_warband("Dan", [Member("chief", None, 3, False)])
    saved.save_warband("Wolves", [Member("wolf", None, None, True)])
    stored = stored_after(PAIRED + "; for Dan model Dan/ox")
    referee = Talker(stored)
    for typed, model in ("Dan", "ox"), ("Dan: Wolves", "wolf"):
        referee.type("leave Dan")
        referee.choose("players")
        referee.type(typed)
        (action,) = stored.session.evening.plan.prepared["Dan"]
        assert action.model.name == model
