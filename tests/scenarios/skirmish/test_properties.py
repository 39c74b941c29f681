"""What holds in every game, tried on seeded random ones."""

from dataclasses import replace

import pytest
from hypothesis import given, settings

from geometry.discs import Point
from geometry.footprints import Poly, Rect
from referee.drawing.templates import svg_file
from referee.games.skirmish.page.plan import draw_plan
from referee.games.skirmish.page.sheet import sheet_bytes
from referee.games.skirmish.scene import scene_of
from referee.notation.export import export
from referee.pages.report import report_html
from referee.stored_session import StoredSession
from referee.transcript import check_lines
from referee.wording.verdicts import say_verdict
from scenarios.skirmish.actions import PlaceComponent, Placement, PlaceTerrain
from scenarios.skirmish.engine.faults import table_faults
from scenarios.skirmish.rules import STONES
from scenarios.skirmish.stones.actions import PlaceStone
from scenarios.skirmish.stones.state import COLOURS
from tests.helpers import play
from tests.referee.pages.reading import Document
from tests.scenarios.skirmish import strategies
from tests.scenarios.skirmish.games import after, codes, read

# Each example is a whole game.
games = settings(max_examples=settings.default.max_examples // 8)
NAMES = sorted(f"{colour}{number}" for colour in COLOURS for number in "1234")


@games
@given(strategies.tables())
def test_the_sixteen_stones_are_each_in_exactly_one_place(stored):
    for _, _, _, state in stored.session.current.replay():
        if not state.round:
            continue
        lying = [name for name, stone in state.stones.items() if stone.free]
        carried = [stone.name for stone in state.carried().values()]
        collected = [name for name, stone in state.stones.items() if stone.collector]
        assert sorted(lying + carried + collected) == NAMES
        assert not any(state.stones[name].at for name in carried + collected)
        assert not any(state.models[carrier].dead for carrier in state.carried())
        scored = [stones for each in state.scored for stones in each.counted.values()]
        assert sum(map(len, scored)) == len(collected)


@games
@given(strategies.tables())
def test_undo_restores_the_state_and_redo_brings_it_back(stored):
    game = stored.session.current
    moments = list(game.replay())
    for moment in reversed(moments):
        assert play("undo", stored).session.current.state == moment.before
    for moment in moments:
        assert play("redo", stored).session.current.state == moment.after


@games
@given(strategies.tables())
def test_an_export_checks_to_the_same_game(stored):
    checked = check_lines(export(stored.session).splitlines(), "export")
    assert checked.exit_status == 0
    assert checked.stored.session.current.state == stored.session.current.state
    assert export(checked.stored.session) == export(stored.session)


@games
@given(strategies.tables())
def test_an_action_judged_again_comes_out_the_same(stored):
    for _, step, before, _ in stored.session.current.replay():
        again = STONES.judge(before, step.action, ())
        assert (again.decided, again.unmeasured) == (step.action, step.unmeasured)
        warnings = (*again.warnings, *again.if_overruled())
        assert (again.refusals, warnings) == (step.overruled, step.warnings)


@games
@given(strategies.attempts())
def test_every_verdict_has_words_and_a_suggested_spot_is_on_the_grid_and_accepted(lines):
    stored = StoredSession()
    for line in lines:
        (verdict,) = stored.enter(line)
        assert all(remark.text for remark in say_verdict(verdict))
        if verdict.advice and (spot := verdict.advice.facts.get("spot")):
            assert all((each * 8).is_integer() for each in spot)
            decided = STONES.judge(verdict.before, verdict.command.action, ()).decided
            assert STONES.judge(verdict.before, decided.with_target_spot(spot), ()).refusals == ()


@games
@given(strategies.tables())
def test_any_game_has_a_report_and_a_sheet_and_its_lying_stones_are_all_drawn(stored):
    state = stored.session.current.state
    assert "Every action" in report_html(stored.session)
    assert sheet_bytes(state, "svg", "a4").startswith(b"<")
    drawn = Document(svg_file(draw_plan(scene_of(state))).decode()).text.split()
    for stone in state.stones.values():
        assert not stone.free or f"{stone.colour[0].upper()}{stone.number}" in drawn


def mirrored(action):
    def across(point):
        return Point(48 - point.x, point.y)

    match action:
        case PlaceStone():
            return replace(action, x=48 - action.x)
        case PlaceComponent():
            return replace(action, at=across(action.at))
        case PlaceTerrain(footprint=Poly(points)):
            return replace(action, footprint=Poly(tuple(map(across, points))))
    shape = replace(action.footprint, centre=across(action.footprint.centre))
    turned = replace(shape, degrees=-shape.degrees) if isinstance(shape, Rect) else shape
    return replace(action, footprint=turned)


@games
@given(strategies.seeds)
def test_mirroring_a_set_up_east_to_west_changes_no_verdict(random):
    state = mirror = after("; ".join(strategies.house_rules(random)))
    while state.phase != "deployment":
        action = read(state, strategies.next_line(random, replace(state, begun=True)))
        one = STONES.judge(state, action, ())
        other = STONES.judge(
            mirror, mirrored(action) if isinstance(action, Placement) else action, ()
        )
        assert codes(one.refusals) == codes(other.refusals)
        assert codes(one.warnings) == codes(other.warnings)
        measured = [found.measured for found in one.refusals]
        assert [found.measured for found in other.refusals] == pytest.approx(measured)
        overruled = random.random() < 0.3 and all(found.overrulable for found in one.refusals)
        if overruled or not one.refusals:
            state, mirror = STONES.apply(state, one.decided), STONES.apply(mirror, other.decided)


@games
@given(strategies.seeds)
def test_a_mend_is_accepted_and_mends_its_fault(random):
    state = after("; ".join([*strategies.house_rules(random), "survey"]))
    for step in ["terrain"] * 8 + ["components", "stones"] * 5:
        judgement = STONES.judge(state, read(state, strategies.piece_line(random, state, step)), ())
        state = state if judgement.refusals else STONES.apply(state, judgement.decided)
    found = table_faults(state)
    for finding, fix in random.sample(found, min(len(found), 3)):
        if fix:
            judgement = STONES.judge(state, fix, ())
            assert judgement.refusals == ()
            left = table_faults(STONES.apply(state, judgement.decided))
            piece = finding.rule, finding.facts["piece"]
            assert piece not in [(each.rule, each.facts["piece"]) for each, _ in left]
