"""The ways to the photo's page."""

from tests.referee.dialogue.talking import Laptop, Talker, stored_after


class PageShower(Laptop):
    shown = None

    def show_page(self, title, page, game):
        self.shown = page, game
        yield from ()


def test_a_new_game_can_begin_with_a_photo():
    laptop = PageShower()
    talker = Talker(stored_after("stones Ana Ben"), front_end=laptop)
    talker.conversation.start(talker.conversation.dialogue.new_game(talker.person))
    talker.submit({"player:0": "Cy", "player:1": "Di", "way": "photo"})
    assert laptop.shown == ("photo", 2)
    assert talker.lines == []


def test_an_empty_survey_gives_way_to_a_photo():
    talker = Talker(stored_after("stones Ana Ben; survey; model Ana/chief"))
    talker.choose("photo")
    assert talker.lines == ["model Ana/chief"]
    assert talker.question.title == "Check the table from a photo"
    assert talker.question.renewed


def test_a_survey_with_a_piece_offers_no_photo():
    assert "photo" not in Talker(stored_after("stones Ana Ben; survey; component 9 9")).offered
