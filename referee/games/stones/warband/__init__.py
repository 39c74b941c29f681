"""Warbands as players write them: in a file, a paste or one typed line."""

from referee.games.stones.warband.members import BadWarband, Member, Warband, write_warband
from referee.games.stones.warband.reading import read_warband, understand

__all__ = ["BadWarband", "Member", "Warband", "read_warband", "understand", "write_warband"]
