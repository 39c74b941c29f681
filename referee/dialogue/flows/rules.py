"""Read-only pages, including the rulebook."""

from collections.abc import Iterable, Iterator, Sequence

from referee.dialogue.game import DIALOGUES
from referee.dialogue.person import Person
from referee.dialogue.questions import (
    Emphasised,
    Flow,
    Question,
    Section,
    TextInput,
    Typed,
    back,
    live,
)
from referee.dialogue.typed_lines import enter
from referee.language import tr
from referee.wording.game import Chapter
from referee.wording.rulebook import look_up, rulebook, say_ruling


def show_page(person: Person, title: str, page: Sequence[Section]) -> Flow:
    """Show a page. Typing a line closes the page and enters the line."""
    answer = yield Question(title, [back(tr("close"))], page=page, typing=TextInput("notation"))
    if isinstance(answer, Typed):
        yield from enter(person, answer.text)


@live
def rules(person: Person) -> Flow:
    """Show the rulebook, starting with the rules of the last refusal and of the present step."""
    game, book = person.game, rulebook(person.stored.scenario, person.game)

    def chapter(title: str, codes: Iterable[str]) -> Chapter:
        found = (each for code in dict.fromkeys(codes) for each in look_up(book, code))
        return Chapter("", title, [rule for each in found for rule in each.rules])

    broken = [found.rule for found in person.refused.refusals] if person.refused else ()
    present = DIALOGUES[game.rules.kind].current_rule_codes(game.state) if game else ()
    opening = chapter(tr("The last refusal"), broken), chapter(tr("At this step"), present)
    page = [Section(each.title, rows=list(_rows(each))) for each in (*opening, *book) if each.rules]
    yield Question(tr("Rules"), [back(tr("close"))], page=page, searchable=True)


def _rows(chapter: Chapter) -> Iterator[tuple[str, str]]:
    for rule in chapter.rules:
        texts = filter(None, (rule.text, Emphasised(say_ruling(rule))))
        yield from zip((rule.code, ""), texts, strict=False)
