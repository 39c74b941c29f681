"""A player picks their name on a phone, which then follows them through the event."""

import pytest

from referee.dialogue.person import FrontEnd
from referee.notation.export import export
from referee.session.commands import Organise, Origin, player_role
from referee.session.event.commands import Claim, Release
from referee.stored_session import StoredSession
from tests.helpers import play
from tests.referee.dialogue.talking import Talker
from tests.referee.event.evenings import PAIRED, UNDER_WAY, codes, phone_of

NEXT_ROUND = "result Ana 1 Ben 0; result Cleo 1 Dan 0; pair Eve Ben Cleo Ana Dan"


class Serving(FrontEnd):
    def players_address(self, event):
        return f"http://127.0.0.1/players?k={event}"


def new_phone(stored, name="new"):
    return Origin(role=player_role(stored.session.evening.id, name))


def refusals(stored, action, origin):
    return [(found.rule, found.case) for found in stored.submit(Organise(action), origin).refusals]


def test_a_name_is_taken_once_and_a_phone_takes_one():
    stored = play(UNDER_WAY)
    ana, other = phone_of(stored, "Ana"), new_phone(stored)
    assert refusals(stored, Claim("ana"), other) == [("event.phone", "taken")]
    assert refusals(stored, Claim("Ben"), ana) == [("event.phone", "has-name")]
    assert refusals(stored, Claim("Ben"), Origin()) == [("event.phone", "referee")]
    assert codes(stored, "end", other) == ["role"]


def test_only_the_referee_releases_a_name_and_its_phone_then_records_nothing():
    stored = play(UNDER_WAY)
    ana, other = phone_of(stored, "Ana"), new_phone(stored)
    assert refusals(stored, Release("Ana"), ana) == [("role", "")]
    assert refusals(stored, Release("Ben"), Origin()) == [("event.phone", "free")]
    assert refusals(stored, Release("Ana"), Origin()) == refusals(stored, Claim("Ana"), other) == []
    assert (codes(stored, "end", ana), codes(stored, "end", other)) == (["role"], [])


def test_the_phone_moves_with_its_player_and_the_log_names_them():
    stored = play(UNDER_WAY)
    ana = phone_of(stored, "Ana", device="iPhone 3F2")
    play(NEXT_ROUND, stored)
    for other_game in 1, 3:
        assert codes(stored, "end", ana._replace(game=other_game)) == ["role"]
    (verdict,) = stored.enter("end", ana)
    assert (verdict.game.players, verdict.entry.device) == (("Cleo", "Ana"), "Ana")


def test_a_claim_is_kept_in_the_file_and_is_no_part_of_the_export_or_of_undo(tmp_path):
    stored = play(PAIRED, StoredSession.open(tmp_path / "club.referee", create=True))
    ana = phone_of(stored, "Ana")
    assert export(stored.session) == export(play(PAIRED).session)
    assert play("undo", stored).session.evening.round == 0
    assert StoredSession.open(stored.path).session.player_of(ana.role) == "Ana"


def test_a_role_is_useless_in_another_session_with_the_same_players():
    one, other = play(UNDER_WAY), play(UNDER_WAY)
    ana = phone_of(one, "Ana")
    phone_of(other, "Ana")
    assert codes(other, "end", ana) == ["role"]
    assert refusals(other, Claim("Ben"), new_phone(one)) == [("role", "ended")]
    stranger = Talker(other, role=ana.role)
    assert (stranger.question.title, stranger.person.game) == ("This code has ended", None)
    stranger.choose("menu")
    assert "standings" not in stranger.offered


@pytest.mark.parametrize(("again", "player"), [("redo", "Ana"), ("event Ana Ben", None)])
def test_it_ends_with_its_event(again, player):
    stored = play("event Ana Ben")
    ana = phone_of(stored, "Ana")
    assert play("undo", stored).session.evening_of(ana.role) is None
    play(again, stored)
    assert stored.session.player_of(ana.role) == player
    assert ("Ana" in stored.session.evening.claims) == bool(player)


def test_a_namesake_does_not_inherit_the_phone_of_an_arrival_that_was_undone():
    stored = play("event Ana Ben; join Eve")
    eve = phone_of(stored, "Eve")
    assert play("undo", stored).session.player_of(eve.role) is None
    assert play("join Eve", stored).session.player_of(eve.role) is None


def test_names_keep_their_rows_and_one_is_confirmed_before_it_is_taken():
    stored = play("event Zoé Émile ana Fay; leave Fay")
    phone_of(stored, "Émile")
    phone = Talker(stored, role=new_phone(stored).role)
    rows = [row.label for row in phone.question.choices if row.listed]
    assert rows == ["ana", "Émile (taken)", "Zoé"]
    phone.choose("player:Émile")
    assert "ask the referee to release it" in phone.said
    phone.choose("player:Zoé", "cancel")
    assert phone.person.player is None
    phone.choose("player:Zoé", "confirm")
    assert phone.person.player == "Zoé"


def test_of_two_phones_that_confirm_one_name_the_second_is_refused():
    stored = play(PAIRED)
    first, second = (Talker(stored, role=new_phone(stored, name).role) for name in "ab")
    for id in "player:Ana", "confirm":
        first.choose(id)
        second.choose(id)
    assert (first.person.player, second.person.player) == ("Ana", None)
    assert second.said.startswith("Another phone has picked Ana.")


@pytest.mark.parametrize(
    ("lines", "title"),
    [
        ("event Ana Eve", "Waiting for heat 1"),
        (PAIRED, "You have the bye in heat 1"),
        ("event Ana Ben; pair; join Eve", "Waiting for heat 2"),
    ],
)
def test_a_player_with_no_game_is_told_why(lines, title):
    stored = play(lines)
    assert Talker(stored, role=phone_of(stored, "Eve").role).question.title == title


def test_a_player_who_leaves_finishes_their_game_first():
    stored = play(UNDER_WAY + "; leave Ana")
    ana = Talker(stored, role=phone_of(stored, "Ana").role)
    assert ana.person.game.number == 1
    play("result Ana 1 Ben 0; result Cleo 1 Dan 0; pair", stored)
    assert ana.look().title == "You have left the event"


def test_the_list_of_names_to_release_follows_the_phones():
    stored = play(PAIRED)
    referee = Talker(stored, front_end=Serving())
    referee.choose("codes", "release")
    assert referee.offered == ["cancel"]
    phone_of(stored, "Dan")
    referee.look()
    referee.choose("player:Dan", "confirm")
    assert "Dan" not in stored.session.evening.claims


def test_a_players_log_opens_with_their_table_and_not_the_games_number():
    stored = play(PAIRED + "; " + NEXT_ROUND)
    assert Talker(stored, role=phone_of(stored, "Ana").role).said == "Heat 2, table 2"
