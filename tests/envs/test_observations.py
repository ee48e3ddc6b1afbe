import hashlib
import random

import numpy as np
import pytest

from beachdeck.core.cards import unshuffled
from beachdeck.core.match import Match
from beachdeck.core.registry import rules_for
from beachdeck.core.state import settle
from beachdeck.editions.deck_files import make_setup
from beachdeck.envs.pettingzoo import env

GAMES = ("pick-a-seal", "snorkelin", "sound-to-sea")

# Trained agents depend on these. A change needs a new VERSION in the game's encoding.py.
EPISODES = {
    "beachdeck_pick_a_seal_v1": "be3fee74d5d1d4f7",
    "beachdeck_snorkelin_v1": "da01d2871bdcf5de",
    "beachdeck_sound_to_sea_v1": "38c266e821cefe43",
}


def stacked(name, order, players=3):
    table = env(name, players)
    table.reset(seed=0)
    table._match = Match(rules_for(table.setup), "0", order)
    settle(table._match.state)
    return table


def fields(table, agent):
    seen = table.observe(agent)["observation"]
    return {name: seen[where].tolist() for name, where in table.fields.items()}


@pytest.mark.parametrize("name", GAMES)
def test_a_version_keeps_its_observations_actions_and_rewards(name):
    table = env(name, 3)
    table.reset(seed=1)
    digest = hashlib.sha256(repr(table.moves).encode())
    for step, _ in enumerate(table.agent_iter()):
        seen, reward, over, _, _ = table.last()
        legal = np.flatnonzero(seen["action_mask"]).tolist()
        digest.update(repr((seen["observation"].tolist(), legal, reward)).encode())
        table.step(None if over else legal[step * step // 3 % len(legal)])
    assert digest.hexdigest()[:16] == EPISODES[table.metadata["name"]]


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("pick-a-seal", range(33)),  # the starting cards and the grid
        ("snorkelin", [*range(5), 30]),  # seat 0's hand and the Pool
        ("sound-to-sea", range(7)),  # seat 0's hand; the X cards stay put too
    ],
)
def test_deals_that_differ_only_in_what_the_rules_hide_look_the_same(name, shown):
    cards, shuffle = make_setup(name, 3).cards, random.Random(0).shuffle
    for _ in range(10):
        order = unshuffled(cards)
        shuffle(order)
        hidden = [at for at, card in enumerate(order) if at not in shown and cards[card].id != "x"]
        moved = hidden.copy()
        shuffle(moved)
        other = order.copy()
        for here, there in zip(hidden, moved, strict=True):
            other[here] = order[there]
        one, two = stacked(name, order), stacked(name, other)
        assert other != order
        assert one.view("player_0") == two.view("player_0")
        np.testing.assert_equal(one.observe("player_0"), two.observe("player_0"))


def test_a_reef_is_seen_from_the_observers_seat():
    table = stacked("snorkelin", unshuffled(make_setup("snorkelin", 3).cards))
    table.step(table.moves.index("flip 1"))  # the 17th card: a crab, the deck's second row
    seen = fields(table, "player_1")
    assert (seen["seat"], seen["turn"], seen["scores"]) == ([0, 1, 0], [0, 0, 1], [0, 0, 2])
    assert (seen["step"], seen["progress"]) == ([0, 1, 0, 0, 0], [1, 0, 59])
    assert seen["hand"] == [5] + [0] * 11
    assert np.argwhere(np.reshape(seen["creatures"], (3, 5, 12))).tolist() == [[2, 1, 1]]
    assert seen["face_down"] == [1] * 11 + [0, 1, 1, 1]


def test_a_seal_is_its_attributes():
    table = env("pick-a-seal")
    table.reset(seed=1)
    table.step(0)
    grid = np.reshape(fields(table, "player_0")["grid"], (30, 6)).tolist()
    assert grid == [
        [
            bool(card),
            *[word in (card or "") for word in ("big", "arm", "goggles", "fish", "winter")],
        ]
        for card in table.view("player_0")["grid"]
    ]
    assert grid[0] == [0] * 6
