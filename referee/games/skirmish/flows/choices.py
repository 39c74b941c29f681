"""Players, models and halves as choices.

An illegal choice has no label, which hides it. It can still be chosen, and the rules refuse it.
"""

from collections.abc import Callable, Collection

from referee.dialogue.flows.dice import dice_choices, roll
from referee.dialogue.questions import Asking, Choice, Question, choose
from referee.dialogue.recorder import Recorder
from referee.games.skirmish.text import terms
from referee.language import tr
from scenarios.skirmish.actions import Action
from scenarios.skirmish.model_names import is_generated_name
from scenarios.skirmish.state import HALVES, Half, Model, State

SkirmishRecorder = Recorder[State, Action]

_MAX_MODEL_BUTTONS = 12  # With more models than this, show a list instead of buttons.


def models_in_play(state: State) -> list[Model]:
    """The living models that are named, have a position or have carried a stone this round."""
    held = state.have_carried()
    return [
        model
        for model in state.living()
        if model.id in held or model.at or not is_generated_name(model.id.name)
    ]


def player_choices(state: State) -> list[Choice]:
    return [
        Choice(f"player:{player}", player, player, seat=seat)
        for seat, player in enumerate(state.players)
    ]


def model_label(state: State, model: Model) -> str:
    """The model's name, with what it carries."""
    name = terms.model_name(state, model.id, short=True)
    is_unnamed = terms.is_anonymous(state, model.id)
    if (carried := state.carrying().get(model.id)) is None:
        if is_unnamed and (dropped := state.taken_by(model.id)):
            return tr("the one that dropped {stone}", stone=terms.piece_name(dropped[0]))
        return name
    stone = terms.piece_name(carried)
    return tr("carrier of {stone}", stone=stone) if is_unnamed else f"{name} ({stone})"


def short_name(state: State, model: Model) -> str:
    """The model's name. An unnamed one is called after what it carries."""
    if is_generated_name(model.id.name) and (stone := state.carrying().get(model.id)):
        return tr("carrier of {stone}", stone=terms.piece_name(stone))
    return model.id.name


def unambiguous_name(state: State, model: Model) -> str:
    """The model's name, with its player's if the name alone could mean another model."""
    player, name = model.id
    if is_generated_name(name) or (state.opponent(player), name) in state.models:
        return tr("{player}'s {model}", player=player, model=short_name(state, model))
    return name


def model_choices(
    state: State, is_legal: Callable[[Model], bool] = lambda model: True
) -> list[Choice]:
    """A choice for each model, carriers first. Those that are not legal are hidden."""
    carried, playing = state.carrying(), models_in_play(state)
    offered = [model for model in playing if is_legal(model)]
    dead = (m for m in state.models.values() if m.dead and not is_generated_name(m.id.name))

    def choice(model: Model) -> Choice:
        return Choice(
            f"model:{model.id}",
            model_label(state, model) if model in offered else "",
            model,
            listed=len(offered) > _MAX_MODEL_BUTTONS,
            seat=state.players.index(model.id.player),
        )

    choices = map(choice, (*playing, *dead))
    return sorted(choices, key=lambda each: (each.value.id not in carried, each.seat))


def half_choices(legal: Collection[Half] = HALVES) -> list[Choice]:
    return [
        Choice(
            f"half:{half}",
            terms.compass_name(half) if half in legal else "",
            half,
            main=list(legal) == [half],
        )
        for half in reversed(HALVES)
    ]


def choose_model(state: State, title: str) -> Asking[Model]:
    return choose(title, model_choices(state))


def player_or_dice(state: State, title: str) -> Question:
    return Question(title, [*player_choices(state), *dice_choices()])


def ask_roll_winner(recorder: SkirmishRecorder, purpose: str, title: str) -> Asking[str | None]:
    return (
        yield from resolve_roll_winner(
            recorder, purpose, (yield player_or_dice(recorder.state, title))
        )
    )


def resolve_roll_winner(
    recorder: SkirmishRecorder, purpose: str, answer: str | bool
) -> Asking[str | None]:
    """Return the player chosen in `player_or_dice`, or roll the dice and return the winner."""
    if isinstance(answer, str):
        return answer
    return (yield from roll(recorder.person, recorder.game, purpose, answer))
