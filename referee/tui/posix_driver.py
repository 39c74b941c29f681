"""Textual's driver for Linux and macOS, changed so that no input can end the app."""

import os
import re
import sys
from codecs import getincrementaldecoder
from collections.abc import Iterator
from select import select

from textual._xterm_parser import XTermParser  # Private, so pyproject.toml bounds the version.
from textual.drivers.linux_driver import LinuxDriver
from textual.message import Message
from textual.messages import ExitApp

__all__ = ["LinuxDriver", "PosixDriver"]

_KITTY_REQUEST = re.compile(r"\x1b\[>[0-9]+u")
# Do not ask for every key to be reported: iTerm2 would lose characters typed with dead keys.
_DISAMBIGUATE_ONLY = "\x1b[>1u"
_PAUSE_SECONDS = 0.1
# After this many short pauses no escape sequence is pending, so wake only rarely, to check whether
# the app has ended.
_SHORT_PAUSES, _LONG_PAUSE_SECONDS = 20, 1.0


class PosixDriver(LinuxDriver):
    def write(self, data: str) -> None:
        super().write(_DISAMBIGUATE_ONLY if _KITTY_REQUEST.fullmatch(data) else data)

    def run_input_thread(self) -> None:
        parser = XTermParser()
        for text in self._texts():
            messages: list[Message] = []
            for character in text:
                try:
                    messages += parser.feed(character)
                except (ValueError, OverflowError):  # The key code is not a valid character.
                    parser = XTermParser()
            for message in (*messages, *parser.tick()):
                self.process_message(message)

    def _texts(self) -> Iterator[str]:
        """Yield the typed text, and "" at each pause.

        A byte that is not UTF-8 becomes one character.
        """
        decoder = getincrementaldecoder("utf-8")("surrogateescape")
        fallback_characters = _invalid_byte_table(
            sys.__stdin__.encoding if sys.__stdin__ else "utf-8"
        )
        pauses = 0
        while not self.exit_event.is_set():
            timeout = _PAUSE_SECONDS if pauses < _SHORT_PAUSES else _LONG_PAUSE_SECONDS
            if not select([self.fileno], [], [], timeout)[0]:
                pauses += 1
                # A Latin-1 `é` looks like the start of a UTF-8 character, until nothing follows.
                yield decoder.decode(b"", final=True).translate(fallback_characters)
            elif data := _read(self.fileno):
                pauses = 0
                yield decoder.decode(data).translate(fallback_characters)
            else:
                self.send_message(ExitApp())  # The terminal has gone.
                return


def _read(descriptor: int) -> bytes:
    try:
        return os.read(descriptor, 4096)
    except OSError:
        return b""


def _invalid_byte_table(encoding: str) -> dict[int, str]:
    """Map each surrogate-escaped byte to its character in the encoding, or else in Latin-1."""
    return {
        0xDC00 + byte: bytes([byte]).decode(encoding, "ignore") or chr(byte)
        for byte in range(0x80, 0x100)
    }
