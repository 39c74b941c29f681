"""The dialogues of a scenario that is fought over stones."""
