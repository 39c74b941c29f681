"""Which quick keys apply in each phase of the stone game, and what they start."""

from collections.abc import Callable
from functools import partial
from math import dist

from referee.games.stones.terminal import (
    deploying,
    ending,
    hurts,
    moving,
    options,
    pickups,
    placing,
    proposing,
    roster,
    ruler,
    surveying,
)
from referee.games.stones.terminal.board import Board
from referee.games.stones.terminal.help import help_sections
from referee.games.stones.terminal.panel import score_sheet
from referee.games.stones.terminal.pieces import nearest, pieces
from referee.games.stones.text import terms
from referee.language import tr
from referee.session.verdict import Verdict
from referee.tui.asks import Ask, Choice, Click, Flow
from referee.tui.desk import Desk
from referee.tui.flows import reading, sessions
from referee.tui.flows.timing import dice_choices, roll
from referee.tui.look import cut
from scenarios.stones import naming, turns
from scenarios.stones.actions import Deploy, ModelRef, Survey
from scenarios.stones.phases import out_of_phase
from scenarios.stones.rounds import may_take_yet
from scenarios.stones.state import COLOURS
from scenarios.stones.writing import write_model

_CLICK_REACH = 2.5  # Pixels around a piece in which a click means it.


class View(Board):
    @staticmethod
    def new_game(desk: Desk) -> Flow:
        return options.new_game(desk)

    def _key(self, label: str, flow: Callable[[Board], Flow], key: str) -> Choice:
        return Choice(label, partial(flow, self), key)

    @property
    def _may_deploy(self) -> bool:
        return not out_of_phase(self.state, Deploy(ModelRef("")))

    def turn(self) -> str:
        state = self.game.state
        if state.result:
            winners = state.result.winners
            return tr("{player} wins", player=winners[0]) if len(winners) == 1 else tr("a draw")
        player = turns.to_place(state)
        return tr("{player}'s turn", player=player) if player else ""

    def next_step(self) -> str:
        state = self.state
        if state.result:
            return tr("The game is over. + for a rematch, $ for the score sheet")
        if state.round:
            if not may_take_yet(state):
                return tr("No stone is taken this round. Press . when it ends")
            return tr("Press + when a stone is taken, - when a carrier is hurt, . to end the round")
        if state.survey is not None:
            return tr("Press + to enter pieces in any order, then . to check the table")
        if state.phase == "deployment":
            if not self._may_deploy:
                return tr("Press . to start round 1")
            return tr("Press + to deploy models, then . to start round 1")
        if player := turns.to_place(state) or self.game.roll_winner(state.phase):
            return tr(
                "{player} places the next piece: press +, or click the map", player=cut(player, 20)
            )
        return tr("A die decides who begins. Press + to place, or * for a fair table")

    def recorders(self) -> list[Choice]:
        rule = self._key(tr("house rule"), options.house_rules, "/")
        return [*self._actions(), rule]

    def _actions(self) -> list[Choice]:
        state = self.state
        if state.result:
            return []
        if state.round:
            anyone, lying = roster.in_play(state), any(s.free for s in state.stones.values())
            return [
                *[self._key(tr("take"), pickups.pickup, "+")] * lying,
                *[self._key(tr("hurt"), hurts.hurt, "-"), self._key(tr("move"), moving.move, "*")]
                * bool(anyone),
                self._key(tr("end round"), ending.end_round, "."),
            ]
        if state.survey is not None:
            return [
                self._key(tr("enter pieces"), surveying.enter_pieces, "+"),
                self._key(tr("check and mend"), surveying.review, "."),
            ]
        if state.phase != "deployment":
            return [
                self._key(tr("place"), placing.place_in_turn, "+"),
                self._key(tr("skip"), ending.move_on, "."),
            ]
        return [
            *[self._key(tr("deploy"), deploying.deploy, "+")] * self._may_deploy,
            self._key(tr("start"), ending.move_on, "."),
        ]

    def keys(self) -> list[Choice]:
        state, keys = self.state, self._actions()
        if state.result:
            keys.append(Choice(tr("rematch"), partial(sessions.rematch, self.desk), "+"))
        elif state.phase == "deployment" and not state.anyone_deployed and self._may_deploy:
            keys += [
                self._key(tr("cards"), deploying.count_cards, "*"),
                Choice(tr("dice"), self._roll, "%"),
            ]
        elif state.phase not in ("deployment", "rounds") and state.survey is None:
            keys.append(self._key(tr("fair table"), proposing.propose, "*"))
            keys += [Choice(tr("dice"), self._roll, "%")] * (turns.to_place(state) is None)
            keys += [Choice(tr("survey"), self._survey, "_")] * (not out_of_phase(state, Survey()))
        keys += [self._key(tr("ruler"), ruler.measure, "=")] * bool(
            state.terrain or state.components or pieces(state)
        )
        return [*keys, Choice(tr("score") if state.round else "", self._score_sheet, "$")]

    def menu(self) -> list[Choice]:
        state = self.state
        items = [self._key(tr("House rules"), options.house_rules, "h")]
        if not state.result:
            items += [
                self._key(tr("End the game"), ending.end_game, "e"),
                self._key(tr("Add a model"), deploying.add_model, "m"),
            ]
            items.append(self._key(tr("Load a warband"), deploying.load_warband, "w"))
        items.append(self._key(tr("Save a warband"), deploying.save_warband, "k"))
        if state.phase == "rounds":
            items += [self._key(tr("Spend AP"), moving.spend, "a")] * bool(roster.in_play(state))
            items += [self._key(tr("Say where a stone lies"), moving.place_stone, "p")] * any(
                s.free for s in state.stones.values()
            )
        return [*items, self._key(tr("Sheet to lay the table from"), proposing.save_sheet, "s")]

    def help(self) -> dict[str, list[tuple[str, str]]]:
        return help_sections(in_set_up=not self.state.round)

    def names(self, kind: str) -> list[str]:
        state = self.state
        if kind == "<stone>":
            lying = (name for name, stone in state.stones.items() if not stone.collector)
            return list(map(terms.piece_name, (*COLOURS, *lying)))
        if kind != "<model>":
            return []
        models = roster.in_play(state)
        unique = [
            ModelRef(m.id.name) for m in models if len(naming.known_models(state, m.id.name)) == 1
        ]
        return list(
            map(
                write_model,
                (*unique, *map(ModelRef, state.players), *(ModelRef.to(m.id) for m in models)),
            )
        )

    def clicked(self, click: Click) -> Flow | None:
        state, viewport = self.state, self.viewport
        point = viewport.point(*click)
        if state.round and not state.result:
            piece = nearest([each for each in pieces(state) if each.stone or each.model], point)
            if piece is None or dist(piece.at, point) > _CLICK_REACH * viewport.pixel:
                return None
            return (
                moving.act(self, piece.model) if piece.model else pickups.pickup(self, piece.stone)
            )
        if state.result:
            return None
        if state.survey is not None:
            return surveying.enter_pieces(self, point)
        if state.phase == "deployment":
            return deploying.deploy(self, point) if self._may_deploy else None
        return placing.place_in_turn(self, point)

    def heard(self, verdict: Verdict) -> None:
        options.offer_for_last_round(self, verdict)

    def _roll(self) -> Flow:
        purpose: str = self.state.phase
        if purpose == "deployment" and not self.state.sides:
            purpose = "sides"
        for_them = yield Ask(tr("Which dice?"), dice_choices())
        if (yield from roll(self.desk, self.game, purpose, for_them)) and purpose == "sides":
            yield from deploying.choose_sides(self)

    def _survey(self) -> Flow:
        yield from self.desk.record(Survey())

    def _score_sheet(self) -> Flow:
        return reading.read(
            self.desk, tr("Score sheet"), score_sheet(self.game, self.state, self.desk.look), "$"
        )
