import pytest

from scenarios.skirmish import vocabulary
from scenarios.skirmish.actions import Deploy, ModelRef, Set, Wound
from scenarios.skirmish.engine.notation import write_action
from scenarios.skirmish.grammar import MAX_OUTLINE_POINTS
from scenarios.skirmish.library.files import model_with, standard_scenario
from scenarios.skirmish.stones.actions import PlaceStone, StoneRef, Take
from scenarios.skirmish.values import allowed_for
from scenarios.skirmish.vocabulary import SETTING_NAMES, SETTING_VALUES, VERBS
from scenarios.token_reader import Keywords, Style
from scenarios.tokens import fold_accents
from tests.scenarios.notation.reading import fault, stones

CHIEF = ModelRef("chief")
# Each line as it is written in English and in French.
LINES = [
    ('score Ana -2 as "slow play"', 'marquer Ana -2 comme "slow play"'),
    ("set terrain-spacing at least 3", "règle écart-décors au moins 3"),
    ("set spacing all", "règle espacement toutes"),
    ("set rounds 5", "règle tours 5"),
    ("set stone-size 30mm", "règle taille-pierre 30mm"),
    ("terrain Ana rect 10 12 6 4 45 as ruin", "décor Ana rect 10 12 6 4 45 comme ruin"),
    ("terrain circle 10 12 4", "décor cercle 10 12 4"),
    ('terrain poly 8 8 14 8 14 11 as "a b"', 'décor poly 8 8 14 8 14 11 comme "a b"'),
    ("component Ana 10 12", "composant Ana 10 12"),
    ("component 10 12", "composant 10 12"),
    ("stone Ana water 8 north", "pierre Ana eau 8 nord"),
    ("stone earth 8 14.5", "pierre terre 8 14.5"),
    ("stone fire 8 south outer", "pierre feu 8 sud extérieure"),
    ("survey", "relevé"),
    ("survey done", "relevé fini"),
    ("survey on 1200mm 36", "relevé sur 1200mm 36"),
    ("terrain poly 5 5 9 5 9 9 within 0.3 as ruin", "décor poly 5 5 9 5 9 9 marge 0.3 comme ruin"),
    ("component 10 12 within 0.3", "composant 10 12 marge 0.3"),
    ("stone fire 10 12 within 0.3", "pierre feu 10 12 marge 0.3"),
    ("gap stone 8 14.5 to 15 14.5 within 0.2", "écart pierre 8 14.5 vers 15 14.5 marge 0.2"),
    ("gap terrain 8 9 to edge tape 3.25", "écart décor 8 9 vers bord mesure 3.25"),
    ("gap component 8 18 to median seen north", "écart composant 8 18 vers médiane vu nord"),
    ("shift terrain 10 12 to 11 12", "décaler décor 10 12 vers 11 12"),
    ("shift stone 8 14.5 to fire", "décaler pierre 8 14.5 vers feu"),
    ("side Ana north", "côté Ana nord"),
    ("cards Ana 5", "cartes Ana 5"),
    ("deploy Ana chief 10 3 base 40mm ap 3", "déployer Ana chief 10 3 socle 40mm pa 3"),
    ("deploy Ana chief", "déployer Ana chief"),
    ("deploy Ana wolf tape 13.5 no-take", "déployer Ana wolf mesure 13.5 sans-prise"),
    ("deployed Ana", "déployé Ana"),
    ("deployed Ana tape 13.5", "déployé Ana mesure 13.5"),
    ("terrain Ana seen as ruin", "décor Ana vu comme ruin"),
    ("terrain tape 3.5", "décor mesure 3.5"),
    ("component Ana seen north", "composant Ana vu nord"),
    ("component tape 6 south", "composant mesure 6 sud"),
    ("stone Ana water seen north inner", "pierre Ana eau vu nord intérieure"),
    ("stone air tape 7.5", "pierre air mesure 7.5"),
    ("set time draw", "règle temps nul"),
    ("skip terrain", "sauter décors"),
    ("skip components", "sauter composants"),
    ("skip stones", "sauter pierres"),
    ("skip setup", "sauter préparation"),
    ("model Ana/scout ap 0", "figurine Ana/scout pa 0"),
    ("start", "début"),
    ("end", "fin"),
    ("move chief 10 20", "bouger chief 10 20"),
    ("spend chief 2", "dépenser chief 2"),
    ("take chief air north inner", "prendre chief air nord intérieure"),
    ("take chief air2 from 10 20", "prendre chief air2 depuis 10 20"),
    ("take chief air2 tape 0", "prendre chief air2 mesure 0"),
    ("take chief air2 seen", "prendre chief air2 vu"),
    ("wound chief melee Ben/brute at 1 2", "blesser chief contact Ben/brute à 1 2"),
    ("wound chief reach brute seen", "blesser chief allonge brute vu"),
    ("wound chief shot at 1 2", "blesser chief tir à 1 2"),
    ("wound chief alchemy toward sw", "blesser chief alchimie vers so"),
    ("kill chief at 1 2", "tuer chief à 1 2"),
    ("kill chief seen", "tuer chief vu"),
    ("drop air2 at 1 2", "lâcher air2 à 1 2"),
    ("place air2 1 2", "placer air2 1 2"),
    ("alchemy chief air2", "alchimie chief air2"),
    ("stop", "arrêter"),
    ("stop draw", "arrêter nul"),
    ("concede Ben", "abandonner Ben"),
]


@pytest.mark.parametrize(("english", "french"), LINES)
def test_a_line_means_the_same_in_both_languages_and_is_written_back(english, french):
    action = stones(english)
    assert stones(french) == action
    assert write_action(action) == english
    assert write_action(action, Style(french=True)) == french
    for retyped in french.upper(), fold_accents(french):
        assert write_action(stones(retyped)).lower() == english.lower()


def test_the_lines_above_use_every_verb():
    assert {english.split()[0] for english, _ in LINES} == set(VERBS.spellings) - {
        "objective",
        "claim",
        "near",
    }


def test_no_spelling_means_two_things_in_one_place():
    for keywords in vars(vocabulary).values():
        for key, spellings in keywords.spellings.items() if isinstance(keywords, Keywords) else ():
            assert {keywords.meaning(word) for word in (key, *spellings)} == {key}


def test_every_setting_can_be_typed():
    assert set(standard_scenario().options()) - set(SETTING_NAMES.spellings) == {
        "stem",
        "name",
        "name-fr",
        "credit",
        "awards",
    }
    allowed = [allowed_for(model_with(key), key) for key in SETTING_NAMES.spellings]
    words = {word.english for each in allowed for word in each.words}
    assert set(SETTING_VALUES.spellings) == words


@pytest.mark.parametrize(
    ("line", "action"),
    [
        ("take take air", Take(ModelRef("take"), StoneRef("air"))),
        ("take Ana air outer north", Take(ModelRef("Ana"), StoneRef("air", "north", "outer"))),
        ("wound chief contact a", Wound(CHIEF, "melee", ModelRef("a"))),
        ("wound chief contact a 1 2", Wound(CHIEF, "melee", at=(1, 2))),
        ("wound chief melee seen", Wound(CHIEF, "melee", seen=True)),
        ('wound chief melee "seen"', Wound(CHIEF, "melee", ModelRef("seen"))),
        ("wound chief shot towards north-west", Wound(CHIEF, "shot", toward="nw")),
        ("deploy Ana base base 2", Deploy(ModelRef("base", "Ana"), base=2)),
        ("deploy Ana 7 1 2", Deploy(ModelRef("7", "Ana"), (1, 2))),
        ("deploy Ana/chief ap 3 base 2", Deploy(ModelRef("chief", "Ana"), base=2, ap=3)),
        ("deploy Ana ana/chief", Deploy(ModelRef("chief", "ana"))),
        ("deploy Ana [/]", Deploy(ModelRef("[/]", "Ana"))),
        ("deploy chief 1 2", Deploy(CHIEF, (1, 2))),
        ("set stone\u2011size 1", Set("stone-size", 1)),
    ],
)
def test_keywords_are_known_by_their_position(line, action):
    assert stones(line) == action


def test_a_player_may_be_called_as_a_keyword_or_a_number():
    players = ("Fire", "7")
    assert stones("stone Fire fire 8", players) == PlaceStone("Fire", "fire", 8)
    assert stones("stone fire 8", players) == PlaceStone(None, "fire", 8)
    assert stones("component 7 8 9", players).player == "7"
    assert stones("component 7 8", players).player is None


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("tkae chief water", ("word", "tkae")),
        ('"end"', ("word", '"end"')),
        ("end now", ("word", "now")),
        ("take chief", ("short", "")),
        ("take guard #2 water", ("word", "water")),
        ('take "" water', ("empty-name", "")),
        ("stone Ana purple 8", ("word", "purple")),
        ("stone Ana water N4", ("short", "")),
        ("take chief water tape -1", ("negative", "-1")),
        ("model Ana/x base 0", ("zero", "0")),
        ("model Ana/x base -40 mm", ("negative", "-40 mm")),
        ("model Ana/x ap 1 ap 2", ("twice", "ap")),
        ("model Ana/x ap 1001", ("above", "1001")),
        ("spend chief -1", ("below", "-1")),
        ("spend chief 1.5", ("word", "1.5")),
        ("cards Ana " + "9" * 5000, ("above", "9" * 5000)),
        ("set spacing some", ("word", "some")),
        ("set rounds 0", ("setting", "0")),
        ("set component-count 7", ("setting", "7")),
        ("set tolerance nan", ("not-finite", "nan")),
        ('concede "Jean Luc"/chief', ("quote", '"Jean Luc"/chief')),
    ],
    ids=lambda value: str(value)[:30],
)
def test_an_unreadable_line_names_its_word(line, why):
    assert fault(stones, line) == why


def test_an_outline_on_and_just_past_its_limit():
    line = "terrain poly" + " 1 2" * MAX_OUTLINE_POINTS
    assert len(stones(line).footprint.points) == MAX_OUTLINE_POINTS
    assert fault(stones, line + " 1 2")[0] == "long-outline"
