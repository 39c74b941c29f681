"""A skirmish on a measured table: The collection of stones, or any scenario from a file."""
