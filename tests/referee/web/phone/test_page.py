"""Both games, refereed by touch alone in a browser of a phone's size."""

import pytest

from referee.language import Display, tr, using_display
from referee.stored_session import StoredSession
from referee.wording.verdicts import say_result
from scenarios.blam.board import legal_moves, shock_wave, square_name
from tests.helpers import EXAMPLES, play
from tests.referee.web.phone.wire import recorded

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.").expect

WITH_POSITIONS = (EXAMPLES / "stones.txt").read_text("utf-8").split("# Round 3")[0]
LONG_NAMES = [letter * 60 for letter in "WMXO"]
SIZES = {"short": (360, 560), "sideways": (640, 340), "tablet": (820, 1180)}


@pytest.fixture
def stored(tmp_path):
    """A session with no game yet."""
    return StoredSession.open(tmp_path / "club.referee", create=True)


@pytest.fixture(params=["en", "fr"])
def language(request):
    """The test's own `tr` speaks it too."""
    with using_display(Display(request.param)):
        yield request.param


def game_of(stored):
    stored.catch_up()
    return stored.session.games[-1]


def first_answer(thumb):
    thumb.press(thumb.page.locator(".answers [name=choice]").first, force=True)


def test_a_whole_stone_game_with_its_set_up(stored, phone, language):
    thumb = phone(locale=language)
    water = {"en": "water", "fr": "eau"}[language]
    thumb.tap(tr("The collection of stones"))
    thumb.fill("Ana", "Ben")
    thumb.submit()
    thumb.tap("Ana", tr("reading"))
    thumb.keypad("2", "1/2", "OK")
    thumb.says('2½"')
    thumb.tap(tr("reading"))
    thumb.keypad("3", "1/8", "OK")
    assert recorded(stored) == ["terrain Ana tape 3.125"]

    before = thumb.taps
    while game_of(stored).state.stage != "deployment":
        first_answer(thumb)
    # One for each of 31 pieces. Twice it asks who begins, and twice which line is begun.
    assert thumb.taps - before == 31 + 2 + 2
    while not game_of(stored).state.round:
        assert thumb.faults() == []
        first_answer(thumb)

    end = tr("end round"), tr("end the round")
    thumb.tap(*end)
    for number in 1, 2, 3:
        thumb.tap(f"{water} {number}", "Ana")
    thumb.tap(*end)
    while not game_of(stored).state.result:
        thumb.press(thumb.page.locator("button.marker").first)
        thumb.tap("Ana", *end)
    thumb.shows(tr("{player} wins", player="Ana"), ".victory")
    assert thumb.faults() == []


def test_a_whole_game_of_blam(stored, phone, language):
    thumb = phone(locale=language)
    thumb.tap(tr("Blam!"))
    thumb.fill("Ana", "Ben")
    thumb.submit()
    thumb.tap("a1", tr("play"), tr("{pips}-pip pyramid", pips=3), "b2")
    expect(thumb.page.locator(".wave > path")).to_have_count(1)
    expect(thumb.page.locator(".falls")).to_have_attribute("value", "square:a1")
    assert len(recorded(stored)) == 1
    thumb.tap("b2", tr("more…"), tr("stop"), tr("end the game"))
    assert recorded(stored) == ["1a1", "3b2", "stop"]
    thumb.tap(tr("undo"))
    for _ in range(28):  # With no more falls, that empties both reserves.
        position = game_of(stored).state.position
        waves = {move.square: shock_wave(position, move) for move in legal_moves(position)}
        safe = (at for at, wave in waves.items() if all(shove.end is not None for shove in wave))
        thumb.tap(square_name(next(safe)), tr("play"), force=True)
    thumb.says(say_result(game_of(stored), game_of(stored).standing))


@pytest.mark.parametrize(
    ("game", "taps", "line"),
    [
        ("", ["water 2", "Ben"], "take Ben/m1 water2"),
        ("model Ana/wolf", ["water 2", "wolf"], "take Ana/wolf water2"),
        ("take Ana/wolf air1", ["air 1", "killed"], "kill Ana/wolf"),
        ("take Ana/wolf air1", ["air 1", "melee"], "wound Ana/wolf melee"),
        ("take Ana/wolf air1 from 9 9", ["wolf", "shot", "north"], "wound Ana/wolf shot toward"),
        ("", ["end round", "end the round"], "end"),
        ("", ["undo"], "start"),
    ],
)
def test_the_taps_that_an_action_takes(stored, phone, game, taps, line):
    play(f"stones Ana Ben; skip setup; start; end; {game}", stored)
    before = recorded(stored)
    phone().tap(*taps)
    assert recorded(stored) != before
    assert recorded(stored)[-1].startswith(line)


def test_a_reading_is_judged_as_it_is_typed_and_a_refusal_can_be_overruled(stored, phone):
    play("stones Ana Ben; terrain Ana seen", stored)
    thumb = phone()
    thumb.tap("check the set-up", "reading")
    thumb.keypad("7", "erase", "2", ".", ".", "5", "1/8", "3/4", "9")
    expect(thumb.page.get_by_role("textbox")).to_have_value("2 3/4")
    thumb.shows("must be more than 3", ".detail")
    thumb.keypad("OK")
    thumb.tap("overrule", "both players agreed")
    assert recorded(stored)[-1] == "terrain Ben tape 2.75 ! both players agreed"


def test_a_place_is_pointed_at_and_then_nudged(stored, phone):
    play(WITH_POSITIONS, stored)
    thumb = phone()
    thumb.tap("more", "move", "scout")
    ground = thumb.button("point at the table")
    box = ground.bounding_box()
    thumb.press(ground, position={"x": box["width"] / 4, "y": box["height"] / 4})
    thumb.tap("east", "east", "south", "place")
    assert recorded(stored)[-1] == "move Ana/scout 12.5 26.75"


def test_a_warband_a_correction_dice_and_clocks(stored, phone):
    play("stones Ana Ben", stored)
    thumb = phone()
    thumb.tap("more", "dice", "roll the dice")
    thumb.says("Dice:")
    thumb.tap("warbands")
    thumb.type("Chief base 40mm\nRecruit x2")
    thumb.shows("Recruit 2", "#sheet")
    thumb.tap("load it", "no warband", "log", "2", "strike it out", "correct")
    assert [line.split("/")[1] for line in recorded(stored)] == ["Chief base 40mm", "Recruit 2"]
    thumb.tap("menu", "clocks", "time limit", "90")
    thumb.shows("89:", "#head")


@pytest.mark.parametrize("size", SIZES)
def test_every_kind_of_screen_suits_a_thumb(stored, phone, size):
    viewport = dict(zip(("width", "height"), SIZES[size], strict=True))
    play(f"{WITH_POSITIONS}take guard air1 seen; clock chess 45", stored)
    thumb = phone(viewport=viewport, locale="fr")

    def take(*ids):
        for id in ids:
            thumb.press(thumb.page.locator(f'button[value="{id}"]').first)
            assert thumb.faults() == [], id

    take("stone:air2", "tape", "player:Ben", "cancel")
    thumb.tap("plus")
    take("move", "model:Ana/scout", "cancel")
    take("log", "cancel", "rules", "cancel", "menu", "house-rules", "cancel")
    play(f"blam {' '.join(LONG_NAMES)}; 3d4", stored)
    take("next-game", "square:e5")
    play(f"stones {' '.join(LONG_NAMES[:2])}; skip setup; start; end", stored)
    take("next-game", "stone:air1", f"player:{LONG_NAMES[0]}", "end-round")


def test_no_button_passes_over_text_that_is_not_yet_sent(phone):
    thumb = phone()
    thumb.tap("A club evening")
    thumb.type("Ana, Bob, Cleo, Eve")
    thumb.page.get_by_role("textbox").fill("Dmitri")
    thumb.poke(thumb.page.locator("[value=confirm]").bounding_box())
    assert thumb.page.locator("button:visible:not([inert])").all_inner_texts() == ["OK", "Cancel"]
    thumb.tap("OK", "begin with 5 players")
    thumb.shows("Dmitri")


def test_an_objective_is_claimed_in_two_taps_and_counted_in_one(stored, phone):
    play("play jin-posts Ana Ben; side Ana south; skip setup; start", stored)
    thumb = phone()
    thumb.tap("post 2", "Ben")
    assert recorded(stored)[-1] == "claim Ben/m1 post2"
    play("stop; play firefight Cy Di; set objective-count 3; skip setup; start", stored)
    thumb = phone()
    thumb.tap("end round", "only Cy", "only Di", "nobody", "end the round")
    assert [each.holder for each in game_of(stored).state.objectives] == ["Cy", "Di", None]


def test_back_asks_before_it_throws_a_form_away(phone):
    thumb = phone()
    thumb.tap("The collection of stones")
    thumb.fill("Ana")
    thumb.page.evaluate("history.back()")
    thumb.shows("Throw away what you typed?")
    thumb.submit()
    expect(thumb.page.locator(".fields input").first).to_have_value("Ana")


def test_the_page_to_sign_is_downloaded(stored, phone):
    play("stones Ana Ben; skip setup; start; score Ana 6; end", stored)
    thumb = phone()
    thumb.tap("report", "a page to sign", "A4")
    with thumb.page.expect_download() as download:
        thumb.page.locator("a[download]").tap()
    assert download.value.path().read_bytes().startswith(b"%PDF")


def test_a_clock_stays_right_when_the_phones_time_is_stepped(stored, phone):
    play("stones Ana Ben; clock limit 90; clock start", stored)
    thumb = phone()
    thumb.page.evaluate("() => { const now = Date.now; Date.now = () => now() + 3600e3; }")
    clock = thumb.page.locator("#head .clock")
    expect(clock).not_to_have_text(clock.inner_text())
    assert clock.inner_text().startswith("89:")


def test_a_viewer_reads_in_their_own_language(stored, server, phone):
    play("stones Ana Ben; skip setup; start", stored)
    thumb = phone(locale="fr")
    thumb.page.goto(server.access.viewers_url)
    thumb.shows("Tour 1")


def is_whole(thumb, selector, part):
    box, frame = (thumb.page.locator(each).first.bounding_box() for each in (selector, part))
    return frame["y"] <= box["y"] and box["y"] + box["height"] <= frame["y"] + frame["height"] + 1


@pytest.mark.parametrize("height", [560, 640])
def test_neither_a_verdict_nor_a_question_covers_the_table(stored, phone, language, height):
    play(WITH_POSITIONS + "move Ana/scout 30 3\ntake archer water2 seen", stored)
    thumb = phone(locale=language, viewport={"width": 360, "height": height})
    action = f"action:{len(game_of(stored).steps)}"
    refused = "stone:water1", "model:Ana/scout"
    for ids in ["stone:air1"], ["cancel", "log", action, "amend"], ["cancel", *refused]:
        for id in ids:
            thumb.press(thumb.page.locator(f'[value="{id}"]').last)
        assert is_whole(thumb, ".table", "#stage"), ids
    assert thumb.page.locator("#verdict .refused").is_visible()


@pytest.mark.parametrize("height", [560, 600, 640])
def test_two_warbands_of_five_show_the_table_whole_or_not_at_all(stored, phone, language, height):
    models = (f"model {player} {name}" for player in ("Ana", "Ben") for name in "ABCDE")
    play(f"stones Ana Ben; skip setup; {'; '.join(models)}; start; end", stored)
    thumb = phone(locale=language, viewport={"width": 360, "height": height})
    thumb.press(thumb.page.locator('[value="stone:air1"]'))
    assert is_whole(thumb, ".question", "#dock")
    assert not thumb.page.locator(".table").is_visible() or is_whole(thumb, ".table", "#stage")


def test_the_final_score_is_whole_on_a_phone_held_sideways(stored, phone, language):
    text = (EXAMPLES / "stones.txt").read_text("utf-8").replace("Ana", "Marie-Bénédicte")
    play(text, stored)
    thumb = phone(locale=language, viewport={"width": 640, "height": 360})
    assert is_whole(thumb, ".victory", "#score")
    assert is_whole(thumb, ".tally", "#score")


def test_a_refusal_leaves_the_score_in_sight_and_the_buttons_in_place(stored, phone, language):
    play(WITH_POSITIONS + "move Ana/scout 30 3", stored)
    thumb = phone(locale=language, viewport={"width": 360, "height": 560})
    take = thumb.page.locator('#dock [value="hurt"]')
    before = take.bounding_box()
    for id in "stone:water1", "model:Ana/scout":
        thumb.press(thumb.page.locator(f'[value="{id}"]').last)
    assert thumb.page.locator("#verdict .refused").is_visible()
    assert is_whole(thumb, ".tally", "#stage")
    assert take.bounding_box() == before


def test_a_readings_verdict_pushes_no_key_out_of_sight(stored, phone, language):
    play("stones Ana Ben; terrain Ana seen", stored)
    thumb = phone(locale=language, viewport={"width": 360, "height": 560})
    thumb.tap(tr("check the set-up"), tr("reading"))
    thumb.keypad("2", "1/2")
    thumb.page.wait_for_selector(".detail .refused")
    assert is_whole(thumb, ".question", "#dock")


def test_the_end_of_a_round_is_told_whole_beside_the_whole_table(stored, phone):
    play(WITH_POSITIONS, stored)
    thumb = phone()
    thumb.says("Ana +1 VP")
    assert is_whole(thumb, ".table", "#stage")
    assert thumb.page.locator("#verdict[data-fold]").count() == 0


def test_what_a_correction_does_is_above_the_fold(stored, phone, language):
    play("stones Ana Ben; skip setup; start; end; take Ana earth; take Ben air; end; end", stored)
    thumb = phone(locale=language, viewport={"width": 360, "height": 560})
    for id in "log", "action:4", "strike":
        thumb.press(thumb.page.locator(f'[value="{id}"]'))
    assert is_whole(thumb, ".comparison", "#sheet")
    thumb.shows(tr("struck out"), ".comparison >> nth=0")
    thumb.shows("0–1", ".comparison >> nth=0")


def test_a_model_with_no_name_is_known_by_its_stone(stored, phone):
    play("stones Ana Ben; skip setup; start; end; take Ana fire1; take Ben air1; drop air1", stored)
    thumb = phone()
    thumb.shows("fire 1", ".seat-0 .carriers")
    thumb.tap("water 2")
    thumb.shows("the one that dropped air 1", "#dock")
