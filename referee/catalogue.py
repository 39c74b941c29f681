"""The games on offer, and the scenarios: shipped, in the data folder, or given as a file."""

from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from referee.files import home
from referee.files.problem import FileProblem
from referee.files.text import read_settings
from scenarios.game import Finding, Options, Refused, Rules, hard_refusal
from scenarios.names import closest, find
from scenarios.skirmish.library.files import SHIPPED, BadScenario, read_scenario, shipped
from scenarios.skirmish.library.inline import read_inline, write_inline
from scenarios.skirmish.rules import STONES, rules_for
from scenarios.tokens import NotationError

AnyRules = Rules[Any, Any]

GAMES: dict[str, AnyRules] = {}  # By kind. `referee.register` fills it.
FOLDER = "scenarios"
DEFAULT = STONES.kind


class ScenarioOption(NamedTuple):
    """A scenario on offer, with the kind and options that a new game of it gets."""

    stem: str
    kind: str
    options: Options
    path: Path | None = None  # Set only for a file in the data folder.

    @classmethod
    def of(cls, options: Options, path: Path | None = None) -> "ScenarioOption":
        return cls(str(options.get("stem", DEFAULT)), rules_for(options).kind, options, path)

    @property
    def definition(self) -> str:
        """The scenario written out for a transcript, so that the transcript needs no file."""
        return write_inline(self.options)


class BrokenScenario(NamedTuple):
    """A scenario file that cannot be used."""

    path: Path
    why: BadScenario | FileProblem


def stone_overrides(given: Options) -> Options:
    """The changes that `--scenario` makes to the stone game. A file with a `name` makes none."""
    return given if given.get("stem", DEFAULT) == DEFAULT else {}


def available_scenarios(given: Options) -> list[ScenarioOption]:
    """All scenarios, the stone game first.

    A scenario `given` by `--scenario` replaces any other with the same stem.
    """
    found = [ScenarioOption.of(shipped(stem).options()) for stem in SHIPPED]
    found += [each for each in map(_club_file, _club_paths()) if isinstance(each, ScenarioOption)]
    found += (
        [ScenarioOption.of(STONES.options((), given) if stone_overrides(given) else given)]
        if given
        else []
    )
    return list({offer.stem.casefold(): offer for offer in found}.values())


def broken_files() -> list[BrokenScenario]:
    return [each for each in map(_club_file, _club_paths()) if isinstance(each, BrokenScenario)]


def look_up(stem: str, given: Options) -> ScenarioOption:
    """Find a scenario by its stem. Raises `Refused`."""
    on_offer = {offer.stem: offer for offer in available_scenarios(given)}
    if found := find(DEFAULT if find(stem, STONES.spellings) else stem, on_offer):
        return on_offer[found]
    if find(stem, (broken.path.stem for broken in broken_files())):
        raise Refused(hard_refusal("name.unknown", "broken-scenario", name=stem))
    raise Refused(
        hard_refusal("name.unknown", "scenario", name=stem, nearest=closest(stem, on_offer) or "")
    )


def given_file(path: Path) -> ScenarioOption | BrokenScenario:
    """The file that `--scenario` names. Raises `FileProblem`."""
    try:
        return ScenarioOption.of(read_file(path))
    except BadScenario as why:
        return BrokenScenario(path, why)


def read_file(path: Path) -> Options:
    """Raises `BadScenario` or `FileProblem`."""
    scenario = read_scenario(read_settings(path), path.stem)
    if scenario.name and find(path.stem, [DEFAULT, *STONES.spellings]):
        raise BadScenario(Finding("scenario", "stem", {"value": path.stem}))
    return scenario.options()


def read_definition(stem: str, text: str) -> ScenarioOption:
    """Raises `NotationError`."""
    try:
        return ScenarioOption.of(read_inline(text, stem).options())
    except BadScenario as bad:
        raise NotationError("definition", str(bad.findings[0].facts.get("key", text))) from None


def _club_paths() -> list[Path]:
    return sorted(home.folder(FOLDER).glob("[!.]*.[tT][oO][mM][lL]"))


def _club_file(path: Path) -> ScenarioOption | BrokenScenario:
    try:
        return _read_club_file(path, path.stat().st_mtime_ns)
    except OSError as error:
        return BrokenScenario(path, FileProblem.of(error, path))


@lru_cache(maxsize=256)
def _read_club_file(path: Path, saved_at: int) -> ScenarioOption | BrokenScenario:
    try:
        if find(path.stem, SHIPPED):
            raise BadScenario(Finding("scenario", "stem", {"value": path.stem}))
        if not (options := read_file(path))["name"]:
            raise BadScenario(Finding("scenario", "unnamed"))
    except (BadScenario, FileProblem) as why:
        return BrokenScenario(path, why)
    return ScenarioOption.of(options, path)
