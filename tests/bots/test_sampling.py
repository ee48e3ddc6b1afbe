"""A sampled state agrees with all that the seat has seen, and rules out nothing that is true."""

from collections import Counter

import pytest

from beachdeck.bots import strategy_for
from beachdeck.core.events import SPECTATOR
from beachdeck.core.match import state_view
from beachdeck.core.rng import seeded
from beachdeck.core.state import OVER, play_at_random
from beachdeck.games.snorkelin.sampling import Memory
from beachdeck.games.sound_to_sea.inference import Inference
from tests.support.positions import SETUPS, positions


def views(name, seeds, every, levels=("normal", "random", "easy")):
    """Some views of each game, by every seat and a spectator in turn, and always the last."""
    setup = SETUPS[name]
    seats = [SPECTATOR, *range(setup.players)]
    for seed in range(seeds):
        for at, match in enumerate(positions(setup, seed, levels)):
            if at % every == 0 or not match.to_move():
                seat = seats[(at // every + seed) % len(seats)]
                yield match, seat, match.view(seat)


@pytest.mark.parametrize("name", SETUPS)
def test_a_sampled_state_gives_back_its_view_and_can_be_played_to_the_end(name):
    rng = seeded(name)
    for match, seat, view in views(name, seeds=2, every=11):
        state = strategy_for(match.rules).sample(view, rng)
        assert {**state_view(match.rules, state, seat), "log": view["log"]} == view
        assert sorted(state.cards()) == sorted(match.state.cards())
        if rng.below(5) == 0:
            play_at_random(state, rng)
            assert state.stage() == OVER


@pytest.mark.parametrize("name", ["reef-6", "sea-4"])
def test_a_view_with_no_log_can_still_be_sampled(name):
    for match, seat, view in views(name, seeds=1, every=23):
        if view["to_move"]:
            state = strategy_for(match.rules).sample({**view, "log": []}, seeded(name))
            assert {**state_view(match.rules, state, seat), "log": view["log"]} == view


@pytest.mark.parametrize("name", ["reef-2", "sea-2"])
def test_samples_differ_in_what_is_hidden(name):
    match = next(positions(SETUPS[name], 0))
    sampler, rng = strategy_for(match.rules).sampler(match.view(0)), seeded("deals")
    assert len({tuple(sampler.sample(rng).hands[1].cards) for _ in range(20)}) >= 18


def fits(places, hand):
    """Whether each place can be given a card of its own that it allows."""
    taken = {}

    def seat(place, tried):
        for at, card in enumerate(hand):
            if places[place] >> card & 1 and at not in tried:
                tried.add(at)
                if at not in taken or seat(taken[at], tried):
                    taken[at] = place
                    return True
        return False

    return len(places) == len(hand) and all(seat(place, set()) for place in range(len(places)))


@pytest.mark.parametrize("name", ["sea-2", "sea-4", "sea-house", "sea-pirates", "sea-one-card"])
def test_the_real_hands_and_the_sampled_ones_both_fit_the_inference(name):
    rng = seeded(name)
    for match, _, view in views(name, seeds=4, every=7):
        proved = Inference(match.rules.config, view["log"]).hands
        states = [match.state]
        if view["to_move"]:
            states.append(strategy_for(match.rules).sample(view, rng))
        for state in states:
            assert all(fits(p.cards, h.cards) for p, h in zip(proved, state.hands, strict=True))


def test_a_card_given_and_a_failed_ask_are_remembered():
    given = failed = 0
    rng = seeded("memory")
    for match in positions(SETUPS["sea-4"], 0, levels=("random",)):
        log = [event.in_full() for event in match.events[-2:]]
        if [event["type"] for event in log] != ["asked", "gave"] or not match.to_move():
            continue
        ask, gift = log
        config, strategy = match.rules.config, strategy_for(match.rules)
        card = config.rows[gift["card"]]
        given += 1
        assert card in strategy.sample(match.view(gift["seat"]), rng).hands[ask["seat"]]
        category = config.categories.index(ask["category"])
        if config.kinds[card] != category:
            failed += 1
            hand = strategy.sample(match.view(ask["seat"]), rng).hands[ask["target"]].cards
            assert category not in [config.kinds[each] for each in hand]
    assert given > failed > 0


def test_cards_seen_going_into_hands_and_a_reshuffled_sea_are_remembered():
    known = reshuffled = 0
    rng = seeded("memory")
    for match, _, view in views("reef-6", seeds=2, every=5, levels=("normal",)):
        memory = Memory(match.rules.config, view["log"])
        for state in (match.state, strategy_for(match.rules).sample(view, rng)):
            for held, hand in zip(memory.held, state.hands, strict=True):
                known += len(held)
                assert Counter(held) <= Counter(hand.cards)
            if memory.shuffled is not None:
                reshuffled += len(state.sea)
                assert Counter(state.sea) <= Counter(memory.shuffled)
    assert known
    assert reshuffled
