"""`observer`, and the example's bot class that is built on it."""

import json
import pickle
import random
import shutil
from pathlib import Path

import numpy as np
import pytest

import beachdeck
from beachdeck.core.registry import installed_games
from beachdeck.envs import observer
from beachdeck.envs.pettingzoo import env
from tests.support.lab import command


@pytest.mark.parametrize("game", sorted(installed_games()))
def test_it_gives_what_the_environment_does_from_a_view_that_came_as_json(game):
    table, choices = env(game, players=3), random.Random(1)
    table.reset(seed=1)
    eyes = pickle.loads(pickle.dumps(observer(table.setup)))
    assert (eyes.moves, eyes.fields) == (table.moves, table.fields)
    for _ in range(40):
        for agent in table.agents:
            seen = eyes.observe(json.loads(json.dumps(table.view(agent))))
            np.testing.assert_equal(seen, table.observe(agent))
            assert table.observation_space(agent).contains(seen)
        if not (moves := table.view(table.agent_selection)["moves"]):
            break
        table.step(table.moves.index(choices.choice(moves)))


def test_the_wrong_setup_or_view_is_named():
    game = beachdeck.new_game("snorkelin", 2)
    with pytest.raises(beachdeck.SetupError, match="not a Game"):
        observer(game)
    for other in (beachdeck.new_game("sound-to-sea", 2), beachdeck.new_game("snorkelin", 3)):
        with pytest.raises(ValueError, match="another setup"):
            observer(game.setup).observe(other.view(0))


def test_a_saved_agent_is_ranked_and_refuses_another_table(tmp_path, monkeypatch, capsys):
    game = beachdeck.new_game("snorkelin", 2)
    seen = observer(game.setup).observe(game.view(0))
    shapes = [(8, seen["observation"].size), 8, (seen["action_mask"].size, 8)]
    arrays = [np.random.default_rng(1).normal(size=shape) / 10 for shape in shapes]
    np.savez(tmp_path / "saved_agent.npz", *arrays, np.zeros(seen["action_mask"].size))
    shutil.copy(Path(__file__).parents[2] / "examples" / "agent.py", tmp_path / "saved_agent.py")
    monkeypatch.syspath_prepend(tmp_path)
    asked = ["simulate", "snorkelin", "--games", 2, "--option", "rounds=1", "--jobs", 1, "--json"]
    status, out, _ = command(monkeypatch, capsys, *asked, "--bots", "saved_agent:Agent,easy")
    assert (status, list(json.loads(out)["by_bot"])) == (0, ["saved_agent:Agent", "easy"])
    three = ["--bots", "saved_agent:Agent", "--players", 3, "--records", tmp_path]
    status, _, err = command(monkeypatch, capsys, *asked, *three)
    assert (status, "trained for another game" in err) == (2, True)
