"""Lengths, shapes, distances and regions on a flat table, in inches. Knows no game."""
