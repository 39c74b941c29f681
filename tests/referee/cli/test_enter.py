import pytest

from referee.cli import enter
from referee.stored_session import StoredSession
from tests.referee.command import IN_ROUND_2, referee


def test_one_object_for_each_line(tmp_path):
    lines = "blam Ana Ben\n\n3d4 1a1 1a1 1h8\nnonsense\n1h8"
    done = referee("enter", tmp_path / "game", "--json", input=lines)
    assert [(each["line"], each["ok"], each["stored"]) for each in done.objects] == [
        (1, True, 1), (2, True, 0), (3, False, 2), (4, False, 0), (5, True, 1),
    ]  # fmt: skip
    assert done.objects[2]["refusals"][0]["rule"] == "blam.occupied"
    assert (done.status, done.err) == (2, f"<stdin>:4: {done.objects[3]['error']}\n")


def test_verdicts_for_people(tmp_path):
    assert referee("enter", tmp_path / "game", input=IN_ROUND_2).status == 0
    lines = "take Ana air\ntake Ben air1\n# so\nundo"
    done = referee("enter", tmp_path / "game", "--keep-going", input=lines)
    taken, refused, undone = done.out.splitlines()
    assert (done.status, taken) == (1, "4. Ana takes air 1. (unmeasured)")
    assert refused.startswith("Refused [take.gone]: ")
    assert undone == "Took back action 4, `take Ana/m1 air1`."


def test_an_action_is_on_disk_before_its_verdict_is_shown(tmp_path, monkeypatch):
    path, on_disk = tmp_path / "game", []
    monkeypatch.setattr(
        enter, "say", lambda _: on_disk.append(StoredSession.open(path).session.size)
    )
    referee("enter", path, input=IN_ROUND_2)
    assert on_disk == [1, 2, 3, 4]


def test_a_line_past_the_limit_is_answered_and_ends_the_run(tmp_path):
    done = referee("enter", tmp_path / "game", "--json", input=f"blam A B\n{'x' * 99_999}\n3d4")
    assert [(each["line"], each["ok"]) for each in done.objects] == [(1, True), (2, False)]
    assert (done.status, done.err[:11]) == (2, "<stdin>:2: ")


@pytest.mark.parametrize("name", ["-", "no/game"])
def test_no_session_is_made_where_none_can_be_meant(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert referee("enter", name, input=IN_ROUND_2).status == 2
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize(("slip", "status"), [("take Ben air1", 1), ("tkae Ben fire", 2)])
def test_a_pipe_stops_at_the_first_line_that_does_not_stand(slip, status, tmp_path):
    done = referee("enter", tmp_path / "game", input=f"{IN_ROUND_2}take Ana air1\n{slip}\nundo")
    assert done.status == status
    assert done.err.splitlines()[-1].startswith("<stdin>:6: Stopped here")
    assert referee("export", tmp_path / "game").out.endswith("take Ana/m1 air1\n")


def test_a_house_rule_that_decided_the_game_is_named(tmp_path):
    lines = f"{IN_ROUND_2}take Ana air\nend\nstop\n"
    assert "`time draw`" in referee("enter", tmp_path / "game", input=lines).out
    assert "`time draw`" in referee("check", "-", input=lines).out
