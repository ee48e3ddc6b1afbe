import copy
import pickle

import numpy as np
import pytest
from pettingzoo.test import api_test, parallel_api_test, seed_test
from pettingzoo.utils import parallel_to_aec

import beachdeck
from beachdeck.core.registry import find_game, installed_games
from beachdeck.envs.pettingzoo import env, parallel_env

# The suite warns of the empty mask of an agent whose game is over.
pytestmark = pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")

SIZES = [(name, game.players[end]) for name, game in installed_games().items() for end in (0, -1)]


def play(environment, seed=0):
    """Play at random to the end. Returns each agent's last reward."""
    random, earned = np.random.default_rng(seed), {}
    for agent in environment.agent_iter():
        observation, earned[agent], over, _, _ = environment.last()
        legal = np.flatnonzero(observation["action_mask"])
        environment.step(None if over else random.choice(legal))
    return dict(sorted(earned.items()))


def act(environment, **moves):
    return environment.step({a: environment.moves.index(move) for a, move in moves.items()})


def seed_spaces(environment):
    for seat, agent in enumerate(environment.possible_agents):
        environment.action_space(agent).seed(seat)
    return environment


@pytest.mark.parametrize(("name", "players"), SIZES)
def test_pettingzoo_accepts_the_aec_environment(name, players):
    api_test(seed_spaces(env(name, players)), num_cycles=300)
    seed_test(lambda: env(name, players), num_cycles=20)


@pytest.mark.parametrize("players", [1, 2, 5])
@pytest.mark.parametrize("mistakes", ["allowed", "refused"])
def test_pettingzoo_accepts_the_parallel_environment(players, mistakes):
    parallel_api_test(seed_spaces(parallel_env("pick-a-seal", players, mistakes=mistakes)))
    seed_test(lambda: parallel_to_aec(parallel_env("pick-a-seal", players, mistakes=mistakes)))


@pytest.mark.parametrize("name", installed_games())
def test_an_episode_is_a_game_that_replays_and_pays_its_winners(name):
    environment = env(name, 3)
    environment.reset(seed=7)
    assert environment.view("player_1") == beachdeck.new_game(name, 3, seed=7).view(1)
    earned = play(environment)
    game = beachdeck.replay(environment.record())
    best = {1: 1.0, 2: 0.25, 3: 0.0}[len(game.winners())]
    assert game.over
    assert list(earned.values()) == [best if s in game.winners() else -0.5 for s in range(3)]


def test_a_lone_player_is_paid_its_share_of_the_deck():
    environment = env("pick-a-seal", 1, mistakes="refused")
    environment.reset(seed=1)
    earned = play(environment)
    assert earned["player_0"] == beachdeck.replay(environment.record()).scores()[0] / 96 > 0


def test_options_and_a_deck_survive_a_seeded_reset(tmp_path):
    deck = tmp_path / "deck.csv"
    deck.write_text((find_game("snorkelin").folder() / "deck.csv").read_text() + "Eel,creature,4,3")
    environment = env("snorkelin", deck=deck, rounds=1)
    deck.unlink()
    environment.reset(seed=np.int64(3))
    record = environment.record()
    assert (record["options"]["rounds"], record["deck"][-1]["id"]) == (1, "eel")
    assert "place eel 0" in environment.moves


def test_unseeded_resets_differ_and_follow_from_the_last_seed():
    def hands(seed):
        environment = env("sound-to-sea")
        for each in (seed, None, None):
            environment.reset(seed=each)
            yield tuple(environment.view("player_0")["hand"])

    assert list(hands(5)) == list(hands(5))
    assert len({*hands(5), *hands(6), *hands(None), *hands(None)}) == 12


@pytest.mark.parametrize("action", [7, -1, 115, None, 0.0, True, "flip 0", np.array([0, 1])])
def test_an_illegal_action_is_an_error_and_changes_nothing(action):
    environment = env("snorkelin")
    environment.reset(seed=1)
    with pytest.raises(beachdeck.IllegalMove, match=r"may not play 7 \(pass\)|from 0 to 114"):
        environment.step(action)
    assert environment.record()["moves"] == []


def test_an_observation_is_the_agents_to_keep():
    environment = env("snorkelin")
    environment.reset(seed=1)
    kept = environment.observe("player_0")["observation"]
    before = kept.copy()
    environment.step(np.array(0))  # as a policy gives it
    assert (environment.observe("player_0")["observation"] != before).any()
    assert (kept == before).all()


@pytest.mark.parametrize("name", installed_games())
def test_an_environment_can_be_copied_or_sent_to_another_process(name):
    environment = env(name)
    environment.reset(seed=1)
    environment.step(environment.last()[0]["action_mask"].argmax())
    twins = [environment, copy.deepcopy(environment), pickle.loads(pickle.dumps(environment))]
    for twin in twins:
        play(twin)
    assert twins[0].view("player_0") == twins[1].view("player_0") == twins[2].view("player_0")


def test_a_contested_grab_goes_to_one_seat_by_the_seed():
    def winner(seed):
        race = parallel_env("pick-a-seal")
        race.reset(seed=seed)
        infos = act(race, player_0="grab 4", player_1="grab 4")[-1]
        [(seat, _)] = race.record()["moves"]
        assert [info["late"] for info in infos.values()] == [seat != 0, seat != 1]
        return seat

    winners = [winner(seed) for seed in range(40)]
    assert winners == [winner(seed) for seed in range(40)]
    assert 10 < sum(winners) < 30


def test_a_move_that_comes_after_the_call_does_not_land_in_the_next_round():
    race = parallel_env("pick-a-seal")
    for seed in range(10):
        race.reset(seed=seed)
        act(race, player_0="frozen", player_1="grab 0")
        assert race.record()["moves"][-1] == [0, "frozen"]


def test_only_a_seat_with_no_move_waits_and_one_bad_action_stops_the_whole_step():
    race = parallel_env("pick-a-seal")
    race.reset(seed=1)
    with pytest.raises(beachdeck.IllegalMove, match="may not wait"):
        act(race, player_0="grab 0", player_1="wait")
    with pytest.raises(beachdeck.IllegalMove, match="one action for each"):
        act(race, player_0="grab 0")
    assert race.record()["moves"] == []
    observations = act(race, player_0="grab 0", player_1="rest")[0]
    assert np.flatnonzero(observations["player_1"]["action_mask"]).tolist() == [62]
    with pytest.raises(beachdeck.IllegalMove, match="Player 1 may not"):
        act(race, player_0="grab 1", player_1="grab 2")


@pytest.mark.parametrize("make", [env, parallel_env])
def test_stepping_before_a_reset_says_so(make):
    with pytest.raises(beachdeck.IllegalMove, match="call reset"):
        make("pick-a-seal").step({})


def test_bad_arguments_are_named():
    with pytest.raises(beachdeck.SetupError, match="played in turns"):
        parallel_env("snorkelin")
    with pytest.raises(beachdeck.SetupError, match="no option 'round'"):
        env("snorkelin", round=1)
    with pytest.raises(beachdeck.SetupError, match="'ansi' or 'human'"):
        env("snorkelin", render_mode="rgb_array")


@pytest.mark.parametrize("name", installed_games())
def test_the_table_renders_as_text(name, capsys):
    returned, printed = env(name, render_mode="ansi"), env(name, render_mode="human")
    returned.reset(seed=1)
    printed.reset(seed=1)
    assert "Seat 1" in returned.render()
    assert capsys.readouterr().out == returned.render() + "\n"
