"""What is said of stones."""
