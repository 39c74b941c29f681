"""Questions as data, and the small flows from which larger ones are made.

A flow is a generator: it yields a `Question`, and is sent the value of the choice that was taken,
`Typed` text, a form's `Filled` fields, or the `Point` that was pointed at. Closing it, as Esc does,
records nothing more.
A flow that shows part of the session is marked `@live`, so that it stays up to date.
"""

from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from contextlib import closing
from dataclasses import KW_ONLY, dataclass, replace
from functools import wraps
from typing import Any, Literal, NamedTuple, ParamSpec, TypeVar

from geometry.discs import Point
from referee.session.game import AnyGame
from referee.wording.problems import say_unreadable
from referee.wording.verdicts import Remark
from scenarios.tokens import NotationError

Answer = TypeVar("Answer")
Arguments = ParamSpec("Arguments")


class Choice(NamedTuple):
    id: str  # The same in every language. A piece or a person is `KIND:NAME`, as in `stone:air2`.
    label: str  # With no label it is hidden, but a tap or a key can still pick it.
    value: Any = None
    main: bool = False  # The expected answer.
    listed: bool = False  # A row of a list, rather than a button.
    columns: Sequence[str] = ()  # What its row says after the label.
    seat: int | None = None  # The seat of the player whom it belongs to.
    short: str = ""  # A shorter label, for when space is tight.
    minor: bool = False  # Rarely used, so its button goes under "more" when space is tight.
    group: str = ""  # The heading that its row stands under.


class Typed(NamedTuple):
    text: str


class TextInput(NamedTuple):
    """What may be typed in answer."""

    kind: Literal["text", "count", "length", "path", "lines", "notation"] = "text"
    draft: str = ""
    # Gives the question to show for the text typed so far.
    preview: "Callable[[str], Question] | None" = None
    hint: str = ""  # What to type, where the title does not say.


class Pointer(NamedTuple):
    """The point on the table that is selected so far. Picking another answers the question."""

    at: Point
    lines: Sequence[float] = ()  # If given, y must be one of these values.

    def snapped(self, point: Point, step: float) -> Point:
        """Snap a point to a grid of this step, and to the lines if there are any."""
        x, y = (round(value / step) * step for value in point)
        return Point(x, self.line_nearest(point.y) if self.lines else y)

    def line_nearest(self, y: float) -> float:
        return min(self.lines, key=lambda line: abs(line - y))

    def moved(self, east: int, north: int, step: float) -> Point:
        """The point one step away. With lines, north and south jump to the next line."""
        x, y = self.at
        if not self.lines:
            return Point(x + east * step, y + north * step)
        ahead = (line for line in self.lines if (line - y) * north > 0)
        return Point(x + east * step, min(ahead, key=lambda line: abs(line - y), default=y))


class Emphasised(str):
    """A cell of a page that stands out, such as a ruling among the rules."""


class Badge(str):
    """A cell that tells its row's condition at a glance. A front end colours it by its kind."""

    kind: str

    def __new__(cls, text: str, kind: str) -> "Badge":
        cell = super().__new__(cls, text)
        cell.kind = kind
        return cell


class Ticking(str):
    """A cell with a running clock. A phone's page makes it tick without asking the server."""

    seconds: float
    direction: int  # 1 if it counts up, and -1 if down.

    def __new__(cls, text: str, seconds: float, direction: int) -> "Ticking":
        cell = super().__new__(cls, text)
        cell.seconds, cell.direction = seconds, direction
        return cell


class Section(NamedTuple):
    """A part of a page that is shown in place of the game."""

    title: str = ""
    text: str = ""
    rows: Sequence[Sequence[str]] = ()
    columns: Sequence[str] = ()  # The column headings.
    address: str = ""  # To be shown as a QR code.
    is_grand: bool = False  # True if the section announces a winner.


class Field(NamedTuple):
    """A line of a form. See `forms.py`."""

    id: str
    label: str
    kind: Literal["text", "count", "choice", "flow"] = "text"
    # The text used if the field is empty, the default option's id, or a flow's current value.
    default: str = ""
    options: Sequence[Choice] = ()  # A choice field's options, or a text field's suggestions.
    # Parses a text or count field. Raises `NotationError` or `Invalid`.
    read: Callable[[str], Any] = str
    opens: "Callable[[], Asking[Any]] | None" = None  # A flow, which returns the field's value.
    seat: int | None = None  # The seat of the player whom the field is about.
    hint: str = ""  # Shown in an empty field that has no default.
    text: str = ""  # Set by `fill_in`: what was typed, or the id of the option that is chosen.
    error: str = ""  # Set by `fill_in`, except in a flow's field.


class Filled(NamedTuple):
    texts: Mapping[str, str]  # By the id of the field: what was typed, or an option's id.


class Difference(NamedTuple):
    """A row of a before-and-after table."""

    what: str
    before: str
    after: str
    is_action: bool = False  # True if the cells are sentences rather than figures.


class Download(NamedTuple):
    """A file for a phone to fetch."""

    name: str
    content: Callable[[], bytes]  # Called when it is fetched, so that it is never out of date.


@dataclass(frozen=True)
class Question:
    title: str
    choices: Sequence[Choice] = ()
    detail: Sequence[Remark] = ()
    page: Sequence[Section] = ()
    _: KW_ONLY
    form: Sequence[Field] = ()  # Asked with `forms.fill_in`.
    comparison: Sequence[Difference] = ()  # What confirming would change.
    download: Download | None = None
    typing: TextInput | None = None
    pointer: Pointer | None = None
    state: Any = None  # Shown in place of the game's own, as for a proposal or a correction.
    game: AnyGame | None = None  # The game of `state`, if it is not recorded yet.
    highlights: Any = None  # What to highlight on the board. Each game has its own type.
    # Further `Suggestion`s for the typed text, beyond its choices.
    suggestions: Callable[[str], Sequence[Any]] = lambda text: ()
    searchable: bool = False  # Typing searches its page. A list is always searched.
    cancel_label: str = ""  # A label for the cancel choice, in place of "cancel".
    first: str = ""  # The id of the row or field to start from.
    renewed: bool = False  # When another person moves the game on, the flow is sent `RENEW`.
    live: bool = False  # It is drawn again whenever the session changes. Set by `@live`.

    @property
    def fills_screen(self) -> bool:
        """Whether it has a page, a form, a comparison or a list, to show in place of the game."""
        has_rows = any(choice.listed and choice.label for choice in self.choices)
        return bool(self.page or self.form or self.comparison or has_rows)

    def choice(self, id: str) -> Choice | None:
        return next((choice for choice in self.choices if choice.id == id), None)


RENEW = object()
# The (east, north) step of each arrow choice.
ARROW_STEPS = {"toward:w": (-1, 0), "toward:e": (1, 0), "toward:n": (0, 1), "toward:s": (0, -1)}
Asking = Generator[Question, Any, Answer]
Flow = Asking[None]
Starter = Callable[[], Asking[Any] | None]  # The value of a choice that does something.


def live(make: Callable[Arguments, Asking[Answer]]) -> Callable[Arguments, Asking[Answer]]:
    """Restart the flow whenever the session changes while its first question is open.

    The flow must record nothing before that question. It can return at once if the question no
    longer applies.
    """

    @wraps(make)
    def flow(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Asking[Answer]:
        while True:
            with closing(make(*args, **kwargs)) as attempt:
                try:
                    answer = yield replace(next(attempt), live=True)
                    if answer is RENEW:
                        continue
                    while True:
                        answer = yield attempt.send(answer)
                except StopIteration as end:
                    result: Answer = end.value
                    return result

    return flow


def choose(title: str, choices: Iterable[Choice], *detail: Remark) -> Asking[Any]:
    return (yield Question(title, list(choices), detail))


def run_starter(start: Starter) -> Flow:
    if flow := start():
        yield from flow


def menu(title: str, items: Iterable[Choice], *page: Section) -> Flow:
    """List the items, and start the one that is picked."""
    rows = [item._replace(listed=True) for item in items]
    yield from run_starter((yield Question(title, rows, page=page)))


def confirm(title: str, label: str, detail: Sequence[Remark] = ()) -> Flow:
    """Ask for confirmation. Cancelling closes the flow, so this returns only on a yes."""
    yield Question(title, [Choice("confirm", label, main=True)], detail)


def type_in(
    title: str,
    read: Callable[[str], Answer],
    offers: Sequence[str] = (),
    typing: TextInput | None = None,
    detail: Sequence[Remark] = (),
    *,
    no_default: bool = False,
) -> Asking[Answer]:
    """Ask until the text can be read. `offers` are ready answers, and the first is the default.

    A `no_default` figure, such as a gap or a die, has no default.
    """
    choices = suggested_answers(offers)
    if choices and not no_default:
        choices[0] = choices[0]._replace(main=True)
    typing = typing or TextInput()
    while True:
        typed = yield Question(title, choices, detail, typing=typing)
        try:
            return read(typed.text)
        except NotationError as error:
            detail, typing = [unreadable_remark(error)], typing._replace(draft=typed.text)


def suggested_answers(texts: Iterable[str]) -> list[Choice]:
    return [Choice(f"text:{text}", text, Typed(text)) for text in dict.fromkeys(texts)]


def back(label: str) -> Choice:
    """A `cancel` choice that returns to the previous question instead of closing the flow."""
    return Choice("cancel", label)


def note(text: str) -> Remark:
    return Remark("note", text)


def unreadable_remark(error: NotationError) -> Remark:
    return Remark("refused", say_unreadable(error))
