import pytest

from tests.referee.command import IN_ROUND_2, referee

EVENT = "event Ana Ben\npair Ana Ben\n"


@pytest.mark.parametrize(
    ("command", "name"),
    [
        ("scenario", "club.toml"),
        ("layout --seed 1", "game.txt"),
        ("layout --seed 1", "game"),
        ("export -", "GAME.TXT"),
        ("event -", "round.txt"),
    ],
)
def test_a_text_file_with_other_content_needs_force(command, name, tmp_path):
    path = tmp_path / name
    path.write_text("mine")

    def write(*options):
        return referee(*command.split(), "-o", path, *options, input=EVENT)

    refused = write()
    assert (refused.status, path.read_text()) == (2, "mine")
    assert "--force" in refused.err
    assert write("--force").status == 0
    assert path.read_text() != "mine"
    assert write().status == 0


@pytest.mark.parametrize(("name", "old"), [("report.html", "old"), ("empty", "")])
def test_a_made_page_or_an_empty_file_is_replaced(name, old, tmp_path):
    (path := tmp_path / name).write_text(old)
    assert referee("report", "-", "-o", path, input=IN_ROUND_2).status == 0
    assert "Ana" in path.read_text("utf-8")


def test_force_never_replaces_the_input(tmp_path):
    (path := tmp_path / "game.txt").write_text(text := "# Mine\n" + IN_ROUND_2)
    assert referee("export", path, "-o", path, "--force").status == 2
    assert path.read_text() == text


@pytest.mark.parametrize(
    ("command", "name"), [("layout --seed 1 --from -", "sheet.svg"), ("event -", "round.pdf")]
)
def test_a_sheet_printed_during_play_shows_the_set_up(command, name, tmp_path):
    laid = f"{EVENT}skip components\nstone Ana water 8 south\nskip setup\nstart\n"
    sheets = []
    for lines in laid, f"{laid}end\ntake Ana water1\nmove Ben/chief 9 9\nend\n":
        assert referee(*command.split(), "-o", tmp_path / name, input=lines).status == 0
        sheets.append((tmp_path / name).read_bytes())
    assert sheets[0] == sheets[1]
