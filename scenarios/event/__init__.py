"""A club evening: who plays, who meets whom, and who leads. It knows no one game."""
