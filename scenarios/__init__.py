"""The games: pure rules, with no screen, clock or hidden randomness."""
