"""A club evening: its players, pairings and standings. It is independent of the game played."""
