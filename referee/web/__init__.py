"""The server: the scoreboard that follows a session, and the page from which a phone records."""
