"""The mechanic of objectives: fixed or placed in turn, and held by an action or by presence."""
