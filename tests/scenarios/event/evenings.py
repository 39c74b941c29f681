"""Events and their games, made quickly."""

from random import Random

from scenarios.event.actions import Open, Pair
from scenarios.event.rules import apply, judge
from scenarios.event.state import Event
from scenarios.game import Result, Standing, leaders


def game(*, draw=False, **score):
    return Standing(score, Result(tuple(score) if draw else leaders(score), "reported"))


def after(event, *actions, games=(), seed=0):
    for action in actions:
        event = apply(event, judge(event, action, games, Random(seed)).decided)
    return event


def opened(names):
    return after(Event(), Open(tuple(names.split())))


def paired(*rounds):
    return after(opened(rounds[0]), *(Pair(tuple(order.split())) for order in rounds))
