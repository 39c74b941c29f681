"""A folder for each game, with all that it needs to be played and shown."""

from referee.games import blam, skirmish
from referee.registry import FOLDERS
from scenarios.skirmish.rules import SCENARIO


def register() -> None:
    FOLDERS.update(stones=skirmish.FOLDER, blam=blam.FOLDER)
    FOLDERS.update(scenario=skirmish.FOLDER._replace(rules=SCENARIO, commands=list))
