from random import Random

import pytest

from scenarios.event.actions import CountRounds, Join, Leave, Pair, SetPoints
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


def every_round(players, byes, played):
    """With each bye that the rule allows."""
    due = [player for player in players if byes[player] == min(map(byes.get, players))]
    for bye in ([p for p in due if p in played] or due) if len(players) % 2 else [None]:
        for tables in every_pairing([player for player in players if player != bye]):
            yield tables, bye


def rematches(tables, met):
    return sum(frozenset(table) in met for table in tables)


def least_cost(event, games):
    """A function that gives any round's cost, and the least that is possible."""
    points = {p.player: p.points for p in standings(event, games) if p.player in event.present}
    players, met = list(points), event.met
    byes = {player: event.byes(player) for player in players}
    played = {player for each in games for player in each.score}

    def is_dead_end(tables, bye):
        if (event.round_count or 0) <= len(event.rounds) + 1:
            return False
        later = {player: count + (player == bye) for player, count in byes.items()}
        following = every_round(players, later, played.union(*tables))
        return all(rematches(each, met | set(map(frozenset, tables))) for each, _ in following)

    def cost(tables, bye):
        gaps = sum((points[one] - points[other]) ** 2 for one, other in tables)
        place = -players.index(bye) if bye else 0
        return rematches(tables, met), is_dead_end(tables, bye), place, gaps

    possible = list(every_round(players, byes, played))
    fewest = min(rematches(tables, met) for tables, _ in possible)
    return cost, min(cost(*each) for each in possible if rematches(each[0], met) == fewest)


@pytest.mark.parametrize("count", range(2, 9))
@pytest.mark.parametrize("seed", range(6))
def test_no_possible_pairing_is_better(count, seed):
    chance, games = Random(f"{count} {seed}"), []
    event = opened(" ".join(f"P{n}" for n in range(count)))
    event = after(event, *[SetPoints(1000, 1, 0), SetPoints(1, 0.5, 0)][seed : seed + 1])
    rounds = count + 2  # More rounds than opponents, so that rematches are forced.
    event = after(event, CountRounds(rounds if seed % 3 else None))
    for number in range(rounds):
        if len(event.present) > 2 and chance.random() < 0.2:
            event = after(event, Leave(chance.choice(event.present)))
        elif len(event.present) < 8 and chance.random() < 0.3:
            event = after(event, Join(min(event.left, default=f"Late{number}")))
        before, event = event, after(event, Pair(), games=games, seed=seed)
        assert sorted(event.last_round.order) == sorted(before.present)
        if before.rounds:
            cost, least = least_cost(before, games)
            assert cost(*event.last_round) == least
        tables = event.last_round.tables
        games += [game(**{player: chance.randrange(4) for player in table}) for table in tables]


def test_six_players_never_meet_again_in_four_rounds_that_are_announced():
    for seed in range(60):
        chance, games = Random(seed), []
        event = after(opened("A B C D E F"), CountRounds(4))
        for _ in range(4):
            event = after(event, Pair(), games=games, seed=seed)
            tables = event.last_round.tables
            games += [game(**{player: chance.randrange(7) for player in each}) for each in tables]
        assert len(event.met) == 12


def test_the_bye_is_chosen_with_the_matching():
    event, games = paired("Odile Rosa Quim Pavel"), [game(Odile=6, Rosa=5), game(Quim=6, Pavel=2)]
    event = after(event, Leave("Quim"), Pair(), games=games)
    assert event.last_round == ((("Odile", "Pavel"),), "Rosa")


def test_a_late_arrival_is_not_given_the_bye():
    event, games = paired("Ana Ben Cleo Dan"), [game(Ana=6, Ben=5), game(Cleo=6, Dan=2)]
    assert after(event, Join("Eve"), Pair(), games=games).last_round.bye == "Dan"


def test_the_first_round_is_drawn_by_lot():
    event = opened("Ana Ben Cleo Dan Eve")
    rounds = [after(event, Pair(), seed=seed).last_round for seed in range(40)]
    assert {each.bye for each in rounds} == set(event.players)


def test_later_rounds_owe_nothing_to_chance_and_seat_the_leader_first():
    event, games = paired("Ana Ben Cleo Dan"), [game(Ana=1, Ben=6), game(Cleo=2, Dan=7)]
    rounds = {after(event, Pair(), games=games, seed=seed).last_round for seed in range(5)}
    assert [each.tables for each in rounds] == [(("Dan", "Ben"), ("Cleo", "Ana"))]
