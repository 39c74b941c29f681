"""Warbands as players write them: read exactly, or in doubt at a line."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.files import home
from referee.files.text import read_settings
from referee.games.skirmish.warband import saved
from referee.games.skirmish.warband.members import Member, write_warband
from referee.games.skirmish.warband.reader import read_warband
from scenarios.skirmish.model_names import MAX_MODELS
from tests.helpers import CASES, ROOT
from tests.referee.command import referee

SAMPLES = CASES / "warbands"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


def members(text):
    table = read_warband(text)
    assert not table.doubts
    return table.items


def read(text):
    """The warband in its written form, on one line and without quotes."""
    return "; ".join(write_warband(members(text)).replace('"', "").splitlines())


@pytest.mark.parametrize("name", EXPECTED)
def test_the_command_reads_each_sample(name):
    done = referee("warband", SAMPLES / name, "--json")
    assert (done.status, done.err) == (0, "")
    assert done.json["models"] == [
        {"name": model, "base": base and round(base / 25.4, 3), "ap": ap}
        for model, base, ap in EXPECTED[name]
    ]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("costs-after-tabs.txt", [1]),
        ("first-line.txt", [1]),
        ("gear-under-models.txt", [1, 2, 3, 4, 5]),
        ("headings.txt", [1, 4]),
        ("numbered-rows.csv", [1]),
        ("oval-base.txt", [1]),
    ],
)
def test_the_command_names_every_line_in_doubt(name, lines):
    done = referee("warband", SAMPLES / "doubtful" / name)
    assert (done.status, done.out) == (2, "")
    assert re.findall(rf"{name}:(\d+): ", done.err) == list(map(str, lines))


def test_the_command_names_what_it_passed_over():
    done = referee("warband", SAMPLES / "doubtful" / "subtotals.csv")
    assert done.out == 'Ysolde\n"Recruit 1"\n"Recruit 2"\n"Recruit 3"\n'
    assert re.findall(r":(\d): .*`(\w+)", done.err) == [
        ("1", "Points"), ("3", "Subtotal"), ("5", "Grand"),
    ]  # fmt: skip


def test_the_command_reads_standard_input():
    assert referee("warband", "-", "--json", input="wolf no-take").json == {
        "models": [{"name": "wolf", "base": None, "ap": None, "no_take": True}]
    }
    empty = referee("warband", "-", input="# x")
    assert (empty.status, empty.out, "no model" in empty.err) == (2, "", True)


def test_the_manuals_examples():
    manual = (ROOT / "docs" / "warbands.md").read_text("utf-8")
    rows = re.findall(r"^\| `(.*)` \| `(.*)` \|$", manual, re.MULTILINE)
    assert rows
    for written, understood in rows:
        assert write_warband(members(written)).splitlines() == understood.split("` `")


def test_a_warband_that_a_release_saved_opens_whole():
    path = ROOT / "tests" / "fixtures" / "warband-1.1.txt"
    found = members(read_settings(path))
    assert write_warband(found) == path.read_text("utf-8")
    assert found[:3] == [Member("Army"), Member("Bande de loups", 200 / 127, 3), Member("Total")]


AWKWARD = ["name", "Nom", "x2", "2x", "base", "ap", "no-take", "et", "Total", "a, b", "- a", "1. a"]
AWKWARD += ["Heroes:", "a 9 pts", "two", "*a*", "```", "===", "total 3", "// a", "n/a", "Army"]
NAMES = st.sampled_from(AWKWARD) | st.text('aé 1x2,;"#!-(|)/:«', min_size=1, max_size=8).map(
    lambda name: " ".join(name.split()) or "a"
)
MEMBERS = st.builds(
    Member, NAMES, st.sampled_from([None, 1.5, 150 / 127, 12.0]), st.none() | st.integers(0, 9),
    st.booleans(),
)  # fmt: skip


@given(st.lists(MEMBERS, max_size=4, unique_by=lambda member: member.name))
def test_whatever_is_saved_comes_back(models):
    assert members(write_warband(models)) == models


@given(st.lists(st.sampled_from([*'a12x×,;|\t\n"«()-:!#. ', " base ", " ap ", "name", "40mm"])))
def test_any_text_is_a_warband_or_a_doubt_at_one_of_its_lines(pieces):
    text = "".join(pieces)
    table = read_warband(text)
    assert all(1 <= line <= text.count("\n") + 1 for line, _ in table.doubts)
    assert members(write_warband(table.items)) == table.items


PLAIN = {
    "chief\tbase\t40mm\tap\t3": "chief base 40mm ap 3",
    "chief pa 3 socle 1,5 # ours, and old": "chief base 1.5 ap 3",
    'chief base 1 1/2" ap 3': "chief base 1.5 ap 3",
    "a base 1 ap 3\nb base 4 cm\nc base .5 inches": "a base 1 ap 3; b base 40mm; c base 0.5",
    "« Garde, 2 » socle 1½": "Garde, 2 base 1.5",
    "Guard 1\nGuard 2 ap 3\nGuard #3": "Guard 1; Guard 2 ap 3; Guard #3",
    "soldat de base\nchef de base socle 40": "soldat de base; chef de base base 40mm",
    'Loup, sans prise\nWolf No Take\n"no take"': "Loup no-take; Wolf no-take; no take",
    "un chef et deux gardes": "chef; gardes 1; gardes 2",
    "chief\n\nCHIEF x1": "chief 1; chief 2",
    "Recruit x2\nRecruit 1": "Recruit 2; Recruit 3; Recruit 1",
    "Iron Captain\nRecruit x2\nTecum'Seh x2": (
        "Iron Captain; Recruit 1; Recruit 2; Tecum'Seh 1; Tecum'Seh 2"
    ),
    "1 Ysolde\n1x Wolf": "Ysolde; Wolf",
    '2 "Guard, old" ap 1': "Guard, old 1 ap 1; Guard, old 2 ap 1",
    "Ysolde, 2 miliciens et 1 prêtre.": "Ysolde; miliciens 1; miliciens 2; prêtre",
    "chief, 40mm, 3 AP, wolf, no-take,": "chief base 40mm ap 3; wolf no-take",
    "chief 2,5 cm,scout": "chief base 25mm; scout",
    "```\n•\u2060 \u2060Ysolde\n• Wolf\n```": "Ysolde; Wolf",
    "Héros :\n  - Ysolde (45 pts)\n  - Wolf - 9 pts\nTotal: 54 pts": "Ysolde; Wolf",
    "Nom\nYsolde\nWolf": "Ysolde; Wolf",
    "name,no-take\nWolf,yes\nchief,no\nscout,": "Wolf no-take; chief; scout",
    "name,notes\nWolf,cannot take\nchief,brave": "Wolf no-take; chief",
    "Our list,,\n\nName,Points,Qty\nchief,45,1\nBear,9,0\nTotal,45,1": "chief",
    "Name;Wolves\nName;Qty\nWolf;1": "Wolf",
    "Profile;Name\nhero;Fu, mage": "Fu, mage",
    # The ways out that the messages give.
    '"Bande de loups"\nYsolde': "Bande de loups; Ysolde",
    "# Heroes\nYsolde\nPriest\n\n# Troops\nRecruit": "Ysolde; Priest; Recruit",
    "name\tnotes\nYsolde\t52": "Ysolde",
    '"Rat" x13': "; ".join(f"Rat {n}" for n in range(1, 14)),
}


@pytest.mark.parametrize("text", PLAIN)
def test_plain_forms(text):
    assert read(text) == PLAIN[text]


@pytest.mark.parametrize(
    "text",
    [
        *("2x Recruit", "2 x Recruit", "2×Recruit", "x2 Recruit", "2 Recruit", "two Recruit"),
        *("Recruit x2", "Recruit X 2", "Recruit×2", "Recruit (x2)", "Recruit 2x", "Recruit, x2"),
        *("Recruit - x2", "- 2 Recruit", "1. 2x Recruit", "a) Recruit x2", "Recruit, Recruit"),
    ],
)
def test_counts(text):
    assert read(text) == "Recruit 1; Recruit 2"


@pytest.mark.parametrize(
    "details",
    [
        *(" base 40 ap 4", " SOCLE 40 mm PA 4", " (40 mm, 4 AP)", " 4 AP 40mm", ",40mm,4ap"),
        *(": base 40, ap 4", " - 40mm - 4PA", " [base=40 AP:4]", " 40mm base, AP4"),
    ],
)
def test_a_base_and_ap(details):
    assert read(f"Iron Captain{details}") == "Iron Captain base 40mm ap 4"


@pytest.mark.parametrize(
    "text",
    [
        "Name\tBase\tAP\tQty\nchief\t40\t3\t1\nOld Guard\t\t\t2",
        "sep=;\nQté;Figurine;PA;Socle (cm)\n;chief;3,0;4\n;;;\n2;Old Guard;-;-",
        '"AP","Model","base_mm"\r\n"3","chief","40.0"\r\n"","Old\nGuard x2",""\r\n',
        "| Name | Base | AP |\n|---|:--|--:|\n| chief | 40mm | 3 |\n| Old Guard |\n| Old Guard |",
        '# Ours\nnom, socle, pa\nchief, 40, 3 PA\n# 6" tall\nOld Guard\nOld Guard',
    ],
    ids=["tabs", "french", "quoted", "markdown", "typed"],
)
def test_spreadsheets(text):
    assert read(text) == "chief base 40mm ap 3; Old Guard 1; Old Guard 2"


DOUBTS = {
    # Numbers that nothing explains.
    "chief\nRecruit 3": (2, "more than a name"),
    "Ysolde 52\nNovice 27": (1, "more than a name"),
    "Ysolde (52)": (1, "more than a name"),
    "Recruit: 3": (1, "more than a name"),
    "chief\nscout\nRecruit, 3": (3, "one model or several"),
    "chief,40mm,3": (1, "the column `40mm`"),
    "52 Ysolde": (1, "a great many"),
    "1 Ysolde\n2 Priest\n3 Recruit": (2, "may not be a count"),
    "Rider base 25 x 50": (1, "two sizes"),
    "Rider 25x50mm": (1, "two sizes"),
    "Three Eyes": (1, "more than a name"),
    # Lines that may be no model.
    "Ana's Wolves\nchief": (1, "a heading or a model"),
    "**Beasts**\nwolf": (1, "a heading or a model"),
    "Kingdom of Avalon\nchief": (1, "a heading or a model"),
    "The Grey Wolves\n\nchief\nscout": (1, "a heading or a model"),
    "The Grey Wolves\n====\nchief\nscout": (1, "a heading or a model"),
    "The Grey Wolves\n1 chief\n3 scout": (1, "a heading or a model"),
    "The Grey Wolves (180 pts)\nchief (40 pts)": (1, "a heading or a model"),
    "- chief\nBeasts\n- wolf": (2, "a heading or a model"),
    "chief x1\nBEASTS\nwolf": (2, "a heading or a model"),
    "chief x1\nTroupes\nwolf": (2, "a heading or a model"),
    "chief\n    spear": (2, "the one above"),
    "- chief\n+ spear": (2, "the one above"),
    "chief\nFaction: Aurlok": (2, "more than a name"),
    "chief\nFu, alchimiste": (2, "one model or several"),
    "Ysolde, Wolf and Bear": (1, "one model or several"),
    # Slips.
    "chief\n\nscout base": (3, "more than a name"),
    "chief ap 3 brave": (1, "more than a name"),
    "wolf no-tkae": (1, "more than a name"),
    "chief ap 3 ap 4": (1, "`ap` is given twice"),
    "2 Recruit x3": (1, "`x` is given twice"),
    "Recruit x0": (1, "`0` is too small"),
    "Old \x1b[2J Guard": (1, "control character"),
    f'"Recruit" x{MAX_MODELS}\nchief': (2, "at most 500 models"),
    "a," * 2000: (1, "at most 500 models"),
    # Spreadsheets.
    "Name,Men\nchief,1\nscout,3": (1, "the column `Men`"),
    "Troupe,Qté\nchief,1": (1, "the column `Troupe`"),
    "Unit,Models\nRecruits,3": (1, "the column `Models`"),
    "name,ap,PA\nchief,3,4": (1, "the column `PA`"),
    "Name,Qty\nBeasts,\nwolf,2": (2, "a heading, a total or a model"),
    "Name,Qty\nwolf,2\nTotal beasts,2": (3, "a heading, a total or a model"),
    "Name,Qty\nwolf x3,2": (2, "has figures"),
    "name,base\nchief,1,5": (2, "more cells"),
    "name,base\n,30": (2, "no name"),
    "name,base\nRider,25x50": (2, "`25x50` was not understood"),
    "name,ap\nchief,3\nscout,two": (3, "`two` was not understood"),
    "name,ap\nchief,3 ! brave": (2, "was not understood"),
    'name,ap\n"chief,3\nscout,2': (2, "The quotes"),
}


@pytest.mark.parametrize("text", DOUBTS, ids=lambda text: text[:40])
def test_anything_else_is_a_doubt_at_its_line(text):
    (line, sentence), *_ = read_warband(text).doubts
    assert line == DOUBTS[text][0]
    assert DOUBTS[text][1] in sentence


def test_a_saved_warband_is_found_in_any_letter_case_and_replaced():
    first = saved.save_warband("Zoé", [Member("chief")])
    assert saved.saved_for("ZOÉ") == saved.save_warband("zoé", [Member("scout")]) == first
    assert (saved.saved_warbands(), read_settings(first)) == ([first], "scout")
    assert saved.saved_for("Ben") is None


def test_a_player_is_offered_the_warband_that_they_last_used():
    own = saved.save_warband("Ana", [Member("chief")])
    empire = saved.save_warband("Empire…", [Member("scout")], "Ana")
    assert saved.saved_for("ana") == empire
    empire.unlink()
    assert saved.saved_for("ana") == own


def test_a_spreadsheet_in_the_folder_is_offered_and_never_written_over():
    (sheet := home.ensure_folder("warbands") / "Ben.csv").write_text("name,ap\nchief,3")
    assert saved.saved_for("Ben") == sheet
    text = saved.save_warband("Ben", [Member("scout")])
    assert (saved.saved_for("Ben"), sheet.read_text()) == (text, "name,ap\nchief,3")
