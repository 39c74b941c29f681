"""Shapes, and how they are written as SVG or PDF."""

from pathlib import Path

FONT_FILE = Path(__file__).with_name("DejaVuSans.ttf")


class Unprintable(Exception):
    """No PDF font has the text's letters. The message is ready to be shown."""
