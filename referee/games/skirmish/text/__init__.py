"""What is said of a skirmish. `stones/` and `objectives/` word their own mechanic."""
