"""The collection of stones, a two-player scenario for Alkemy."""
