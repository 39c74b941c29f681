"""The questions that a person is asked, independent of any front end or game.

A front end shows the `Conversation`'s question and hands back an answer. A flow turns answers into
a command, which `submit` takes to the session.
"""
