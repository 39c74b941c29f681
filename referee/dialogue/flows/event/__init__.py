"""A club evening, as its referee and its players are asked about it."""
