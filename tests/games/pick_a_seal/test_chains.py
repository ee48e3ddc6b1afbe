import random

import pytest

from beachdeck.games.pick_a_seal.chains import longest_chain
from beachdeck.games.pick_a_seal.seals import first_break
from beachdeck.plugin import NO_CARD


def deal(seed, cards, seals=32):
    top, *grid = random.Random(seed).sample(list(range(seals)) * 3, cards + 1)
    return top, grid


def brute_force(top, cards):
    """Every order of grabs, with no pruning."""
    lengths = [0]
    for card in set(cards):
        if (card ^ top).bit_count() <= 1:
            rest = list(cards)
            rest.remove(card)
            lengths.append(1 + brute_force(card, rest))
    return max(lengths)


def assert_playable(top, grid, slots):
    assert len(set(slots)) == len(slots)
    assert first_break([top, *(grid[slot] for slot in slots)]) == 0


@pytest.mark.parametrize(("cards", "seals"), [(5, 4), (8, 8), (10, 16), (14, 32)])
def test_it_agrees_with_brute_force_on_small_grids(cards, seals):
    for seed in range(150):
        top, grid = deal(seed, cards, seals)
        chain = longest_chain(top, grid, budget=100_000)
        assert chain.exact
        assert len(chain.slots) == brute_force(top, grid)
        assert_playable(top, grid, chain.slots)


def test_it_saves_a_twin_as_the_way_back_from_a_dead_end():
    grid = [0b00001, NO_CARD, 0b00010, 0b00000, 0b00000]
    chain = longest_chain(0b00000, grid, budget=100)
    assert len(chain.slots) == 4
    assert_playable(0b00000, grid, chain.slots)


def test_a_grid_where_nothing_fits_has_an_empty_chain():
    assert longest_chain(0, [0b00011, NO_CARD], budget=100) == ([], True)


def test_a_search_that_is_cut_short_says_so_and_still_gives_a_sound_chain():
    top, grid = deal(1, 30)
    short, whole = longest_chain(top, grid, budget=5), longest_chain(top, grid, budget=100_000)
    assert (short.exact, whole.exact) == (False, True)
    assert 0 < len(short.slots) < len(whole.slots)
    assert_playable(top, grid, short.slots)


def test_any_budget_that_claims_to_be_exact_is():
    for seed in range(40):
        top, grid = deal(seed, 14)
        best = brute_force(top, grid)
        for budget in range(20):
            chain = longest_chain(top, grid, budget)
            assert len(chain.slots) == best or not chain.exact
