"""Words a layout's fairness, why no layout was found, and faults in a club's terrain file."""

from pathlib import Path

from referee.files.text import read_settings
from referee.games.skirmish.text.scenario_faults import SCENARIO_FAULTS
from referee.games.skirmish.text.terms import compass_name, line_name
from referee.language import display, length, mark, tr, trn
from referee.wording.problems import file_location, quotable, say_unreadable
from scenarios.game import Finding
from scenarios.skirmish.grammar import MAX_OUTLINE_POINTS
from scenarios.skirmish.layout import Fairness, NoLayout, TerrainStock
from scenarios.skirmish.layout.no_layout import Obstacle
from scenarios.tokens import MAX_NAME, NotationError

_OBSTACLES: dict[Obstacle, str] = {
    "survey": mark("A survey is under way. Finish or undo it first."),
    "started": mark("This game is past its set-up. Begin a new one."),
    "misfit": SCENARIO_FAULTS["misfit"],
    "overruled": mark(
        "After an overrule, {player} would have nothing legal left to place. "
        "Correct that action, or place the rest by hand."
    ),
    "few-pieces": mark(
        "The club's terrain has too few pieces: {left} free, {count} to place. "
        "Add some, or raise a `count`."
    ),
    "large-pieces": mark(
        "Too few of the club's pieces fit on the table: {left} fit, {count} to place. "
        "Add smaller ones, or change {keys:or}."
    ),
    "terrain": mark(
        "No room was found for the terrain ({count} to place). "
        "Use smaller or fewer pieces or a larger table, or change {keys:or}."
    ),
    "components": mark(
        "No room was found in the {half} half for its components ({count} to place), {spacing} "
        "apart with {tolerance} to spare for the tape. "
        "Lower `component-spacing`, `component-size` or `tolerance`."
    ),
    "footing": mark(
        "No room was found on the {half} half's terrain for its components ({count} to place), "
        "{spacing} apart with {tolerance} to spare for the tape. "
        "Give that half more or larger terrain, or lower `component-spacing` or `tolerance`."
    ),
    "stones": mark(
        "No room was found on the {line} for its stones ({count} to place), more than {spacing} "
        "apart with {tolerance} to spare for the tape. "
        "Lower `stone-spacing`, `stone-size` or `tolerance`, or use a wider table."
    ),
    "buried": mark(
        "The terrain leaves no room on the {line} for its stones ({count} to place). "
        "Use smaller or fewer pieces, or lower `stone-spacing`."
    ),
    "objectives": mark(
        "No room was found for the objectives ({count} to place). "
        "Use a larger table, or change {keys:or}."
    ),
    "judged": mark(
        "The table that was found falls foul of `{rule}`. Try another seed, or lay it by hand."
    ),
}
_STOCK_FAULTS = {
    "toml": SCENARIO_FAULTS["toml"],
    "stray": mark("`{key}` is not understood here. Begin each piece with a [[piece]] line."),
    "empty": mark("No terrain is listed. Begin each piece with a [[piece]] line."),
    "many": mark("A terrain file lists at most {pieces} pieces. Take some out."),
    "key": mark("`{key}` is not a key of a piece. Use name, count, height, rect, circle or poly."),
    "shape": mark("Give it one shape: rect = [6, 4], circle = 5 or poly = [[0, 0], …]."),
    "outline": mark("Its outline has no area, or crosses itself. List the corners in order."),
    "name": mark("`name` takes text in quotes, of 1 to {letters} printable characters."),
    "count": mark("`count` takes a whole number from 0 to {copies}."),
    "height": mark("`height` takes a length from 0 to {tallest}."),
    "rect": mark("`rect` takes a width and a depth from {least} to {most}, such as [6, 4]."),
    "circle": mark("`circle` takes a diameter from {least} to {most}."),
    "poly": mark(
        "`poly` takes 3 to {corners} corners within {most} of zero, "
        "such as [[0, 0], [4, 0], [0, 3]]."
    ),
}
_UNCHECKED = {
    "terrain": mark("Some terrain is unrecorded: check the tokens against it."),
    "objectives": mark("Some objectives have no position: tape the others' gaps to them."),
    "components": mark("Some components have no position: tape the others' gaps to them."),
    "stones": mark("Some stones have no position: tape the others' gaps to them."),
}
_DEFAULT_TERRAIN_NAMES = (
    mark("ruin"), mark("house"), mark("barn"), mark("tower"), mark("wall"),
    mark("hedge"), mark("wood"), mark("hill"), mark("pond"), mark("rocks"),
)  # fmt: skip


class UnusableStock(ValueError):
    """The club's terrain file has faults. The message is ready to be shown."""


def terrain_names() -> dict[str, str]:
    """What the ordinary pieces are called in the user's language, for `lay_out`."""
    return {name: tr(name) for name in _DEFAULT_TERRAIN_NAMES}


def say_fairness(fairness: Fairness) -> list[str]:
    route, components, cover, buried, unchecked, objectives = fairness
    lines = []
    if route:
        lines.append(tr("Route to a set: south {south}, north {north}", **route._asdict()))
    if objectives:
        sides = objectives._asdict()
        lines.append(tr("Mean way to an objective: south {south}, north {north}", **sides))
    if components:
        sides = components._asdict()
        lines.append(tr("Mean way to a component: south {south}, north {north}", **sides))
    if cover:
        shares = {half: _percentage(share) for half, share in cover._asdict().items()}
        lines.append(tr("Cover: south {south}, north {north}", **shares))
    lines += [tr(_UNCHECKED[kind]) for kind in unchecked]
    if buried:
        lines.append(
            trn("{count} stone lies on terrain.", "{count} stones lie on terrain.", buried)
        )
    if not fairness.is_fair:
        lines.append(tr("The sides are uneven: this is the closest that was found."))
    return lines


def say_no_layout(failure: NoLayout) -> str:
    facts: dict[str, object] = {**failure.facts}
    if isinstance(half := facts.get("half"), str):
        facts["half"] = compass_name(half)
    if isinstance(line := facts.get("line"), tuple):
        facts["line"] = line_name(line)
    if isinstance(keys := facts.get("keys"), tuple):
        facts["keys"] = [f"`{key}`" for key in keys]
    return tr("There is no layout. {why}", why=tr(_OBSTACLES[failure.obstacle], **facts))


def load_stock(path: Path) -> TerrainStock:
    """Raises `FileProblem` or `UnusableStock`."""
    # Imported late, as building its pydantic models takes time.
    from scenarios.skirmish.layout import stock_file as file

    try:
        return file.read_stock(read_settings(path))
    except file.BadStock as bad:
        limits = {
            "pieces": file.MAX_PIECES,
            "copies": file.MAX_COUNT,
            "least": length(file.SMALLEST),
            "most": length(file.LARGEST),
            "tallest": length(file.TALLEST),
            "letters": MAX_NAME,
            "corners": MAX_OUTLINE_POINTS,
        }
        faults = (
            f"{file_location(str(path))}: {_say_fault(found, limits)}" for found in bad.findings
        )
        raise UnusableStock("\n".join(faults)) from None


def _say_fault(finding: Finding, limits: dict[str, object]) -> str:
    facts = {**finding.facts, "key": quotable(str(finding.facts.get("key")))}
    if finding.case == "run-together":
        fault = say_unreadable(NotationError(finding.case, str(facts["text"])))
    else:
        fault = tr(_STOCK_FAULTS[finding.case], **facts, **limits)
    if "number" in facts:
        return tr("Piece {number}: {fault}", number=facts["number"], fault=fault)
    return fault


def _percentage(share: float) -> str:
    return f"{share:.1f} %".replace(".", ",") if display().language == "fr" else f"{share:.1f}%"
