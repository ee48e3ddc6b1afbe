"""The levels of the turn games, and what `make_bot` and `choose` accept."""

import pickle
import random

import pytest

import beachdeck
from beachdeck.bots import LEVELS, levels, make_bot, strategy_for
from beachdeck.core.parts import Parts
from beachdeck.core.registry import rules_for
from beachdeck.core.state import win_shares
from beachdeck.games.snorkelin import Snorkelin
from tests.support.positions import SETUPS, positions


@pytest.fixture(autouse=True)
def brief_search(monkeypatch):
    monkeypatch.setitem(levels.BUDGETS, "hard", 200)


def moves_of(name, level, *, seed=1, most=40, between=lambda bot: bot):
    setup = SETUPS[name]
    game = beachdeck.new_game(setup.game, setup.players, seed=5, options=setup.options)
    bot = make_bot(level, game.setup, seed=seed)
    for _ in range(most):
        seat = game.to_move()[0]
        game.play(seat, bot.choose(game.view(seat)))
        bot = between(bot)
    return game.record()["moves"]


@pytest.mark.parametrize("name", SETUPS)
def test_the_fast_path_plays_the_legal_move_that_the_view_alone_gives(name):
    """So a player that reads the real state has not looked at a hidden card."""
    setup = SETUPS[name]
    pairs = {
        level: (make_bot(level, setup, seed=3), make_bot(level, setup, seed=3)) for level in LEVELS
    }
    for at, match in enumerate(positions(setup, 1)):
        for seat in match.to_move() if at % 5 == 0 else []:
            for level in LEVELS if at % 40 == 0 else LEVELS[:-1]:
                fast, by_view = pairs[level]
                move = by_view.choose(match.view(seat))
                assert move in match.legal_moves(seat)
                assert match.rules.moves[fast.move_in(match, seat)] == move


@pytest.mark.parametrize("name", ["reef-2", "sea-2"])
@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_repeats_whatever_the_global_generator_does_and_through_a_pickle(name, level):
    def disturbed(bot):
        random.seed()
        return pickle.loads(pickle.dumps(bot))

    assert moves_of(name, level, most=16) == moves_of(name, level, most=16, between=disturbed)


def test_another_seed_plays_another_game():
    assert moves_of("reef-2", "random", seed=1) != moves_of("reef-2", "random", seed=2)


@pytest.mark.parametrize("name", ["reef-2", "sea-2"])
@pytest.mark.parametrize("pair", [("easy", "random"), ("normal", "easy")], ids="-over-".join)
def test_a_level_beats_the_one_below(name, pair):
    won = 0
    for seed in range(30):
        *_, match = positions(SETUPS[name], seed, pair)
        won += win_shares(match.state)[seed % 2]
    assert won >= 20


@pytest.mark.parametrize("players", [2, 4, 6])
@pytest.mark.parametrize("name", ["snorkelin", "sound-to-sea"])
def test_normal_bots_bring_their_games_to_a_proper_end(name, players):
    setup = beachdeck.new_game(name, players).setup
    for seed in range(4):
        *_, match = positions(setup, seed, ("normal",))
        assert match.state.ending() in ("finished", "hand-empty")


def test_a_game_with_only_a_sampler_gets_three_levels_of_search(monkeypatch):
    setup = SETUPS["reef-bare"]
    sample = strategy_for(rules_for(setup)).sample

    class Bare(Snorkelin):
        parts = Parts()

    class Sampled(Bare):
        def sample(self, view, rng):
            return sample(view, rng)

    monkeypatch.setattr(levels, "rules_for", Sampled)
    view = next(positions(setup, 0)).view(0)
    for level in LEVELS[1:]:
        bot = make_bot(level, setup, seed=0)
        assert bot.searches
        assert bot.choose(view) in view["moves"]
    monkeypatch.setattr(levels, "rules_for", Bare)
    with pytest.raises(beachdeck.SetupError, match="its only level is random"):
        make_bot("easy", setup)


@pytest.mark.parametrize(
    ("name", "secret_steps"), [("reef-2", {"act", "discard", "shark"}), ("sea-2", {"give", "pay"})]
)
def test_an_answer_whose_being_forced_is_a_secret_is_known_as_one(name, secret_steps):
    seen = set()
    for match in positions(SETUPS[name], 2):
        for seat in match.to_move():
            view = match.view(seat)
            if view["step"] in secret_steps - seen:
                seen.add(view["step"])
                assert strategy_for(match.rules).sampler(view).is_secret()
    assert seen == secret_steps


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"level": "expert"}, "random, easy, normal, hard"),
        ({"level": None}, "no bot level None"),
        ({"level": ["hard"]}, "no bot level"),
        ({"setup": "snorkelin"}, "game.setup"),
        ({"seed": "7"}, "whole number"),
        ({"seed": True}, "whole number"),
    ],
)
def test_make_bot_names_what_is_wrong(arguments, words):
    with pytest.raises(beachdeck.SetupError, match=words):
        make_bot(**{"level": "easy", "setup": SETUPS["reef-2"], **arguments})


@pytest.mark.parametrize("level", LEVELS)
def test_choose_refuses_a_view_that_it_cannot_play_from(level):
    game = beachdeck.new_game("snorkelin", 2, seed=1)
    bot = make_bot(level, game.setup)
    other = beachdeck.new_game("sound-to-sea", 2, seed=1)
    cases = [
        (game, "needs a seat's view"),
        ({}, "needs a seat's view"),
        (game.view(None), "spectator"),
        (game.view(1), "Seat 1 has no move"),
        (other.view(other.to_move()[0]), "another setup"),
        (beachdeck.new_game("snorkelin", 3, seed=1).view(0), "another setup"),
    ]
    if level != "random":
        cases.append(({**game.view(0), "hand": ["kraken"]}, "another setup"))
    for view, words in cases:
        with pytest.raises(ValueError, match=words):
            bot.choose(view)


@pytest.mark.parametrize("name", ["reef-2", "sea-2"])
def test_a_bot_leaves_its_view_as_it_was(name):
    for at, match in enumerate(positions(SETUPS[name], 0)):
        for seat in match.to_move() if at % 30 == 29 else []:
            view = match.view(seat)
            before = pickle.dumps(view)
            make_bot("hard", SETUPS[name], seed=0).choose(view)
            assert view == pickle.loads(before)
