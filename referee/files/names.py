"""File names that mean the same on Windows, macOS and Linux."""

import os
import re
import shlex
import sys
from contextlib import suppress
from pathlib import Path, PurePath
from unicodedata import normalize

from referee.files.problem import FileProblem

_LONGEST_STEM = 60
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *([.:].*)?", re.I)


def is_device(name: str) -> bool:
    """Whether Windows takes a file of this name, in any folder, for a device.

    >>> is_device("Nul.txt"), is_device("Nullah.txt")
    (True, False)
    """
    return _DEVICE.fullmatch(name) is not None


def check_name(path: PurePath) -> None:
    """Refuse a name that Windows takes for a device. Call it before opening a user's path."""
    if sys.platform == "win32" and is_device(path.name):
        raise FileProblem("device", str(path))


def read_path(text: str) -> Path:
    """Parse a typed path, or the quoted path that a terminal inserts for a dropped file."""
    text = text.strip()
    check_name(PurePath(text.strip("\"'")))
    path = Path(text if os.path.lexists(text) else _unquoted(text))
    try:
        return path.expanduser()
    except RuntimeError:  # There is no such user, so `~name` is an ordinary name.
        return path


def _unquoted(text: str) -> str:
    if sys.platform != "win32" and "\\" in text:
        with suppress(ValueError):  # Unclosed quotes or several words: not shell quoting.
            (text,) = shlex.split(text)
            return text
    return text.strip("\"'")


def safe_stem(name: str) -> str:
    """The name as a file's stem that is valid on any disk."""
    kept = (c if c.isalnum() or c in " -_'" else "_" for c in normalize("NFC", name))
    stem = "".join(kept)[:_LONGEST_STEM].strip()
    return f"{stem}_" if not stem or is_device(stem) else stem
