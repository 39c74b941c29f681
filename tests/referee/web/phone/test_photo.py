"""The photo's page, in a real browser."""

import re

import pytest
from PIL import ImageDraw

from geometry.footprints import centre
from referee.stored_session import StoredSession
from referee.web.phone import routes
from tests.helpers import play
from tests.referee.photo.drawn import Phone, Table, Terrain, block, saved, troubled
from tests.referee.web.phone.wire import recorded

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed.").expect


@pytest.fixture
def stored(tmp_path):
    return play("stones Ana Ben", StoredSession.open(tmp_path / "club.referee", create=True))


@pytest.fixture
def marker(phone):
    from tests.referee.web.phone.marking import Marker

    def open_page(drawn=None, edge="south", **options):
        thumb = phone(**options)
        thumb.button("photo").click()
        thumb.page.wait_for_url("**/photo?*")  # Until it has loaded, nothing hears of a file.
        marker = Marker(thumb, drawn or Table())
        marker.upload()
        marker.tap(edge, '48" × 36"')
        return marker

    return open_page


def state_of(stored):
    stored.catch_up()
    return stored.session.games[0].state


def test_from_an_upload_through_a_fault_and_a_doubt_to_round_1(marker, stored):
    marker = marker(troubled())
    marker.corners()
    marker.stones()
    marker.tap("Next: terrain")
    marker.terrain()
    marker.components()
    assert marker.taps + 1 <= 49, "with the tap that would record a legal table"
    marker.shows("1 fault to mend and 1 doubt to settle.")
    marker.shows('from the west edge and must be more than 3" away')
    assert recorded(stored) == []
    marker.tap("it is moved")
    marker.shows("So is component 1, on top of it.")
    marker.tap("tape it", "7", "1/8", "OK")
    marker.shows("Every marked piece is clear.")
    marker.record("Record the survey")

    assert recorded(stored)[-2].endswith("tape 7.125")
    state = state_of(stored)
    assert (len(state.terrain), len(state.components), state.phase) == (8, 8, "deployment")
    assert all(0 < stone.margin < 0.7 for stone in state.stones.values())
    thumb = marker.thumb
    thumb.tap("undo")
    assert recorded(stored) == []
    thumb.tap("redo", "start")
    thumb.press(thumb.page.locator(".question .main"))
    assert state_of(stored).round == 1


def test_the_stones_alone_take_at_most_13_taps_from_any_edge_with_a_bare_finger(marker, stored):
    marker = marker(Table(Phone(place=(22, 50, 42), aim=(24, 21, 0))), edge="north")
    marker.corners(held=False)
    marker.stones(held=False)
    marker.tap("Stones only")
    marker.shows("Left to your word: 8 terrain pieces and 8 components.")
    marker.record("Record the survey")
    assert marker.taps <= 13
    assert state_of(stored).stones["water1"].at == pytest.approx((4, 14.5), abs=0.2)


def test_a_whole_table_takes_at_most_30_plain_taps(marker, stored):
    marker = marker(troubled())
    marker.slip = 3
    marker.corners(held=False)
    marker.stones(held=False)
    marker.tap("Next: terrain")
    whole = marker.framed
    marker.close_in_on(*marker.table.terrain[0].centre)
    for x, y in marker.table.terrain[0].outline[:3]:
        marker.mark(x, y, held=False)
    marker.tap("flat", "Next: components")
    marker.framed = whole
    marker.components(held=False)
    marker.shows("Left to your word: 7 terrain pieces.")
    assert marker.page.locator("#record button").bounding_box()["y"] < 640 - 44
    (fault,) = marker.page.locator("#verdicts li.fault").all_inner_texts()
    assert "west edge" in fault
    assert marker.taps + 1 <= 30, "with the tap that records"


def with_a_die_for_a_stone():
    """A water stone is hidden, and a blue die lies near its line."""
    drawn = Table(make="cube", dice=())
    drawn.stones[6] = "water", 30, 22.4
    return drawn


def test_no_fault_rests_on_a_found_stone_until_it_is_confirmed(marker, stored):
    marker = marker(with_a_die_for_a_stone())
    marker.corners()
    marker.stones(confirm=False)
    marker.shows("Is each of these a stone of that colour?")
    assert marker.thumb.faults() == []
    assert marker.button("Verdicts").is_disabled()
    marker.page.locator("#query figure", has_text="water").get_by_role("button").tap()
    marker.shows("Not marked on the north inner line: water.")
    marker.tap("Stones only")
    marker.shows("No fault is seen, but the picture does not settle everything.")
    marker.tap("mark it")
    expect(marker.button("water")).to_have_attribute("aria-pressed", "true")
    marker.tap("Stones only")
    marker.record("Record on my word")
    assert state_of(stored).phase == "deployment"


@pytest.mark.parametrize(("height", "verdict"), [('1"', "is clear"), ("the mat", "1 fault")])
def test_a_stone_that_may_stand_on_terrain_is_asked_about(marker, height, verdict):
    drawn = Table()
    drawn.terrain.append(Terrain(block(25, 28.5, 3, 3), 1.0, (140, 136, 130)))
    marker = marker(drawn)
    marker.corners()
    marker.stones()
    marker.shows("This stone is off its line, unless it stands on terrain.")
    marker.tap(height, "Stones only")
    marker.shows(verdict)


def test_a_corner_with_no_clear_edges_waits_in_its_close_up(marker):
    marker = marker()
    image, (x, y) = marker.table.image(), marker.table.phone.corners()["ne"]
    ImageDraw.Draw(image).ellipse((x - 60, y - 60, x + 60, y + 60), "tan")
    marker.upload(saved(image, focal=26))
    marker.corners(held=False)
    marker.shows("Is each cross on its corner?")
    assert [bool(corner["slip"]) for corner in marker.sketch()["corners"]].count(True) == 1
    marker.tap("The crosses are on the corners")
    marker.shows("Tap one stone of each colour")
    assert marker.page.locator(".close-ups canvas:visible").count() == 0


def test_the_steps_and_the_verdicts_follow_the_scenario(marker, stored):
    play("stop; play firefight Ana Ben; set table-depth 36", stored)
    marker = marker(Table(stones=[], components=[]))
    marker.corners()
    marker.tap("Objectives")
    for x in 10, 16:
        marker.mark(x, 18, 0.15)
    marker.tap("Verdicts")
    marker.shows("Mark them all, to say how many.")
    marker.tap("Objectives")
    marker.mark(38, 18, 0.15)
    marker.tap("Verdicts")
    marker.shows("from objective 1 and must be more than 9")
    marker.tap("it is moved")
    marker.record("Record the survey")
    stored.catch_up()
    state = stored.session.games[1].state
    assert (len(state.objectives), state.phase) == (3, "deployment")


def test_a_found_stone_can_be_removed_added_and_changed_and_marks_outlast_a_reload(marker):
    marker = marker()
    marker.corners()
    marker.stones()
    marker.mark(24, 21.5, 0.15, held=False)
    assert marker.thumb.faults() == []
    marker.tap("remove")
    marker.shows("Not marked on the north inner line: air.")
    marker.page.reload()
    marker.shows("Not marked on the north inner line: air.")
    marker.tap("fire")
    marker.mark(24, 21.5, 0.15)
    marker.confirm()
    marker.tap("Stones only")
    marker.shows("This line already has its fire stone")
    assert marker.page.locator("#record").count() == 0
    marker.tap("undo", "undo")
    marker.shows("15/16")


@pytest.mark.parametrize("frames", [1, 5], ids=["a quick phone", "a slow phone"])
def test_a_pinch_zooms_and_marks_nothing_and_a_slide_is_finer_than_the_finger(marker, frames):
    marker = marker()
    corner = marker.table.phone.corners()["sw"]
    x, y = marker.place(corner)
    marker.gesture(*([(x, y - spread), (x, y + spread)] for spread in range(20, 65, 5)))
    marker.shows("0/4")

    marker.press((x + 30, y))
    scale = marker.place((1, 0))[0] - marker.place((0, 0))[0]
    first = marker.sketch()["corners"][0]
    assert first["x"] - corner[0] == pytest.approx(10 / scale, abs=2)
    marker.gesture(*([(x + 30 - 2 * step, y)] for step in range(0, 11, frames)), frames=frames)
    assert 2 < first["x"] - marker.sketch()["corners"][0]["x"] < 20 / (3 * scale) / 2


def test_bad_input_says_what_to_do_and_can_be_put_right(marker, stored):
    marker = marker(edge="west")
    marker.upload(b"no picture")
    marker.shows("Use a JPEG, PNG or WebP file.")
    marker.corners()
    marker.shows("Check which edge you stand at")
    marker.tap("south", "The crosses are on the corners", "Terrain", "Next: components")
    marker.mark(24, -5)
    marker.shows("Component 1 is marked off the table.")
    marker.tap("undo")
    assert marker.page.locator("#problem").is_hidden()
    assert recorded(stored) == []


def test_the_page_works_with_a_mouse(marker, stored):
    laptop = {"viewport": {"width": 1280, "height": 720}, "is_mobile": False, "has_touch": False}
    marker = marker(troubled(), **laptop)
    marker.corners()
    marker.stones()
    marker.tap("Next: terrain", "corners")
    outline = marker.table.terrain[0].outline
    for x, y in *outline, outline[0]:
        marker.mark(x, y)
    marker.tap("flat", "Verdicts")
    marker.page.get_by_label("Reason").fill("both agree")
    marker.record("Overrule and record")
    assert recorded(stored)[-2].endswith(" seen")
    assert recorded(stored)[-1] == "survey done ! both agree"


def test_marks_outlast_a_restart_and_the_picture_can_be_kept(marker, server, serve_again):
    marker = marker()
    marker.corners()
    server.stop()
    marker.page.touchscreen.tap(*marker.place(marker.table.phone.pixel(4, 14.5, 0.15)))
    marker.shows("The laptop cannot be reached.")
    serve_again()
    marker.shows("Choose it again")
    marker.upload()
    marker.shows("4/16")
    marker.tap("Verdicts")
    marker.page.get_by_label("Keep the marked picture").check()
    marker.tap("Record on my word")
    marker.shows("as club-1.jpg")


def test_a_double_tap_gives_a_reading_once(marker):
    marker = marker(troubled())
    marker.corners()
    marker.stones()
    marker.tap("Stones only", "tape it", "7", "1/8")
    marker.page.get_by_role("button", name="OK").evaluate("key => [key.click(), key.click()]")
    marker.shows("Every marked piece is clear.")
    assert len(marker.sketch()["answers"]) == 1


def test_a_double_tap_does_not_press_what_comes_in_its_verdicts_place(marker, stored, monkeypatch):
    monkeypatch.setattr(routes, "DOUBLE_TAP_SECONDS", 600)
    marker = marker(troubled())
    marker.corners()
    marker.stones()
    marker.tap("Stones only", "legal, on my word", "take back", "Record the survey")
    assert (len(marker.sketch()["answers"]), recorded(stored)) == (1, [])


def test_a_move_is_asked_about_when_the_table_is_turned_round(marker):
    marker = marker(troubled())
    marker.corners()
    marker.tap("Terrain")
    for x, y in marker.table.terrain[0].outline[:3]:
        marker.mark(x, y)
    marker.tap("flat", "Verdicts", "it is moved", "Corners", "north", "Verdicts")
    marker.shows("changed after you mended terrain 1")
    assert marker.page.locator("#record").count() == 0
    marker.tap("it is put back")
    assert marker.page.locator("#record").count() == 1
    marker.shows('from the east edge and must be more than 3" away')


@pytest.mark.parametrize("slow", ["upload", "picture"])
def test_the_picture_that_was_chosen_last_is_the_one_that_is_marked(marker, slow):
    marker, held = marker(), []
    page, small = marker.page, Table(Phone(size=(800, 1000))).file()
    page.route(f"**/{slow}?*", lambda route: held.append(route), times=1)
    with page.expect_request(f"**/{slow}?*"):
        marker.choose(small)
    marker.upload()
    with page.expect_event("requestfinished", lambda request: request == held[0].request):
        held[0].continue_()
    marker.corners()
    marker.stones()
    marker.shows("16/16")


def test_a_request_that_meets_only_silence_is_sent_again(marker):
    marker = marker()
    marker.corners()
    marker.page.clock.install()
    marker.page.route("**/judge?*", lambda route: None, times=1)
    with marker.page.expect_request("**/judge?*"):
        marker.page.touchscreen.tap(*marker.place(marker.table.phone.pixel(4, 14.5, 0.15)))
    marker.page.clock.fast_forward("01:00")
    marker.shows("4/16")


def test_a_tap_on_bare_mat_says_so_and_proposes_nothing(marker):
    marker = marker()
    marker.corners()
    marker.mark(10, 18, held=False)
    marker.shows("No stone stands out from the mat there")
    marker.shows("0/16")
    marker.stones(held=False)
    marker.shows("16/16")
    assert marker.page.locator("#problem").is_hidden()


def test_a_reading_is_neither_passed_over_nor_taken_if_it_cannot_fit(marker):
    marker = marker(troubled())
    marker.corners()
    marker.stones()
    marker.tap("Stones only", "tape it", "7", "4")
    assert marker.page.locator("[data-do=answer][inert], #record button[inert]").count() == 2
    marker.tap("OK")
    expect(marker.page.locator("li form .problem")).to_contain_text(
        '74" does not fit on the table.'
    )
    expect(marker.button("OK")).to_be_in_viewport()
    marker.tap("7", ".", "4", "OK")
    marker.shows("Every marked piece is clear.")
    assert [answer["tape"] for answer in marker.sketch()["answers"]] == ["7.4"]


def test_the_corners_can_be_checked_until_the_first_stone_is_marked(marker):
    marker = marker()
    marker.corners()
    marker.shows("Tap one stone of each colour")
    marker.shows("Slide any cross")
    assert marker.page.locator(".close-ups canvas:visible").count() == 4
    marker.stones()
    marker.shows("16/16")
    assert marker.page.locator(".close-ups canvas:visible").count() == 0


def test_a_reading_of_a_found_stone_is_kept(marker, stored):
    drawn = Table()
    drawn.stones[4] = "earth", 16.95, 21.5
    marker = marker(drawn)
    marker.corners()
    marker.stones()
    marker.tap("Stones only", "tape it", "6", "7/8", "OK")
    marker.confirm()
    marker.shows("1 fault to mend")
    expect(marker.page.locator("li > p")).to_have_text(re.compile('Move “.+” ¼" ..st[.]$'))
    marker.tap("it is moved")
    marker.shows("Every marked piece is clear.")
    marker.record("Record the survey")
    assert [line.split()[0] for line in recorded(stored)[-4:]] == ["gap", "shift", "gap", "survey"]
    assert recorded(stored)[-4].endswith("tape 6.875")


def test_a_height_is_for_the_piece_that_was_just_marked(marker, stored):
    marker = marker()
    marker.corners()
    marker.tap("Terrain")
    for x, y in marker.table.terrain[5].outline[:3]:
        marker.mark(x, y, 2)
    marker.shows("How high is the level that you outlined?")
    assert marker.button("Verdicts").is_disabled()
    marker.tap('2"', "Next: components")
    marker.mark(30, 10.6, 1.15)
    marker.tap('1"', "Verdicts")
    marker.record("Record on my word")
    state = state_of(stored)
    assert centre(state.terrain[0].footprint) == pytest.approx((19, 24.2), abs=0.1)
    assert state.components[0].at == pytest.approx((30, 10.6), abs=0.1)


@pytest.mark.parametrize("way_back", ["undo", "Back to the last picture", "file"])
def test_another_picture_has_a_way_back(marker, way_back):
    marker = marker(troubled())
    marker.corners()
    marker.stones()
    marker.tap("Stones only", "legal, on my word", "Corners")
    marker.upload(Table(Phone(size=(800, 1000))).file())
    marker.shows("0/16")
    if way_back == "file":
        marker.page.reload()
        marker.upload()
    else:
        marker.tap(way_back)
    marker.shows("16/16")
    marker.tap("Verdicts")
    marker.shows("take back")


def test_a_corner_that_is_out_is_doubted_until_it_is_confirmed(marker):
    marker = marker()
    corners = marker.table.phone.corners()
    corners["ne"] = corners["ne"][0], corners["ne"][1] + 30
    for pixel in corners.values():
        marker.press(marker.place(pixel))
    marker.framed = list(corners.values())
    marker.stones()
    marker.shows("Many stones are off their lines alike")
    assert marker.button("Verdicts").is_disabled()
    marker.tap("The crosses are on the corners", "Verdicts")
    marker.shows("Is each of these a stone of that colour?")


def test_a_zoomed_picture_is_measured_once_that_is_confirmed(marker):
    marker = marker(Table(Phone(place=(26, -24, 55), focal=34)))
    marker.upload(saved(marker.table.image(), focal=26))
    marker.corners()
    marker.shows("The corners fit only a zoomed picture.")
    marker.tap("The crosses are on the corners")
    marker.stones()
    marker.shows("16/16")


def test_a_verdict_is_whole_above_the_way_on_and_a_tap_picks_another(marker):
    marker = marker(troubled(), viewport={"width": 360, "height": 560})
    marker.corners()
    marker.stones()
    marker.tap("Terrain")
    for x, y in marker.table.terrain[0].outline[:3]:
        marker.mark(x, y)
    marker.tap("flat", "Verdicts")
    current = marker.page.locator("li[data-current]")
    box, footer = current.bounding_box(), marker.page.locator("#record").bounding_box()
    assert box["y"] + box["height"] <= footer["y"]
    marker.page.locator("li.doubt > p").tap()
    expect(current).to_have_class("doubt")
