import pytest

from referee.notation.parser import read_line
from referee.session.commands import Begin, Correct, GoTo, Play, Rewind, Roll, SetClock
from referee.wording.problems import say_unreadable
from scenarios.skirmish.actions import End
from scenarios.tokens import NotationError
from tests.helpers import play

STONES, BLAM = (play(f"{kind} Ana Ben").session.current for kind in ("stones", "blam"))


@pytest.mark.parametrize(
    ("english", "french", "command"),
    [
        ('stones Ana "Jean Luc"', "pierres Ana «Jean Luc»", Begin("stones", ("Ana", "Jean Luc"))),
        (
            "blam A B overloaded",
            "blam A B loi-du-plus-fort",
            Begin("blam", ("A", "B"), ("overloaded",)),
        ),
        ('blam A B "overloaded"', "BLAM A B “overloaded”", Begin("blam", ("A", "B", "overloaded"))),
        ("blam A, B", "Blam A contre B", Begin("blam", ("A", "B"))),
        ("game 2", "partie 2", GoTo(2)),
        ("undo", "annuler", Rewind("undo")),
        ("redo", "refaire", Rewind("redo")),
        (
            "amend 12 end ! agreed",
            "modifier 12 fin ! agreed",
            Correct("amend", 12, Play(End(), "agreed")),
        ),
        ("insert 12 end", "inserer 12 fin", Correct("insert", 12, Play(End()))),
        ("strike 12", "rayer 12", Correct("strike", 12)),
        ("roll sides", "dé côtés", Roll("sides")),
        ("roll deployment 6 1", "des deploiement 6 1", Roll("deployment", (6, 1))),
        ("clock limit 90", "horloge limite 90", SetClock("limit", 90)),
        ("clock chess 45", "horloge pendule 45", SetClock("chess", 45)),
        ("clock switch Ana", "horloge changer Ana", SetClock("switch", player="Ana")),
        ("clock add 5 Ana", "horloge ajouter Ana 5", SetClock("add", 5, "Ana")),
        ("clock off", "horloge aucune", SetClock("off")),
    ],
)
def test_the_words_of_a_session(english, french, command):
    assert read_line(english, STONES) == read_line(french, STONES) == [command]


@pytest.mark.parametrize(
    ("game", "line", "message"),
    [
        (STONES, "tkae chief water", "Did you mean `take`?"),
        (STONES, "side Ana east", "`east` was not understood. Expected north or south."),
        (STONES, "move chief 3", "The line ends too soon. Expected a coordinate"),
        (STONES, "move chief 12,8", "`12,8` could be one number or two."),
        (STONES, "end #comment", "Put a space after # to begin a comment."),
        (STONES, "set rounds 0", "takes `none` or a whole number from 1 to 100000."),
        (STONES, "set base 30in", 'takes a length from 0.01" to 24".'),
        (STONES, "undo 2", "`2` was not understood. Expected the end of the line."),
        (STONES, "amend 1 undo", "`undo` was not understood."),
        (STONES, "! why", "The line ends too soon."),
        (STONES, "roll sides 7 1", "`7` is too large: the most is 6."),
        (STONES, "roll sides 6", "The line ends too soon. Expected a whole number."),
        (STONES, "clock limit 0", "`0` is too small: the least is 1."),
        (STONES, "take \x1b[2J air", "`\\x1b[2J` holds a control character."),
        (STONES, "3d4", "`3d4` belongs to another kind of game."),
        (BLAM, "concede Ben", "`concede` belongs to another kind of game."),
        (BLAM, "stop draw", "`draw` belongs to another kind of game."),
        (BLAM, "amend 1 3d4 1e5", "A correction takes one action."),
        (BLAM, "roll sides", "The game in play calls for no roll."),
        (None, "stnoes Ana Ben", "Did you mean `stones`?"),
    ],
)
def test_an_unreadable_line_says_what_was_expected(game, line, message):
    with pytest.raises(NotationError) as caught:
        read_line(line, game)
    assert message in say_unreadable(caught.value)
