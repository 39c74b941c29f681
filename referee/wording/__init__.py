"""Turns verdicts and problems into words. Each game adds its own `Wording`."""
