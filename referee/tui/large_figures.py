"""Figures that can be read from the other side of a table."""

HEIGHT = 5
_SHAPES = {
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# ### ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "-": "... ... ### ... ...",
}


def large(number: str, scale: int, width: int, ink: str) -> list[str]:
    """Its rows, each `scale` times over, as wide as keeps its dots square or the width allows."""
    shapes = (_SHAPES[digit].split() for digit in number)
    rows = [".".join(parts) for parts in zip(*shapes, strict=True)]
    across = max(min(2 * scale, width // len(rows[0])), 1)
    dots = str.maketrans({"#": ink * across, ".": " " * across})
    return [row.translate(dots) for row in rows for _ in range(scale)]
