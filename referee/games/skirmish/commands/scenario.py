"""`referee scenario` and `referee scenarios`, and what `--scenario` names."""

import json
from pathlib import Path

from referee import catalogue
from referee.cli.console import LEGAL, UNREADABLE, Failure, complain, say
from referee.cli.outputs import deliver
from referee.files import home
from referee.files.output import TEXT
from referee.files.text import read_settings
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.scenario_faults import say_broken
from referee.language import harmless, tr
from referee.wording.messages import say_finding
from scenarios.game import Options, Refused
from scenarios.names import find
from scenarios.skirmish.library.files import BadScenario, shipped_text, stored


def scenario(name: str, schema: bool, output: Path | None, force: bool) -> int:
    if schema:
        from scenarios.skirmish.library.json_schema import file_schema  # Builds a further model.

        text = json.dumps(file_schema(), ensure_ascii=False, indent=2) + "\n"
        deliver(text.encode(), output, (".json",), [], force)
        return LEGAL
    offer = _on_offer(name)
    text = read_settings(offer.path) if offer.path else shipped_text(offer.stem)
    deliver(text.encode(), output, (".toml", *TEXT), [offer.path], force)
    return LEGAL


def scenarios(scenario: Path | None) -> int:
    offers = catalogue.offers(load_scenario(scenario) if scenario else {})
    width = max(len(offer.stem) for offer in offers)
    for offer in offers:
        say(harmless(f"{offer.stem:{width}}  {_described(offer)}"))
    say("\n" + tr("Files in {folder} are on offer too.", folder=str(home.folder(catalogue.FOLDER))))
    for broken in (faulty := catalogue.broken_files()):
        complain(say_broken(broken))
    return UNREADABLE if faulty else LEGAL


def load_scenario(given: Path) -> Options:
    """A file, or else the stem of a scenario that is on offer."""
    if given.name == str(given) and given.suffix.lower() != ".toml" and not given.is_file():
        return _on_offer(given.name).options
    try:
        return catalogue.read_file(given)
    except BadScenario as bad:
        raise Failure(say_broken(catalogue.Broken(given, bad))) from None


def _on_offer(stem: str) -> catalogue.Offer:
    try:
        return catalogue.look_up(stem, {})
    except Refused as refused:
        broken = (each for each in catalogue.broken_files() if find(stem, [each.path.stem]))
        why = next(map(say_broken, broken), harmless(say_finding(refused.finding, None)))
        raise Failure(why) from None


def _described(offer: catalogue.Offer) -> str:
    scenario = stored(offer.options)
    return f"{terms.scenario_title(scenario)} ({terms.scenario_summary(scenario)})"
