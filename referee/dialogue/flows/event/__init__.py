"""The flows of a club evening, for the referee and the players."""
