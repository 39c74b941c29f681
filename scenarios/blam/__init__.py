"""Blam!, Jon Eargle's pyramid game for two to four players."""
