"""A player's models, each with its AP and what it carries."""

from collections.abc import Sequence
from functools import cache, partial
from itertools import zip_longest
from math import ceil

from rich.cells import set_cell_size
from rich.style import Style
from rich.text import Text

from referee.games.skirmish.highlights import Highlights
from referee.games.skirmish.scene.parts import Scene
from referee.games.skirmish.terminal import tokens
from referee.language import tr
from referee.tui.theme import Look
from referee.tui.typeset import clickable, faint
from scenarios.skirmish.model_names import is_generated_name
from scenarios.skirmish.state import Model, State

_MAX_PIPS = 4  # More AP than this are written as a figure.
_NARROWEST = 16  # The minimum width of a column.


def listed_models(state: State, player: str) -> list[Model]:
    """The models to list. An unnamed one must be alive, and on the map or a carrier this round."""
    carriers = state.have_carried()
    return [
        model
        for model in state.models.values()
        if model.id.player == player
        and (
            not is_generated_name(model.id.name)
            or (not model.dead and (model.at or model.id in carriers))
        )
    ]


class Roster:
    def __init__(
        self, state: State, scene: Scene, player: str, highlights: Highlights, look: Look
    ) -> None:
        self._state, self._highlights, self._look = state, highlights, look
        self._seat = state.players.index(player)
        self._models = listed_models(state, player)
        self._carried = tokens.carried_markers(state, scene)

    def draw(self, width: int, height: int) -> list[Text]:
        """Draw the roster in one or two columns.

        If some models do not fit, highlighted ones and carriers are kept, and the dead go first.
        """
        models, more = self._models, []
        columns = 2 if len(models) > height and width > 2 * _NARROWEST else 1
        if len(models) > columns * height:
            shown = columns * max(height - 1, 0)
            more = [faint(tr("and {count} more", count=len(models) - shown), self._look)]
            models = sorted(models, key=self._importance)[:shown]
        lines = self._lines(models, (width + 1) // columns - 1)
        rows = ceil(len(lines) / columns)
        beside = zip_longest(lines[:rows], lines[rows:], fillvalue=Text())
        return [*(Text.assemble(one, " ", other) if other else one for one, other in beside), *more]

    def _importance(self, model: Model) -> tuple[bool, ...]:
        name = str(model.id)
        return name not in self._highlights.marked, name not in self._carried, model.dead

    def _lines(self, models: Sequence[Model], width: int) -> list[Text]:
        conditions = [self._condition(model) for model in models]
        widest = max((text.cell_len for text in conditions), default=0)
        # The room for a name takes only a few values, so shorten the names once for each.
        names_within = cache(partial(tokens.short_names, list(map(_name_of, self._models))))
        lines = []
        for model, condition in zip(models, conditions, strict=True):
            condition.truncate(widest, pad=True)
            tail = Text(" ").join(filter(None, [self._carried_token(model), condition]))
            room = width - tail.cell_len - 1
            name = self._name(model, names_within(room)[_name_of(model)], room)
            line = Text.assemble(name, " ", tail)
            line.stylize(clickable("choice", f"model:{model.id}"))
            lines.append(line)
        return lines

    def _name(self, model: Model, name: str, width: int) -> Text:
        text = Text(set_cell_size(name, width))
        if model.dead:
            text.stylize(Style(color=self._look.palette.faint, strike=True), 0, len(name))
        if str(model.id) in self._highlights.marked:
            text.stylize(tokens.mark_style(self._highlights, self._look) + Style(reverse=True))
        return text

    def _condition(self, model: Model) -> Text:
        """The model's AP, as pips that are hollow once spent."""
        left, palette = self._state.ap_left(model), self._look.palette
        if model.dead:
            return Text("✗", palette.bad)
        if left is None or model.ap is None:
            return Text()
        colour = palette.seats[self._seat]
        if model.ap > _MAX_PIPS:
            return Text(f"{left}/{model.ap}", colour)
        full, spent = "o." if self._look.ascii_only else "●○"
        return Text.assemble((full * left, colour), (spent * (model.ap - left), palette.faint))

    def _carried_token(self, model: Model) -> Text:
        """What the model carries, or a sign that it has dropped something this round."""
        if marker := self._carried.get(str(model.id)):
            return Text.assemble(tokens.piece_token(marker, self._look))
        has_dropped = model.id in self._state.have_carried()
        return Text(tokens.DROP_GLYPH * has_dropped, self._look.palette.bad)


def _name_of(model: Model) -> str:
    return tr("unnamed") if is_generated_name(model.id.name) else model.id.name
