"""A skirmish's notation, for the help page."""

from referee.dialogue.questions import Section
from referee.language import tr
from scenarios.skirmish.state import State
from scenarios.skirmish.stones.state import StoneState


def help_sections(state: State) -> list[Section]:
    """The help sections, with the one for the current stage first."""
    placing, playing = _stones() if isinstance(state, StoneState) else _objectives()
    set_up = [
        (tr("terrain Ana seen"), tr("On your word. Or `tape 3 1/2`, to the nearest edge.")),
        (tr("terrain Ana rect 10 8 6 4"), tr("Centre and size; or circle, or poly.")),
        (tr("component Ana 10 8"), tr("After a step's first piece, no name is needed.")),
        *placing,
        (tr("side Ana north  cards Ana 5"), tr("Before anyone deploys.")),
        (tr("deployed Ana"), tr("A whole warband.")),
        (tr("deploy Ana chief 10 3 ap 3"), tr("Position, base and AP are optional.")),
        (tr("skip setup  start"), tr("Leave the set-up unrecorded. Begin round 1.")),
    ]
    rounds = [
        *playing,
        (tr("wound chief melee brute"), tr("Or reach, shot, alchemy; `at X Y`, `toward ne`.")),
        (tr("kill chief  move chief 12 8"), tr("Positions are always optional.")),
        (tr("score Ana 2 as painting"), tr("VP by hand. They count when the round ends.")),
        (tr("end  stop  concede Ben"), tr("End the round. Call time. Give up.")),
        (tr("set tie both"), tr("A house rule. The rules page lists them.")),
    ]
    sections = [Section(tr("Set-up"), rows=set_up), Section(tr("Rounds"), rows=rounds)]
    return sections[::-1] if state.round else sections


def _stones() -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    return [
        (tr("stone Ana water tape 7 1/2"), tr("The gap to the nearest stone.")),
        (tr("stone Ana water 10 south"), tr("The half is needed only to open a line.")),
    ], [
        (tr("take Ana water"), tr("A pickup by any model of Ana's.")),
        (tr("take chief water2 tape 3/4"), tr("Or `from 12 8`, or `seen` on your word.")),
    ]


def _objectives() -> tuple[list[tuple[str, str]], list[tuple[str, str]]]:
    return [(tr("objective Ana tape 9 1/2"), tr("The gap to the nearest objective."))], [
        (tr("claim chief 2 tape 3/4"), tr("Or `from 12 8`, or `seen` on your word.")),
        (tr("near 2 Ana 2 Ben 0"), tr("How many models of each are in range.")),
    ]
