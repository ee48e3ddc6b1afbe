from collections import Counter

import pytest

import beachdeck
from beachdeck.core.match import Match
from beachdeck.core.records import write_record
from beachdeck.core.registry import installed_games, rules_for
from beachdeck.editions.deck_files import make_setup
from beachdeck.lab.play import play


def match_of(game, players=2, seed="1"):
    return Match(rules_for(make_setup(game, players)), seed)


class Grabber:
    """Takes the first move on offer, always in the same time."""

    def __init__(self, seconds):
        self.seconds = seconds

    def think(self, view):
        return view["moves"][0], self.seconds


@pytest.mark.parametrize("game", installed_games())
def test_a_game_between_bots_ends_and_replays(game):
    match = match_of(game)
    seconds = play(match, [beachdeck.make_bot("random", match.rules.setup, seed=s) for s in (1, 2)])
    again = beachdeck.replay(write_record(match))
    assert again.over
    assert again.scores() == match.state.scores()
    assert (seconds > 0) == bool(match.rules.race)


def test_a_seat_that_is_beaten_to_a_card_loses_its_time_and_thinks_again():
    match = match_of("pick-a-seal")
    play(match, [Grabber(1.0), Grabber(1.5)])
    # Seat 0 takes a card each second, so whatever seat 1 reaches for is gone when it lands.
    assert match.history[:30] == [(0, slot) for slot in range(30)]


def test_dead_heats_favour_no_seat():
    firsts = Counter()
    for seed in range(60):
        match = match_of("pick-a-seal", seed=str(seed))
        play(match, [Grabber(1.0), Grabber(1.0)])
        firsts[match.history[0][0]] += 1
    assert min(firsts[0], firsts[1]) >= 20
