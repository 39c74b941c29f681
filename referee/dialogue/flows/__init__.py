"""The dialogues that every game shares. Each is a generator that yields its questions."""
