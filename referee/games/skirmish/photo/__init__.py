"""A skirmish's table in a photograph: its pieces, its verdicts and what is drawn on it."""
