import random

import pytest

from beachdeck.lab import stats
from beachdeck.lab.tally import Sums
from beachdeck.lab.wording import percent


def sums_of(readings):
    sums = Sums()
    for x, n in readings:
        sums.add(x, n)
    return sums


def paired(own, base, is_share):
    pairs = [[a * b for a in mine for b in theirs] for mine, theirs in zip(own, base, strict=True)]
    products = [sum(column) for column in zip(*pairs, strict=True)]
    return stats.difference(sums_of(own), sums_of(base), products, is_share)


@pytest.mark.parametrize(
    ("hits", "games", "low", "high"),
    [(50, 100, 0.4038, 0.5962), (0, 20, 0, 0.1611), (10, 10, 0.7225, 1)],
)
def test_a_plain_share_has_wilsons_interval(hits, games, low, high):
    found = stats.share(stats.counted(hits, games))
    assert (found.low, found.high) == pytest.approx((low, high), abs=1e-4)


def test_a_mean_has_students_interval():
    found = stats.mean(sums_of((x, 1) for x in range(1, 11)))
    assert (found.value, found.low, found.high) == pytest.approx((5.5, 3.334, 7.666), abs=2e-3)
    assert stats.mean(sums_of([(1, 1), (2, 1)])).low is None


def test_copies_within_a_game_add_no_certainty():
    once = stats.share(sums_of((game % 2, 1) for game in range(100)))
    assert stats.share(sums_of((game % 2 * 8, 8) for game in range(100))) == once


def test_pairing_removes_the_luck_of_the_deal():
    base = [(deal * 37 % 101, 1) for deal in range(50)]
    assert paired([(x + 2, 1) for x, _ in base], base, False)[:3] == (2, 2, 2)


def test_no_difference_seen_in_a_share_still_leaves_room_for_one():
    same = [(0, 1)] * 100
    assert paired(same, same, True).high == pytest.approx(0.028, abs=1e-3)


def test_intervals_cover_the_truth_nineteen_times_in_twenty():
    rng = random.Random(1)

    def game(luck, edge):
        tries = rng.randrange(6)
        return sum(rng.random() < luck + edge for _ in range(tries)), tries

    shares = differences = 0
    for _ in range(500):
        lucks = [0.6 * rng.random() for _ in range(80)]
        base, own = [game(luck, 0) for luck in lucks], [game(luck, 0.1) for luck in lucks]
        shares += not stats.share(sums_of(base)).excludes(0.3)
        differences += not paired(own, base, True).excludes(0.1)
    assert 465 <= shares <= 490
    assert 465 <= differences <= 490


@pytest.mark.parametrize(
    ("share", "words"),
    [
        (0, "0%"),
        (0.0002, "0.02%"),
        (0.083, "8.3%"),
        (1 / 3, "33%"),
        (0.9999, "99.99%"),
        (1, "100%"),
    ],
)
def test_a_percentage_never_rounds_to_none_or_all(share, words):
    assert percent(share) == words
