"""What the pieces, models, places and settings of a skirmish are called."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from geometry.lengths import read_length, show_length
from referee.language import coordinate, display, joined, mark, notation_style, tr
from scenarios.skirmish.model_names import is_generated_name
from scenarios.skirmish.objectives.scenario import ObjectiveScenario
from scenarios.skirmish.scenario import Scenario, Value
from scenarios.skirmish.state import ModelId, State
from scenarios.skirmish.stones.notation import COLOUR_WORDS
from scenarios.skirmish.stones.state import COLOURS, Line, StoneState
from scenarios.skirmish.stones.survey import surveyed_stones
from scenarios.skirmish.vocabulary import COMPARISONS, SETTING_NAMES, SETTING_VALUES
from scenarios.tokens import write_name

PHASES = {
    "terrain": mark("Terrain"),
    "components": mark("Components"),
    "stones": mark("Stones"),
    "objectives": mark("Objectives"),
    "deployment": mark("Deployment"),
    "rounds": mark("Rounds"),
    "over": mark("Game over"),
}
_COMPASS_POINTS = {
    "north": mark("north"),
    "south": mark("south"),
    "east": mark("east"),
    "west": mark("west"),
}
_LINES = {
    Line("south", "inner"): mark("south inner line"),
    Line("north", "inner"): mark("north inner line"),
    Line("south", "outer"): mark("south outer line"),
    Line("north", "outer"): mark("north outer line"),
}
_STONES = {
    "water": mark("a water stone"),
    "earth": mark("an earth stone"),
    "fire": mark("a fire stone"),
    "air": mark("an air stone"),
}
_KINDS = {
    "water": (mark("water stone"), mark("water stones")),
    "earth": (mark("earth stone"), mark("earth stones")),
    "fire": (mark("fire stone"), mark("fire stones")),
    "air": (mark("air stone"), mark("air stones")),
}
_MM_PER_INCH = 25.4
_NUMBERED = {
    "terrain": mark("terrain {number}"),
    "component": mark("component {number}"),
    "stone": mark("stone {number}"),
    "objective": mark("objective {number}"),
}


def colour_name(colour: str) -> str:
    """The colour's name. It comes from the vocabulary, so it can also be typed."""
    return notation_style().spell(COLOUR_WORDS, COLOUR_WORDS.meaning(colour)) or colour


def colour_letter(colour: str) -> str:
    """A capital that tells the colours apart without colour: W E F A, or E T F A in French."""
    return colour_name(colour)[0].upper()


def in_language(english: str, french: str) -> str:
    """Choose the text in the display language. A scenario's file may omit the French."""
    return french if french and display().language == "fr" else english


def scenario_title(scenario: Scenario) -> str:
    return in_language(scenario.name, scenario.name_fr) or tr("The collection of stones")


def scenario_summary(scenario: Scenario) -> str:
    """What is fought over, in a few words."""
    if not isinstance(scenario, ObjectiveScenario):
        return tr("stones to collect")
    if not (scenario.objectives or scenario.objective_count):
        return tr("set-up only, with VP given by hand")
    return tr("objectives to claim") if scenario.hold_by == "action" else tr("objectives to hold")


def objective_names(scenario: Scenario) -> Sequence[str]:
    """The scenario's English and French words for an objective, if it has objectives."""
    return scenario.names if isinstance(scenario, ObjectiveScenario) else ()


def objective_name(scenario: Scenario, number: int) -> str:
    """An objective's display name, such as `post 3`."""
    return piece_name(f"objective{number}", objective_names(scenario))


def piece_name(piece: str, objective_names: Sequence[str] = ()) -> str:
    """The display name for a piece's id, such as `water2` or `terrain3`, or for a model's."""
    match = re.fullmatch("([a-z]+)([0-9]*)", piece)
    if match is None:
        return model_name_from_id(piece)
    word, number = match.groups()
    if word == "objective" and number and objective_names:
        return f"{in_language(*objective_names)} {number}"
    if word in _NUMBERED and number:
        return tr(_NUMBERED[word], number=number)
    return f"{colour_name(word)} {number}".rstrip()


def typed_name(piece: str, objective_names: Sequence[str] = ()) -> str:
    """The piece's name as it is typed in the notation, such as `water2`."""
    kind, space, number = piece_name(piece, objective_names).rpartition(" ")
    return write_name(kind + number) if space else number


def a_stone(colour: str) -> str:
    return tr(_STONES[colour])


def colour_stone(colour: str, *, plural: bool = False) -> str:
    one, several = _KINDS[colour]
    return tr(several if plural else one)


def the_stone(colour: str, line: Sequence[object] | None = None) -> str:
    if line is None:
        return tr("the {colour_stone}", colour_stone=colour_stone(colour))
    return tr(
        "the {colour_stone} on the {line}", colour_stone=colour_stone(colour), line=line_name(line)
    )


def surveyed_name(state: State, piece: str) -> str:
    """Name a surveyed piece. A stone has no number yet, so it is named by colour and line."""
    stone = surveyed_stones(state).get(piece) if isinstance(state, StoneState) else None
    if stone:
        return the_stone(stone.colour, stone.line)
    return piece_name(piece, objective_names(state.scenario))


def unnamed_model(player: str) -> str:
    return tr("one of {player}'s models", player=player)


def model_name(state: State, model: ModelId, *, short: bool = False) -> str:
    """The model's name, with its player's unless `short` is set."""
    if is_anonymous(state, model):
        return unnamed_model(model.player)
    return model.name if short else tr("{player}'s {model}", player=model.player, model=model.name)


def model_name_from_id(id: str) -> str:
    """Turn a model's id in a finding, such as `Ana/chief`, into "Ana's chief"."""
    player, slash, name = id.partition("/")
    if is_generated_name(name):
        return unnamed_model(player)
    return tr("{player}'s {model}", player=player, model=name) if slash else id


def subject_name(state: State, model: ModelId) -> str:
    """The model's name at the start of a sentence."""
    name = model_name(state, model)
    return capitalised(name) if is_anonymous(state, model) else name


def actor_name(state: State, model: ModelId) -> str:
    """Name the model that takes or claims, or its player if no model was named."""
    return model.player if is_anonymous(state, model) else model_name(state, model)


def is_anonymous(state: State, model: ModelId) -> bool:
    """Whether the program made up the model's name."""
    known = state.models.get(model)
    return is_generated_name(model.name) and not (known and (known.listed or known.deployed))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def base_size(inches: float) -> str:
    """A base's size. It is always in millimetres, as bases are sold."""
    figure = show_length(inches * _MM_PER_INCH, places=1)
    return f"{figure.replace('.', ',')} mm" if display().language == "fr" else f"{figure}mm"


def compass_name(point: str) -> str:
    """Translate a compass point, which names a half or an edge of the table."""
    return tr(_COMPASS_POINTS[point])


def line_name(line: Sequence[object]) -> str:
    return tr(next(name for known, name in _LINES.items() if known == tuple(line)))


def phase_name(phase: str) -> str:
    return tr(PHASES[phase])


def counted_colours(colours: Iterable[str], *, short: bool = False) -> str:
    """`2 water stones and 1 air stone`, or `2 water and 1 air`."""
    counts = Counter(colours)

    def counted(colour: str) -> str:
        count = counts[colour]
        return f"{count} {colour_name(colour) if short else colour_stone(colour, plural=count > 1)}"

    return joined([counted(colour) for colour in COLOURS if counts[colour]]) or tr("nothing")


def setting_name(name: str) -> str:
    return notation_style().spell(SETTING_NAMES, name)


def house_rule(name: str, value: Value) -> str:
    return f"{setting_name(name)} {setting_value(value, name)}"


def setting_value(value: Value, name: str = "") -> str:
    if name == "base":
        return base_size(float(value))
    if isinstance(value, str):
        comparison, _, figure = value.rpartition(" ")
        if comparison:  # A limit, such as `at least 3`.
            typed = coordinate(read_length(figure) or 0.0)
            return f"{notation_style().spell(COMPARISONS, comparison)} {typed}"
        return notation_style().spell(SETTING_VALUES, value)
    return coordinate(value) if isinstance(value, float) else str(value)
