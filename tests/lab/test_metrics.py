"""Each game's measures come from its events. Here they are checked against its views."""

import pytest

from beachdeck.core.measures import Played
from beachdeck.core.registry import installed_games
from beachdeck.lab.metrics import metrics_for
from beachdeck.lab.observe import _leads, play_in_detail
from tests.support.lab import variant


def games_of(name, bots="easy", **options):
    table = variant(name, 3, bots, **options)
    return [play_in_detail(table, number, number) for number in range(8)]


def lines(game, kind):
    breakdown = game.match.view(0)["breakdown"]
    return [(s, line) for s, own in enumerate(breakdown) for line in own if line["type"] == kind]


@pytest.mark.parametrize("name", ["pick-a-seal", "snorkelin", "sound-to-sea"])
def test_every_measure_is_declared_and_every_share_is_one(name):
    measures = metrics_for(installed_games()[name]).measures
    for game in games_of(name):
        own = {key[4:]: value for key, value in game.details.items() if key.startswith("own:")}
        assert own.keys() == {measure.key for measure in measures}
        assert all(0 <= own[m.key][0] <= own[m.key][1] for m in measures if m.kind != "mean")


def test_wrong_calls_and_chains():
    games = games_of("pick-a-seal")
    for game in games:
        stacks = [line for _, line in lines(game, "stack")]
        chains = [stack["count"] for stack in stacks if stack["verdict"] == "won"]
        wrong = sum(stack["verdict"] == "wrong-call" for stack in stacks)
        assert game.details["own:wrong_calls"][0] == wrong
        assert game.details["own:chain"] == (sum(chains), len(chains))
    assert any(game.details["own:wrong_calls"][0] for game in games)


def test_sharks_and_the_finisher():
    games = games_of("snorkelin", rounds=1)
    for game in games:
        view = game.match.view(0)
        assert game.details["own:sharks"] == (view["eaten"].count("shark"), 1)
        won, chances = game.details["own:finisher_wins"]
        assert (won > 0) == (view["results"][0]["finisher"] in view["winners"])
        assert (chances > 0) == (game.ending == "finished")
    assert any(game.details["own:sharks"][0] for game in games)


def test_the_bonus_and_blackbeard():
    for game in games_of("sound-to-sea"):
        caught = [seat for seat, _ in lines(game, "blackbeards")]
        wins = (sum(game.shares[seat] for seat in caught), game.whole * len(caught))
        assert game.details["own:bonus"] == (len(lines(game, "bonus")), 3)
        assert game.details["own:blackbeard_wins"] == wins
        assert game.details.get("card:blackbeard", (0, 0)) == wins


def test_drawing_level_is_no_change_of_lead():
    game = Played(variant("snorkelin").setup, [], [], [0, 60])
    scores = [[0, 0], [1, 0], [1, 1], [2, 1], [2, 2], [2, 3]]
    assert _leads(game, scores) == {"lead_changes": (1, 1), "halfway_leader_wins": (0, 60)}
