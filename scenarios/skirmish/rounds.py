"""The referee's awards, the score at a round's end, and the ways in which a game ends."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from scenarios.game import Finding, Refused, Result, hard_refusal, leaders
from scenarios.names import closest, find, player_named
from scenarios.result_only import NO_SHOW
from scenarios.skirmish.actions import Concede, GiveAward, NoShow, Report, Stop
from scenarios.skirmish.findings import Findings
from scenarios.skirmish.state import AnyState, Award, ScoredRound, State

# A higher reported score gets a warning, if the scenario has no winning score.
_MAX_LIKELY_VP = 30


def judge_award(findings: Findings[State], action: GiveAward) -> GiveAward:
    state = findings.state
    action = replace(action, player=player_named(action.player, state.players))
    if not action.listed:
        return action
    awards, wanted = state.scenario.awards, action.reason or ""
    label = find(wanted, awards)
    if label is None:
        nearest = closest(wanted, awards) or ""
        case = "award" if nearest else "no-award"
        raise Refused(hard_refusal("name.unknown", case, name=wanted, award=nearest))
    return replace(action, points=awards[label], reason=label)


def apply_award(state: AnyState, action: GiveAward) -> AnyState:
    about = (action.reason,) if action.reason else ()
    award = Award(action.player, action.points or 0, "given", about)
    return replace(state, given=(*state.given, award))


def majority_awards(state: State, counted: Mapping[str, tuple[str, ...]]) -> list[Award]:
    points = state.scenario.majority_vp
    most = leaders({player: len(own) for player, own in counted.items()})
    if len(most) == 1:
        return [Award(most[0], points, "majority")]
    is_shared = state.scenario.tie == "both" and counted[most[0]]
    return [Award(player, points, "tie") for player in most] if is_shared else []


def score_round(
    state: AnyState,
    counted: Mapping[str, tuple[str, ...]],
    earned: Iterable[Award],
    *,
    exhausted: bool = False,
) -> AnyState:
    """Add up the round, and begin the next unless the game is over.

    A mechanic is `exhausted` when it can give no more VP.
    """
    awards = tuple(award for award in (*earned, *state.given) if award.points)
    points = {
        player: sum(award.points for award in awards if award.player == player)
        for player in state.players
    }
    totals = {player: total + points[player] for player, total in state.score.items()}
    scored = state.scored.plus(ScoredRound(state.round, counted, awards, points, totals))
    result = _result(state, totals) or (Result(leaders(totals), "exhausted") if exhausted else None)
    following = state.round if result else state.round + 1
    return replace(state, scored=scored, spent={}, given=(), result=result, round=following)


def _result(state: State, score: Mapping[str, int]) -> Result | None:
    scenario, goal = state.scenario, state.scenario.winning_vp
    reached = tuple(player for player in score if goal != "none" and score[player] >= goal)
    if len(reached) == 1:
        return Result(reached, "points")
    if reached:
        return Result(reached if scenario.finish == "draw" else leaders(score), "both")
    if scenario.rounds != "none" and state.round >= scenario.rounds:
        return Result(leaders(score), "rounds")
    return None


def time_called(state: State) -> Result:
    """The result on the rounds already scored."""
    return Result(state.players if state.scenario.time == "draw" else leaders(state.score), "time")


def warn_of_unscored(findings: Findings[State], rule: str, finished: State) -> None:
    """Warn, when time is called mid-round, of the result if the round had been finished."""
    winners = (finished.result or time_called(finished)).winners
    score = tuple(map(str, finished.score.values()))
    facts = {"players": finished.players, "winners": winners, "score": score}
    findings.warn(Finding(rule, "won" if len(winners) == 1 else "drawn", facts))


def judge_report(findings: Findings[State], action: Report) -> Report:
    state = findings.state
    one, other = ((player_named(name, state.players), vp) for name, vp in action.score)
    if one[0] == other[0]:
        raise Refused(hard_refusal("event.result", "twice", name=one[0]))
    goal, highest = state.scenario.winning_vp, max(one[1], other[1])
    if highest > (_MAX_LIKELY_VP if goal == "none" else 2 * goal + state.scenario.majority_vp):
        findings.warn(Finding("result.doubt", "high", {"vp": highest}))
    if state.score != dict((one, other)):
        _warn_of_live_score(findings)
    return replace(action, score=(one, other))


def judge_no_show(findings: Findings[State], action: NoShow) -> NoShow:
    state = findings.state
    player = player_named(action.player, state.players)
    if state.result and player not in state.result.winners:
        raise Refused(hard_refusal("event.absent", name=player))
    _warn_of_live_score(findings)
    return NoShow(player)


def _warn_of_live_score(findings: Findings[State]) -> None:
    state = findings.state
    if any(state.score.values()):
        facts = {"players": state.players, "score": tuple(map(str, state.score.values()))}
        findings.warn(Finding("result.doubt", "live", facts))


def apply_no_show(state: AnyState, action: NoShow) -> AnyState:
    present = state.result.winners if state.result else state.players
    winners = tuple(player for player in present if player != action.player)
    return replace(state, reported=dict.fromkeys(state.players, 0), result=Result(winners, NO_SHOW))


def apply_stop(state: AnyState, action: Stop) -> AnyState:
    result = Result(state.players, "agreed") if action.draw else time_called(state)
    return replace(state, result=result)


def apply_concede(state: AnyState, action: Concede) -> AnyState:
    return replace(state, result=Result((state.opponent(action.player),), "conceded"))


def apply_report(state: AnyState, action: Report) -> AnyState:
    vp = {player: dict(action.score)[player] for player in state.players}
    winners = state.players if action.draw else leaders(vp)
    return replace(state, reported=vp, result=Result(winners, "reported"))
