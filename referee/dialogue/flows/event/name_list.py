"""Reads a list of players as people type or paste one."""

import re
from typing import NamedTuple

from referee.dialogue.answers import read_name

_QUOTED_OR_PLAIN = re.compile(r"""\s*("(?:[^"]|"")*"[^,;]*|[^,;]+)""")
_BULLET = re.compile(r"^\s*(?:\d+[.)]\s+|\d+\t|[-*•]\s+)")
_NAME_AND_WARBAND = re.compile(r"""(?P<name>".*"|.*?)\s*(?:(?::\s|\t)\s*(?P<warband>.*))?""")


class Listed(NamedTuple):
    name: str
    warband: str = ""  # The name of a saved one.


def read_list(text: str) -> list[Listed]:
    """Names are parted by lines, commas or semicolons. A colon or a tab leads to a warband.

    Raises `Unreadable`.
    """
    listed = []
    for line in text.splitlines():
        for item in _QUOTED_OR_PLAIN.findall(_BULLET.sub("", line)):
            parts = _NAME_AND_WARBAND.fullmatch(item.strip())
            if parts and parts["name"]:
                listed.append(Listed(read_name(parts["name"]), parts["warband"] or ""))
    return listed
