"""The live scoreboard: a read-only page that follows a session."""
