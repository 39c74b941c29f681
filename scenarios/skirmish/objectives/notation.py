"""Reads and writes the lines about objectives."""

from scenarios.skirmish import vocabulary as say
from scenarios.skirmish.actions import Action
from scenarios.skirmish.grammar import (
    Reader,
    has_no_position,
    read_evidence,
    read_margin,
    read_model,
    read_point,
    read_set,
    read_tape,
    read_token_placer,
)
from scenarios.skirmish.model_names import MAX_MODELS
from scenarios.skirmish.notation_writer import (
    Part,
    evidence_parts,
    flag,
    margin_parts,
    placer_part,
    unplaced_parts,
    write_model,
)
from scenarios.skirmish.objectives.actions import ChooseCount, Claim, Near, PlaceObjective
from scenarios.skirmish.objectives.state import ObjectiveState
from scenarios.token_reader import Style, TokenReader
from scenarios.tokens import write_name


def _set(words: TokenReader, state: ObjectiveState) -> Action:
    if words.peek_keyword(say.SETTING_NAMES) != "objective-count":
        return read_set(words, state)
    words.at += 1
    return ChooseCount(words.count())


def _objective(words: TokenReader, state: ObjectiveState) -> Action:
    player = read_token_placer(words, state)
    if has_no_position(words):
        return PlaceObjective(player, tape=read_tape(words))
    return PlaceObjective(player, read_point(words, state), margin=read_margin(words))


def _name(words: TokenReader) -> str:
    """`post2`, or `post 2` as the screens show it."""
    name, token = words.name("<objective>"), words.peek()
    if token and token.text.isdecimal() and not name[-1].isdigit():
        words.at += 1
        return name + token.text
    return name


def _claim(words: TokenReader, state: ObjectiveState) -> Action:
    return Claim(read_model(words, state), _name(words), **read_evidence(words, state))


def _near(words: TokenReader, _: ObjectiveState) -> Action:
    objective = _name(words)
    one, other = ((words.name("<player>"), words.count(most=MAX_MODELS)) for _ in range(2))
    return Near(objective, (one, other), seen=bool(words.maybe_keyword(say.SEEN)))


OBJECTIVE_READERS: dict[str, Reader] = {
    "set": _set,
    "objective": _objective,
    "claim": _claim,
    "near": _near,
}


def objective_parts(action: Action, style: Style) -> list[Part] | None:
    """The parts of the line that follow the verb, or None if it is not an objective action."""
    match action:
        case ChooseCount(count):
            return [style.spell(say.SETTING_NAMES, action.kind), count]
        case PlaceObjective(at=at):
            position = [at, *margin_parts(action.margin or None, style)]
            return [placer_part(action), *(position if at else unplaced_parts(action, style))]
        case Claim(model, objective):
            return [write_model(model), write_name(objective), *evidence_parts(action, style)]
        case Near(objective, counts):
            given = (f"{write_name(name)} {count}" for name, count in counts)
            return [write_name(objective), *given, *flag(say.SEEN, action.seen, style)]
    return None
