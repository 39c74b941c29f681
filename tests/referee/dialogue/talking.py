"""Holding a conversation as a front end would, with no screen."""

from referee.dialogue.conversation import Conversation
from referee.dialogue.person import FrontEnd, Person
from referee.language import Display, using_display
from referee.notation.export import step_line
from referee.stored_session import StoredSession
from scenarios.token_reader import ENGLISH

ROUND_2 = "stones Ana Ben; skip setup; start; end"


class Laptop(FrontEnd):
    on_laptop = True


class Talker:
    def __init__(self, stored, language="en", front_end=None, **who):
        self.person = Person(stored, Display(language), front_end, **who)
        self.conversation = Conversation(self.person)
        self.look()

    def look(self):
        self.conversation.catch_up()
        self.conversation.refresh()
        return self.conversation.question()

    @property
    def question(self):
        return self.conversation.question()

    @property
    def offered(self):
        return [choice.id for choice in self.question.choices if choice.label]

    @property
    def detail(self):
        return " ".join(remark.text for remark in self.question.detail)

    @property
    def said(self):
        """The last entry of the log."""
        with using_display(self.person.display):
            return " ".join(remark.text for remark in self.person.log.last(1)[-1])

    @property
    def lines(self):
        game = self.person.game
        return [step_line(game, step, ENGLISH) for step in game.steps]

    def choose(self, *ids):
        for id in ids:
            assert self.conversation.choose(id), (id, self.question)
            self.look()

    def submit(self, texts):
        """Fill in the open form."""
        self.conversation.fill(texts)
        self.choose("submit")

    def type(self, text):
        self.conversation.type(text)
        self.look()


def stored_after(lines="", path=None):
    stored = StoredSession.open(path, create=True) if path else StoredSession()
    for line in filter(None, lines.split(";")):
        assert all(verdict.ok for verdict in stored.enter(line)), line
    return stored
