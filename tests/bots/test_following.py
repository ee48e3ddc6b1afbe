"""A bot that is kept for a whole game reads each event once, and plays as a new one would."""

import copy
import pickle

import pytest

from beachdeck.bots import levels, make_bot, strategy_for
from beachdeck.bots.search import best_move
from beachdeck.core.cards import Card
from beachdeck.core.rng import seeded
from beachdeck.core.strategy import Sampler
from beachdeck.editions.deck_files import make_setup
from tests.support.positions import SETUPS, positions


def views_of(name, seed, seat=0):
    return [
        match.view(seat) | {"log": match.log(seat).copy()}
        for match in positions(SETUPS[name], seed)
        if match.to_move() == [seat]
    ]


@pytest.mark.parametrize("copied", [False, True], ids=["shared", "copied"])
@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize("name", ["reef-bare", "sea-4"])
def test_a_kept_bot_plays_as_a_new_one_through_undos_and_new_games(
    name, level, copied, monkeypatch
):
    monkeypatch.setitem(levels.BUDGETS, "hard", 500)
    first, second = views_of(name, 0), views_of(name, 1)
    # On, back a few moves and on again, then into another game whose log is longer already.
    views = [*first[:15], *first[10:20], *second[25:35], *second[:5]]
    kept = make_bot(level, SETUPS[name], seed=1)
    for view in views:
        new = pickle.loads(pickle.dumps(kept))
        assert kept.choose(copy.deepcopy(view) if copied else view) == new.choose(view)


class Watched(dict):
    reads = 0

    def __getitem__(self, key):
        Watched.reads += 1
        return super().__getitem__(key)

    def __eq__(self, other):
        Watched.reads += 1
        return super().__eq__(other)


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_kept_bot_never_looks_at_an_old_event_again(level, monkeypatch):
    monkeypatch.setitem(levels.BUDGETS, "hard", 500)
    *_, earlier, later = views_of("sea-4", 0)
    old = [Watched(event) for event in earlier["log"]]
    bot = make_bot(level, SETUPS["sea-4"], seed=1)
    Watched.reads = 0
    bot.choose(earlier | {"log": old})
    assert Watched.reads > len(old) > 100
    Watched.reads = 0
    bot.choose(later | {"log": old + later["log"][len(old) :]})
    assert Watched.reads == 0


def test_a_search_among_hundreds_of_asks_keeps_near_its_budget():
    cards = [Card(f"c{n}", f"c{n}", f"k{n}", 1, 2) for n in range(150)]
    match = next(positions(make_setup("sound-to-sea", 5, None, cards), 0))
    sampler, work = strategy_for(match.rules).sampler(match.view(0)), []

    class Counted(Sampler):
        sample, candidates, shortlist = sampler.sample, sampler.candidates, sampler.shortlist
        shares = sampler.shares

        def play_out(self, *arguments):
            work.append(sampler.play_out(*arguments))
            return work[-1]

    assert len(match.legal_moves(0)) == 600
    best_move(Counted(), 0, 60_000, seeded("wide"), keep_time=False)
    assert 60_000 <= sum(work) < 2 * 60_000
