from tests.helpers import play
from tests.referee.dialogue.talking import Talker
from tests.scenarios.skirmish.games import rounds


def test_ending_a_round_offers_the_house_rule_that_would_decide_the_game():
    game = rounds("ww-", "ff-", "wf-").removesuffix("; end")
    referee = Talker(play(f"stones Ana Ben; {game}"))
    referee.choose("end-round")
    assert "With the house rule `sets each`, Ana would win, 7–0." in referee.detail
    referee.choose("rule:sets")
    assert referee.lines[-2:] == ["set sets each", "end"]


def test_calling_time_names_a_house_rule_that_mattered_in_an_earlier_round():
    game = rounds("-e", "-e", "-a", "-a", "wwwfff-")
    referee = Talker(play(f"stones Ana Ben; {game}"))
    referee.choose("end-round", "end-game", "time")
    assert "`sets each` from the start, Ana would have won, 5–4." in referee.detail
    assert referee.detail.count("time draw") == 1
