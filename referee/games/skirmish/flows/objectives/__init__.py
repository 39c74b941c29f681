"""The dialogues of a scenario that is fought over objectives, or scored by hand."""
