"""Every build, machine and Python version plays the same games from the same seeds.

CI runs this on the compiled build and on the plain one. A digest of bots' games changes when
that bot is changed on purpose; one of random games changes only if the rules or shuffles do.
"""

import hashlib
import json
import pickle

import pytest

from beachdeck.bots import levels, make_bot
from beachdeck.core.match import Match
from beachdeck.core.registry import rules_for
from beachdeck.core.rng import seeded
from beachdeck.core.state import play_at_random
from beachdeck.editions.deck_files import make_setup
from beachdeck.lab.play import play

GAMES = ("pick-a-seal", "snorkelin", "sound-to-sea")
DIGESTS = {
    "pick-a-seal": {
        "random": "ed8607c663e6",
        "easy": "b7c335fc2d35",
        "normal": "d49db498f717",
        "hard": "7fbd46e22720",
    },
    "snorkelin": {
        "random": "770135841c39",
        "easy": "e06373296c76",
        "normal": "1bd700b84602",
        "hard": "b3ecbdc01a66",
    },
    "sound-to-sea": {
        "random": "cf01a1bf3f07",
        "easy": "ecd17c36d524",
        "normal": "ae58698b47b1",
        "hard": "98ad1b897c0e",
    },
}


def digest(game, level):
    setup = make_setup(game, 3)
    played = []
    for seed in range(1 if level == "hard" else 3):
        match = Match(rules_for(setup), str(seed))
        seats = [level, "random" if level == "random" else "easy", "random"]
        play(match, [make_bot(each, setup, seed=seed + at) for at, each in enumerate(seats)])
        played += [match.history, [event.in_full() for event in match.events]]
    return hashlib.sha256(json.dumps(played, sort_keys=True).encode()).hexdigest()[:12]


@pytest.mark.parametrize("level", levels.LEVELS)
@pytest.mark.parametrize("game", GAMES)
def test_games_between_bots_are_the_pinned_ones(game, level, monkeypatch):
    monkeypatch.setitem(levels.BUDGETS, "hard", 1_500)
    assert digest(game, level) == DIGESTS[game][level]


@pytest.mark.parametrize("game", GAMES)
def test_a_state_plays_alike_with_a_log_with_none_and_after_a_pickle(game):
    rules = rules_for(make_setup(game, 3))
    logged = rules.new_state(seeded("deal"), None, [])
    play_at_random(logged, seeded("opening"), 9)
    states = [logged, logged.copy(), pickle.loads(pickle.dumps(logged))]
    ends = [
        (play_at_random(state, seeded("rest")), state.scores(), state.cards()) for state in states
    ]
    assert ends[0] == ends[1] == ends[2]
