"""The manual's examples work as they are written."""

import json
import re
import shlex

import pytest

from referee import api
from referee.wording.rulebook import rulebook
from scenarios.skirmish.library.files import read_scenario, shipped_text
from scenarios.skirmish.library.json_schema import file_schema
from tests.helpers import EXAMPLES, ROOT, run

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, kind):
    return re.findall(rf"```{kind}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def test_the_guides_transcript_prints_what_the_guide_shows(tmp_path):
    (transcript,), (console,) = (blocks("docs/one-table.md", kind) for kind in ("text", "console"))
    command, shown = console.split("\n", 1)
    (tmp_path / "first.txt").write_text(transcript, "utf-8")
    assert run(*shlex.split(command)[2:], cwd=tmp_path).stdout.splitlines() == shown.splitlines()


def test_the_french_quick_start_scores_as_it_says():
    report = api.check(*blocks("docs/demarrage.md", "text"))
    assert (report["refusals"], report["errors"]) == ([], [])
    assert report["games"][0]["score"] == {"Zoé": 1, "Léo": 0}


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(*blocks("docs/architecture.md", "python"), {})
    assert (tmp_path / "evening.referee").exists()


@pytest.mark.parametrize("name", ["stones.txt", "blam.txt"])
def test_the_examples_stand(name):
    report = api.check((EXAMPLES / name).read_text("utf-8"))
    assert (report["refusals"], report["errors"], report["warnings"]) == ([], [], [])


def test_the_rulings_listed_are_those_of_the_rulebook():
    page = (ROOT / "docs" / "rules.md").read_text("utf-8")
    listed = re.findall(
        r"^\| `(\S+)`", page[page.index("## Rulings") : page.index("## House")], re.M
    )
    assert listed == [
        rule.code for chapter in rulebook({}) for rule in chapter.rules if rule.ruling
    ]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_to_a_section_finds_its_heading(page):
    for name, anchor in re.findall(r"\]\((?!http)([^)#]*)#([^)]+)", page.read_text("utf-8")):
        assert anchor in anchors(page.parent / name if name else page)


@pytest.mark.parametrize("page", ["docs/scenarios.md", "docs/scenario-club.md"])
def test_the_guides_scenario_is_sound(page):
    assert read_scenario(*blocks(page, "toml"), "wells").hold_by == "majority"


def test_the_published_schema_is_the_models_and_the_guide_has_its_keys():
    published = json.loads((ROOT / "docs" / "scenario.schema.json").read_bytes())
    assert published == file_schema(), "referee scenario --schema -o docs/scenario.schema.json"
    text = (ROOT / "docs" / "scenarios.md").read_text("utf-8") + shipped_text("stones")
    assert [key for key in published["properties"] if key not in text] == []
