"""A form, as any front end drives it."""

import pytest

from referee.dialogue.answers import read_name
from referee.dialogue.forms import Invalid, fill_in
from referee.dialogue.questions import Choice, Field, choose
from tests.referee.dialogue.talking import Talker, stored_after


def read_rounds(text):
    if not text.isdigit():
        raise Invalid("Not a number.")
    return int(text)


def fields(values):
    yield Field("seats", "Seats", "choice", options=[Choice(str(n), str(n), n) for n in (1, 2)])
    for seat in range(values["seats"]):
        yield Field(f"name:{seat}", "Name", read=read_name)
    yield Field("rounds", "Rounds", "count", default="3", read=read_rounds)
    mats = [Choice("grass", "grass", "green")]
    yield Field("mat", "Mat", "flow", values.get("mat", ""), opens=lambda: choose("Which?", mats))


@pytest.fixture
def talker():
    talker = Talker(stored_after())
    talker.submitted = []

    def flow():
        talker.submitted.append((yield from fill_in("New game", fields, "begin")))

    talker.conversation.start(flow())
    return talker


def errors(talker):
    return [field.id for field in talker.question.form if field.error]


def test_all_the_fields_can_be_posted_together_even_those_that_depend_on_another(talker):
    talker.conversation.fill({"seats": "2", "name:0": "Ana", "name:1": " Ben "})
    talker.choose("submit")
    assert talker.submitted == [{"seats": 2, "name:0": "Ana", "name:1": "Ben", "rounds": 3}]


def test_bad_text_is_at_fault_at_once_and_an_empty_field_only_when_it_is_submitted(talker):
    talker.conversation.fill({"rounds": "many"})
    assert errors(talker) == ["rounds"]
    talker.choose("submit")
    assert (errors(talker), talker.question.first) == (["name:0", "rounds"], "name:0")
    assert not talker.submitted


def test_backing_out_of_a_fields_flow_keeps_what_was_typed(talker):
    talker.conversation.fill({"name:0": "Ana"})
    talker.choose("open:mat", "cancel", "open:mat", "grass", "submit")
    assert talker.submitted == [{"seats": 1, "name:0": "Ana", "rounds": 3, "mat": "green"}]
