"""The search, on a made-up game whose odds are known."""

import pytest

from beachdeck.bots.search import advantage, best_move, mean_shares
from beachdeck.core.rng import seeded
from beachdeck.core.state import OVER, PLAY, State
from beachdeck.core.strategy import PLAIN_MOVE_WORK, Sampler, likely_shares


class Bet(State):
    """Seat 0 picks a bet, which wins if the hidden number is under that bet's odds."""

    def __init__(self, odds, hidden):
        self.odds, self.hidden, self.won = odds, hidden, None

    def copy(self):
        return Bet(self.odds, self.hidden)

    def stage(self):
        return PLAY if self.won is None else OVER

    def to_move(self):
        return [0]

    def legal(self, seat):
        return list(range(len(self.odds)))

    def apply(self, seat, move):
        self.won = self.hidden < self.odds[move]

    def scores(self):
        return [int(self.won), int(not self.won)]


class Bets(Sampler):
    def __init__(self, *odds, secret=True):
        self.odds, self.secret, self.work = odds, secret, 0

    def sample(self, rng):
        self.work += self.deal_work()
        return Bet(self.odds, rng.fraction())

    def candidates(self, state, seat, rng):
        return state.legal(seat)

    def is_secret(self):
        return self.secret

    def play_out(self, state, seat, move, rng):
        self.work += PLAIN_MOVE_WORK
        return super().play_out(state, seat, move, rng)


@pytest.mark.parametrize("best", range(7))
def test_the_best_of_many_moves_is_found_wherever_it_is_listed(best):
    odds = [0.6 if move == best else 0.5 - move / 50 for move in range(7)]
    assert best_move(Bets(*odds), 0, 40_000, seeded("bets"), True) == best


def test_with_more_doubt_a_slight_edge_is_not_taken():
    def moves(*doubt):
        seeds = [seeded(f"bets {number}") for number in range(20)]
        return [best_move(Bets(0.5, 0.51), 0, 20_000, rng, True, *doubt) for rng in seeds]

    assert sum(moves()) > 10 > 3 > sum(moves(2.5))


def test_the_first_candidate_is_kept_when_nothing_beats_it():
    assert best_move(Bets(0.5, 0.5, 0.5), 0, 5_000, seeded("bets"), True) == 0


@pytest.mark.parametrize("moves", [1, 2, 3, 9])
def test_a_forced_answer_takes_the_same_work_as_a_free_one(moves):
    sampler = Bets(*[0.5] * moves)
    best_move(sampler, 0, 20_000, seeded("bets"), True)
    assert sampler.work == pytest.approx(20_000, rel=0.02)


@pytest.mark.parametrize(("secret", "keep_time"), [(False, True), (True, False)])
def test_a_forced_move_is_played_at_once_where_that_tells_nobody_anything(secret, keep_time):
    sampler = Bets(0.5, secret=secret)
    assert best_move(sampler, 0, 20_000, seeded("bets"), keep_time) == 0
    assert sampler.work == sampler.deal_work()


def test_chances_are_near_the_real_odds():
    assert mean_shares(Bets(0.8), 100_000, seeded("bets")) == pytest.approx([0.8, 0.2], abs=0.04)


def test_an_advantage_comes_with_its_standard_error():
    assert advantage([1.0, 1.0, 1.0, 1.0], [1.0, 0.0, 1.0, 0.0]) == pytest.approx((0.5, 0.288675))


def test_a_lead_of_one_swing_wins_about_five_times_in_six():
    assert likely_shares([10.0, 0.0], 10.0) == pytest.approx([0.84, 0.16], abs=0.01)
    assert likely_shares([3.0, 3.0], 0.0) == [0.5, 0.5]
