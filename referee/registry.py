"""The games on offer. `referee.games` names them; everything below it looks them up here."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeVar

from scenarios.game import Options, Rules

Part = TypeVar("Part")
PartName = Literal["rules", "text", "flows", "terminal", "page", "touch"]
AnyRules = Rules[Any, Any]


class Folder(NamedTuple):
    """The parts of one game. One that needs a large library is a function, which imports it."""

    rules: AnyRules
    text: object
    flows: object
    terminal: Callable[[], object]  # Rich and Textual.
    page: Callable[[], object] = lambda: None  # Jinja and reportlab.
    touch: Callable[[], object] = lambda: None  # Starlette.
    commands: Callable[[], list[Any]] = list  # Click. Their help is translated on import.
    load_scenario: Callable[[Path], Options] | None = None  # Reads the file of `--scenario`.


FOLDERS: dict[str, Folder] = {}  # By the kind of game.


class Parts(Mapping[str, Part]):
    """The same part of every game. The layer that uses a part declares its type."""

    def __init__(self, name: PartName) -> None:
        self._name = name

    def __getitem__(self, kind: str) -> Part:
        found = getattr(FOLDERS[kind], self._name)
        part: Part = found() if self._name in ("terminal", "page", "touch") else found
        return part

    def __iter__(self) -> Iterator[str]:
        return iter(FOLDERS)

    def __len__(self) -> int:
        return len(FOLDERS)


GAMES = Parts[AnyRules]("rules")
