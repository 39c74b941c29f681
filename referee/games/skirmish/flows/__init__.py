"""The questions of a stone game. `dialogue.py` says which flow each choice starts."""
