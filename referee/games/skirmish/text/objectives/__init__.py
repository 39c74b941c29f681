"""What is said of objectives."""
