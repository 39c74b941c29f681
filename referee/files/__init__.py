"""Files as people save them: reading text, writing outputs, and where things are kept."""
