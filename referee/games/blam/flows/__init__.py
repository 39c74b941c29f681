"""The questions of a game of Blam!"""
