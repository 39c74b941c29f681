"""Reading users' text files, writing outputs, and the data folder."""
