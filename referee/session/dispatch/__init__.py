"""Decides a command against a session, and changes nothing."""
