"""Mark whole tables with a bare finger, and count the gestures and the wrong verdicts.

The finger is 3 pixels out on a phone of 360x640. Its owner answers what the page asks, truly, and
checks nothing else. Beside each picture in the folder is a JSON file of its `corners` and `pieces`.
A piece has its `pixels`, its `height`, its place `at` and its `room` inside each rule's limit.
The exit status is 1 if any verdict is wrong.

python -m benchmarks.plain_taps FOLDER [SEEDS]
"""

import json
import sys
from collections.abc import Iterable, Iterator
from itertools import count, product
from math import dist
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from referee.games.skirmish.photo.page.answers import Marking
from referee.games.skirmish.photo.page.results import judge_marking
from referee.games.skirmish.photo.survey import PhotoSurvey, build_survey
from referee.photo.picture import open_picture
from referee.register import register_games
from scenarios.skirmish.rules import STONES
from scenarios.skirmish.stones.state import COLOURS

FINGER = 3  # Pixels of the screen.
VIEW = 344, 272  # The part of the screen that the picture is fitted into.
MAGNIFIED = 1.5  # Pixels of the picture, for a mark that is slid into place.
NEAR_A_LIMIT = 0.75  # Inches of room, under which terrain looks worth an outline.
TERRAIN_ZOOM = 4
SAME_PIECE = 30  # Pixels of the picture.


class Referee:
    """Sends what the page's script would send."""

    def __init__(self, path: Path, seed: int) -> None:
        self.picture, self.rng = open_picture(path.read_bytes()), Random(f"{path.name} {seed}")
        self.truth = json.loads(path.with_suffix(".json").read_text())
        self.game, self.ids = STONES.sample_state({}), count(1)
        self.corners: dict[str, Any] = {}
        self.pieces: list[dict[str, Any]] = []
        self.unseen: dict[str, bool] = {}
        self.gestures = 3  # The picture, the referee's edge and the mat's size.
        self.slip = _slip([(0, 0), (self.picture.frame.width, self.picture.frame.height)])

    def mark_table(self) -> PhotoSurvey:
        self._mark_corners()
        self._mark_stones()
        self._mark_terrain()
        for piece in self._visible("component"):
            self._add(piece)
        self._answer_queries(self._ask("middles"))
        self.gestures += 1 + (len(self._visible("component")) < 8)  # To the verdicts, and Record.
        return build_survey(self.picture.frame, self._marking().marks, self.game)

    def real(self, kind: str, pixel: Iterable[float]) -> Any:
        """The piece that is really at the pixel, if any is."""
        tokens = [each for each in self.truth["pieces"] if each["kind"] == kind]
        nearest = min(tokens, key=lambda each: dist(each["pixels"][0], pixel))
        is_there = kind != "stone" or dist(nearest["pixels"][0], pixel) < SAME_PIECE
        return nearest if is_there else None

    def _mark_corners(self) -> None:
        true = self.truth["corners"]
        self.corners = {name: self._tap(pixel) for name, pixel in true.items()}
        found = self._ask("corners", self.slip)["corners"]
        for name, pixel in zip(("sw", "se", "ne", "nw"), found, strict=True):
            self.corners[name] = pixel or self._tap(true[name], MAGNIFIED)
        self.gestures += None in found  # To confirm the close-ups.
        self.slip = _slip(true.values())

    def _mark_stones(self) -> None:
        for colour in COLOURS:
            self.pieces = [each for each in self.pieces if each["id"].startswith("tap")]
            stones = [each for each in self._visible("stone") if each["colour"] == colour]
            example = self.rng.choice(stones)
            id, told = self._add(example), self._ask("others")
            if told.get("blamed") == id:  # Nothing stood out, so the page says to press and hold.
                self._add(example, MAGNIFIED)
                told = self._ask("others")
        self._answer_queries(told)
        # The page names each one that is missing. If a tap does not mark it, a long press does.
        for exact, stone in product((0, MAGNIFIED), self._visible("stone")):
            if not any(self.real("stone", each["pixels"][0]) is stone for each in self.pieces):
                self.gestures += 1  # Its colour.
                self._add(stone, exact)
                self._answer_queries(self._ask("middles"))
        self.gestures += 1

    def _mark_terrain(self) -> None:
        shape, far = "rect", self.slip
        self.slip /= TERRAIN_ZOOM
        for piece in self._visible("terrain"):
            if min(piece["room"].values()) < NEAR_A_LIMIT:
                outline, last = piece["pixels"], shape
                shape = "rect" if len(outline) == 4 else "circle"
                pixels = outline[:3] if shape == "rect" else outline[:: len(outline) // 2]
                self._add({**piece, "pixels": pixels})
                self.pieces[-1] |= {"shape": shape, **_height(piece["height"])}
                self.gestures += 2 + (shape != last)  # With the tap that zooms, and the height.
        self.slip = far
        self.gestures += any(each["kind"] == "terrain" for each in self.pieces)  # To components.

    def _answer_queries(self, told: Any) -> None:
        while query := told.get("query"):
            asked = [each for each in self.pieces if each["id"] in query["marks"]]
            for mark in asked:
                real = self.real("stone", mark["pixels"][0])
                if not real or real["colour"] != mark["colour"]:
                    self.pieces.remove(mark)
                    self.gestures += 1
                elif query["about"] == "height":
                    mark |= _height(real["height"])
                self.unseen.pop(mark["id"], None)
            self.gestures += any(mark in self.pieces for mark in asked)
            told = self._ask()

    def _visible(self, kind: str) -> list[Any]:
        pieces = self.truth["pieces"]
        return [each for each in pieces if each["kind"] == kind and not each.get("hidden")]

    def _tap(self, pixel: Iterable[float], slip: float = 0.0) -> list[float]:
        self.gestures += 1
        return [self.rng.gauss(part, slip or self.slip) for part in pixel]

    def _add(self, piece: Any, exact: float = 0.0) -> str:
        mark = {key: piece[key] for key in ("kind", "colour") if key in piece}
        mark["pixels"] = [self._tap(pixel, exact) for pixel in piece["pixels"]]
        id, slip = f"tap{next(self.ids)}", 0 if exact else self.slip
        self.pieces.append(mark | {"id": id, "height": "terrain", "slip": slip})
        return id

    def _marking(self, find: str | None = None, slip: float = 0.0) -> Marking:
        marks = {"corners": {**self.corners, "slip": slip}, "pieces": self.pieces}
        unseen = {id: self.unseen[id] for mark in self.pieces if (id := mark["id"]) in self.unseen}
        sent = {"picture": "", "game": 1, "marks": marks, "find": find, "unseen": unseen}
        return Marking.model_validate_json(json.dumps(sent))

    def _ask(self, find: str | None = None, slip: float = 0.0) -> Any:
        told: Any = judge_marking(self.picture, self._marking(find, slip), self.game)
        if "tokens" in told:
            self.pieces = [each for each in self.pieces if each["kind"] == "terrain"]
            for token in told["tokens"]:
                if (poor := token.pop("poor")) is not None:
                    self.unseen[token["id"]] = poor
                self.pieces.append(token)
        return told


def _slip(framed: Iterable[Any]) -> float:
    sides = (max(values) - min(values) for values in zip(*framed, strict=True))
    return FINGER * max(side / shown for side, shown in zip(sides, VIEW, strict=True))


def _height(inches: float) -> dict[str, float]:
    return {"height": round(inches * 2) / 2, "height_within": 0.25}


def wrong_verdicts(referee: Referee, table: PhotoSurvey) -> Iterator[str]:
    """A piece that is not there, a fault where there is none, or a broken rule that is passed."""
    for name, piece in table.pieces.items():
        real = referee.real(piece.mark.kind, piece.mark.pixels[0])
        if not real or real.get("colour") != piece.mark.colour:
            yield f"{name} is no such stone"
            continue
        broken = {rule for rule, room in real["room"].items() if room < 0}
        certainty, rules = table.verdict(name)
        if passed := broken - {*rules, *table.unchecked(name)}:
            yield f"{real['id']} breaks {', '.join(passed)}"
        elif certainty == "fault" and not broken:
            yield f"{real['id']} is legal, and is blamed for {', '.join(rules)}"


def gaps_in_margin(referee: Referee, table: PhotoSurvey) -> Iterator[bool]:
    """Whether each close gap between two tokens is truly within its own margin."""
    for ends, reading in table.state.readings.items():
        pieces = [table.pieces[end] for end in ends if end in table.pieces]
        reals = [referee.real(each.mark.kind, each.mark.pixels[0]) for each in pieces]
        if len(places := [real["at"] for real in reals if real and "at" in real]) == 2:
            yield abs(dist(*places) - dist(*(each.at for each in pieces))) <= reading.margin


def main(folder: str, seeds: str = "5") -> int:
    register_games()
    gestures, doubts, inside, verdicts, wrong = [], [], [], 0, 0
    gaps: list[bool] = []
    for path in sorted(Path(folder).glob("*.jpg")):
        for seed in range(int(seeds)):
            referee = Referee(path, seed)
            table = referee.mark_table()
            for text in wrong_verdicts(referee, table):
                print(f"{path.name}, seed {seed}: {text}")
                wrong += 1
            verdicts += len(table.pieces)
            gestures.append(referee.gestures)
            gaps += gaps_in_margin(referee, table)
            doubts.append(len(table.doubts))
            for piece in table.pieces.values():
                real = referee.real(piece.mark.kind, piece.mark.pixels[0])
                if real and "at" in real:
                    inside.append(dist(real["at"], piece.at) <= piece.margin)
    print(f"Gestures: median {median(gestures):g}, from {min(gestures)} to {max(gestures)}")
    print(f"Doubts: median {median(doubts):g}, at most {max(doubts)}")
    print(f"{wrong} of {verdicts} verdicts wrong; {sum(inside)} of {len(inside)} tokens in margin")
    print(f"{sum(gaps)} of {len(gaps)} close gaps in margin")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
