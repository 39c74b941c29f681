"""How a widget asks for the screen to be drawn again."""

from textual.message import Message


class Used(Message):
    """A key, a paste, a click or the wheel was acted on."""
