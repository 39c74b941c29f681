"""File names that mean the same on Windows, macOS and Linux."""

import re
import sys
from pathlib import PurePath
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
    """Call before opening a file that a user named: Windows would open a port, or nothing."""
    if sys.platform == "win32" and is_device(path.name):
        raise FileProblem("device", str(path))


def safe_stem(name: str) -> str:
    """The name as a file's, less its suffix, on any disk that the file may be copied to."""
    kept = (c if c.isalnum() or c in " -_'" else "_" for c in normalize("NFC", name))
    stem = "".join(kept)[:_LONGEST_STEM].strip()
    return f"{stem}_" if not stem or is_device(stem) else stem
