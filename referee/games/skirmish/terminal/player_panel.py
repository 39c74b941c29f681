"""A player's panel during the rounds: the score, the stones towards a set, and the roster."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from rich.style import Style
from rich.text import Text

from referee.games.skirmish.flows.choices import in_play
from referee.games.skirmish.highlights import Marks
from referee.games.skirmish.terminal import tokens
from referee.games.skirmish.text import terms
from referee.language import harmless, tr
from referee.tui.large_figures import HEIGHT, large
from referee.tui.look import Look, cut, padded
from referee.tui.typeset import clickable, faint, wrapped
from referee.tui.view import Panel
from scenarios.skirmish.engine.outlook import Outlook
from scenarios.skirmish.model_names import is_fresh_name
from scenarios.skirmish.state import Model
from scenarios.skirmish.stones.scoring import one_from_a_set
from scenarios.skirmish.stones.state import StoneState

_MOST_PIPS = 4  # More AP than this are written as a figure.
_STONE_WIDTH = 3
_NARROWEST_ROSTER = 16
_ROOMY = 24  # From this width, a panel has margins.


class PlayerPanel:
    def __init__(
        self, state: StoneState, player: str, ahead: Outlook | None, marks: Marks, look: Look
    ) -> None:
        """There is no outlook once the game is over."""
        self._state, self._player, self._ahead = state, player, ahead
        self._marked, self._look = marks.marked, look
        own = (model for model in state.models.values() if model.id.player == player)
        playing = in_play(state)
        self._models = [each for each in own if each in playing or not is_fresh_name(each.id.name)]

    @property
    def panel(self) -> Panel:
        return Panel(self._title, self._draw, self._rounds, f"player:{self._player}")

    def _title(self, width: int) -> Text:
        points = " · " + tr("{points} VP", points=self._state.score[self._player])
        name = tokens.player_token(self._state, self._player, width - len(points), self._look)
        return name + points

    def _rounds(self, width: int) -> Text:
        """The VP of as many of the last rounds as fit."""
        label, points = tr("Rounds"), [str(s.points[self._player]) for s in self._state.scored]
        while len(text := " ".join([label, *points])) > width and points:
            label, points = tr("Rounds") + " …", points[1:]
        return Text(text if points else "")

    def _draw(self, width: int, height: int) -> list[Text]:
        """The roster is served first, then the stones, the prospects and a large score."""
        margin = " " if width >= _ROOMY else ""
        width -= 2 * len(margin)
        lines = self._roster(width, height)
        if len(lines) < height:
            gap = [Text()] if len(lines) + 1 < height else []
            lines = [self._tally(width), *gap, *lines]
        prospects = wrapped(self._prospects(), width)
        if prospects and len(lines) + len(prospects) < height:
            lines += [Text(), *prospects] if self._models else prospects
        if len(lines) + HEIGHT + 2 <= height:
            lines += [Text()] * (height - len(lines) - HEIGHT - 1) + self._large_score(width)
        return [Text.assemble(margin, line) for line in lines]

    def _tally(self, width: int) -> Text:
        look, ahead = self._look, self._ahead
        text = Text(" ").join(
            Text.assemble(
                (str(count), "bold" if count else look.palette.faint),
                tokens.stone_token(colour, None, look),
            )
            for colour, count in self._state.collected(self._player).items()
        )
        if ahead is None:
            return text
        now = Text(tr("now +{points}", points=ahead.points))
        now.stylize(
            Style(color=look.palette.good, bold=True) if ahead.points else look.palette.faint
        )
        now.stylize("reverse" if ahead.wins_now else "")
        return Text.assemble(text, " " * max(width - text.cell_len - now.cell_len, 1), now)

    def _prospects(self) -> Iterator[Text]:
        ahead, name = self._ahead, cut(self._player, 12)
        if ahead and ahead.wins_now:
            yield Text(tr("{player} wins if the round ends now.", player=name), "bold")
        elif ahead and ahead.can_win:
            yield Text(tr("{player} can win this round.", player=name))
        if ahead and (nearly := one_from_a_set(self._state, self._player)):
            colours = list(map(terms.colour_name, nearly))
            text = tr("{player} is one {colours:or} from a set.", player=name, colours=colours)
            yield faint(text, self._look)

    def _large_score(self, width: int) -> list[Text]:
        state, look = self._state, self._look
        rows = large(str(state.score[self._player]), 1, width, "#" if look.ascii_only else "█")
        return [
            Text(row.center(width), look.seat(state.players.index(self._player))) for row in rows
        ]

    def _roster(self, width: int, height: int) -> list[Text]:
        """If they are too many even for two columns, carriers come first and the dead last."""
        models, carried = self._models, self._state.carried()
        columns = 2 if len(models) >= height and width > 2 * _NARROWEST_ROSTER else 1
        more = []
        if len(models) > columns * height:
            shown = columns * (height - 1)
            more = [faint(tr("and {count} more", count=len(models) - shown), self._look)]
            models = sorted(models, key=lambda m: (m.id not in carried, m.dead))[:shown]
        lines = self._lines(models, (width + 1) // columns - 1)
        rows = -(-len(lines) // columns)
        beside = zip_longest(lines[:rows], lines[rows:], fillvalue=Text())
        return [*(Text.assemble(one, " ", other) if other else one for one, other in beside), *more]

    def _lines(self, models: Sequence[Model], width: int) -> list[Text]:
        states = [self._condition(model) for model in models]
        widest = max((text.cell_len for text in states), default=0)
        lines = []
        for model, condition in zip(models, states, strict=True):
            name = tr("unnamed") if is_fresh_name(model.id.name) else harmless(model.id.name)
            line = Text(padded(name, width - widest - _STONE_WIDTH - 1))
            if model.dead:
                line.stylize(Style(color=self._look.palette.faint))
                line.stylize("strike", 0, len(line.plain.rstrip()))
            condition.truncate(widest, pad=True)
            line = Text.assemble(line, " ", condition, " ", self._stone(model))
            line.truncate(width, pad=True)
            line.stylize(clickable("choice", f"model:{model.id}"))
            if str(model.id) in self._marked:
                line.stylize(Style(color=self._look.palette.accent, reverse=True), 0, -_STONE_WIDTH)
            lines.append(line)
        return lines

    def _condition(self, model: Model) -> Text:
        """Its AP, as pips that empty when they are spent."""
        left, palette = self._state.ap_left(model), self._look.palette
        if model.dead:
            return Text("✗", palette.bad)
        if left is None or model.ap is None:
            return Text()
        colour = palette.seats[self._state.players.index(self._player)]
        if model.ap > _MOST_PIPS:
            return Text(f"{left}/{model.ap}", colour)
        full, spent = "o." if self._look.ascii_only else "●○"
        return Text.assemble((full * left, colour), (spent * (model.ap - left), palette.faint))

    def _stone(self, model: Model) -> Text:
        """The one that it carries, or a sign that it has dropped one this round."""
        if stone := self._state.carried().get(model.id):
            return tokens.stone_token(stone.colour, stone.number, self._look)
        return Text("↓" if model.id in self._state.held else "", self._look.palette.bad)
