"""The questions of a skirmish. `dialogue.py` says which flow each choice starts."""
