"""How one game came out, as whole numbers."""

import math
from typing import Any, final

from beachdeck.core.match import Match
from beachdeck.core.measures import Reading
from beachdeck.core.rng import Rng, seeded
from beachdeck.core.rules import Rules
from beachdeck.core.state import OVER, State, play_at_random
from beachdeck.lab.metrics import UNFINISHED


@final
class Outcome:
    def __init__(self, number: int, state: State, moves: int) -> None:
        self.number = number
        self.moves = moves
        self.ending = state.ending() if state.stage() == OVER else UNFINISHED
        self.scores = scores = state.scores()
        ranked = sorted(scores)
        self.best = best = ranked[-1]
        self.margin = best - ranked[-2] if len(ranked) > 1 else 0
        self.tied = scores.count(best)
        # A win has as many parts as let any number of seats split it evenly.
        self.whole = whole = _whole(len(scores))
        self.shares = [whole // self.tied if score == best else 0 for score in scores]
        # Only a game that was played in detail has these.
        self.match: Match | None = None
        self.details: dict[str, Reading] = {}


def _whole(players: int) -> int:
    return 60 if players <= 6 else math.lcm(*range(1, players + 1))


def random_moves(deal: Rng) -> Rng:
    """The generator that random seats share, given the deal's before it is used."""
    return Rng(deal.c, deal.counter, deal.a, deal.b).split()


def play_quickly(rules: Rules[Any], number: int, seed: int) -> Outcome:
    """A turn game between random seats, with no views or events."""
    deal = seeded(str(seed))
    moves = random_moves(deal)
    state: State = rules.new_state(deal, None, None)
    return Outcome(number, state, play_at_random(state, moves))
