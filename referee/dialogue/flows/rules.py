"""Pages to read, and the rules among them."""

from collections.abc import Iterator, Sequence

from referee.dialogue.person import Person
from referee.dialogue.questions import Flow, Question, Section, Stressed, Typed, Typing, back, live
from referee.dialogue.typed_lines import enter
from referee.language import tr
from referee.wording.game import Chapter
from referee.wording.rulebook import look_up, rulebook, say_ruling


def read(person: Person, title: str, page: Sequence[Section]) -> Flow:
    """Show a page. Typing on closes it, and is judged as ever."""
    answer = yield Question(title, [back(tr("close"))], page=page, typing=Typing("notation"))
    if isinstance(answer, Typed):
        yield from enter(person, answer.text)


@live
def rules(person: Person) -> Flow:
    """The whole book, after the rules that the last refusal named."""
    book = rulebook(person.stored.scenario, person.game)
    codes = dict.fromkeys(found.rule for found in person.refused.refusals) if person.refused else ()
    broken = [rule for code in codes for chapter in look_up(book, code) for rule in chapter.rules]
    if broken:
        book.insert(0, Chapter("", tr("The last refusal"), broken))
    page = [Section(chapter.title, rows=list(_rows(chapter))) for chapter in book]
    return read(person, tr("Rules"), page)


def _rows(chapter: Chapter) -> Iterator[tuple[str, str]]:
    for rule in chapter.rules:
        texts = filter(None, (rule.text, Stressed(say_ruling(rule))))
        yield from zip((rule.code, ""), texts, strict=False)
