"""The parts of the screen. They draw what the desk holds, and pass on keys and clicks."""
