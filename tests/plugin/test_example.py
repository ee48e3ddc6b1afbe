"""The example game, as it is once installed: everywhere, with no line of beachdeck naming it."""

import ast
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from pettingzoo.test import api_test, seed_test

import beachdeck
from beachdeck.core.observer import Observer
from beachdeck.core.registry import rules_for
from beachdeck.envs.pettingzoo import env
from tests.support.plugins import EXAMPLE, installed

OPENSPIEL = """
import numpy, pyspiel, beachdeck.envs.openspiel
from open_spiel.python.algorithms import ismcts, mcts

game = pyspiel.load_game("beachdeck_crazy_eights(players=3)")
pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(), 1.4, max_simulations=3)
state = game.new_initial_state()
while not state.is_terminal():
    state.apply_action(7 if state.is_chance_node() else bot.step(state))
print("best return", max(state.returns()) >= 0)
"""


@pytest.fixture(autouse=True)
def example(tmp_path):
    with installed(tmp_path):
        yield


def python(*arguments, typed=""):
    done = subprocess.run(
        [sys.executable, *arguments], input=typed, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    return done.stdout


def stacked(*top):
    ids = [card.id for card in beachdeck.new_game("crazy-eights", 2).setup.cards]
    order = [*top, *[card for card in ids if card not in top]]
    return beachdeck.new_game("crazy-eights", 2, options={"hand_size": 3}, order=order)


def test_a_card_must_match_and_an_eight_calls_the_suit():
    game = stacked(
        *("5-of-clubs", "8-of-spades", "2-of-diamonds"),
        *("9-of-spades", "5-of-diamonds", "3-of-hearts"),
        "5-of-hearts",
    )
    with pytest.raises(beachdeck.IllegalMove, match="Play hearts"):
        game.play(0, "play 2-of-diamonds")
    assert {"play 5-of-clubs", "draw deck"} < set(game.legal_moves(0))
    game.play(0, "play 8-of-spades diamonds")
    assert game.legal_moves(1) == ["play 5-of-diamonds", "draw deck"]
    for seat, move in [(1, "5-of-diamonds"), (0, "5-of-clubs")]:
        game.play(seat, f"play {move}")
    game.play(1, "draw deck")
    game.play(0, "draw deck")  # the 2 of clubs, after seat 1's ace
    for seat, move in [(1, "ace-of-clubs"), (0, "2-of-clubs")]:
        game.play(seat, f"play {move}")
    game.play(1, "draw deck")
    game.play(0, "play 2-of-diamonds")
    assert (game.scores(), game.winners()) == ([0, -9 - 3 - 3], [0])


def test_a_search_bot_goes_out_when_it_can():
    game = stacked(
        *("2-of-hearts", "3-of-hearts", "4-of-hearts"),
        *("5-of-hearts", "6-of-hearts", "7-of-hearts"),
        "9-of-hearts",
    )
    for seat, rank in [(0, 2), (1, 5), (0, 3), (1, 6)]:
        game.play(seat, f"play {rank}-of-hearts")
    assert game.legal_moves(0) == ["play 4-of-hearts", "draw deck"]
    bots = [beachdeck.make_bot("easy", game.setup, seed=seed) for seed in range(10)]
    assert {bot.choose(game.view(0)) for bot in bots} == {"play 4-of-hearts"}


def test_the_lab_simulates_it():
    arguments = "simulate crazy-eights --players 2 --games 4 --bots easy,random --seed 1 --jobs 1"
    result = json.loads(python("-m", "beachdeck", *arguments.split(), "--json"))
    assert sum(result["endings"].values()) == 4
    assert result["endings"].keys() <= {"went-out", "blocked"}


def test_it_plays_in_the_terminal():
    assert "An eight may be played" in python("-m", "beachdeck", "rules", "crazy-eights")
    arguments = "play crazy-eights --bots random --seed 1 --pace 0"
    screen = python("-m", "beachdeck", *arguments.split(), typed="1\n" * 200)
    assert "Suit to follow" in screen
    assert "went out!" in screen


@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_it_is_a_pettingzoo_environment():
    api_test(env("crazy-eights", 3), num_cycles=100)
    seed_test(lambda: env("crazy-eights"), num_cycles=20)


def test_its_default_observation_shows_the_top_card_and_the_suit():
    game = beachdeck.new_game("crazy-eights", 2, seed=1)
    observer = Observer(rules_for(game.setup))
    view = game.view(0) | {"discards": ["2-of-clubs", "8-of-clubs"], "suit": "clubs"}
    changes = [{}, {"discards": view["discards"][::-1]}, {"suit": "hearts"}, {"hand_sizes": [5, 1]}]
    assert len({tuple(observer.observe(view | change)) for change in changes}) == 4


def test_it_is_an_openspiel_game():
    # In a process of its own, since OpenSpiel cannot forget a game.
    assert "best return True" in python("-c", OPENSPIEL)


def test_it_imports_only_the_public_module():
    imported = {
        f"{node.module}.{alias.name}"
        for path in (EXAMPLE / "crazy_eights").glob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.ImportFrom) and node.module.startswith("beachdeck")
        for alias in node.names
    }
    assert {name.split(".")[1] for name in imported} == {"plugin"}


def test_no_line_of_beachdeck_names_it():
    package = Path(beachdeck.__file__).parent
    files = [path for path in package.rglob("*.*") if path.is_file()]
    assert package / "py.typed" in files
    assert [path for path in files if re.search(rb"(?i)crazy.?eights", path.read_bytes())] == []
