"""The games on offer. `referee.games` names them; everything below it looks them up here."""

from collections.abc import Callable, Iterator, Mapping
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeAlias, TypeVar

if TYPE_CHECKING:
    from scenarios.game import Rules

Part = TypeVar("Part")
PartName = Literal["rules", "text", "flows", "terminal", "page", "touch"]
AnyRules: TypeAlias = "Rules[Any, Any]"


class Folder(NamedTuple):
    """How to load each part of one game. A command pays only for the parts that it uses."""

    rules: Callable[[], AnyRules]
    text: Callable[[], object]
    flows: Callable[[], object]
    terminal: Callable[[], object]
    page: Callable[[], object] = lambda: None
    touch: Callable[[], object] = lambda: None  # Its part of the phone's page.


FOLDERS: dict[str, Folder] = {}  # By the kind of game.


class Parts(Mapping[str, Part]):
    """The same part of every game. The layer that uses a part declares its type."""

    def __init__(self, part: PartName) -> None:
        self._part = part

    def __getitem__(self, kind: str) -> Part:
        load: Callable[[], Part] = getattr(FOLDERS[kind], self._part)
        return load()

    def __iter__(self) -> Iterator[str]:
        return iter(FOLDERS)

    def __len__(self) -> int:
        return len(FOLDERS)


GAMES = Parts[AnyRules]("rules")
