"""Makes a key mean the same on every keyboard and in every terminal."""

import sys
from unicodedata import category

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.keys import key_to_character

# The kitty protocol sends these keypad keys by name, sometimes without their character.
_KEYPAD = {
    "decimal": ".",
    "separator": ",",
    "divide": "/",
    "multiply": "*",
    "subtract": "-",
    "add": "+",
    "equal": "=",
}
_NAMES = {
    ".": "full_stop",
    ",": "comma",
    "/": "slash",
    "*": "asterisk",
    "-": "minus",
    "+": "plus",
    "=": "equals_sign",
    " ": "space",
}
# AZERTY needs Shift for digits and the full stop, so Shift is often still down for these keys.
_SAME_WITH_SHIFT = {"enter": "\r", "backspace": "\x7f", "escape": "\x1b", "space": " "}
_MODIFIERS = {"shift", "control", "alt", "super", "hyper", "meta", "lock"}


def normalise_key(event: events.Key) -> events.Key | None:
    """The key as a plain terminal would send it, or None for a modifier pressed by itself."""
    if "+" not in event.key and event.key.rpartition("_")[2] in _MODIFIERS:
        return None
    name = event.key.removeprefix("shift+")
    if name in _SAME_WITH_SHIFT:
        return events.Key(name, _SAME_WITH_SHIFT[name])
    if name in _KEYPAD:
        return _key_event(event.character or _KEYPAD[name])
    if event.character:
        # Some layouts put a non-breaking space on Shift+Space.
        return _key_event(" ") if category(event.character[0]) == "Zs" else event
    if len(name) == 1 and name.isalnum():
        return _key_event(name.upper())
    character = key_to_character(event.key)
    return (
        events.Key(event.key, character) if character and _is_printable_ascii(character) else event
    )


class AnyKeyboardApp(App[None]):
    """An app that normalises each key with `normalise_key` before bindings and widgets see it."""

    def get_driver_class(self) -> type[Driver]:
        usual = super().get_driver_class()
        if sys.platform != "win32":  # Windows hands over characters, and never bytes.
            from referee.tui.posix_driver import LinuxDriver, PosixDriver

            if usual is LinuxDriver:
                return PosixDriver
        return usual

    async def on_event(self, event: events.Event) -> None:
        if isinstance(event, events.Key) and not event.is_forwarded:
            meant = normalise_key(event)
            if meant is None:
                return
            event.key, event.character = meant.key, meant.character
        await super().on_event(event)


def _key_event(character: str) -> events.Key:
    return events.Key(_NAMES.get(character, character), character)


def _is_printable_ascii(character: str) -> bool:
    """Whether it is printable ASCII. Some key names also name Unicode symbols that aren't typed."""
    return character.isascii() and character.isprintable()
