"""Warbands as players write them."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.files import home
from referee.files.text import read_settings
from referee.games.skirmish.warband import saved
from referee.games.skirmish.warband.members import BadWarband, Member, write_warband
from referee.games.skirmish.warband.reading import understand
from referee.games.skirmish.warband.wording import say_fault, say_passed_over
from scenarios.stones.naming import MAX_MODELS
from tests.helpers import CASES, ROOT
from tests.referee.command import referee

SAMPLES = CASES / "warbands"
EXPECTED = json.loads((SAMPLES / "expected.json").read_bytes())


def read_warband(text):
    return understand(text).members


def read(text):
    """The warband in its written form, on one line and without quotes."""
    return "; ".join(write_warband(read_warband(text)).replace('"', "").splitlines())


@pytest.mark.parametrize("name", EXPECTED)
def test_the_command_reads_each_sample(name):
    done = referee("warband", SAMPLES / name, "--json")
    assert (done.status, done.err) == (0, "")
    assert done.json["models"] == [
        {"name": model, "base": base and round(base / 25.4, 3), "ap": ap}
        for model, base, ap in EXPECTED[name]
    ]


def test_the_command_prints_the_written_form_or_nothing():
    assert referee("warband", "-", input="2 Guard 30 mm").out == (
        '"Guard 1" base 30mm\n"Guard 2" base 30mm\n'
    )
    assert referee("warband", "-", "--json", input="wolf no-take").json == {
        "models": [{"name": "wolf", "base": None, "ap": None, "no_take": True}]
    }
    faulty, empty = (referee("warband", "-", input=text) for text in ("chief\nscout ap x", "# x"))
    assert (faulty.status, faulty.out, faulty.err[:14]) == (2, "", "<stdin>:2: `x`")
    assert (empty.status, empty.out, "no model" in empty.err) == (2, "", True)


def test_the_manuals_examples():
    manual = (ROOT / "docs" / "warbands.md").read_text("utf-8")
    rows = re.findall(r"^\| `(.*)` \| `(.*)` \|$", manual, re.MULTILINE)
    assert rows
    for written, understood in rows:
        assert write_warband(read_warband(written)).splitlines() == understood.split("` `")


def test_a_warband_is_written_as_it_is_read():
    text = 'chief base 40mm ap 3\n"Guard #2" ap 0\nbase\nwolf no-take\n'
    members = read_warband("# Ours\n\n" + text)
    assert members == [
        Member("chief", 200 / 127, 3),
        Member("Guard #2", None, 0),
        Member("base"),
        Member("wolf", no_take=True),
    ]
    assert write_warband(members) == text


AWKWARD = ["name", "Nom", "x2", "2x", "base", "ap", "no-take", "et", "Total", "a, b", "- a", "1. a"]
AWKWARD += ["Heroes:", "a 9 pts", "two", "*a*", "```", "===", "total 3", "// a", "n/a"]
NAMES = st.sampled_from(AWKWARD) | st.text('aé 1x2,;"#!-(|)/:«', min_size=1, max_size=8).map(
    lambda name: " ".join(name.split()) or "a"
)
MEMBERS = st.builds(
    Member, NAMES, st.sampled_from([None, 1.5, 150 / 127, 12.0]), st.none() | st.integers(0, 9),
    st.booleans(),
)  # fmt: skip


@given(st.lists(MEMBERS, max_size=4, unique_by=lambda member: member.name))
def test_whatever_is_saved_comes_back(members):
    assert read_warband(write_warband(members)) == members


@given(st.lists(st.sampled_from([*'a12x×,;|\t\n"«()-:!#. ', " base ", " ap ", "name", "40mm"])))
def test_any_text_is_a_warband_or_a_fault_with_a_sentence(pieces):
    text = "".join(pieces)
    try:
        members = read_warband(text)
    except BadWarband as bad:
        sentence = say_fault(bad)
        assert int(re.match(r"Line (\d+): ", sentence)[1]) <= text.count("\n") + 1
    else:
        assert read_warband(write_warband(members)) == members


LISTS = {
    # What the first release read.
    "chief\tbase\t40mm\tap\t3": "chief base 40mm ap 3",
    "chief\tap\t3\tbase\t1,5": "chief base 1.5 ap 3",
    "chief pa 3 socle 1,5 # ours, and old": "chief base 1.5 ap 3",
    'chief base 1 1/2" ap 3': "chief base 1.5 ap 3",
    'chief base 1-1/2 " ap 3': "chief base 1.5 ap 3",
    "a base 1 ap 3\nb base 4 cm\nc base .5 inches": "a base 1 ap 3; b base 40mm; c base 0.5",
    "« Garde, 2 » socle 1½": "Garde, 2 base 1.5",
    "2 base 30mm\nx2\n7\nap ap 1\nAna/chief\nWaaagh!": (
        "2 base 30mm; x2; 7; ap ap 1; Ana/chief; Waaagh!"
    ),
    "name base 30mm\nmodel": "name base 30mm; model",
    "model\nchief ap 3": "model; chief ap 3",
    # Names.
    "cavalier errant\nGuard 2 ap 3\nGuard #3": "cavalier errant; Guard 2 ap 3; Guard #3",
    "soldat de base\nchef de base socle 40": "soldat de base; chef de base base 40mm",
    "Sword and Shield\nYsolde (on foot, veiled)": "Sword and Shield; Ysolde (on foot, veiled)",
    'Ysolde "the Red" ap 4\nMax 2\n3rd Guard\nT-800': (
        "Ysolde the Red ap 4; Max 2; 3rd Guard; T-800"
    ),
    'Loup, sans prise\nWolf No Take\n"no take"': "Loup no-take; Wolf no-take; no take",
    # Copies.
    "un chef et deux gardes\none wolf": "chef; gardes 1; gardes 2; wolf",
    "chief\n\nCHIEF": "chief 1; chief 2",
    "Recruit x2\nRecruit 1": "Recruit 2; Recruit 3; Recruit 1",
    "Recruit ap 2\nscout\nRecruit ap 3": "Recruit 1 ap 2; scout; Recruit 2 ap 3",
    "1 Ysolde\n1x Wolf": "Ysolde; Wolf",
    '2 "Guard, old" ap 1': "Guard, old 1 ap 1; Guard, old 2 ap 1",
    "deux miliciens\nThree Eyes\nsix ap 1": "miliciens 1; miliciens 2; Three Eyes; six ap 1",
    # From a chat.
    "```\n**Iron Captain** (40mm)\n* *Ysolde*\n// ours\n```": "Iron Captain base 40mm; Ysolde",
    # Rows with no header.
    "chief,,3\nscout\t\t2\n2;Wolf;50": "chief ap 3; scout ap 2; Wolf 1 base 50mm; Wolf 2 base 50mm",
    # Lists on one line.
    "Ysolde, 2 miliciens et 1 prêtre.": "Ysolde; miliciens 1; miliciens 2; prêtre",
    "Ysolde; Wolf and Bear": "Ysolde; Wolf; Bear",
    "Ysolde + 2 Wolf": "Ysolde; Wolf 1; Wolf 2",
    "chief, 40mm, 3 AP, wolf, no-take,": "chief base 40mm ap 3; wolf no-take",
    "chief 2,5 cm,scout": "chief base 25mm; scout",
    "chief,40mm,3\nscout;30;2\nGuard 2\t30\t2": (
        "chief base 40mm ap 3; scout base 30mm ap 2; Guard 2 base 30mm ap 2"
    ),
}


@pytest.mark.parametrize("text", LISTS)
def test_lists(text):
    assert read(text) == LISTS[text]


@pytest.mark.parametrize(
    "text",
    [
        *("2x Recruit", "2 x Recruit", "2×Recruit", "2xRecruit", "x2 Recruit", "2 Recruit"),
        *("Recruit x2", "Recruit X 2", "Recruit×2", "Recruit (x2)", "Recruit 2x", "Recruit *2"),
        *("Recruit, x2", "Recruit - x2", "- 2 Recruit", "1. 2x Recruit", "Recruit, Recruit"),
    ],
)
def test_counts(text):
    assert read(text) == "Recruit 1; Recruit 2"


@pytest.mark.parametrize(
    "bullet", ["- ", "-", "• ", "•\t", "* ", "– ", "1. ", "a) ", "12) ", "1 - "]
)
def test_bullets(bullet):
    assert read(f"---\n{bullet}Iron Captain ap 4\n{bullet}2 Wolf") == (
        "Iron Captain ap 4; Wolf 1; Wolf 2"
    )


@pytest.mark.parametrize(
    "details",
    [
        *(" base 40 ap 4", " SOCLE 40 mm PA 4", " 40mm 4", " (40 mm, 4 AP)", " 4 AP 40mm"),
        *(": base 40, ap 4", " - 40mm - 4PA", " [base=40 AP:4]", " 40mm base, AP4", " | 40 | 4"),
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
    assert not understand(text).passed_over


def test_a_spreadsheet_of_names_alone_or_with_a_column_for_no_take():
    assert read("Nom\nYsolde, reine\nWolf") == "Ysolde, reine; Wolf"
    assert read("name,no-take\nWolf,yes\nchief,no\nscout,") == "Wolf no-take; chief; scout"
    assert read("name,notes\nWolf,no-take\nchief,brave") == "Wolf no-take; chief"


def test_all_that_a_spreadsheet_has_besides_is_named():
    members, passed_over = understand(
        "Ana's list,,\n\nName,Points,Qty\nchief,45,1\nBear,9,0\nTotal,45,1"
    )
    assert members == [Member("chief")]
    assert list(map(say_passed_over, passed_over)) == [
        "Line 1: `Ana's list` was passed over as a title.",
        "Line 3: The column `Points` was passed over.",
        "Line 5: The row `Bear` was passed over.",
        "Line 6: The row `Total` was passed over.",
    ]


def test_so_is_all_that_a_list_has_besides():
    text = """The Wolves
        ====
        Héros :
        - Ysolde: the Red (45 pts)
        - chief: 40mm, 3 AP, 30 points
        Troops: 2 Wolf - 10 pts each, "Bear 9 pts"
        Total: 95 pts"""
    assert read(text) == "Ysolde: the Red; chief base 40mm ap 3; Wolf 1; Wolf 2; Bear 9 pts"
    assert list(map(say_passed_over, understand(text).passed_over)) == [
        "Line 1: `The Wolves` was passed over as a title.",
        "Line 3: `Héros` was passed over as a title.",
        "Line 4: Costs such as `45 pts` were passed over.",
        "Line 6: `Troops` was passed over as a title.",
        "Line 7: The row `Total: 95 pts` was passed over.",
    ]


@pytest.mark.parametrize(
    "aside",
    [
        *("180 points", "178/180 pts", "2 figurines, 180 pts", "2 models", "Total des points : 9"),
        *("Faction : Aurlok", "Player: Ana"),
    ],
)
def test_what_is_said_of_the_whole_list_is_no_model(aside):
    members, (passed_over,) = understand(f"chief\n{aside}")
    assert (members, passed_over.text) == ([Member("chief")], aside)


@pytest.mark.parametrize(
    "title",
    [
        *("Liste de Zoé - Empire de Jade (180 pts)", "Warband: the Wolves", "ARMEE DU NORD"),
        *("Liste de base, 180 points", "Bande de Zoé : 8 figurines", "Army list 2"),
    ],
)
@pytest.mark.parametrize("gap", ["\n", "\n\n"])
def test_a_first_line_that_names_the_list_is_its_title(title, gap):
    assert understand(f"\n{title}{gap}chief") == ([Member("chief")], [(2, "title", title)])


NOT_TITLES = {
    "chief\nArmy Bearer 30mm\nArmy Cook": "chief; Army Bearer base 30mm; Army Cook",
    "Army Bearer 30mm (25 pts), chief\nWolf": "Army Bearer base 30mm; chief; Wolf",
    "Army Cook x2\nchief": "Army Cook 1; Army Cook 2; chief",
    "Army Mule (cannot take)\nchief": "Army Mule no-take; chief",
    "- Army Cook\n- chief": "Army Cook; chief",
    "Heroes:\nArmy Cook\nchief": "Army Cook; chief",
    '"Army Cook"\nchief': "Army Cook; chief",
    "Army Cook\n": "Army Cook",
    "army\nchief": "army; chief",
    "Army\n\nchief": "chief",
}


@pytest.mark.parametrize("text", NOT_TITLES)
def test_a_models_name_may_begin_as_a_title_does(text):
    assert read(text) == NOT_TITLES[text]


@pytest.mark.parametrize(
    "words",
    [
        *("ne peut pas ramasser", "ne peut pas prendre de pierres", "ne ramasse pas", "can't take"),
        *("cannot take", "can’t take stones", "May not take", "cannot pick up a stone."),
    ],
)
def test_no_take_in_a_players_words(words):
    for line in (f"1 war dog ({words})", f"- war dog, {words}", f"name,notes\nwar dog,{words}"):
        assert read(line) == "war dog no-take"
    assert read(f"war dog {words} base 30") == "war dog base 30mm no-take"


def test_what_else_a_model_cannot_take_is_part_of_its_name():
    for name in ("Ghost (cannot take wounds)", "Chien (ne peut pas ramasser de composant)"):
        assert read_warband(name) == [Member(name)]
    assert read_warband('"cannot take"') == [Member("cannot take")]


BULLETS = {
    "Maître Fu Nihao, alchimiste": ("Maître Fu Nihao, alchimiste", ["one-model"]),
    "1 Fu, mage et sage, 40mm": ("Fu, mage et sage base 40mm", ["one-model"]),
    "Fu (40mm), mage": ("Fu, mage base 40mm", ["one-model"]),
    "2 Gardes, vétérans": ("Gardes, vétérans 1; Gardes, vétérans 2", ["one-model"]),
    "Fu, Li": ("Fu; Li", ["several-models"]),
    "garde, mage, loup": ("garde; mage; loup", ["several-models"]),
    "Fu, 40mm, 3 PA": ("Fu base 40mm ap 3", []),
    "1 Fu, 2 gardes": ("Fu; gardes 1; gardes 2", []),
    "Héros : Fu, Li": ("Fu; Li", ["title"]),
    "Fu, garde x2": ("Fu; garde 1; garde 2", ["several-models"]),
    "Fu 40mm, Li 30mm": ("Fu base 40mm; Li base 30mm", ["several-models"]),
    '"Fu", "Li"': ("Fu; Li", ["several-models"]),
    f"{'F' * 150}, {'l' * 150}": (f"{'F' * 150}; {'l' * 150}", ["several-models"]),
}


@pytest.mark.parametrize("entry", BULLETS, ids=lambda entry: entry[:30])
def test_a_bullet_is_one_entry_and_a_doubt_is_told(entry):
    text, (models, notes) = f"• chef\n• {entry}", BULLETS[entry]
    assert read(text) == f"chef; {models}"
    assert [part.kind for part in understand(text).passed_over] == notes


def test_a_doubt_about_a_bullet_gives_the_way_out():
    assert list(map(say_passed_over, understand("- Fu, mage\n- Li, 2 Wolf").passed_over)) == [
        "Line 1: `Fu, mage` was read as one model. If it is several, give each its own line.",
        "Line 2: `Li, 2 Wolf` was read as several models. If it is one, put its name in quotes.",
    ]


def test_a_spreadsheets_total_may_say_what_it_counts():
    assert read("Name,Qty\nTotal Eclipse,1\nTotal models,4") == "Total Eclipse"


FAULTS = {
    "nom;nombre\nchef;deux": "Line 2: `deux` was not understood.",
    "chief base -1": "Line 1: `-1` is negative",
    "chief ! ours": "Line 1: `!` was not understood.",
    "chief\n\nscout base": "Line 3: The line ends too soon. Expected a length",
    "chief ap 3 brave": "Line 1: `brave` was not understood.",
    "chief ap 3 ap 4": "Line 1: `ap` is given twice.",
    "chief bsae 40mm": "Line 1: Did you mean `base` for `bsae`?",
    "wolf no-tkae": "Line 1: Did you mean `no-take` for `no-tkae`?",
    "Recruit,3": "Line 1: `3` could be a count, a base or AP.",
    "Recruit\t3": "Line 1: `3` could be a count, a base or AP.",
    "Recruit (3)": "Line 1: `(3)` could be a count",
    "chief 40 3": "Line 1: `40 3` could be a count",
    "2 Recruit x3": "Line 1: `Recruit x3` is counted twice.",
    "Recruit x0": "Line 1: `0` is too small",
    "Liste : chef, 2 gardes\nloup": "Line 1: `Liste : chef` looks like a heading.",
    "chief\nWarband: the Wolves": "Line 2: `Warband: the Wolves` looks like a heading.",
    "Recruit: 3": "Line 1: `3` could be a count",
    '"Guard 2': "Line 1: The quotes in",
    "Old \x1b[2J Guard": "holds a control character",
    "name,base\nchief,1,5": "Line 2: `5` stands past the last column.",
    "name,base\n,30": "Line 2: This row has no name.",
    "name,ap\nchief,3\nscout,two": "Line 3: `two` was not understood. Expected a whole number",
    "name,ap,PA\nchief,3,4": "Line 1: `PA` is given twice.",
    'name,ap\n"chief,3\nscout,2': "Line 2: The quotes in",
    f"Recruit x{MAX_MODELS}\nchief": "Line 2: A warband has at most 500 models.",
}


@pytest.mark.parametrize("text", FAULTS)
def test_a_fault_names_its_line(text):
    with pytest.raises(BadWarband) as caught:
        read_warband(text)
    assert FAULTS[text] in say_fault(caught.value)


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
    (sheet := home.made_folder("warbands") / "Ben.csv").write_text("name,ap\nchief,3")
    assert saved.saved_for("Ben") == sheet
    text = saved.save_warband("Ben", [Member("scout")])
    assert (saved.saved_for("Ben"), sheet.read_text()) == (text, "name,ap\nchief,3")
