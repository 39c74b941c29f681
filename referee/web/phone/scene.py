"""The game as a phone shows it behind a question: its heading, clocks, players and picture."""

from typing import NamedTuple

from markupsafe import Markup

from referee.dialogue.conversation import Conversation
from referee.dialogue.questions import Choice, Question
from referee.language import tr
from referee.pages.summary import mark_long_names
from referee.session.commands import REFEREE
from referee.session.game import AnyGame
from referee.web.clocks import clock_html, game_clock_html
from referee.web.phone.game import PHONE_PAGES
from referee.wording.event import say_place, say_round, say_seat
from referee.wording.game import WORDINGS, say_title
from referee.wording.verdicts import say_result


class ScenePlayer(NamedTuple):
    name: str
    points: int
    holdings: Markup
    clock: Markup
    on_move: bool


class Scene:
    def __init__(self, conversation: Conversation, game: AnyGame, question: Question) -> None:
        person, dialogue = conversation.person, conversation.dialogue
        self.kind, self._question = game.rules.kind, question
        self._page = page = PHONE_PAGES[self.kind]
        self._state = state = game.state if question.state is None else question.state
        self._standing = game.rules.standing(state)
        self._clock = game.clock_at(person.session.now())
        wording = WORDINGS[self.kind]
        number = tr("Game {number}", number=game.number) if len(person.session.games) > 1 else ""
        evening, player = person.session.evening, person.player
        place = evening and (say_seat(evening, player) if player else say_place(evening, game))
        self.caption = place or " · ".join(filter(None, (number, say_title(game))))
        self.status = mark_long_names(wording.status(state), game.players)
        is_as_it_stands = question.state is None and not self._standing.result
        self.turn = (
            mark_long_names(dialogue.turn(), game.players) if dialogue and is_as_it_stands else ""
        )
        self.result = say_result(game, self._standing) if self._standing.result else ""
        if player and evening and not evening.is_played_in(game):
            # Until play begins, what a player needs first is where to go.
            self.status, self.turn = mark_long_names(self.caption, game.players), ""
            self.caption = say_round(evening)
        self.title = mark_long_names(question.title, game.players)
        self.picture = page.picture(state, question)
        self.controls = page.controls(state, question)
        self.expected = page.likely_choices
        self.links = page.links(state) if person.role == REFEREE and not question.game else ()

    @property
    def players(self) -> list[ScenePlayer]:
        if self._page.shows_scores(self._state) or self._clock.player_limit:
            return list(map(self._player, self._standing.score))
        return []

    @property
    def time(self) -> Markup:
        return game_clock_html(self._clock)

    @property
    def paused(self) -> bool:
        return self._clock.paused

    def icon(self, choice: Choice) -> Markup:
        return self._page.icon(self._state, choice)

    def _player(self, name: str) -> ScenePlayer:
        clock, score = self._clock, self._standing.score
        left, on_move = clock.left_to(name), name == clock.on_move
        pace = -1 if on_move and clock.chess_runs else 0
        return ScenePlayer(
            name,
            score[name],
            self._page.holdings(self._state, name, self._question),
            Markup() if left is None else clock_html(left, pace),
            on_move,
        )
