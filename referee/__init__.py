"""A referee's companion for two tabletop games. `referee.api` is the public Python surface."""
