"""The page from which a phone records: one more front end on `dialogue`, with no rule of its own.

A tap names the screen that it answers, and each screen is answered at most once. That is what
makes a repeated, late or out-of-date tap harmless.
"""
