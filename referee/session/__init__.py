"""A session: its games, their histories, and the one path that every command takes."""
