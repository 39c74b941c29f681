"""The session file: one SQLite database of entries, each under a checksum."""
