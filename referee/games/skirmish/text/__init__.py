"""A skirmish's wording. `stones/` and `objectives/` hold each mechanic's own."""
