"""A folder for each game, with all that it needs to be played and shown."""
