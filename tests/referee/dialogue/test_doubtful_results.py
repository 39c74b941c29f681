import pytest

from tests.referee.dialogue.talking import Talker, stored_after

PAIRED = "event Ana Ben; every skip setup; every start; pair Ana Ben"
ANA_LEADS = f"{PAIRED}; end; take Ana water; end"


def typed(referee, one, other):
    referee.type(f"result Ana {one} Ben {other}")


def asked(referee, one, other):
    referee.choose("result", "table:1")
    fields = (field.id for field in referee.question.form)
    referee.submit(dict(zip(fields, map(str, (one, other)), strict=False)))


def standing(referee):
    return referee.person.session.games[0].standing


@pytest.mark.parametrize("give", [typed, asked])
@pytest.mark.parametrize(
    ("before", "vp", "live"),
    [(PAIRED, (66, 4), "Ana 0, Ben 0"), (ANA_LEADS, (0, 1), "Ana 1, Ben 0")],
)
def test_a_doubtful_result_shows_the_live_score_and_enter_leaves_it(give, before, vp, live):
    referee = Talker(stored_after(before))
    give(referee, *vp)
    assert live in referee.detail
    referee.choose(*(choice.id for choice in referee.question.choices if choice.main))
    assert not standing(referee).result
    referee.person.see_all_tables()
    give(referee, *vp)
    referee.choose("record-it")
    assert tuple(standing(referee).score.values()) == vp


@pytest.mark.parametrize("give", [typed, asked])
def test_an_ordinary_result_is_not_asked_about(give):
    referee = Talker(stored_after(PAIRED))
    give(referee, 6, 4)
    assert standing(referee).result.winners == ("Ana",)


def test_a_typed_correction_is_asked_about_too():
    referee = Talker(stored_after(f"{PAIRED}; result Ana 6 Ben 4"))
    referee.type("amend 3 result Ana 66 Ben 4")
    assert "66 VP" in referee.detail
    assert standing(referee).score["Ana"] == 6


def test_a_paste_waits_at_a_result_that_is_not_confirmed():
    referee = Talker(stored_after(PAIRED))
    referee.conversation.paste("result Ana 66 Ben 4\npair")
    referee.choose("cancel")
    assert referee.question.typing.draft == "result Ana 66 Ben 4"
