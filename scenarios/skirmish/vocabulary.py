"""The keywords of a skirmish. Each has its French spelling first, then any others."""

from functools import cache
from typing import Any

from scenarios.result_only import DRAW
from scenarios.skirmish.actions import Compass
from scenarios.skirmish.gaps import Landmark
from scenarios.skirmish.state import Cause, Half, PieceKind, SetUpStep
from scenarios.token_reader import Key, Keywords

VERBS = Keywords[str]({
    "terrain": ["décor"], "component": ["composant"], "stone": ["pierre"],
    "objective": ["objectif"], "side": ["côté"], "cards": ["cartes"], "deploy": ["déployer"],
    "skip": ["sauter"], "deployed": ["déployé", "déployée", "déployés"],
    "model": ["figurine"], "start": ["début"], "end": ["fin"], "move": ["bouger"],
    "spend": ["dépenser"], "take": ["prendre"], "claim": ["contrôler", "capturer"],
    "near": ["près"], "wound": ["blesser"], "kill": ["tuer"],
    "drop": ["lâcher"], "place": ["placer"], "alchemy": ["alchimie"], "set": ["règle"],
    "score": ["marquer"], "stop": ["arrêter", "arrêt"], "concede": ["abandonner"],
    "survey": ["relevé"], "shift": ["décaler"], "gap": ["écart"],
})  # fmt: skip
HALF_WORDS = Keywords[Half]({"north": ["nord"], "south": ["sud"]})
SHAPES = Keywords[str]({
    "rect": ["rect", "rectangle"], "circle": ["cercle"], "poly": ["poly", "polygon", "polygone"],
})  # fmt: skip
PIECES = Keywords[PieceKind]({
    "terrain": ["décor"], "component": ["composant"], "stone": ["pierre"],
    "objective": ["objectif"],
})  # fmt: skip
SKIPPED = Keywords[str]({
    "terrain": ["décors", "décor", "terrains"],
    "components": ["composants", "composant", "component"],
    "stones": ["pierres", "pierre", "stone"],
    "objectives": ["objectifs", "objectif", "objective"],
    "setup": ["préparation", "deployment", "déploiement"],
})  # fmt: skip
SKIPPED_STEPS: dict[str, SetUpStep] = {
    "terrain": "terrain", "components": "components", "stones": "stones",
    "objectives": "objectives", "setup": "deployment",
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
    "objective": ["objectif"],
})  # fmt: skip
GAP_EVIDENCE = Keywords[str]({**NO_POSITION.spellings, **WITHIN.spellings})
AFTER_FOOTPRINT = Keywords[str]({**AS.spellings, **WITHIN.spellings})
DONE = Keywords[str]({"done": ["fini", "terminé"]})
# The keys of a scenario that `set` can change.
SETTING_NAMES = Keywords[str]({
    "table-width": ["largeur-table"], "table-depth": ["profondeur-table"],
    "terrain-count": ["nombre-décors"], "terrain-margin": ["marge-décors"],
    "terrain-spacing": ["écart-décors"], "terrain-clearance": ["dégagement-décors"],
    "terrain-zone": ["zone-décors"],
    "component-count": ["nombre-composants"], "component-spacing": ["écart-composants"],
    "component-place": ["place-composants"], "component-each-half": ["composants-par-moitié"],
    "component-first": ["premier-composant"],
    "inner-line": ["ligne-intérieure"], "outer-line": ["ligne-extérieure"],
    "stone-spacing": ["écart-pierres"], "deploy-distance": ["distance-déploiement"],
    "take-from-round": ["premier-tour-prise"], "take-range": ["portée-prise"],
    "take-ap": ["pa-prise"], "reach-gap": ["écart-allonge"],
    "objective-count": ["nombre-objectifs"], "objective-size": ["taille-objectif"],
    "objective-spacing": ["écart-objectifs"], "hold-range": ["portée-contrôle"],
    "claim-ap": ["pa-contrôle"], "claim-from-round": ["premier-tour-contrôle"],
    "hold-vp": ["pv-contrôle"], "score-from-round": ["premier-tour-pv"],
    "majority-vp": ["pv-majorité"], "set-size": ["taille-série"], "set-vp": ["pv-série"],
    "winning-vp": ["pv-victoire"], "spacing": ["espacement"], "retake": ["reprise"],
    "tie": ["égalité"], "sets": ["séries"], "finish": ["arrivée", "fin"], "time": ["temps"],
    "rounds": ["tours"], "stone-size": ["taille-pierre"], "component-size": ["taille-composant"],
    "base": ["socle"], "tolerance": ["tolérance"],
})  # fmt: skip
SETTING_VALUES = Keywords[str]({
    "line": ["ligne"], "all": ["toutes", "tout", "tous"], "same": ["même"],
    "any": ["libre", "toute"], "none": ["aucun", "aucune"], "both": ["les-deux", "deux"],
    "once": ["une-fois"], "each": ["chacune", "chaque"], "draw": DRAW.spellings["draw"],
    "higher": ["meilleur"], "not-enemy": ["hors-ennemi"], "on": ["dessus"],
    "touching": ["au-contact"], "die": ["dé"], "other": ["autre"],
})  # fmt: skip
# Each is two words.
COMPARISONS = Keywords[str]({
    "more than": ["plus de"], "at least": ["au moins"],
    "less than": ["moins de"], "at most": ["au plus"],
})  # fmt: skip
ROLLS = {
    "terrain": ["décors", "décor"], "components": ["composants"], "stones": ["pierres"],
    "objectives": ["objectifs"], "sides": ["côtés"], "deployment": ["déploiement"],
}  # fmt: skip


def only(keywords: Keywords[Key], *keys: str) -> Keywords[Key]:
    """The subset of the keywords with these keys."""
    return _only(keywords, keys)


@cache
def _only(keywords: Keywords[Any], keys: tuple[str, ...]) -> Keywords[Any]:
    return Keywords({key: words for key, words in keywords.spellings.items() if key in keys})
