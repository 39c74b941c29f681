import pytest

from scenarios.skirmish.engine.advice import advise
from scenarios.skirmish.engine.outlook import decisive_in_hindsight, outlook
from tests.scenarios.skirmish.games import codes, read
from tests.scenarios.skirmish.scenarios import Club

BEGUN = "skip setup; start"
FIXED = 'objective-name = "post"; objective-name-fr = "borne"; objectives = [[10, 10], [10, 26]]'
CLAIMED = Club(f"{FIXED}; hold-range = 1; objective-size = 1; claim-ap = 2; hold-vp = 1")
PLACED = Club(
    "objective-count = [2, 3]; objective-spacing = 9; deploy-distance = 10; objective-size = 2"
)
TWO = "set objective-count 2"


@pytest.mark.parametrize(
    ("lines", "refusals"),
    [
        ("objective Ana 9 18", "objective.count"),
        ("skip objectives", "objective.count"),
        ("skip setup", "objective.count"),
        ("survey; survey done", "objective.count"),
        ("set objective-count 4", "objective.count/range"),
        (f"{TWO}; set objective-count 3; set tolerance 1/4", ""),
        (f"{TWO}; objective Ana seen; set objective-count 3", "objective.count/late"),
        (f"{TWO}; skip objectives; set objective-count 3", "objective.count/late"),
        (f"{TWO}; objective Ana 0.9 18", "table.bounds"),
        (f"{TWO}; objective Ana 9 27", ""),
        (f"{TWO}; objective Ana 9 27.01", "objective.zone"),
        (f"{TWO}; objective Ana 9 8.99", "objective.zone"),
        (f"{TWO}; objective Ana 9 18; objective 20 18", "objective.spacing"),
        (f"{TWO}; objective Ana 9 18; objective 20.01 18", ""),
        (f"{TWO}; objective Ana seen; objective tape 9", "objective.spacing/tape"),
        (f"{TWO}; objective Ana seen; objective Ana seen", "turn"),
        (f"{TWO}; survey; objective 9 18; objective 15 18; survey done", "objective.spacing"),
        (
            f"{TWO}; survey; objective 9 18; objective 15 18; shift objective 15 18 to 21 18; "
            "survey done",
            "",
        ),
        (f"{TWO}; survey; objective 9 27 within 0.3; survey done", "objective.zone/doubt"),
    ],
)
def test_placing(lines, refusals):
    assert PLACED.refused(lines) == refusals


def test_objectives_that_are_skipped_are_there_without_a_position():
    state = PLACED.after("set objective-count 3; objective Ana 9 18; skip objectives")
    assert [each.at for each in state.objectives] == [(9, 18), None, None]


def test_a_crowded_objective_is_sent_to_the_nearest_legal_spot():
    state = PLACED.after(f"{TWO}; objective Ana 9 18")
    assert advise(state, read(state, "objective 19 18")).facts["spot"] == (20, 17.875)


@pytest.mark.parametrize(
    ("lines", "refusals"),
    [
        ("claim Ana 1 seen", ""),
        ("claim Ana BORNE1 seen", ""),
        ("claim Ana post 2 seen", ""),
        ("claim Ana post3", "name.unknown/objective"),
        ("claim Ana post1 tape 1", "claim.range"),
        ("model Ana/a base 1; claim a post1 from 12 10", "claim.range"),
        ("model Ana/a base 1; claim a post1 from 11.99 10", ""),
        ("model Ana/a ap 3; claim a post1; claim a post2", "claim.ap"),
        ("model Ana/a ap 4; claim a post1; claim a post2", ""),
        ("model Ana/a no-take; claim a post1", "claim.unable"),
        ("kill Ana/a; claim a post1", "model.dead"),
        ("claim Ana post1; claim Ana post1", "claim.own"),
        ("near post1 Ana 1 Ben 0", "hold.by/claimed"),
        ("wound Ana/a shot", ""),
    ],
)
def test_claiming(lines, refusals):
    assert CLAIMED.refused(f"{BEGUN}; {lines}") == refusals


@pytest.mark.parametrize(("rule", "holder"), [("taken", "Ben"), ("neutral", None)])
def test_a_claim_on_the_opponents_objective(rule, holder):
    club = Club(f'{FIXED}; claim-enemy = "{rule}"')
    assert club.holders(f"{BEGUN}; claim Ana 1; claim Ben 1") == [holder, None]


@pytest.mark.parametrize(
    ("rule", "ana", "ben", "holder"),
    [
        ("majority", 1, 2, "Ben"),
        ("majority", 2, 2, "Ana"),
        ("majority", 0, 0, "Ana"),
        ("alone", 0, 1, "Ben"),
        ("alone", 1, 3, None),
        ("alone", 0, 0, "Ana"),
    ],
)
def test_the_models_in_range_decide_when_the_round_ends(rule, ana, ben, holder):
    club = Club(f'objectives = [[9, 9]]; hold-by = "{rule}"; hold-range = 3')
    lines = f"{BEGUN}; near 1 Ana 1 Ben 0; end; near 1 Ben {ben} Ana {ana}"
    assert (club.holders(lines), club.holders(f"{lines}; end")) == (["Ana"], [holder])


COUNTED = Club('objectives = [[9, 9]]; hold-by = "majority"; hold-range = 3; base = 1')


@pytest.mark.parametrize(
    ("lines", "outcome"),
    [
        ("move Ana/a 9 10", "hold.uncounted"),
        ("move Ana/a 9 10; model Ben/b", "hold.uncounted"),
        ("near 1 Ana 1 Ben 0; end", "hold.uncounted"),
        ("move Ana/a 9 10; kill Ben/b", "Ana"),
        ("move Ana/a 9 12.5; move Ben/b 9 5.51", "Ben"),
        ("model Ana/a no-take; move a 9 10; move Ben/b 9 8", "Ben"),
        ("move Ana/a 9 10; move Ben/b 30 30; near 1 Ana 0 Ben 1", "Ben"),
    ],
)
def test_counts_are_measured_only_if_every_position_is_known(lines, outcome):
    lines = f"{BEGUN}; {lines}; end"
    assert (COUNTED.refused(lines) or COUNTED.holders(lines)[0]) == outcome


def test_an_objectives_margin_can_leave_the_count_to_the_referee():
    club = Club('objective-count = 1; hold-by = "alone"; hold-range = 3; base = 1')
    laid = f"survey; objective 9 9 within 0.3; survey done; {BEGUN}; move Ben/b 30 30"
    assert club.refused(f"{laid}; move Ana/a 9 12.4; end") == "hold.uncounted"
    assert club.holders(f"{laid}; move Ana/a 9 12; end") == ["Ana"]


@pytest.mark.parametrize(
    ("keys", "rounds"),
    [
        ("hold-vp = 2", [(2, 2), (4, 0), (4, 0)]),
        ("hold-vp = 1; enemy-half-vp = 3", [(1, 1), (4, 0), (4, 0)]),
        ("majority-vp = 3", [(0, 0), (3, 0), (3, 0)]),
        ('majority-vp = 3; tie = "both"', [(3, 3), (3, 0), (3, 0)]),
        ("hold-vp = 1; majority-vp = 1; score-from-round = 3", [(0, 0), (0, 0), (3, 0)]),
        ("hold-vp = 1; hold-lasts = false", [(1, 1), (1, 0), (0, 0)]),
    ],
)
def test_scoring(keys, rounds):
    lines = f"side Ana south; {BEGUN}; claim Ana 1; claim Ben 2; end; claim Ana 2; end; end"
    state = Club(f"{FIXED}; {keys}").after(lines)
    assert [tuple(scored.points.values()) for scored in state.scored] == rounds


def test_vp_for_the_enemy_half_need_sides():
    assert Club(f"{FIXED}; enemy-half-vp = 2").refused(BEGUN) == "deploy.sides"


def test_the_outlook_and_a_decisive_house_rule():
    club = Club(f"{FIXED}; hold-vp = 1; winning-vp = 1")
    ahead = outlook(club.after(f"{BEGUN}; claim Ana 1"))
    assert [ahead[player][:3] for player in ("Ana", "Ben")] == [(1, True, True), (0, False, True)]
    ended = club.after(f"{BEGUN}; claim Ana 1; claim Ben 2; score Ben 1; end")
    (decisive,) = decisive_in_hindsight(ended)
    assert (decisive.rule.name, decisive.after.result.winners) == ("finish", ("Ben",))


AWARDS = Club('[awards]; "Leader killed" = 2')


def test_awards_count_when_the_round_ends():
    lines = f"{BEGUN}; score Ana leader killed; score Ana -3 as slow play; score Ben +1"
    assert AWARDS.after(lines).score == {"Ana": 0, "Ben": 0}
    assert AWARDS.after(f"{lines}; end").score == {"Ana": -1, "Ben": 1}
    assert codes(AWARDS.last(f"{lines}; stop").warnings) == "game.unscored/won"
    assert AWARDS.refused(f'{BEGUN}; score Ana "Leader kiled"') == "name.unknown/award"
    assert AWARDS.refused("score Ana 1") == "phase/deployment"
