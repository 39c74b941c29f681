from random import Random

import pytest

from scenarios.event.actions import Join, Leave, Pair, SetPoints
from scenarios.event.standings import standings
from tests.scenarios.event.evenings import after, game, opened, paired


def every_pairing(players):
    if not players:
        yield []
        return
    first, *rest = players
    for other in rest:
        for tables in every_pairing([player for player in rest if player != other]):
            yield [(first, other), *tables]


def cost(tables, before, points):
    met = [set(table) for paired in before.rounds for table in paired.tables]
    return (
        sum(set(table) in met for table in tables),
        sum((points[one] - points[other]) ** 2 for one, other in tables),
    )


@pytest.mark.parametrize("count", range(2, 11))
@pytest.mark.parametrize("seed", range(4))
def test_no_possible_pairing_is_better(count, seed):
    chance, games = Random(f"{count} {seed}"), []
    event = opened(" ".join(f"P{n}" for n in range(count)))
    if seed == 3:
        event = after(event, SetPoints(1000, 1, 0))
    for _ in range(count + 2):  # More rounds than opponents, so that rematches are forced.
        if len(event.present) > 2 and chance.random() < 0.2:
            event = after(event, Leave(chance.choice(event.present)))
        elif event.left and chance.random() < 0.5:
            event = after(event, Join(min(event.left)))
        before, event = event, after(event, Pair(), games=games, seed=seed)
        tables, bye = event.last_round
        assert sorted(event.last_round.order) == sorted(before.present)
        if before.rounds:
            places = [p for p in standings(before, games) if p.player in before.present]
            points = {place.player: place.points for place in places}
            if len(places) % 2:
                fewest = min(map(before.byes, points))
                assert bye == [p for p in points if before.byes(p) == fewest][-1]
            possible = every_pairing([player for player in points if player != bye])
            best = min(cost(each, before, points) for each in possible)
            assert cost(tables, before, points) == best
        games += [game(**{player: chance.randrange(4) for player in table}) for table in tables]


def test_the_first_round_is_drawn_by_lot():
    event = opened("Ana Ben Cleo Dan Eve")
    rounds = [after(event, Pair(), seed=seed).last_round for seed in range(40)]
    assert {each.bye for each in rounds} == set(event.players)


def test_later_rounds_owe_nothing_to_chance_and_seat_the_leader_first():
    event, games = paired("Ana Ben Cleo Dan"), [game(Ana=1, Ben=6), game(Cleo=2, Dan=7)]
    rounds = {after(event, Pair(), games=games, seed=seed).last_round for seed in range(5)}
    assert [each.tables for each in rounds] == [(("Dan", "Ben"), ("Cleo", "Ana"))]
