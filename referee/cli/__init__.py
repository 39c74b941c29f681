"""The `referee` command."""
