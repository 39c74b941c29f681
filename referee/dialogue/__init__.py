"""What a person is asked, and what their answers record. It knows no screen and no one game.

A front end shows the `Conversation`'s question and hands back an answer. A flow turns answers into
a command, which `submit` takes to the session.
"""
