"""The warbands that are kept in the data folder."""

from collections.abc import Iterable
from pathlib import Path

from referee.files import home
from referee.files.names import safe_stem
from referee.files.output import write_output
from referee.games.skirmish.warband.members import Member, write_warband
from scenarios.names import folded

_FOLDER = "warbands"
_SUFFIXES = ".txt", ".csv", ".tsv"  # A player's own file may be dropped into the folder.


def saved_warbands() -> list[Path]:
    """The saved warbands' files, sorted by name. A warband's name is its file's stem."""
    paths = (path for path in home.folder(_FOLDER).glob("[!.]*") if path.is_file())
    return sorted((path for path in paths if path.suffix.lower() in _SUFFIXES), key=_key)


def saved_as(name: str) -> Path | None:
    """Find a saved warband by name, ignoring case as Windows and macOS do."""
    wanted = folded(safe_stem(name))
    return next((path for path in saved_warbands() if _key(path)[0] == wanted), None)


def saved_for(player: str) -> Path | None:
    """The warband that the player last used, or else the one that bears their name."""
    last = home.preferences().get(_preference(player))
    return (saved_as(last) if last else None) or saved_as(player)


def remember(player: str, path: Path) -> None:
    """Offer this saved warband to the player next time."""
    if path in saved_warbands():
        home.save_preference(_preference(player), path.stem)


def save_warband(name: str, members: Iterable[Member], player: str | None = None) -> Path:
    """Save the warband, replacing any of that name. A player's spreadsheet is never overwritten."""
    path = saved_as(name)
    if path is None or path.suffix.lower() != ".txt":
        path = home.ensure_folder(_FOLDER) / f"{safe_stem(name)}.txt"
    write_output(path, write_warband(members).encode())
    if player:
        remember(player, path)
    return path


def _key(path: Path) -> tuple[str, bool]:
    return folded(safe_stem(path.stem)), path.suffix.lower() != ".txt"


def _preference(player: str) -> str:
    return f"warband of {folded(player)}"
