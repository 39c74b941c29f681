"""A new skirmish: its scenario, and one form for its players, warbands and beginning."""

from collections.abc import Iterator
from functools import partial

from referee import catalogue
from referee.dialogue.answers import reader
from referee.dialogue.flows.games import name_field
from referee.dialogue.forms import Values, fill_in
from referee.dialogue.person import Person
from referee.dialogue.questions import Asking, Choice, Field, Flow, Question, note
from referee.dialogue.recorder import Recorder
from referee.dialogue.submit import send
from referee.files import home
from referee.games.skirmish.flows import from_photo, round_end, setup_methods, warbands
from referee.games.skirmish.flows.choices import SkirmishRecorder
from referee.games.skirmish.flows.house_rules import pick_rule
from referee.games.skirmish.flows.layout_proposal import propose
from referee.games.skirmish.text import terms
from referee.games.skirmish.text.rulebook import house_rules_of
from referee.games.skirmish.text.scenario_faults import say_broken
from referee.language import mark, tr
from referee.session.commands import Begin
from referee.wording.verdicts import Remark
from scenarios.skirmish.actions import Cards, Set, Survey
from scenarios.skirmish.library.files import scenario_from_options
from scenarios.skirmish.scenario import Scenario
from scenarios.token_reader import TokenReader

_SET_UP_METHODS = {
    "full": mark("check the set-up"),
    "scoring": mark("straight to scoring"),
    "propose": mark("propose a fair table"),
    "laid": mark("survey a laid table"),
    "photo": mark("check a photo"),
}
_SEATS = 0, 1


def given_scenario(person: Person) -> list[Choice]:
    """A choice for the `--scenario` file, unless it is only a variant of the stone game."""
    options = person.stored.scenario
    if not options or (offer := catalogue.ScenarioOption.of(options)).stem == catalogue.DEFAULT:
        return []
    title = terms.scenario_title(scenario := scenario_from_options(options))
    label, start = tr("New game: {title}", title=title), partial(new_game, person, offer)
    return [
        Choice("new:given", label, start, short=title, columns=[terms.scenario_summary(scenario)])
    ]


def other_scenario_choice(person: Person) -> Choice:
    def start() -> Flow:
        yield from new_game(person, (yield from pick_scenario(person, excluding=catalogue.DEFAULT)))

    label, short = tr("New game: another scenario…"), tr("Another scenario…")
    return Choice(
        "new:scenario", label, start, short=short, columns=[tr("Objectives, or your club's own")]
    )


def pick_scenario(person: Person, excluding: str = "") -> Asking[catalogue.ScenarioOption]:
    """Ask for a scenario. Unusable files in the data folder are listed, each with its fault."""
    rows = [
        Choice(
            f"scenario:{offer.stem}",
            terms.scenario_title(scenario := scenario_from_options(offer.options)),
            offer,
            listed=True,
            columns=[terms.scenario_summary(scenario)],
        )
        for offer in catalogue.available_scenarios(person.stored.scenario)
        if offer.stem != excluding
    ]
    faults = [
        Remark("warning", say_broken(broken, whole_path=False))
        for broken in catalogue.broken_files()
    ]
    own = tr("To add your own, put its file in {folder}", folder=str(home.folder(catalogue.FOLDER)))
    detail = [*faults, note(own)] if person.front_end.on_laptop else faults
    offer: catalogue.ScenarioOption = yield Question(tr("Which scenario?"), rows, detail)
    return offer


def new_game(person: Person, offer: catalogue.ScenarioOption | None = None) -> Flow:
    offer = offer or catalogue.look_up(catalogue.DEFAULT, person.stored.scenario)
    usual = scenario_from_options(offer.options)
    title = tr("New game: {title}", title=terms.scenario_title(usual))
    values = yield from fill_in(title, partial(_fields, person, offer, usual), tr("begin"))
    players = tuple(values[f"player:{seat}"] for seat in _SEATS)
    begun = yield from send(person, Begin(offer.kind, players, options=offer.options))
    if not begun.ok or begun.game is None:
        return
    recorder = Recorder(person, begun.game)
    for name, value in values.get("rules", usual).differences(usual).items():
        yield from recorder.record(Set(name, value))
    for seat, player in enumerate(players):
        if chosen := values.get(f"warband:{seat}"):
            yield from warbands.declare_warband(recorder, player, chosen)
        elif f"warband:{seat}" not in values:
            yield from warbands.declare_saved_warband(recorder, player)
        if cards := values.get(f"cards:{seat}"):
            yield from recorder.record(Cards(player, cards))
    yield from _set_up(recorder, values["way"])
    warbands.offer_to_save(recorder)


def _fields(
    person: Person, offer: catalogue.ScenarioOption, usual: Scenario, values: Values
) -> Iterator[Field]:
    for seat in _SEATS:
        yield name_field(person, seat, values)
    ways = [Choice(way, tr(label), way) for way, label in _SET_UP_METHODS.items()]
    yield Field("way", tr("How to begin"), "choice", options=ways)
    players = [
        values[f"player:{seat}"] or tr("Player {number}", number=seat + 1) for seat in _SEATS
    ]
    state = catalogue.GAMES[offer.kind].begin(tuple(players), offer.options)
    for seat, player in enumerate(players):
        id, label = f"warband:{seat}", tr("{player}'s warband", player=player)
        if id in values:
            said, members = warbands.say_chosen(values[id]), warbands.members_of(values[id])
        else:
            said, members = warbands.say_saved(player), warbands.saved_members(player)
        state, refusal = warbands.try_declaring(state, player, members)
        choose = partial(warbands.choose_list, person, player, values.get(id))
        yield Field(id, label, "flow", said, opens=choose, seat=seat, error=refusal)
    for seat, player in enumerate(players if values["way"] != "scoring" else ()):
        label = tr("{player}'s cards", player=player)
        yield Field(
            f"cards:{seat}", label, "count", read=_read_cards, seat=seat, hint=tr("optional")
        )
    chosen: Scenario = values.get("rules", usual)
    changes = (terms.house_rule(*change) for change in chosen.differences(usual).items())
    said = ", ".join(changes) or tr("none")
    yield Field("rules", tr("House rules"), "flow", said, opens=partial(_change_rule, chosen))


def _read_cards(text: str) -> int | None:
    return reader(TokenReader.count)(text) if text else None


def _change_rule(scenario: Scenario) -> Asking[Scenario]:
    return scenario.changed((yield from pick_rule(scenario, house_rules_of(scenario))))


def _set_up(recorder: SkirmishRecorder, way: str) -> Flow:
    match way:
        case "full":
            yield from setup_methods.check_each_piece(recorder)
        case "scoring":
            yield from round_end.start_round_one(recorder)
        case "propose":
            yield from propose(recorder)
        case "laid":
            yield from recorder.record(Survey())
        case "photo":
            yield from from_photo.open_photo_page(recorder)
