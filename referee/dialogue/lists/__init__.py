"""Lists that people write, of models or of players: their rows, and the questions about them."""
