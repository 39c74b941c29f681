"""The game as the TUI draws it."""
