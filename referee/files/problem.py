"""What can go wrong with a file, as data."""

import errno
import os
from pathlib import Path
from typing import Literal

FileFault = Literal[
    "missing", "folder", "denied", "full", "system", "exists", "differs", "protected", "input",
    "binary", "encoding", "too-big", "too-long", "too-faulty", "long-line",
    "foreign", "text", "truncated", "damaged", "newer", "interrupted",
    "read-only", "busy", "removed", "replaced", "no-folder", "suffix", "device",
]  # fmt: skip

_BY_ERRNO: dict[int | None, FileFault] = {
    errno.ENOENT: "missing",
    errno.ENOTDIR: "missing",
    errno.EISDIR: "folder",
    errno.EACCES: "denied",
    errno.EPERM: "denied",
    errno.EROFS: "read-only",
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EFBIG: "full",
    errno.EEXIST: "exists",
}
_HELD_ON_WINDOWS = 32, 33  # A sharing violation, and a lock violation.


class FileProblem(Exception):
    def __init__(
        self, fault: FileFault, path: Path | str, *, detail: str = "", limit: int = 0, line: int = 0
    ) -> None:
        super().__init__(f"{path}: {fault}")
        self.fault, self.path = fault, str(path)
        self.detail, self.limit, self.line = detail, limit, line

    @classmethod
    def of(cls, error: OSError, path: Path | str, *, writing: bool = False) -> "FileProblem":
        fault = _BY_ERRNO.get(error.errno, "system")
        if fault == "denied" and os.path.isdir(path) and os.access(path, os.R_OK | os.W_OK):  # noqa: PTH112
            fault = "folder"  # Windows reports a folder only as "access denied".
        elif getattr(error, "winerror", None) in _HELD_ON_WINDOWS:
            fault = "busy"
        elif writing and fault in ("missing", "denied"):
            fault = "no-folder" if fault == "missing" else "read-only"
        return cls(fault, path, detail=error.strerror or str(error))
