"""What seeded games show, and what agents are trained on. These digests may never change."""

import hashlib
import json

import pytest

import beachdeck
from beachdeck.core.observer import Observer
from beachdeck.core.registry import rules_for
from beachdeck.core.rng import seeded
from tests.support.plugins import installed

HOUSE_RULES = {
    "pick-a-seal": {"last_round": "full", "mistakes": "refused"},
    "snorkelin": {
        "sharks": "anytime",
        "face_down": "ignore",
        "turn_limit": 6,
        "everyone_starts": True,
    },
    "sound-to-sea": {
        "standstill_draw": False,
        "discard_blackbeard": True,
        "first_turn_draw": True,
        "hand_size": 4,
        "late_seat_points": 2,
    },
    "crazy-eights": {"hand_size": 3},
}
DIGESTS = {
    "pick-a-seal": {
        "actions": "07c1e864800f",
        "views": "3d652e2121a0",
        "events": "05969735eee9",
        "refusals": "ed3043b1bce6",
        "observations": "859c7279db0c",
    },
    "snorkelin": {
        "actions": "563a537ee22f",
        "views": "c6e2e0b28de4",
        "events": "c8e1abd71b9c",
        "refusals": "12d2f8f319b1",
        "observations": "75bcc3145f22",
    },
    "sound-to-sea": {
        "actions": "74e59631fb94",
        "views": "12336319b228",
        "events": "76d3acedb627",
        "refusals": "b89f632062c2",
        "observations": "cd67198160ae",
    },
    "crazy-eights": {
        "actions": "23bf8d5b730b",
        "views": "221a318f15b2",
        "events": "7aec09a05ebc",
        "refusals": "2d3e416f28a8",
        "observations": "049045f9819c",
    },
}


def play(game, rng, seen):
    """Play at random, noting all that a program could see on the way."""
    rules = rules_for(game.setup)
    observer = Observer(rules)
    seen["actions"].append(rules.moves)
    viewers = [*range(game.setup.players), None]
    while not game.over:
        seat = rng.pick(game.to_move())
        moves = game.legal_moves(seat)
        for view in (game.view(seat), game.view(viewers[rng.below(len(viewers))])):
            seen["views"].append(view | {"log": len(view["log"])})
            seen["observations"].append(observer.observe(view))
        for wrong in (rules.moves[rng.below(len(rules.moves))] for _ in range(3)):
            if wrong not in moves:
                with pytest.raises(beachdeck.IllegalMove) as refused:
                    game.play(seat, wrong)
                seen["refusals"].append(refused.value.reason)
        game.play(seat, moves[rng.below(len(moves))])
    seen["views"] += [game.view(seat) | {"log": None} for seat in viewers]
    seen["events"] += [game.view(seat)["log"] for seat in viewers]


def digests(name):
    seen = {aspect: [] for aspect in ("actions", "views", "events", "refusals", "observations")}
    for seed, (players, options) in enumerate([(2, {}), (5, {}), (3, HOUSE_RULES[name])]):
        game = beachdeck.new_game(name, players, seed=seed, options=options)
        play(game, seeded(f"pinned {seed}"), seen)
    return {
        aspect: hashlib.sha256(json.dumps(values).encode()).hexdigest()[:12]
        for aspect, values in seen.items()
    }


@pytest.mark.parametrize("name", ["pick-a-seal", "snorkelin", "sound-to-sea"])
def test_a_game_keeps_its_digests(name):
    assert digests(name) == DIGESTS[name]


def test_the_example_game_keeps_its_digests(tmp_path):
    with installed(tmp_path):
        assert digests("crazy-eights") == DIGESTS["crazy-eights"]
