"""Joins the shared rules to a game's mechanic. Front ends come in here, and need know neither."""
