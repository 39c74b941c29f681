"""The parts of the screen. They draw the open question, and pass on keys and clicks."""
