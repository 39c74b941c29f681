"""Three phones and the laptop record in one game, over a network that fails."""

from concurrent.futures import ThreadPoolExecutor

from referee.dialogue.conversation import Conversation
from referee.dialogue.person import Person
from tests.helpers import play
from tests.referee.web.phone.proxy import FATES, Proxy
from tests.referee.web.phone.wire import Wire, recorded

EACH = 40  # `benchmarks.network` makes a thousand in all, against a real process.


def moves(model):
    """The rules would accept any of them twice, and no two are alike."""
    return [f"move Ben🎲/{model} {4 + count % 40} {4 + count // 40}" for count in range(EACH)]


def from_a_phone(wire, lines):
    """As a person would: an action is entered again only if the page says that it was not taken."""
    for line in lines:
        while "Your tap was not recorded" in wire.type(line).text:
            pass
        while wire.screen.data("asking"):
            wire.tap("confirm")


def from_the_laptop(stored, lines):
    conversation = Conversation(Person(stored))
    for line in lines:
        conversation.refresh()
        conversation.type(line)
        while conversation.asking:
            assert conversation.choose("confirm")


def test_every_action_is_recorded_once(stored, server):
    play("model Ben🎲/a; model Ben🎲/b; model Ben🎲/c; model Ben🎲/d", stored)
    before = len(recorded(stored))
    with Proxy(server.access.port, chance=0.3, delay=0.005) as proxy, ThreadPoolExecutor(4) as pool:
        wires = {model: Wire(server.access.referee_url, proxy.port) for model in "abc"}
        writers = [pool.submit(from_a_phone, wire, moves(model)) for model, wire in wires.items()]
        for writer in (*writers, pool.submit(from_the_laptop, stored, moves("d"))):
            writer.result()
        proxy.deliver_late()
    lines = recorded(stored, before)
    assert len(lines) == 4 * EACH
    for model in "abcd":
        assert [line for line in lines if f"/{model} " in line] == moves(model)
    assert all(proxy.met[fate] > 2 for fate in FATES)
