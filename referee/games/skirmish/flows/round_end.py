"""Moving the game on: skipping set-up, ending a round, ending the game. Each is confirmed."""

from referee.dialogue.comparisons import compare_standings
from referee.dialogue.questions import Asking, Choice, Flow, Question, choose, live
from referee.games.skirmish.flows.choices import StoneRecorder
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.endings import say_dead_warbands, say_decisive, say_hindsight
from referee.language import tr
from referee.session.origin import REFEREE
from referee.wording.verdicts import Remark
from scenarios.skirmish.actions import Action, Concede, End, Skip, Start, Stop
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.engine.outlook import decisive_rules
from scenarios.skirmish.setup.deployment import absent
from scenarios.skirmish.stones.state import StoneState


def end_round(recorder: StoneRecorder) -> Flow:
    number = recorder.state.round
    title = tr("End round {round}?", round=number)
    other = [Choice("end-game", tr("end the game…"))] if recorder.person.role == REFEREE else []
    if not (yield from _end(recorder, End(), title, tr("end the round"), *other, in_round=number)):
        yield from end_game(recorder)


def end_game(recorder: StoneRecorder) -> Flow:
    state = recorder.state
    ways = [
        Choice("time", tr("time is called"), Stop()),
        Choice("draw", tr("agreed draw"), Stop(draw=True)),
    ]
    for seat, player in enumerate(state.players):
        label = tr("{player} concedes", player=player)
        ways.append(Choice(f"concede:{player}", label, Concede(player), seat=seat))
    yield from stop(recorder, (yield from choose(tr("How does the game end?"), ways)))


def stop(recorder: StoneRecorder, action: Action) -> Flow:
    yield from _end(recorder, action, tr("End the game?"), tr("end the game"))


@live
def _end(
    recorder: StoneRecorder,
    action: Action,
    title: str,
    label: str,
    *other: Choice,
    in_round: int | None = None,
) -> Asking[bool]:
    """Show what it gives, and each house rule that would change that. False for an `other`."""
    if recorder.state.result or in_round not in (None, recorder.state.round):
        return True  # Somebody else has ended it.
    ways, detail = [Choice("confirm", label, [action], main=True)], recorder.preview(action)
    rules = decisive_rules(recorder.state, action)
    for decisive in rules:
        name, value = decisive.rule.name, decisive.rule.value
        detail.append(Remark("warning", say_decisive(decisive)))
        if recorder.person.role == REFEREE:
            with_it = tr("with {rule}", rule=terms.house_rule(name, value))
            ways.append(Choice(f"rule:{name}", with_it, [decisive.rule, action]))
    after = apply(recorder.state, action)
    detail += (Remark("warning", text) for text in say_hindsight(after, rules))
    if isinstance(action, End):
        detail += (Remark("warning", text) for text in say_dead_warbands(recorder.state))
    changes = compare_standings(recorder.game, recorder.state, after)
    actions = yield Question(title, [*ways, *other], [*dict.fromkeys(detail)], comparison=changes)
    if actions:
        yield from recorder.record_all(actions)
    return bool(actions)


@live
def move_on(recorder: StoneRecorder) -> Flow:
    """Out of a set-up step."""
    state = recorder.state
    if state.stage in ("rounds", "over"):
        return
    if state.stage == "deployment" and not absent(state):
        ways = [Choice("confirm", tr("start round 1"), [Start()], main=True)]
    else:
        label = tr("skip the rest, and start round 1")
        ways = [Choice("confirm", label, [Skip("deployment"), Start()], main=True)]
    for step in StoneState.steps[:-1]:
        if step == state.stage and recorder.person.role == REFEREE:
            label = tr("skip only: {step}", step=terms.phase_name(step))
            ways.append(Choice("skip-step", label, [Skip(step)]))
    yield from recorder.record_all((yield from choose(tr("Go on?"), ways)))
