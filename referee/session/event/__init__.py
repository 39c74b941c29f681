"""A session's event: what can be asked of it, and the rounds and games that result."""
