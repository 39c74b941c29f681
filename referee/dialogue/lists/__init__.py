"""Parses and reviews the lists of models or players that people type or paste."""
