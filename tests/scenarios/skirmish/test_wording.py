"""Every finding of the stone game, as it is produced and as it is then said."""

from typing import NamedTuple

import pytest

from referee.games.skirmish.text.messages import FINDINGS
from referee.games.skirmish.text.narration import narrate
from referee.language import display
from referee.wording.messages import say_finding
from scenarios.game import hard_refusal
from scenarios.skirmish.rules import STONES
from tests.scenarios.skirmish.games import (
    COMPONENTS,
    FIRST_LINE,
    LINE_AND_ROUND_2,
    TERRAIN,
    TIGHT,
    TWO_LINES,
    after,
    judged,
    read,
)

STONE = "skip components; stone Ana water 10 south"
SIDES = "set base 1; skip stones; side Ana south"
READY = f"set base 1; {LINE_AND_ROUND_2}"
CARRYING = f"{READY}; take Ana/chief water1 from 10 14"
SQUARES = "set terrain-count 2; terrain Ana rect 9 9 5 5; terrain rect 9 27"
HALF = "component Ana 5 5; component Ben 15 5; component Ana 25 16; component Ben 35 5"
WARNS, REFUSES, FIRM = "warns", "refuses", "refuses, and cannot be overruled"


class Lesson(NamedTuple):
    lines: str
    verdict: str
    text: str
    marked: str = ""


LESSONS = [
    Lesson(
        f"{CARRYING}; model Ana/chief; take Ana air2",
        WARNS,
        "Ana's warband has no model left that could take this stone: each is dead, `no-take`, out "
        "of AP or has had its stone this round. If that is a slip, undo it.",
    ),
    Lesson(
        "component Ana 9 9",
        FIRM,
        "That belongs to the Components phase, and terrain is still being placed. "
        "Place it all, or `skip terrain`.",
    ),
    Lesson(
        "skip terrain; end",
        FIRM,
        "That belongs to the Rounds phase, and components are still being placed. "
        "Place them all, or `skip components`.",
    ),
    Lesson(
        "skip components; deploy Ana chief",
        FIRM,
        "That belongs to the Deployment phase, and stones are still being placed. "
        "Place them all, or `skip stones`.",
    ),
    Lesson(
        "skip stones; end",
        FIRM,
        "Round 1 has not begun. Deploy or `skip setup` if that is not done, then `start`.",
    ),
    Lesson(
        "skip terrain; terrain Ana circle 9 9 2",
        FIRM,
        "That belongs to the Terrain phase, which is over. "
        "Correct the past with `amend` or `insert`.",
    ),
    Lesson(
        "skip setup; skip stones", FIRM, "That step is already over, so there is nothing to skip."
    ),
    Lesson(
        "skip setup; deploy Ana chief",
        FIRM,
        "Deployment was skipped. `start`, then give positions with `move`.",
    ),
    Lesson(
        f"{SIDES}; deploy Ana chief; cards Ana 3",
        FIRM,
        "Sides and cards come before the first model is deployed. Use `amend` or `insert`.",
    ),
    Lesson(
        "skip terrain; set stone-size 1",
        FIRM,
        "`stone-size` is set before the game's first other action. "
        "Put it there with `insert 1 set …`.",
    ),
    Lesson(
        f"{SIDES}; deploy Ana chief; start",
        FIRM,
        "Ben has no model yet. Deploy one, or `skip setup`.",
    ),
    Lesson(f"{SIDES}; start", FIRM, "Ana has no model yet. Deploy one, or `skip setup`."),
    Lesson("survey; start", FIRM, "A survey is under way. Enter the pieces, then `survey done`."),
    Lesson("survey done", FIRM, "No survey is under way. One begins with `survey`."),
    Lesson(
        "skip terrain; survey", FIRM, "A survey begins before any piece is placed or step skipped."
    ),
    Lesson(
        f"survey; {COMPONENTS}; component 1 1",
        FIRM,
        "All the pieces of that kind are entered. Move one with `shift`.",
    ),
    Lesson("stop; end", FIRM, "The game is over. Undo or correct an action, or begin a new game."),
    Lesson("terrain circle 9 9 2", FIRM, "Say who places the first piece: Ana or Ben."),
    Lesson(
        "skip terrain; component Ben 9 9; component Ben 19 9",
        REFUSES,
        "It is Ana's turn, not Ben's.",
    ),
    Lesson(
        f"skip components; {FIRST_LINE}; stone Ben air 9",
        REFUSES,
        "Ana placed the first stone, so opens every line.",
    ),
    Lesson(
        "skip terrain; component Ana 48.0001 9",
        FIRM,
        'It would stick out 0.0001" past the east edge, and must be wholly on the table. Move '
        'it about ⅛" west, to 48" from the west edge.',
    ),
    Lesson(
        "terrain Ana circle 9 33 2",
        REFUSES,
        'The terrain is 2" from the north edge and must be more than 3" away. Move it 1⅛" '
        'south, so that its centre is 31⅞" from the south edge.',
    ),
    Lesson(
        "terrain Ana poly -1 9 5 9 5 11",
        REFUSES,
        'The terrain sticks out 1" past the west edge and must be more than 3" inside it. Move '
        'it 4⅛" east.',
    ),
    Lesson(
        "terrain Ana circle 24 18 30",
        REFUSES,
        'The terrain is 3" from the south edge and must be more than 3" away. '
        "No legal spot was found for it.",
    ),
    Lesson(
        "terrain Ana circle 9 9 0",
        FIRM,
        "The footprint has no area. Give it a size, or three corners that are not in line.",
    ),
    Lesson(
        "terrain Ana circle 9 9 -1",
        FIRM,
        "The footprint has a negative size. Give sizes above zero.",
    ),
    Lesson(
        "terrain Ana poly 5 5 9 9 9 5 5 9",
        FIRM,
        "The outline crosses itself at (7, 7). Give its corners in order around it.",
    ),
    Lesson(
        "terrain Ana circle 9 9 2; terrain circle 12 9 2; terrain circle 10.5 9 2",
        WARNS,
        "This terrain overlaps terrain 1 and terrain 2.",
        "terrain1 terrain2",
    ),
    Lesson(
        f"{SQUARES} 2 2",
        WARNS,
        "The terrain in the north half has no room for its 4 components. "
        "Undo or amend a piece now.",
    ),
    Lesson(
        f"{SQUARES} 5 5; component Ana 13 27",
        REFUSES,
        'The component is 1.5" off terrain 2, the nearest, and its centre must be on terrain (a '
        'ruling). Move it 1½" west, to 11½" from the west edge.',
        "terrain2",
    ),
    Lesson(
        f"{SQUARES} 5 5; component Ana 9 9; component 9 27",
        WARNS,
        "This leaves no legal spot for Ana's next component. Undo it, or overrule the next.",
    ),
    Lesson(
        "skip terrain; component Ana 9 9; component 13.9996 9",
        REFUSES,
        'The component is 4.9996" from component 1 and must be at least 5" away. Move it about '
        '⅛" east, to 14" from the west edge.',
        "component1",
    ),
    Lesson(
        "set component-size 1; skip terrain; component Ana 9 9; component 9.5 9",
        REFUSES,
        'The component overlaps component 1 and must be at least 5" away. Move it 5½" east, to '
        '15" from the west edge.',
        "component1",
    ),
    Lesson(
        f"skip terrain; {HALF}; component 45 5",
        REFUSES,
        'Ana has placed all 2 of their components in the south half. Move it 13⅛" north, to '
        '18⅛" from the south edge.',
    ),
    Lesson(
        "skip terrain; component Ana 9 18",
        REFUSES,
        'A component centred on the median is in neither half (a ruling). Move it ⅛" south, to '
        '17⅞" from the south edge.',
    ),
    Lesson(
        f"{STONE}; stone earth 20 15",
        REFUSES,
        'The stone is 0.5" off the south inner line and must be within 0.125" of it. Move it ½" '
        'south, to 14½" from the south edge.',
    ),
    Lesson(
        f"{STONE}; stone earth 20 north",
        REFUSES,
        'The line to fill now is the south inner line. Move it 7" south, to 14½" from the south '
        "edge.",
    ),
    Lesson(
        "skip components; stone Ana air 9",
        FIRM,
        "This stone opens a line. Add `north` or `south`, or its y.",
    ),
    Lesson(
        "survey; stone air 9",
        FIRM,
        "Give the stone's y, or its line, such as `north inner`.",
    ),
    Lesson(
        f"{STONE}; stone water 20",
        FIRM,
        "This line already has its water stone, and holds one of each colour. Legal now: "
        "earth, fire or air.",
        "water1",
    ),
    Lesson(
        f"{TWO_LINES}; stone fire 9 north",
        REFUSES,
        "Ana has placed all 2 of their fire stones. Legal now: earth or air.",
    ),
    Lesson(
        f"{TIGHT}; stone earth 5 north; stone air 15; stone fire 25",
        REFUSES,
        "After this fire stone, those left could not fill the lines in turn (a ruling). Legal "
        "now: water.",
    ),
    Lesson(
        f"{STONE}; stone earth 16.5",
        REFUSES,
        'The earth stone is 6.5" from water1 and must be more than 7" away. Move it ⅝" east. '
        'Allowed on this line: less than 3" or more than 17" from the west edge.',
        "water1",
    ),
    Lesson(
        f"{STONE}; stone earth 30 1/3; stone fire 24",
        REFUSES,
        'The fire stone is 6.333" from earth1 and must be more than 7" away. Move it ¾" west. '
        'Allowed on this line: less than 3", between 17" and 23¼" or more than 37⅜" from the '
        "west edge.",
        "earth1",
    ),
    Lesson(
        f"set stone-size 1; {STONE}; stone earth 10.5",
        REFUSES,
        'The earth stone overlaps water1 and must be more than 7" away. Move it 7⅝" east. '
        'Allowed on this line: between ½" and 2" or between 18" and 47½" from the west edge.',
        "water1",
    ),
    Lesson(
        f"set table-width 17; {STONE}; stone earth 2.5",
        WARNS,
        "This leaves no legal spot for the next stone. Undo it, or overrule the next.",
    ),
    Lesson(
        f"{CARRYING}; alchemy chief water",
        FIRM,
        "A stone that was picked up cannot be used for alchemy. Use a component.",
    ),
    Lesson(
        f"{CARRYING}; alchemy chief air",
        FIRM,
        "A stone in the ground cannot be used for alchemy (a ruling). Use a component.",
    ),
    Lesson(
        "survey; stone air 9 7.5; component 9 9; survey done",
        WARNS,
        "0 of 8 terrain pieces were surveyed, so components are not checked against terrain. 1 of "
        "8 components were surveyed. The rest are not recorded. 1 of 16 stones were surveyed. "
        "The rest have no position.",
    ),
    Lesson(
        f"survey; {HALF}; component 45 5; survey done",
        REFUSES,
        'The south half has more than its 4 components. Component 3, 25" from the west edge and '
        '16" from the south edge: move it 2⅛" north, to 18⅛" from the south edge.',
        "component3",
    ),
    Lesson(
        "survey; stone air 9 7.5; stone air 15 7.5; survey done",
        FIRM,
        'The air stone is 6" from another stone of its colour and must be more than 7" away. '
        'The air stone on the south outer line, 15" from the west edge: move it 1⅛" east, to '
        '16⅛" from the west edge. This line already has its air stone, and holds one of each '
        'colour. The air stone on the south outer line, 15" from the west edge: swap it for a '
        "water stone.",
        "stone2 stone1 stone2 stone1",
    ),
    Lesson(
        "survey; terrain circle 24 18 30; survey done",
        REFUSES,
        'The terrain is 3" from the south edge and must be more than 3" away. Terrain 1, 24" '
        'from the west edge and 18" from the south edge: no single move mends it.',
        "terrain1",
    ),
    Lesson(
        f"survey; {TERRAIN}; component 13 9; survey done",
        REFUSES,
        'The component is 1" off terrain 1, the nearest, and its centre must be on terrain (a '
        'ruling). Component 1, 13" from the west edge and 9" from the south edge: move it 1" '
        'west, to 12" from the west edge.',
        "component1 terrain1",
    ),
    Lesson("survey; shift stone 9 9 to 1 1", FIRM, "No piece of that kind is entered yet."),
    Lesson(
        "survey; stone air 9 9; shift stone 19 9 to 1 1",
        FIRM,
        "No such piece stands there. The nearest is at (9, 9).",
    ),
    Lesson(
        "skip stones; deploy Ben brute",
        REFUSES,
        "The players have no sides yet. Roll for them, then enter `side Ben north` or `south`.",
    ),
    Lesson(
        f"{SIDES}; cards Ana 4; cards Ben 5; deploy Ana chief",
        REFUSES,
        "Ben has more cards, 5 to 4, so deploys the first model.",
    ),
    Lesson(
        f"{SIDES}; deploy Ana chief 9 5",
        REFUSES,
        'The base is 12.5" from the median and must be at least 13" south of it. Move it ½" '
        'south, so that its centre is 4½" from the south edge.',
    ),
    Lesson(
        f"{SIDES}; deploy Ben brute 9 5",
        REFUSES,
        "The base is not on its player's side, and must be at least 13\" north of the median. "
        'Move it 26½" north, so that its centre is 31½" from the south edge.',
    ),
    Lesson(
        f"{SIDES}; deploy Ana chief 9 3; deploy Ana scout 9.75 3",
        REFUSES,
        'The base overlaps Ana/chief by 0.25", and may by 0.125" at most. Move it ⅛" east, so '
        'that its centre is 9⅞" from the west edge.',
        "Ana/chief",
    ),
    Lesson(
        f"{SIDES}; deploy Ana chief; deploy Ana chief",
        FIRM,
        "Ana/chief is already deployed. Give this model another name.",
        "Ana/chief",
    ),
    Lesson(
        f"{CARRYING}; move Ben/brute 10.75 14",
        WARNS,
        'The base overlaps Ana/chief by 0.25". That position may be out of date.',
        "Ana/chief",
    ),
    Lesson("skip setup; start; take Ana air", REFUSES, "No stone is taken before round 2."),
    Lesson(
        f"{READY}; take Ana/chief water1 tape 1",
        REFUSES,
        'Ana/chief is 1" from water1 and must be less than 1" away. It would be in range ⅛" '
        "closer.",
        "Ana/chief water1",
    ),
    Lesson(
        f"{READY}; move Ana/chief 20 14; take chief water1",
        REFUSES,
        'Ana/chief is 9.512" from water1 and must be less than 1" away. earth1 is in range.',
        "Ana/chief water1 earth1",
    ),
    Lesson(
        f"{READY}; move Ana/chief 10 10; end; take chief water1",
        REFUSES,
        'Ana/chief is 4" from water1 and must be less than 1" away. Ana/chief\'s position is '
        "from round 2. Give a reading with `tape 3/4`, or a new position with `from X Y`. It "
        'would be in range after moving 3⅛" north.',
        "Ana/chief water1",
    ),
    Lesson(
        f"{READY}; move Ana/chief 10 14; end; take chief water1",
        WARNS,
        "In range from an old position. Ana/chief's position is from round 2. "
        "Give a reading with `tape 3/4`, or a new position with `from X Y`.",
        "Ana/chief",
    ),
    Lesson(
        f"{SIDES}; deploy Ana chief 9 3; deploy Ben brute 9 33; model Ana/scout; "
        "start; end; take chief air; kill chief",
        WARNS,
        "Accepted on an old position. Ana/chief's position is from deployment. "
        "Give a new position with `move`, or add `seen` to go by the table.",
        "Ana/chief",
    ),
    Lesson(
        f"{READY}; model Ana/chief ap 0; take chief air1",
        REFUSES,
        "Taking a stone costs 1 AP, and Ana/chief has 0 left this round.",
        "Ana/chief",
    ),
    Lesson(
        f"{READY}; model Ana/chief ap 2; spend chief 3",
        REFUSES,
        "Ana/chief cannot spend 3 AP with 2 left this round.",
        "Ana/chief",
    ),
    Lesson(
        f"{CARRYING}; take chief air2",
        FIRM,
        "Ana/chief already carries water1, and a model carries only one.",
        "Ana/chief",
    ),
    Lesson(
        f"{CARRYING}; drop water; take chief air2",
        REFUSES,
        "Ana/chief has carried water1 this round, and may take only that one again (house rule "
        "`retake`).",
        "Ana/chief water1",
    ),
    Lesson(
        f"set retake none; {CARRYING}; drop water; take chief water",
        REFUSES,
        "Ana/chief has carried water1 this round, and may take no stone again (house rule "
        "`retake`).",
        "Ana/chief water1",
    ),
    Lesson(
        f"{CARRYING}; take Ben water1",
        FIRM,
        "water1 is not lying on the table: Ana/chief carries it. Still on the table: "
        "water2, water3 and water4.",
        "Ana/chief water2 water3 water4",
    ),
    Lesson(
        f"{CARRYING}; end; take Ben water1",
        FIRM,
        "water1 is not on the table: Ana has collected it. Still on the table: "
        "water2, water3 and water4.",
        "water2 water3 water4",
    ),
    Lesson(
        f"{CARRYING}; take Ben water3; take Ben water south",
        FIRM,
        "No such water stone is lying on the table: each is carried or collected. "
        "Still on the table: water2 and water4.",
        "water2 water4",
    ),
    Lesson(
        f"{READY}; drop water",
        FIRM,
        "Nobody carries water. To say where a stone lies, use `place`.",
    ),
    Lesson(
        f"{READY}; take Ana water south",
        FIRM,
        "Which stone? It could be water1 (south inner line) or water3 (south outer line).",
        "water1 water3",
    ),
    Lesson(
        f"{CARRYING}; wound chief shot at 11 14",
        REFUSES,
        'The stone would be 0.5" from Ana/chief\'s base and must touch it, within 0.125". Move '
        'it ⅜" west, to 10⅝" from the west edge.',
        "Ana/chief",
    ),
    Lesson(
        f"{CARRYING}; wound chief shot at 10.25 14",
        REFUSES,
        "The stone would be 0.25\" under Ana/chief's base and must touch its edge, within "
        '0.125". Move it ⅛" east, to 10⅜" from the west edge.',
        "Ana/chief",
    ),
    Lesson(
        f"{CARRYING}; move Ben/brute 12 14; wound chief melee brute",
        REFUSES,
        'Ana/chief is 1" from Ben/brute, and in melee bases touch, within 0.125". '
        "`move` one of them, or add `seen`.",
        "Ana/chief Ben/brute",
    ),
    Lesson(
        f"{CARRYING}; move Ben/brute 12 14; end; take chief air2; wound chief melee brute",
        REFUSES,
        'Ana/chief is 1" from Ben/brute, and in melee bases touch, within 0.125". '
        "`move` one of them, or add `seen`. Ana/chief's position is from round 2. Give "
        "a new position with `move`, or add `seen` to go by the table.",
        "Ana/chief Ben/brute",
    ),
    Lesson(
        f"{CARRYING}; move Ben/brute 12 14; wound chief reach brute at 11 16",
        REFUSES,
        "The spot is not between Ana/chief and Ben/brute. Leave it out for the middle of the "
        'gap. Move it 1½" south, to 14½" from the south edge.',
        "Ana/chief Ben/brute",
    ),
    Lesson(
        f"{CARRYING}; move Ben/brute 12 14; wound chief reach brute at 11.7 14",
        REFUSES,
        "The spot is under Ben/brute's base. Leave it out for the middle of the gap. Move it "
        'about ¼" west, to 11½" from the west edge.',
        "Ben/brute",
    ),
    Lesson(
        f"{CARRYING}; move Ben/brute 14 14; wound chief reach brute",
        WARNS,
        'Ana/chief is 3" from Ben/brute, more than a reach of 2". '
        "A position is probably out of date.",
        "Ana/chief Ben/brute",
    ),
    Lesson(
        f"{CARRYING}; wound chief shot",
        FIRM,
        "Where does Ana/chief's player put the stone? Add `at X Y`, `toward ne` or `seen`.",
    ),
    Lesson(
        f"{CARRYING}; wound chief melee chief",
        FIRM,
        "Ana/chief cannot be its own attacker. Name the other model.",
    ),
    Lesson(
        f"{CARRYING}; kill cheif",
        FIRM,
        "No model is called cheif. Did you mean chief? To add one, write `Ana/cheif`.",
    ),
    Lesson(
        f"{READY}; kill chief",
        FIRM,
        "No model is called chief. Say whose it is, as in `Ana/chief`.",
    ),
    Lesson(
        f"{CARRYING}; kill chief; kill chief",
        FIRM,
        "Ana/chief is dead. If that is wrong, `strike` the kill.",
    ),
    Lesson(
        f"{CARRYING}; model Ben/chief; kill chief",
        FIRM,
        "Both players have a model of that name. Write Ana/chief or Ben/chief.",
        "Ana/chief Ben/chief",
    ),
    Lesson(
        f"{CARRYING}; kill Ana/cheif",
        WARNS,
        "Ana/cheif is a new model, with a name close to chief. Undo if that was meant.",
    ),
    Lesson(
        f"{SIDES}; deploy Ana chief; deploy Ben brute; start; kill Ana/scout",
        WARNS,
        "Ana/scout is a new model: it was not deployed.",
    ),
    Lesson("model Ana/Ben", FIRM, "Ben is a player's name. Give the model another."),
    Lesson(
        f"{CARRYING}; take Anna air",
        FIRM,
        "No player is called Anna. Did you mean Ana? No model is called Anna. Did you mean chief? "
        "To add one, write `Ana/Anna`.",
    ),
    Lesson(f"{READY}; kill ana", FIRM, "Ana is a player. Name the model, as in `Ana/chief`."),
    Lesson(
        f"{CARRYING}; take Ana air2; take Ben fire2; wound Ana melee",
        FIRM,
        "Ana is a player. Name the model: `Ana/chief` (water1) or `Ana/m1` (air2).",
    ),
    Lesson(
        f"{READY}; take Ana blue", FIRM, "No stone is called blue. Write water, earth, fire or air."
    ),
    Lesson(f"{READY}; take Ana eau5", FIRM, "No stone is called eau5. Did you mean water4?"),
    Lesson(f"{READY}; take Ana watr", FIRM, "No stone is called watr. Did you mean water?"),
    Lesson(
        f"{READY}; take Ana water2 south",
        FIRM,
        "water2 is not from that line: it is from the north inner line.",
    ),
    Lesson(
        f"{READY}; set rounds 1",
        WARNS,
        "Round 1 is already scored, so the game ends after this one. "
        "`insert` the setting to end it then.",
    ),
    Lesson(
        f"{CARRYING}; stop",
        WARNS,
        "Carried stones do not count. Had the round been finished, Ana would have won: "
        "Ana 1, Ben 0.",
    ),
    Lesson(
        f"{CARRYING}; take Ben air2; stop",
        WARNS,
        "Carried stones do not count. Had the round been finished, it would have been a draw: "
        "Ana 0, Ben 0.",
    ),
    Lesson(
        "set inner-line 11", WARNS, '`inner-line` must be less than 10.5" to fit the other figures.'
    ),
    Lesson(
        "set table-width 21; skip components; stone Ana air 0 south; stone fire 14.1; "
        "stone water 7",
        REFUSES,
        'The water stone is 7" from air1 and must be more than 7" away. Allowed on this line: '
        'between 7" and 7.1" from the west edge.',
        "air1",
    ),
    Lesson(
        "terrain Ana circle E4 N4.5 4",
        REFUSES,
        'The terrain is 2" from the east edge and must be more than 3" away. Move it 1⅛" west '
        'and ⅝" south, so that its centre is 5⅛" from the east edge and 5⅛" from the north '
        "edge.",
    ),
    Lesson(
        f"{STONE}; stone earth E32.5",
        REFUSES,
        'The earth stone is 5.5" from water1 and must be more than 7" away. Move it 1⅝" east. '
        'Allowed on this line: less than 31" or more than 45" from the east edge.',
        "water1",
    ),
    Lesson(
        "survey; stone air 9 7.5; stone fire 15 7.5; survey done",
        REFUSES,
        'The fire stone is 6" from the air stone and must be more than 7" away. The fire stone '
        'on the south outer line, 15" from the west edge: move it 1⅛" east, to 16⅛" from the '
        "west edge.",
        "stone2 stone1",
    ),
    Lesson(
        f"{READY}; model Ana/chief; take Ana water1 tape 1.3",
        REFUSES,
        'One of Ana\'s models is 1.3" from water1 and must be less than 1" away. It would be in '
        'range ⅜" closer.',
        "Ana/m1 water1",
    ),
    Lesson(
        f"{READY}; model Ana/chief; take Ana water1; take Ben water1",
        FIRM,
        "water1 is not lying on the table: one of Ana's models carries it. Still on the table: "
        "water2, water3 and water4.",
        "Ana/m1 water2 water3 water4",
    ),
    Lesson(
        "survey; terrain circle E4 N9 4; survey done",
        REFUSES,
        'The terrain is 2" from the east edge and must be more than 3" away. Terrain 1, 4" from '
        'the east edge and 9" from the north edge: move it 1⅛" west, to 5⅛" from the east '
        "edge.",
        "terrain1",
    ),
    Lesson(
        "terrain Ana tape 3",
        REFUSES,
        'The terrain is 3" from the nearest edge and must be more than 3" away. Move it at '
        'least ⅛" farther away.',
    ),
    Lesson(
        "terrain Ana tape 77",
        WARNS,
        'The table has no room for a gap of 77" there: it is 18" at most.',
    ),
    Lesson(
        "skip terrain; component Ana seen", FIRM, "Which half is it in? Add `north` or `south`."
    ),
    Lesson(
        "skip terrain; component Ana tape 2 north",
        WARNS,
        "The reading was not judged: there is no piece yet that this one must keep away from.",
    ),
    Lesson(
        "skip terrain; component Ana 9 9; component tape 4 north",
        REFUSES,
        'The component is 4" from the nearest one and must be at least 5" away. Move it at '
        'least 1" farther away.',
    ),
    Lesson(
        f"{STONE}; stone air tape 7",
        REFUSES,
        'The stone is 7" from the nearest one and must be more than 7" away. Move it at least '
        '⅛" farther away.',
    ),
    Lesson(
        f"{SIDES}; deployed Ana tape 12",
        REFUSES,
        'The base is 12" from the median and must be at least 13" away. Move it at least 1" '
        "farther away.",
    ),
    Lesson(
        f"{SIDES}; deployed Ana; deployed Ana", FIRM, "Ana's whole warband is already deployed."
    ),
    Lesson(
        f"{READY}; model Ana/wolf no-take; take wolf air2",
        REFUSES,
        "Ana/wolf is marked `no-take`, and takes no stone.",
        "Ana/wolf",
    ),
    Lesson(
        f"{CARRYING}; wound chief melee at 10 14 seen",
        WARNS,
        "The spot is under Ana/chief's base, as it was last recorded. A stone drops beside a base.",
    ),
    Lesson(
        f"{READY}; model Ana/wolf; kill wolf",
        WARNS,
        "Every model recorded for Ana is dead. The game goes on, unless the players "
        "call it a draw: `stop draw`.",
    ),
]
NARRATIONS = {
    "set tie both": "House rule: tie is both.",
    "set base 30mm": "House rule: base is 30mm.",
    "terrain Ana circle 9 9 2 as pond": "Ana places terrain 1 (pond) at (9, 9).",
    "skip terrain; component Ana 9 9": (
        "Ana places component 1 at (9, 9). Components must look unlike stones: stand "
        "each on a spare base."
    ),
    "skip terrain; component Ana 9 9; component 19 9": "Ben places component 2 at (19, 9).",
    f"{STONE}": "Ana places water1 at (10, 14.5).",
    "survey": "Surveying the table as it is laid.",
    "survey; stone air 9 9": "Surveyed: an air stone at (9, 9).",
    "survey; stone air 9 9; shift stone 9 9 to fire": (
        "The air stone on the south outer line is swapped for a fire stone."
    ),
    "survey; component 9 9; shift component 9 9 to 5 6": (
        'Component 1 is moved 4" west and 3" south.'
    ),
    "survey; survey done": "The survey is done.",
    "terrain Ana tape 7 1/8": 'Ana places terrain 1. It is 7⅛" from the nearest edge.',
    "side Ana north": "Ben has the south side and Ana the north.",
    "cards Ana 4": "Cards for Ana: 4.",
    "skip stones": "The rest of the set-up, up to the stones, is not recorded.",
    f"{SIDES}; deploy Ana chief": "Ana/chief deploys.",
    f"{SIDES}; deploy Ana chief 9 3": "Ana/chief deploys at (9, 3).",
    "model Ana/chief base 2": "Ana/chief has a 50.8mm base.",
    "model Ana/chief base 2 ap 3": "Ana/chief has a 50.8mm base and 3 AP.",
    "skip setup; start": "Round 1 begins.",
    f"{READY}; end": "Round 2 ends. Nobody scores.",
    f"{CARRYING}; take Ana water2; take Ana water3; take Ben air2; end": (
        "Round 2 ends. Ana collects 3 water stones. Ben collects 1 air stone. Ana +1 VP: more "
        "stones, 3 to 1. Ana +2 VP: set of water."
    ),
    f"set set-size 1; {CARRYING}; end; take Ana earth2; end": (
        "Round 3 ends. Ana collects 1 earth stone. Ana +1 VP: more stones, 1 to 0. Ana +2 VP: sets "
        "of water and earth, which count as one set each round."
    ),
    f"set set-size 1; set sets each; {CARRYING}; end; take Ana earth2; end": (
        "Round 3 ends. Ana collects 1 earth stone. Ana +1 VP: more stones, 1 to 0. Ana +4 VP: sets "
        "of water and earth, 2 VP each."
    ),
    f"set tie both; {CARRYING}; take Ben air2; end": (
        "Round 2 ends. Ana collects 1 water stone. Ben collects 1 air stone. Ana +1 VP: level "
        "stones, 1 each. Ben +1 VP: level stones, 1 each."
    ),
    f"{READY}; move Ana/chief 9 9": "Ana/chief moves to (9, 9).",
    f"{READY}; spend Ana/chief 2": "Ana/chief spends 2 AP.",
    f"{READY}; take Ana water2": "Ana/m1 takes water2.",
    f"{CARRYING}": 'Ana/chief takes water1, 0" away.',
    f"{READY}; take Ana water1 from 11.49996 14.5": 'Ana/m1 takes water1, 0.99996" away.',
    f"{READY}; take Ana water1 tape 3/4": 'Ana/m1 takes water1, ¾" away.',
    f"{CARRYING}; wound chief shot toward n": (
        "Ana/chief is wounded by a shot. water1 drops touching its base, at (10, 14.5)."
    ),
    f"{CARRYING}; wound chief melee Ben/brute": (
        "Ana/chief is wounded in melee. water1 drops touching both bases."
    ),
    f"{CARRYING}; wound chief reach": (
        "Ana/chief is wounded from reach. water1 drops between the two bases."
    ),
    f"{CARRYING}; wound chief alchemy seen": (
        "Ana/chief is wounded by alchemy. water1 drops touching its base, where Ana chooses."
    ),
    f"{CARRYING}; kill chief seen": (
        "Ana/chief is killed. water1 drops where the centre of its base stood."
    ),
    f"{READY}; model Ana/chief; take Ana water2": "One of Ana's models takes water2.",
    "model Ana/wolf base 40 no-take": "Ana/wolf has a 40mm base. It takes no stone.",
    "terrain Ana seen as ruin": "Ana places terrain 1 (ruin).",
    "terrain Ana tape 3.0001": 'Ana places terrain 1. It is 3.0001" from the nearest edge.',
    f"{STONE}; stone air seen": "Ben places air1 on the south inner line.",
    "survey; component seen north; component seen north": (
        "Surveyed: component 2 in the north half."
    ),
    f"{SIDES}; deployed Ana tape 13": "Ana's warband is deployed. It is 13\" from the median.",
    f"{READY}; wound Ana/chief reach": "Ana/chief is wounded from reach. It carries no stone.",
    f"{CARRYING}; kill chief": (
        "Ana/chief is killed. water1 drops where its base stood, at (10, 14)."
    ),
    f"{CARRYING}; drop water": "Ana/chief drops water1.",
    f"{CARRYING}; drop water at 9 9": "Ana/chief drops water1 at (9, 9).",
    f"{READY}; place air2 9 9": "air2 lies at (9, 9).",
    "stop": "Time is called.",
    "stop draw": "The players agree to a draw.",
    "concede Ben": "Ben concedes.",
}


def taught(lines):
    """The verdict on the last line, and its refusals and advice or else its warnings."""
    before, _, line = lines.rpartition("; ")
    state = after(before)
    judgement = judged(state, line)
    if not judgement.refusals:
        return WARNS, judgement.warnings
    verdict = FIRM if not all(found.overrulable for found in judgement.refusals) else REFUSES
    return verdict, (*judgement.refusals, *filter(None, [STONES.advise(state, read(state, line))]))


def said(findings):
    return " ".join(say_finding(found, "stones") for found in findings)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.lines[-40:])
def test_a_finding_teaches_in_either_unit(lesson):
    verdict, findings = taught(lesson.lines)
    marked = " ".join(piece for found in findings for piece in found.pieces)
    assert (verdict, said(findings), marked) == lesson[1:]
    display().unit = "cm"
    assert said(findings).count(" cm") == lesson.text.count('"')


def test_every_wording_has_a_lesson():
    produced = {(found.rule, found.case) for each in LESSONS for found in taught(each.lines)[1]}
    assert set(FINDINGS) - produced >= {("model.limit", "")}
    assert said([hard_refusal("model.limit", most=500)]).startswith("A game holds 500 models.")


def test_spans_are_rounded_inward_in_the_unit_that_is_shown():
    _, findings = taught("skip components; stone Ana water 30cm south; stone earth 30cm")
    assert said(findings).endswith('less than 4¾" or more than 18⅞" from the west edge.')
    display().unit = "cm"
    assert said(findings).endswith("less than 12.2 cm or more than 47.8 cm from the west edge.")


@pytest.mark.parametrize("lines", NARRATIONS, ids=lambda lines: lines[-40:])
def test_an_accepted_action_is_narrated(lines):
    before, _, line = lines.rpartition("; ")
    state = after(before)
    assert narrate(judged(state, line).decided, state, after(line, state)) == NARRATIONS[lines]


@pytest.mark.parametrize(
    ("lines", "start"),
    [
        ("terrain Ana seen", "Ana place le décor 1."),
        (STONE, "Ana place eau1 en"),
        (
            f"{CARRYING}; take Ana water2; take Ana fire2; end",
            "Fin du tour 2. Ana collecte 2 pierres d'eau et 1 pierre de feu.",
        ),
    ],
)
def test_french_is_not_english_word_for_word(lines, start):
    display().language = "fr"
    before, _, line = lines.rpartition("; ")
    state = after(before)
    assert narrate(judged(state, line).decided, state, after(line, state)).startswith(start)
