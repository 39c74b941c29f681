"""The ruler. Players may not pre-measure, so it shows only while the referee holds it open."""

from math import dist

from geometry.discs import Point
from geometry.footprints import separation
from referee.dialogue.answers import length_reader
from referee.dialogue.questions import (
    ARROW_STEPS,
    Choice,
    Flow,
    Pointer,
    Question,
    TextInput,
    Typed,
    note,
)
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.mechanics import flows_of
from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.scene import scene_of
from referee.games.skirmish.scene.parts import Piece, nearest
from referee.games.skirmish.text import directions, terms
from referee.language import format_against_limit, tr
from referee.wording.verdicts import Remark
from scenarios.coordinates import point
from scenarios.names import closest
from scenarios.skirmish.state import State
from scenarios.tokens import NotationError


def measure(recorder: SkirmishRecorder) -> Flow:
    state = recorder.state
    everything = scene_of(state).placed()
    piece = nearest(everything, recorder.last_point or state.scenario.table.centre)
    anchor: Piece | None = None
    start = Choice("confirm", tr("start from this piece"), "anchor", main=True)
    ways = [
        Choice("next", tr("next piece"), "next"),
        *(Choice(way, "", way) for way in ARROW_STEPS),
    ]
    while piece and (at := piece.at):
        answer = yield Question(
            tr("Ruler: to which piece?") if anchor else tr("Ruler: from which piece?"),
            [start._replace(label=tr("start again from this piece")) if anchor else start, *ways],
            _readout(state, anchor, piece),
            typing=TextInput(),
            pointer=Pointer(at),
            highlights=Highlights(marked=[each.name for each in (piece, anchor) if each]),
        )
        match answer:
            case "anchor":
                anchor = piece
            case "next":
                piece = everything[(everything.index(piece) + 1) % len(everything)]
            case Point():
                piece = nearest(everything, answer)
                anchor = anchor or piece
            case Typed(text):
                piece = _find_typed_piece(state, everything, text)
                anchor = anchor or piece
            case way:
                piece = _neighbour(everything, at, Point(*ARROW_STEPS[way])) or piece


def _find_typed_piece(state: State, everything: list[Piece], text: str) -> Piece | None:
    """Find the piece nearest to a typed position, or else the one with the most similar name."""
    try:
        return nearest(
            everything, length_reader(lambda words: point(words, state.scenario.table))(text)
        )
    except NotationError:
        names = {terms.surveyed_name(state, each.name): each for each in everything}
        return names[closest(text, names) or ""]


def _neighbour(everything: list[Piece], start: Point, way: Point) -> Piece | None:
    """The nearest piece that lies roughly in the direction `way`."""

    def lies_that_way(at: Point) -> bool:
        return (at.x - start.x) * way.x + (at.y - start.y) * way.y > 0.6 * dist(at, start)

    return nearest((each for each in everything if each.at and lies_that_way(each.at)), start)


def _readout(state: State, anchor: Piece | None, piece: Piece) -> list[Remark]:
    name, scenario = terms.surveyed_name(state, piece.name), state.scenario
    lines = [name]
    if anchor and anchor != piece and anchor.shape and piece.shape:
        apart = separation(anchor.shape, piece.shape)
        limits = (
            *flows_of(state).limits(state),
            *(gap.limit.length for gap in (*scenario.terrain_gaps, scenario.component_gap)),
            scenario.tolerance,
        )
        shown, _ = format_against_limit(apart, min(limits, key=lambda limit: abs(limit - apart)))
        if margin := anchor.margin + piece.margin:
            shown = f"{directions.say_rounded(apart)} ± {directions.margin(margin)}"
        lines = [
            tr(
                "{one} to {other}: {distance}, edge to edge.",
                one=terms.surveyed_name(state, anchor.name),
                other=name,
                distance=shown,
            )
        ]
    models = {str(model.id): model for model in state.living()}
    involved = [models[each.name] for each in (anchor, piece) if each and each.role == "model"]
    targets = {target.name: target for target in flows_of(state).targets(state)}
    if target := targets.get(piece.name):
        near = list(filter(target.surely_reached_by, state.living()))
        involved += near
        names = [terms.model_name(state, model.id) for model in near]
        in_doubt = filter(target.leaves_in_doubt, state.living())
        unsure = [terms.model_name(state, model.id) for model in in_doubt]
        if near:
            lines.append(tr("In range of {stone}: {models:and}.", stone=name, models=names))
        if unsure:
            lines.append(tr("Too close to call without a tape: {models:and}.", models=unsure))
        if not (near or unsure) and any(model.at for model in state.living()):
            lines.append(tr("As last recorded, no model is in range of {stone}.", stone=name))
    if old := list(dict.fromkeys(str(model.id) for model in involved if state.is_stale(model))):
        lines.append(tr("From an earlier round: {models:and}.", models=old))
    return list(map(note, lines))
