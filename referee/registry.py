"""The games on offer. `referee.games` names them; everything below it looks them up here."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from referee.notes import with_notes
from scenarios.game import Options, Rules

Part = TypeVar("Part")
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

    def __init__(self, part_of: Callable[[Folder], Any]) -> None:
        self._part_of = part_of

    def __getitem__(self, kind: str) -> Part:
        part: Part = self._part_of(FOLDERS[kind])
        return part

    def __iter__(self) -> Iterator[str]:
        return iter(FOLDERS)

    def __len__(self) -> int:
        return len(FOLDERS)


GAMES = Parts[AnyRules](lambda folder: with_notes(folder.rules))
