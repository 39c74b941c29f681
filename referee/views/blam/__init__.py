"""How Blam! is shown."""
