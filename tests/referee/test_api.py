import pytest

from referee import api
from tests.referee.command import IN_ROUND_2, checked, referee

LINES = IN_ROUND_2 + "take Ana air tape 1\ntake Ana air tape 1 ! nudged\nnonsense\n\nend\n"


def test_the_public_surface():
    assert api.__all__ == ["RefereeError", "TableSession", "check"]


def test_check_gives_what_the_command_prints():
    assert api.check(LINES) == checked(LINES).json


def test_a_session_gives_what_the_commands_print(tmp_path):
    session = api.TableSession(str(path := tmp_path / "game"))
    answers = [session.enter(line) for line in LINES.splitlines(keepends=True)]
    assert answers == referee("enter", tmp_path / "other", "--json", input=LINES).objects
    assert session.games() == api.TableSession(path).games() == checked(LINES).json["games"]
    assert session.export() == referee("export", path).out


def test_two_lines_are_never_read_as_one(tmp_path):
    session = api.TableSession(tmp_path / "game")
    assert session.enter("blam Ana Ben\n3d4")["error"]
    assert session.games() == []


def test_a_file_problem_is_one_error_with_its_cause(tmp_path):
    with pytest.raises(api.RefereeError, match="This is a folder"):
        api.TableSession(tmp_path)
    with pytest.raises(api.RefereeError, match=r"transcript:2: The line is past the limit"):
        api.check("\n" + "x" * 20_000)
    session = api.TableSession(tmp_path / "game")
    (tmp_path / "game").unlink()
    with pytest.raises(api.RefereeError, match="removed"):
        session.enter("blam Ana Ben")
