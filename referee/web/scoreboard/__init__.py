"""The viewers' pages: the game in play, or an event's room and each of its tables."""
