"""The mechanic of The collection of stones: lines, colours, carrying, drops and sets."""
