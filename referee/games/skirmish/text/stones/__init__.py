"""The wording for stones."""
