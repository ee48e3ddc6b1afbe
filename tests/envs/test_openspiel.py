import json
import pickle

import numpy as np
import pyspiel
import pytest
from open_spiel.python import observation, rl_environment
from open_spiel.python.algorithms import ismcts, mcts

import beachdeck
import beachdeck.envs.openspiel
from beachdeck.core.registry import find_game
from beachdeck.envs.pettingzoo import env

TURN_GAMES = ["beachdeck_snorkelin(rounds=1,turn_limit=5)", "beachdeck_sound_to_sea"]
GAMES = [*TURN_GAMES, "beachdeck_pick_a_seal"]


def dealt(name, seed=7):
    state = pyspiel.load_game(name).new_initial_state()
    for byte in seed.to_bytes(16, "big"):
        state.apply_action(byte)
    return state


def walk(state, steps):
    random = np.random.default_rng(0)
    while steps and not state.is_terminal():
        state.apply_action(random.choice(state.legal_actions()))
        steps -= 1
    return state


@pytest.mark.parametrize(
    "name",
    [
        *GAMES,
        "beachdeck_snorkelin(players=3,sharks=anytime,turn_limit=5)",
        "beachdeck_sound_to_sea(players=6,discard_blackbeard=True)",
        "beachdeck_pick_a_seal(players=1)",
        "beachdeck_pick_a_seal(players=5,mistakes=refused)",
    ],
)
def test_openspiel_accepts_the_game_serialisation_included(name):
    pyspiel.random_sim_test(pyspiel.load_game(name), num_sims=1, serialize=True, verbose=False)


def test_the_chance_nodes_are_the_seed_and_both_adapters_observe_alike():
    state = dealt("beachdeck_snorkelin(players=3)", seed=1234)
    environment = env("snorkelin", 3)
    environment.reset(seed=1234)
    assert json.loads(state.information_state_string(1)) == environment.view("player_1")
    assert state.observation_tensor(1) == environment.observe("player_1")["observation"].tolist()


def test_a_deck_passes_through(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text((find_game("snorkelin").folder() / "deck.csv").read_text() + "Eel,creature,4,3")
    game = pyspiel.load_game("beachdeck_snorkelin", {"deck": str(deck)})
    last = game.num_distinct_actions() - 1
    assert game.new_initial_state().action_to_string(0, last) == "discard eel"


@pytest.mark.parametrize("name", GAMES)
def test_a_clone_or_a_pickle_plays_on_like_its_original(name):
    state = walk(dealt(name), 10)
    twins = [state.clone(), pickle.loads(pickle.dumps(state))]
    assert str(pickle.loads(pickle.dumps(state.get_game()))) == str(state.get_game())
    ends = {walk(each, 5000).information_state_string(0) for each in [state, *twins]}
    assert len(ends) == 1


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("steps", [0, 15, 5000])
def test_a_resampled_state_has_the_same_information_string(name, steps):
    state = walk(dealt(name), steps)
    sampler = pyspiel.UniformProbabilitySampler(1, 0.0, 1.0)
    for player in (0, 1):
        twin = state.resample_from_infostate(player, sampler)
        assert twin.information_state_string(player) == state.information_state_string(player)
        assert twin.current_player() == state.current_player()
        assert walk(twin, 5000).is_terminal()


def test_a_resampled_state_holds_none_of_the_others_secrets():
    state = dealt("beachdeck_snorkelin")
    twin = state.resample_from_infostate(0, lambda: 0.5)
    assert twin.view(1)["hand"] != state.view(1)["hand"]
    assert {"type": "hand", "seat": 1} in twin.view(1)["log"]
    assert twin.history() == []


@pytest.mark.parametrize("name", TURN_GAMES)
def test_openspiels_ismcts_plays_a_game_against_our_bot(name):
    state, random = dealt(name), np.random.RandomState(0)
    game = state.get_game()
    theirs = ismcts.ISMCTSBot(
        game, mcts.RandomRolloutEvaluator(1, random), 1.4, max_simulations=4, random_state=random
    )
    ours = beachdeck.make_bot("random", game.rules.setup, seed=1)
    while not state.is_terminal():
        if state.current_player() == 0:
            state.apply_action(theirs.step(state))
        else:
            state.apply_action(state.string_to_action(ours.choose(state.view(1))))
    assert [seat for seat in (0, 1) if state.returns()[seat] >= 0] == state.view(0)["winners"]


def test_an_illegal_action_is_an_error():
    state = dealt("beachdeck_snorkelin")
    with pytest.raises(beachdeck.IllegalMove, match=r"may not play 7 \(pass\)"):
        state.apply_action(7)
    with pytest.raises(beachdeck.IllegalMove, match="chance node"):
        dealt("beachdeck_pick_a_seal").apply_action(2)
    assert len(state.history()) == 16


def test_a_public_observation_is_a_spectators():
    state = dealt("beachdeck_sound_to_sea")
    public = pyspiel.IIGObservationType(
        perfect_recall=False, private_info=pyspiel.PrivateInfoType.NONE
    )
    observer = observation.make_observation(state.get_game(), public)
    observer.set_from(state, 0)
    assert observer.dict["hand_sizes"].all()
    assert not observer.dict["hand"].any()


def test_openspiels_rl_environment_takes_the_observation():
    environment = rl_environment.Environment("beachdeck_snorkelin")
    step = environment.reset()
    assert step.observations["legal_actions"][0] == [0, 1, 2, 3, 4]
    assert any(step.observations["info_state"][0])
