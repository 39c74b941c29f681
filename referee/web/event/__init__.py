"""An event for its viewers: the room's screen, and a page for each table."""
