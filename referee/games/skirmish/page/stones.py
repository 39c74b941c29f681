"""What the stone game adds to the scoreboard, the report and the sheet."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from referee.drawing.shapes import Drawing
from referee.drawing.templates import render
from referee.games.skirmish.page import symbols
from referee.games.skirmish.page.mechanic import MechanicPages
from referee.games.skirmish.scene.parts import Piece
from referee.games.skirmish.scene.stones import face_of, stone_piece
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.narration import narrate
from referee.language import tr
from referee.session.game import Game
from scenarios.skirmish.actions import Action, End, Kill, Wound
from scenarios.skirmish.library.files import standard_scenario
from scenarios.skirmish.scenario import Scenario
from scenarios.skirmish.state import ModelId, ScoredRound
from scenarios.skirmish.stones.actions import Alchemy, Drop, Place, StoneRef, Take
from scenarios.skirmish.stones.state import COLOURS, LINES, Colour, Stone, StoneState


class _PickupOrDrop(NamedTuple):
    """A pickup or a drop."""

    number: int
    round: int
    colour: Colour
    text: str


class StonePages(MechanicPages[StoneState]):
    tally_boxes = len(LINES)

    def standard_scenario(self) -> Scenario:
        return standard_scenario()

    def announce(self, action: Action, before: StoneState) -> str | None:
        after = self.state
        match action:
            case Take(stone=stone):
                action, before = replace(action, tape=None), _without_position(before, stone.name)
            case Drop():
                action = replace(action, at=None)
            case Wound(dropped=str(name)) | Kill(dropped=str(name)):
                after = _without_position(after, name)
            case Place():
                return tr("The map is corrected.")
            case Alchemy():
                pass
            case _:
                return None
        return narrate(action, before, after)

    def holdings(self, player: str) -> Markup:
        return render(
            "games/skirmish/page/stone_holdings.html.j2",
            collected=self.state.collected(player),
            carried=list(carried_by(self.state, player).values()),
            over=self.state.result is not None,
            name=partial(terms.model_name, self.state, short=True),
            icon=stone_icon,
        )

    def score_sheet_rows(self) -> list[symbols.LegendEntry]:
        return symbols.marker_legend([face_of(colour) for colour in COLOURS])

    def scoring_summary(self) -> list[str]:
        scenario = self.state.scenario
        rules = tr(
            "More stones in a round: {majority} VP. Holding {size} of one colour: {set} VP "
            "every round. {winning} VP win. Tick a box for each stone collected.",
            majority=scenario.majority_vp,
            size=scenario.set_size,
            set=scenario.set_vp,
            winning=scenario.winning_vp,
        )
        return [rules]

    def won_in(self, scored: ScoredRound, player: str) -> list[Drawing]:
        return [stone_icon(colour) for colour in scored.counted[player]]

    def removed_by_round(self, game: Game[StoneState, Action]) -> dict[int, list[Piece]]:
        removed: dict[int, list[Piece]] = {}
        as_taken: dict[str, Stone] = {}
        for _, step, before, _ in game.replay():
            match step.action:
                case Take(stone=stone):
                    as_taken[stone.name] = before.stones[stone.name]
                case End():
                    removed[before.round] = [
                        stone_piece(before, as_taken[stone.name], gone=True)
                        for stone in before.carried().values()
                    ]
        return removed

    def chapter(self, game: Game[StoneState, Action]) -> Markup:
        template = "games/skirmish/page/stone_handlings.html.j2"
        return render(template, handlings=list(_pickups_and_drops(game)), icon=stone_icon)


def carried_by(state: StoneState, player: str) -> dict[ModelId, Stone]:
    """What the player's models carry, in the models' order so that no carrier changes place."""
    carried = state.carried()
    return {
        model: carried[model]
        for model in state.models
        if model in carried and model.player == player
    }


def stone_icon(colour: str) -> Drawing:
    face = face_of(colour)
    return symbols.icon(symbols.marker(face), face.name)


def _without_position(state: StoneState, stone: str) -> StoneState:
    return state.with_stone(state.stones[stone]._replace(at=None))


def _pickups_and_drops(game: Game[StoneState, Action]) -> Iterator[_PickupOrDrop]:
    for number, step, before, after in game.replay():
        match step.action:
            case (
                Take(stone=StoneRef(name))
                | Drop(stone=StoneRef(name))
                | Wound(dropped=str(name))
                | Kill(dropped=str(name))
            ):
                text = narrate(step.action, before, after)
                yield _PickupOrDrop(number, before.round, after.stones[name].colour, text)
