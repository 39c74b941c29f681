"""The games that can be refereed. Each has its rules in `scenarios` and a folder in `views`."""

from typing import Any

from scenarios.blam.rules import BLAM
from scenarios.game import Rules
from scenarios.stones.rules import STONES

AnyRules = Rules[Any, Any]

_ALL: tuple[AnyRules, ...] = (STONES, BLAM)
GAMES = {rules.kind: rules for rules in _ALL}
