"""Shapes, and how they are written as SVG or PDF."""

from pathlib import Path

FONT_FILE = Path(__file__).with_name("DejaVuSans.ttf")


class Unprintable(Exception):
    """No font can write a text in a PDF. The message is ready to be shown."""
