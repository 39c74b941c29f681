"""What can be done at each stage of a skirmish, and the flow that each choice starts."""

from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache, partial

from geometry.discs import Point
from referee.dialogue.game import EventFlows, GameDialogue
from referee.dialogue.person import Person
from referee.dialogue.questions import Choice, Flow, Question, note
from referee.dialogue.recorder import Recorder
from referee.dialogue.search import Suggestion, words
from referee.games.skirmish.flows import (
    awards,
    choices,
    deployment,
    from_photo,
    house_rules,
    layout_proposal,
    model_actions,
    new_game,
    placement,
    roster,
    round_end,
    ruler,
    setup_methods,
    suggestions,
    survey_fixes,
    warbands,
)
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.event import EVENT_FLOWS
from referee.games.skirmish.flows.mechanics import flows_of
from referee.games.skirmish.flows.score_sheet import score_sheet
from referee.games.skirmish.highlights import NO_HIGHLIGHTS, Highlights
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.setup import say_next_piece
from referee.language import display, tr
from referee.notes import Note
from referee.session.commands import REFEREE, Play
from scenarios.skirmish.actions import Action, ModelRef, Stop
from scenarios.skirmish.engine.judge import judge_quickly
from scenarios.skirmish.engine.next_piece import next_piece
from scenarios.skirmish.model_names import known_models
from scenarios.skirmish.models import dead_warbands
from scenarios.skirmish.notation_writer import write_model
from scenarios.skirmish.setup.turns import to_place
from scenarios.skirmish.state import Model, State

_WARBAND_OFFER_ACTIONS = 6  # A saved warband is offered until the game has this many actions.
_RULES_BY_PHASE = {
    "terrain": ("terrain", "turn"),
    "components": ("component", "turn"),
    "stones": ("stone", "turn"),
    "objectives": ("objective", "turn"),
    "deployment": ("deploy",),
    "rounds": ("take", "drop", "hold", "claim", "score.award"),
    "over": ("score",),
}


class Dialogue(GameDialogue[State, Action]):
    @staticmethod
    def new_game(person: Person) -> Flow:
        return new_game.new_game(person)

    @staticmethod
    def new_game_choices(person: Person, usual: Choice) -> list[Choice]:
        return [*new_game.given_scenario(person), usual, new_game.other_scenario_choice(person)]

    @staticmethod
    def for_event() -> EventFlows[State, Action]:
        return EVENT_FLOWS

    @staticmethod
    def current_rule_codes(state: State) -> Sequence[str]:
        return _RULES_BY_PHASE[state.phase]

    def idle_question(self, typed: Action | None) -> Question:
        recorder, state = self.recorder, self.game.state
        starts = partial(_flow_choice, recorder)
        ways = list(filter(None, [self._offer()]))
        if state.stage in ("rounds", "over"):
            ways += [] if state.result else _round_choices(recorder)
        elif self.person.role != REFEREE:
            ways.append(
                starts("move-on", tr("start round 1"), round_end.skip_set_up)._replace(main=True)
            )
        elif state.stage in state.steps:
            ways += setup_methods.idle_choices(recorder)
        else:
            ways += [*_survey_choices(recorder), *from_photo.survey_choices(recorder)]
        if self.person.role == REFEREE and state.has_positions:
            ways.append(starts("ruler", tr("ruler"), ruler.measure)._replace(minor=True))
        score = starts("score", tr("score") if state.round else "", score_sheet)
        ways.append(score._replace(minor=True))
        piece = next_piece(state, placement.roll_winners(recorder))
        detail = [note(say_next_piece(state, piece))] if piece and piece.player else []
        return Question(self._title(), ways, detail, highlights=self._refusal_highlights())

    def suggestions(
        self, text: str, corrector: SkirmishRecorder | None = None
    ) -> Sequence[Suggestion]:
        recorder = corrector or self.recorder
        if recorder.state.stage != "rounds":
            return ()
        mechanic = flows_of(recorder.state)
        version = suggestions.suggestion_cache_key(recorder.state), display().language
        numbers = sorted({int(word) for word in words(text) if len(word) == 1 and word.isdecimal()})
        on_pieces, on_models = _model_suggestions(recorder, version)
        return [
            *on_pieces,
            *mechanic.suggestions(recorder),
            *on_models,
            *awards.award_suggestions(recorder),
            *round_end.ending_suggestions(recorder),
            *(
                each
                for number in numbers
                for each in _numbered_suggestions(recorder, number, version)
            ),
        ]

    def example(self) -> str:
        state = self.game.state
        return flows_of(state).example(state) or tr("end r") if state.stage == "rounds" else ""

    def label_of(self, choice: Choice) -> str:
        kind, _, name = choice.id.partition(":")
        if isinstance(choice.value, Model):
            return choices.unambiguous_name(self.game.state, choice.value)
        if kind == "objective":
            return terms.objective_name(self.game.state.scenario, int(name))
        if kind == "colour":
            return terms.colour_name(name)
        return terms.compass_name(name) if kind == "half" else ""

    def quick_answers(self, question: Question) -> list[Choice]:
        if self.game.state.stage not in self.game.state.steps:
            return []
        kinds = "player:", "half:", "colour:"
        return [each for each in question.choices if each.label and each.id.startswith(kinds)]

    def flow_for_point(self, at: Point) -> Flow | None:
        if self.game.state.stage in ("rounds", "over") or self.person.role != REFEREE:
            return None
        return setup_methods.by_position(self.recorder, at)

    def actions(self, recorder: SkirmishRecorder) -> list[Choice]:
        stage = recorder.state.stage
        rule = _flow_choice(recorder, "house-rules", tr("house rule"), house_rules.house_rules)
        if stage in recorder.state.steps:
            return [*setup_methods.correction_choices(recorder), rule]
        if stage == "over":
            return [rule]
        return [
            *(_round_choices(recorder) if stage == "rounds" else _survey_choices(recorder)),
            rule,
        ]

    def rematch(self) -> Flow:
        yield from super().rematch()
        if (game := self.person.game) and game is not self.game:
            yield from warbands.redeclare_warbands(Recorder(self.person, game), self.game.state)

    def menu(self) -> list[Choice]:
        state, starts = self.game.state, partial(_flow_choice, self.recorder)
        items = [starts("house-rules", tr("House rules"), house_rules.house_rules)]
        if not state.result:
            items += [
                starts("end-game", tr("End the game"), round_end.end_game),
                starts("add-model", tr("Add a model"), deployment.add_model),
                starts("warband", tr("Load a warband"), warbands.load_warbands),
            ]
        if state.stage == "rounds" and choices.models_in_play(state):
            items.append(starts("spend", tr("Spend AP"), model_actions.spend))
        if state.stage == "rounds":
            items.append(starts("award", tr("Give VP"), awards.give_vp))
            items += flows_of(state).menu(self.recorder)
        if self.person.front_end.on_laptop:
            items.append(starts("save-warband", tr("Save a warband"), warbands.save_warband))
        return [
            *items,
            starts("sheet", tr("Sheet to lay the table from"), layout_proposal.save_sheet),
        ]

    def turn(self) -> str:
        player = None if self.game.state.result else to_place(self.game.state)
        return tr("{player}'s turn", player=player) if player else super().turn()

    def names(self, kind: str) -> list[str]:
        state = self.game.state
        if kind != "<model>":
            return flows_of(state).names(state, kind)
        ids = [model.id for model in choices.models_in_play(state)]
        unique = [each.name for each in ids if len(known_models(state, each.name)) == 1]
        refs = (*map(ModelRef, (*unique, *state.players)), *map(ModelRef.to, ids))
        return list(map(write_model, refs))

    def _title(self) -> str:
        state = self.game.state
        if state.stage == "over":
            return tr("The game is over")
        if state.stage == "survey":
            return tr("Enter the pieces in any order, then check the table")
        if state.stage in state.steps:
            return tr("The players set up the table")
        return flows_of(state).title(state)

    def _offer(self) -> Choice | None:
        """Suggest a next step, such as loading a warband, unless a verdict already offers one."""
        recorder, state = self.recorder, self.game.state
        if self.person.follow_up or self.person.role != REFEREE:
            return None
        if offer := house_rules.backdate_rule_offer(recorder):
            return offer
        if state.stage == "rounds" and dead_warbands(state):
            return Choice(
                "offer", tr("agreed draw"), partial(round_end.stop, recorder, Stop(draw=True))
            )
        just_begun = not (state.result or state.scored or state.stage == "deployment")
        if not just_begun or len(self.game.steps) >= _WARBAND_OFFER_ACTIONS:
            return None
        if who := [
            player for player in self._saved_warband_owners if not state.has_warband(player)
        ]:
            label = tr("saved warband: {players:and}", players=who)
            return Choice("offer", label, partial(warbands.load_warbands, recorder, who))
        return None

    @cached_property
    def _saved_warband_owners(self) -> list[str]:
        """The players who have a saved warband. Cached, because it is read on every key press."""
        return warbands.saved_warband_owners(self.game.players)

    def _refusal_highlights(self) -> Highlights:
        """Highlight the pieces at fault, the refused spot and the suggested legal spot."""
        refused, state = self.person.refused, self.game.state
        if refused is None or refused.game is not self.game:
            return NO_HIGHLIGHTS
        pins, spot = {}, None
        if refused.advice and isinstance(legal := refused.advice.facts.get("spot"), Point):
            pins[legal] = "✓"
        if isinstance(refused.command, Play) and not isinstance(refused.command.action, Note):
            decided = judge_quickly(state, refused.command.action).decided
            if spot := decided.target_spot(state):
                pins[spot] = "✗"
        faults = (*refused.refusals, *refused.conflicts)
        marked = [name for found in faults for name in found.pieces]
        return Highlights(marked=marked, pins=pins, faults=faults, spot=spot)


@lru_cache(maxsize=2)
def _model_suggestions(
    recorder: SkirmishRecorder, version: object
) -> tuple[list[Suggestion], list[Suggestion]]:
    """Return two lists of suggestions: the models' actions on pieces, and their other actions."""
    mechanic = flows_of(recorder.state)
    others = suggestions.for_models(recorder, partial(mechanic.ask_wound, recorder))
    return list(mechanic.model_suggestions(recorder)), list(others)


@lru_cache(maxsize=8)
def _numbered_suggestions(
    recorder: SkirmishRecorder, number: int, version: object
) -> list[Suggestion]:
    return list(flows_of(recorder.state).numbered_suggestions(recorder, number))


def _flow_choice(
    recorder: SkirmishRecorder, id: str, label: str, flow: Callable[[SkirmishRecorder], Flow]
) -> Choice:
    return Choice(id, label, partial(flow, recorder))


def _round_choices(recorder: SkirmishRecorder) -> list[Choice]:
    state, starts, mechanic = (
        recorder.state,
        partial(_flow_choice, recorder),
        flows_of(recorder.state),
    )
    is_referee, ways = recorder.person.role == REFEREE, mechanic.choices(recorder)
    if is_referee and (state.scenario.awards or mechanic.is_scored_by_hand(state)):
        ways += [*awards.award_buttons(recorder), starts("award", tr("give VP"), awards.give_vp)]
    if is_referee and mechanic.is_scored_by_hand(state):
        give = partial(awards.give_vp, recorder)
        ways += (Choice(f"player:{each}", "", partial(give, each)) for each in state.players)
    if models := choices.models_in_play(state):
        ways.append(starts("hurt", tr("hurt"), _hurt))
        if is_referee:
            ways.append(starts("move", tr("move"), model_actions.move)._replace(minor=True))
    if roster.named_models(state) and not recorder.person.front_end.on_laptop:
        ways.append(starts("roster", tr("warbands"), roster.roster)._replace(minor=True))
    ways.append(starts("end-round", tr("end round"), round_end.end_round))
    pointed = (
        Choice(f"model:{m.id}", "", partial(mechanic.model_click_flow, recorder, m)) for m in models
    )
    return [*ways, *pointed]


def _hurt(recorder: SkirmishRecorder) -> Flow:
    model = yield from choices.choose_model(recorder.state, tr("Who is hurt?"))
    yield from flows_of(recorder.state).ask_wound(recorder, model, ())


def _all_pieces_placed(state: State) -> bool:
    return not any(map(state.left_to_place, state.steps[:-1]))


def _survey_choices(recorder: SkirmishRecorder) -> list[Choice]:
    return [
        _flow_choice(recorder, "set-up", tr("enter pieces"), placement.place_in_survey)._replace(
            main=not _all_pieces_placed(recorder.state)
        ),
        _flow_choice(recorder, "move-on", tr("check and mend"), survey_fixes.review)._replace(
            main=_all_pieces_placed(recorder.state)
        ),
    ]
