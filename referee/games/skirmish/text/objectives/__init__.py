"""The wording for objectives."""
