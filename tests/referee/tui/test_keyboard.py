"""Keys as keyboards and terminals really send them."""

import asyncio
import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from select import select

import pytest
from textual.events import Key
from textual.widgets import Input

from referee.tui.keyboard import AnyKeyboardApp, normalise_key

needs_a_pty = pytest.mark.skipif(os.name != "posix", reason="Windows has no pseudo-terminal")

RECORDER = """
import json, os
from referee.tui.keyboard import AnyKeyboardApp

class Recorder(AnyKeyboardApp):
    def on_mount(self):
        self.note("ready")

    def on_key(self, event):
        self.note(event.character if event.is_printable else event.key)

    def on_paste(self, event):
        self.note(event.text)

    def note(self, text):
        os.write(1, json.dumps(text).encode() + b"\\n")

app = Recorder()
app.run()
raise SystemExit(app.return_code)
"""


class Terminal:
    """A program whose keyboard and screen are a pseudo-terminal."""

    def __init__(self, arguments, environment):
        self.device, far_end = os.openpty()
        self.screen = b""
        self.process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=far_end,
            stdout=subprocess.PIPE,
            stderr=far_end,
            env=os.environ | {"TERM": "xterm-256color"} | environment,
            bufsize=0,
        )
        os.close(far_end)

    def next_key(self):
        deadline = time.monotonic() + 30
        while time.monotonic() < deadline:
            ready = select([self.device, self.process.stdout], [], [], 1)[0]
            if self.device in ready:
                self.screen += os.read(self.device, 65536)
            elif ready:
                return json.loads(self.process.stdout.readline())
        raise TimeoutError(self.screen[-2000:])

    def wait_for(self, text):
        while text.encode() not in self.screen:
            assert select([self.device], [], [], 30)[0], self.screen[-2000:]
            self.screen += os.read(self.device, 65536)

    def keys_for(self, sent):
        os.write(self.device, sent + b"$")
        return list(iter(self.next_key, "$"))


@contextmanager
def in_a_terminal(arguments, environment):
    terminal = Terminal(arguments, environment)
    with terminal.process:
        try:
            yield terminal
        finally:
            terminal.process.kill()
            os.close(terminal.device)


@contextmanager
def recording(**environment):
    with in_a_terminal(["-c", RECORDER], environment) as terminal:
        assert terminal.next_key() == "ready"
        yield terminal


@pytest.fixture(scope="module")
def terminal():
    with recording(TERM_PROGRAM="iTerm.app") as running:
        yield running


SENT = {
    "shift+enter": (b"\x1b[13;2u", ["enter"]),
    "shift+backspace": (b"\x1b[127;2u", ["backspace"]),
    "shift+space": (b"\x1b[32;2u\x1b[32;2;32u", [" ", " "]),
    "a non-breaking space": ("\u00a0\u202f".encode(), [" ", " "]),
    "1.5 on the keypad": (b"\x1b[57400;129u\x1b[57409;129u\x1b[57404;129u", [*"1.5"]),
    "a French keypad's comma": (b"\x1b[57409;129;44u\x1b[57416u", [*",,"]),
    "the keypad's signs": (b"\x1b[57410u\x1b[57411u\x1b[57412u\x1b[57413u\x1b[57415u", [*"/*-+="]),
    "the keypad with shift": (b"\x1b[57400;2u\x1b[57409;2u\x1b[57414;2u", ["1", ".", "enter"]),
    "keys with no text": (b"\x1b[46u\x1b[97;2u\x1b[233u", [*".Aé"]),
    "modifiers alone": (b"\x1b[57441;2u\x1b[57453u\x1b[57358u", []),
    "shift that matters": (b"\x1b[1;2A\x1b[Z\x1b[A", ["shift+up", "shift+tab", "up"]),
    "other modifiers": (b"\x1b[122;5u\x1b[13;5u", ["ctrl+z", "ctrl+enter"]),
    "utf-8": ("é石".encode(), [*"é石"]),
    "latin-1": ("Zoé Éè".encode("latin-1"), [*"Zoé Éè"]),
    "a latin-1 paste": (b"\x1b[200~Zo\xe9\x1b[201~", ["Zoé"]),
    "an old mouse report": (bytes.fromhex("1b5b4d438530"), []),
    "a key past unicode": (b"a\x1b[9999999ub\x1b[97:65;2uc", [*"abc"]),
}


@needs_a_pty
@pytest.mark.parametrize(("sent", "keys"), SENT.values(), ids=SENT)
def test_what_a_terminal_sends(terminal, sent, keys):
    assert terminal.keys_for(sent) == keys


@needs_a_pty
@pytest.mark.parametrize(("sent", "key"), [(b"\xe9", "é"), (b"\x1b", "escape")])
def test_a_key_that_could_begin_another_comes_with_nothing_behind_it(terminal, sent, key):
    os.write(terminal.device, sent)
    assert terminal.next_key() == key


@needs_a_pty
def test_the_terminal_is_left_to_compose_dead_keys(terminal):
    terminal.keys_for(b"")
    requests = [part.partition(b"u")[0] for part in terminal.screen.split(b"\x1b[>")[1:]]
    assert set(requests) == {b"1"}


@needs_a_pty
def test_a_console_with_an_encoding_of_its_own():
    with recording(PYTHONIOENCODING="iso8859-15") as terminal:
        assert terminal.keys_for("cœur".encode("iso8859-15")) == [*"cœur"]


@needs_a_pty
def test_the_referee_plays_on_after_bytes_that_are_not_utf_8():
    with in_a_terminal(["-m", "referee", "demo"], {"PYTHONUTF8": "1"}) as terminal:
        terminal.wait_for("Ana")
        os.write(terminal.device, bytes.fromhex("1b5b4d438530") + "Zoé Zoé".encode("latin-1"))
        terminal.wait_for("Zoé Zoé")
        assert b"Traceback" not in terminal.screen


@pytest.mark.parametrize("name", ["up", "home", "f1", "tab", "delete", "menu", "ctrl+a", "alt+x"])
def test_other_keys_type_nothing(name):
    meant = normalise_key(Key(name, None))
    assert (meant.key, meant.is_printable) == (name, False)


def test_a_widget_gets_the_keys_as_they_were_meant():
    class Form(AnyKeyboardApp):
        def compose(self):
            yield Input()

        def on_input_submitted(self, event):
            self.exit(event.value)

    async def typed(*keys):
        async with (app := Form()).run_test() as pilot:
            await pilot.press(*keys)
        return app.return_value

    keys = "1", "decimal", "5", "shift+space", "2", "x", "shift+backspace", "shift+enter"
    assert asyncio.run(typed(*keys)) == "1.5 2"
