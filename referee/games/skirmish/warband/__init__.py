"""Warbands as players write them: in a file, a paste or one typed line."""
