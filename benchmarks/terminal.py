"""Runs a program in a pseudo-terminal and watches what it paints. Needs a POSIX system."""

import fcntl
import os
import select
import struct
import subprocess
import termios
import time

_PATIENCE = 120  # Seconds.


class Terminal:
    def __init__(self, command, size=(120, 40), **options):
        self._screen, inside = os.openpty()
        fcntl.ioctl(inside, termios.TIOCSWINSZ, struct.pack("HHHH", size[1], size[0], 0, 0))
        environment = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor"}
        environment |= {"PYTHONUTF8": "1", "COLUMNS": str(size[0]), "LINES": str(size[1])}
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), inside)
        self.process = subprocess.Popen(
            list(map(str, command)), env=environment, **streams, **options
        )
        os.close(inside)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self._screen)

    def send(self, keys):
        os.write(self._screen, keys.encode())

    def wait_for(self, text):
        painted, deadline = b"", time.monotonic() + _PATIENCE
        while text.encode() not in painted:
            if not select.select([self._screen], [], [], max(deadline - time.monotonic(), 0))[0]:
                raise TimeoutError(f"{text!r} was never painted: {painted[-500:]!r}")
            painted += os.read(self._screen, 1 << 16)

    def rest(self, seconds):
        """Let the program paint until it has been quiet for this long."""
        while select.select([self._screen], [], [], seconds)[0]:
            os.read(self._screen, 1 << 16)
