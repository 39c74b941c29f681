"""The terminal interface: one screen, and one prompt that always has the keyboard.

A key goes from `widgets.prompt` to `dialogue`, which answers the question that is open. A flow
turns answers into a command for `desk`, and the widgets then draw what the desk holds.
"""
