"""The stone game's page of help."""

from referee.language import tr


def help_sections(*, in_set_up: bool) -> dict[str, list[tuple[str, str]]]:
    """The part that applies now comes first."""
    set_up = [
        ("+", tr("Place pieces, or deploy models, on the map.")),
        ("*  _", tr("Have a fair table proposed. Survey a laid one.")),
        (tr("On the map"), tr("Arrows move, Shift+arrows by 1/8, + - zoom.")),
        ("", tr("Or click twice, or type 12 8 or E6 N4.")),
        (tr("terrain Ana rect 10 8 6 4"), tr("Centre and size; or circle, or poly.")),
        (tr("component Ana 10 8"), tr("After a step's first piece, no name is needed.")),
        (tr("stone Ana water 10 south"), tr("The half is needed only to open a line.")),
        (tr("side Ana north  cards Ana 5"), tr("Before anyone deploys.")),
        (tr("deploy Ana chief 10 3 ap 3"), tr("Position, base and AP are optional.")),
        (tr("skip setup  start"), tr("Leave the set-up unrecorded. Begin round 1.")),
    ]
    rounds = [
        ("+", tr("A pickup: the player or model, then the colour.")),
        ("-", tr("A wound or a kill: the model, then how.")),
        (".", tr("End the round; Enter confirms.")),
        ("*  =  $", tr("Move a model. The ruler. The score sheet.")),
        (tr("take Ana water"), tr("A pickup by any model of Ana's.")),
        (tr("take chief water2 tape 3/4"), tr("Or `from 12 8`, or `seen` on your word.")),
        (tr("wound chief melee brute"), tr("Or reach, shot, alchemy; `at X Y`, `toward ne`.")),
        (tr("kill chief  move chief 12 8"), tr("Positions are always optional.")),
        (tr("end  stop  concede Ben"), tr("End the round. Call time. Give up.")),
        (tr("set tie both"), tr("A house rule. The rules page lists them.")),
    ]
    sections = [(tr("Set-up"), set_up), (tr("Rounds"), rounds)]
    return dict(sections if in_set_up else reversed(sections))
