"""The keywords of the stone game. Each has its French spelling first, then any others."""

from scenarios.reported import DRAW
from scenarios.stones.actions import Cause, Compass, Landmark, PieceKind
from scenarios.stones.settings import SETTINGS
from scenarios.stones.state import Colour, Half, Ring, SetUpStep
from scenarios.words import Keywords

VERBS = Keywords[str]({
    "terrain": ["décor"], "component": ["composant"], "stone": ["pierre"],
    "side": ["côté"], "cards": ["cartes"], "deploy": ["déployer"], "skip": ["sauter"],
    "deployed": ["déployé", "déployée", "déployés"],
    "model": ["figurine"], "start": ["début"], "end": ["fin"], "move": ["bouger"],
    "spend": ["dépenser"], "take": ["prendre"], "wound": ["blesser"], "kill": ["tuer"],
    "drop": ["lâcher"], "place": ["placer"], "alchemy": ["alchimie"], "set": ["règle"],
    "stop": ["arrêter", "arrêt"], "concede": ["abandonner"],
    "survey": ["relevé"], "shift": ["décaler"], "gap": ["écart"],
})  # fmt: skip
COLOUR_WORDS = Keywords[Colour](
    {"water": ["eau"], "earth": ["terre"], "fire": ["feu"], "air": ["air"]}
)
HALF_WORDS = Keywords[Half]({"north": ["nord"], "south": ["sud"]})
RING_WORDS = Keywords[Ring]({
    "inner": ["intérieure", "intérieur"], "outer": ["extérieure", "extérieur"],
})  # fmt: skip
SHAPES = Keywords[str]({
    "rect": ["rect", "rectangle"], "circle": ["cercle"], "poly": ["poly", "polygon", "polygone"],
})  # fmt: skip
PIECES = Keywords[PieceKind](
    {"terrain": ["décor"], "component": ["composant"], "stone": ["pierre"]}
)
SKIPPED = Keywords[str]({
    "terrain": ["décors", "décor", "terrains"],
    "components": ["composants", "composant", "component"],
    "stones": ["pierres", "pierre", "stone"],
    "setup": ["préparation", "deployment", "déploiement"],
})  # fmt: skip
SKIPPED_STEPS: dict[str, SetUpStep] = {
    "terrain": "terrain", "components": "components", "stones": "stones", "setup": "deployment",
}  # fmt: skip
CAUSES = Keywords[Cause]({
    "melee": ["contact"], "reach": ["allonge"], "shot": ["tir"], "alchemy": ["alchimie"],
})  # fmt: skip
COMPASS = Keywords[Compass]({
    "n": ["n", "north", "nord"], "ne": ["ne", "northeast", "north-east", "nord-est"],
    "e": ["e", "east", "est"], "se": ["se", "southeast", "south-east", "sud-est"],
    "s": ["s", "south", "sud"], "sw": ["so", "southwest", "south-west", "sud-ouest"],
    "w": ["o", "west", "ouest"], "nw": ["no", "northwest", "north-west", "nord-ouest"],
})  # fmt: skip
PROFILE = Keywords[str]({"base": ["socle"], "ap": ["pa"]})
NO_TAKE = Keywords[str]({"no-take": ["sans-prise"]})
EVIDENCE = Keywords[str]({"from": ["depuis"], "tape": ["mesure"], "seen": ["vu", "vue"]})
AS = Keywords[str]({"as": ["comme", "nommé"]})
AT = Keywords[str]({"at": ["à"]})
TO = Keywords[str]({"to": ["vers"]})
TOWARD = Keywords[str]({"toward": ["vers", "towards"]})
SEEN = Keywords[str]({"seen": EVIDENCE.spellings["seen"]})
TAPE = Keywords[str]({"tape": EVIDENCE.spellings["tape"]})
NO_POSITION = Keywords[str]({**TAPE.spellings, **SEEN.spellings})
SHAPE_OR_NO_POSITION = Keywords[str]({**SHAPES.spellings, **NO_POSITION.spellings})
WITHIN = Keywords[str]({"within": ["marge"]})
ON = Keywords[str]({"on": ["sur"]})
LANDMARKS = Keywords[Landmark]({
    "edge": ["bord"], "line": ["ligne"], "median": ["médiane"], "terrain": ["décor"],
})  # fmt: skip
GAP_EVIDENCE = Keywords[str]({**NO_POSITION.spellings, **WITHIN.spellings})
AFTER_FOOTPRINT = Keywords[str]({**AS.spellings, **WITHIN.spellings})
DONE = Keywords[str]({"done": ["fini", "terminé"]})
SETTING_NAMES = Keywords[str](
    {name: [setting.french, *setting.also] for name, setting in SETTINGS.items()}
)
SETTING_VALUES = Keywords[str]({
    "line": ["ligne"], "all": ["toutes", "tout", "tous"], "same": ["même"],
    "any": ["libre", "toute"], "none": ["aucun", "aucune"], "both": ["les-deux", "deux"],
    "once": ["une-fois"], "each": ["chacune", "chaque"], "draw": DRAW.spellings["draw"],
    "higher": ["meilleur"],
})  # fmt: skip
ROLLS = {
    "terrain": ["décors", "décor"], "components": ["composants"], "stones": ["pierres"],
    "sides": ["côtés"], "deployment": ["déploiement"],
}  # fmt: skip
