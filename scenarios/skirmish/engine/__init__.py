"""Combines the shared rules with a game's mechanic, so that front ends need to know neither."""
