"""Moving the game on: skipping set-up, ending a round, ending the game. Each is confirmed."""

from collections.abc import Iterator, Sequence
from functools import partial

from referee.dialogue.comparisons import compare_standings
from referee.dialogue.questions import Asking, Choice, Flow, Question, choose, live
from referee.dialogue.search import Preview, Suggestion, suggest
from referee.games.skirmish.flows.choices import SkirmishRecorder, half_choices
from referee.games.skirmish.flows.mechanics import flows_of
from referee.games.skirmish.flows.suggestions import run_with_answers
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.endings import say_dead_warbands, say_decisive, say_hindsight
from referee.language import tr
from referee.session.commands import REFEREE
from referee.wording.verdicts import Remark, as_preview
from scenarios.skirmish.actions import Action, Concede, End, Side, Skip, Start, Stop
from scenarios.skirmish.engine.effects import apply
from scenarios.skirmish.engine.judge import judge_quickly
from scenarios.skirmish.engine.outlook import decisive_rules
from scenarios.skirmish.setup.deployment import players_without_models
from scenarios.skirmish.state import State


def end_round(recorder: SkirmishRecorder) -> Flow:
    number = recorder.state.round
    counts = yield from flows_of(recorder.state).before_end(recorder.state)
    title = tr("End round {round}?", round=number)
    other = [Choice("end-game", tr("end the game…"))] if recorder.person.role == REFEREE else []
    label = tr("end the round")
    if not (
        yield from _confirm_ending(
            recorder, End(), title, label, *other, first=counts, in_round=number
        )
    ):
        yield from end_game(recorder)


def end_game(recorder: SkirmishRecorder) -> Flow:
    state = recorder.state
    ways = [
        Choice("time", tr("time is called"), Stop()),
        Choice("draw", tr("agreed draw"), Stop(draw=True)),
    ]
    for seat, player in enumerate(state.players):
        label = tr("{player} concedes", player=player)
        ways.append(Choice(f"concede:{player}", label, Concede(player), seat=seat))
    yield from stop(recorder, (yield from choose(tr("How does the game end?"), ways)))


def stop(recorder: SkirmishRecorder, action: Action) -> Flow:
    yield from _confirm_ending(recorder, action, tr("End the game?"), tr("end the game"))


@live
def _confirm_ending(
    recorder: SkirmishRecorder,
    action: Action,
    title: str,
    label: str,
    *other: Choice,
    first: Sequence[Action] = (),
    in_round: int | None = None,
) -> Asking[bool]:
    """Preview and confirm an ending, listing each house rule that would change the result.

    The `first` actions are recorded together with the ending, so backing out records nothing.
    Return False if one of the `other` choices is taken.
    """
    if recorder.state.result or in_round not in (None, recorder.state.round):
        return True  # Somebody else has already ended the round or the game.
    ways = [Choice("confirm", label, [*first, action], main=True)]
    state = _state_after(recorder.state, first)
    detail = as_preview(recorder.preview(*first, action)[len(first) :])
    rules = decisive_rules(state, action)
    for decisive in rules:
        name, value = decisive.rule.name, decisive.rule.value
        detail.append(Remark("warning", say_decisive(decisive)))
        if recorder.person.role == REFEREE:
            with_it = tr("with {rule}", rule=terms.house_rule(name, value))
            ways.append(Choice(f"rule:{name}", with_it, [*first, decisive.rule, action]))
    after = apply(state, action)
    detail += (Remark("warning", text) for text in say_hindsight(after, rules))
    if isinstance(action, End):
        detail += (Remark("warning", text) for text in say_dead_warbands(recorder.state))
    changes = compare_standings(recorder.game, recorder.state, after)
    actions = yield Question(title, [*ways, *other], [*dict.fromkeys(detail)], comparison=changes)
    if actions:
        yield from recorder.record_all(actions)
    return bool(actions)


@live
def skip_set_up(recorder: SkirmishRecorder) -> Flow:
    """Skip the current set-up step, or the rest of the set-up."""
    state = recorder.state
    if state.stage in ("rounds", "over"):
        return
    is_ready = state.stage == "deployment" and not players_without_models(state)
    label = tr("start round 1") if is_ready else tr("skip the rest, and start round 1")
    if state.stage == "deployment" and not is_ready:
        label = tr("start round 1, with the deployment unchecked")
    ways = [Choice("confirm", label, main=True)]
    for step in state.steps[:-1]:
        if step == state.stage and recorder.person.role == REFEREE:
            ways.append(
                Choice("skip-step", tr("skip only: {step}", step=terms.phase_name(step)), step)
            )
    step = yield from choose(tr("The set-up is complete") if is_ready else tr("Go on?"), ways)
    if step is None:
        yield from start_round_one(recorder, skipping=not is_ready)
    else:
        first = (yield from flows_of(state).before_skip(state)) if step == state.steps[-2] else []
        yield from recorder.record_all([*first, Skip(step)])


def start_round_one(recorder: SkirmishRecorder, *, skipping: bool = True) -> Flow:
    """Start round 1, first asking for anything that scoring needs, such as the sides."""
    state = recorder.state
    actions = [*(yield from flows_of(state).before_skip(state))]
    actions += [Skip("deployment")] if skipping else []
    if needs_sides(_state_after(state, actions)):
        player = state.players[0]
        half = yield from choose(tr("{player}'s side", player=player), half_choices())
        actions.insert(0, Side(player, half))
    yield from recorder.record_all([*actions, Start()])


def needs_sides(state: State) -> bool:
    """Whether round 1 cannot start until it is known who has which side."""
    return any(found.rule == "deploy.sides" for found in judge_quickly(state, Start()).refusals)


def _state_after(state: State, actions: Sequence[Action]) -> State:
    for action in actions:
        state = apply(state, judge_quickly(state, action).decided)
    return state


def ending_suggestions(recorder: SkirmishRecorder) -> Iterator[Suggestion]:
    ending = partial(end_round, recorder)

    def preview() -> Preview:
        return Preview(next(ending()).detail)

    def end_at_once() -> Flow:
        """End the round with no further question, unless its preview has a warning."""
        is_plain = all(remark.tone == "note" for remark in preview().remarks)
        return run_with_answers(ending, "confirm") if is_plain else ending()

    yield suggest(Choice("end-round", tr("End the round"), end_at_once), preview=preview)
    stopping = partial(end_game, recorder)
    for way in next(stopping()).choices:
        player = "" if way.seat is None else recorder.state.players[way.seat]
        choice = way._replace(
            label=f"{way.label}…", value=partial(run_with_answers, stopping, way.id)
        )
        yield suggest(choice, way.label.replace(player, "", 1), owner=player)
