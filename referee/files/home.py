"""The user's data folder: sessions, warbands, preferences and the list of recent sessions."""

import json
import os
from contextlib import suppress
from datetime import datetime
from heapq import nlargest
from itertools import count
from pathlib import Path

from platformdirs import user_data_path

from referee.files.output import write_output
from referee.files.problem import FileProblem

SESSION_SUFFIX = ".referee"
_RECENT = 20


def folder(*names: str) -> Path:
    home = os.environ.get("REFEREE_HOME")
    return (Path(home) if home else user_data_path("referee", appauthor=False)).joinpath(*names)


def ensure_folder(*names: str) -> Path:
    try:
        folder(*names).mkdir(parents=True, exist_ok=True)
    except FileExistsError as error:  # A file stands where a folder should.
        raise FileProblem("no-folder", folder(*names)) from error
    except OSError as error:
        raise FileProblem.of(error, folder(*names), writing=True) from error
    return folder(*names)


def unused_path(directory: Path, stem: str, suffix: str) -> Path:
    names = (f"{stem}{suffix}" if n == 1 else f"{stem}-{n}{suffix}" for n in count(1))
    return next(directory / name for name in names if not os.path.lexists(directory / name))


def new_session_path() -> Path:
    stem = datetime.now().strftime("%Y-%m-%d-%H%M%S")
    return unused_path(ensure_folder("sessions"), stem, SESSION_SUFFIX)


def recent_sessions() -> list[Path]:
    """The sessions opened lately and those in the data folder, last played first."""
    played = {}
    for path in {*map(Path, _lines("recent.txt")), *_newest(folder("sessions"))}:
        with suppress(OSError, ValueError):
            if path.is_file() and (status := path.stat()).st_size:
                played[path.resolve()] = status.st_mtime
    return sorted(played, key=played.__getitem__, reverse=True)[:_RECENT]


def _newest(directory: Path) -> list[Path]:
    """The newest files. There may be hundreds, so `Path` objects are made only for these."""
    played = {}
    with suppress(OSError), os.scandir(directory) as entries:
        for entry in entries:
            with suppress(OSError):
                if entry.name.endswith(SESSION_SUFFIX) and (status := entry.stat()).st_size:
                    played[entry.name] = status.st_mtime
    return [directory / name for name in nlargest(_RECENT, played, key=played.__getitem__)]


def remember_session(path: Path) -> None:
    paths = dict.fromkeys([str(path.resolve()), *_lines("recent.txt")])
    _save_file("recent.txt", "\n".join(list(paths)[:_RECENT]))


def preferences() -> dict[str, str]:
    with suppress(ValueError, RecursionError):
        if isinstance(saved := json.loads("".join(_lines("preferences.json"))), dict):
            return {name: value for name, value in saved.items() if isinstance(value, str)}
    return {}


def save_preference(name: str, value: str) -> None:
    _save_file("preferences.json", json.dumps({**preferences(), name: value}))


# The preferences and the recent list are not essential, so file errors are ignored.
def _lines(name: str) -> list[str]:
    with suppress(OSError):
        return folder(name).read_text("utf-8-sig", "replace").splitlines()
    return []


def _save_file(name: str, text: str) -> None:
    with suppress(FileProblem):
        write_output(ensure_folder() / name, text.encode(errors="replace"))
