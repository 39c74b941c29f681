"""A session's event: its rounds' games, what is asked of it, and what its players may do."""
