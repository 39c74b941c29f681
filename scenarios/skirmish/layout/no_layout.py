"""Why a table cannot be laid out."""

from typing import Literal

from scenarios.game import Fact

Obstacle = Literal[
    "survey",  # A laid table is being surveyed.
    "started",  # The set-up is already over.
    "misfit",  # The scenario's figures contradict each other.
    "overruled",  # After an overrule, a player has nothing legal left to place.
    "few-pieces",  # The club's stock is too small.
    "large-pieces",  # The stock is too small without the pieces that cannot fit.
    "terrain",  # The pieces do not fit side by side.
    "components",  # The components would not fit even on a bare table.
    "footing",  # The terrain has no room for the components.
    "stones",  # The stones would not fit even on a bare table.
    "buried",  # The terrain leaves no room for the stones.
    "objectives",  # The objectives do not fit between the deployment zones.
    "judged",  # The rules found fault with every table that was tried.
]


class NoLayout(Exception):
    def __init__(self, obstacle: Obstacle, **facts: Fact) -> None:
        super().__init__(obstacle, facts)
        self.obstacle, self.facts = obstacle, facts
