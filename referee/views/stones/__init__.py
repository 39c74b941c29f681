"""How The collection of stones is shown."""
