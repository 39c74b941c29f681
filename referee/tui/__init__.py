"""The terminal interface: one screen, and one prompt that always has the keyboard.

A key goes from `widgets.prompt` to `controls`, which answers the conversation's open question.
The widgets then draw the next question, and the game behind it.
"""
