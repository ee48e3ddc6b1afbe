"""Finds the moves that cost a seat the most, by what it knew at the time."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from beachdeck.bots.hints import hint
from beachdeck.bots.progress import Progress
from beachdeck.bots.search import advantage, best_move, mean
from beachdeck.core.events import View
from beachdeck.core.rng import seeded
from beachdeck.core.rules import Rules
from beachdeck.core.strategy import Sampler, Strategy

T = TypeVar("T")

# Work is counted as the search counts it. Reading a long log, or trying each of a large deck's
# moves just once, can take more than a decision's share; then fewer decisions are judged.
MOST_DECISIONS = 150
SIFTING_WORK = 4_000_000  # shared among the decisions
OVERHEAD_WORK = 4_000_000  # likewise
EVENT_WORK = 10  # of reading one event for one seat
MOST_SUSPECTS = 6
PROOF_WORK = 300_000

# Roughly how much of a review is done after each stage.
CHARTED, SIFTED, PROVED = 0.25, 0.75, 0.95

# A mistake must cost this share of a win, by this many standard errors over this many deals.
LEAST_COST = 0.02
SURE = 3.0
LEAST_DEALS = 30


class Moment(NamedTuple):
    """A seat's view after so many moves. All moments share the game's whole log."""

    made: int
    shown: View
    events: int

    @property
    def view(self) -> View:
        return {**self.shown, "log": self.shown["log"][: self.events]}

    @property
    def reading_work(self) -> int:
        return EVENT_WORK * self.events * len(self.shown["scores"])


class Decision(NamedTuple):
    moment: Moment
    move: int
    following: Moment | None  # the seat's next decision, if at most an answer comes between


class Verdict(NamedTuple):
    """Each seat's chances with the better move, and with the one that was played."""

    decision: Decision
    better: int
    had: list[float]
    left: list[float]
    cost: float
    is_sure: bool


def in_any_order(items: Sequence[T]) -> list[T]:
    """Shuffled, so that work which runs out has still touched every part of the game."""
    places = list(range(len(items)))
    seeded("order").shuffle(places)
    return [items[place] for place in places]


class Judge:
    """Each stage deals afresh, so a move that was picked out by luck is not convicted by it."""

    def __init__(self, rules: Rules[Any], strategy: Strategy, seat: int, effort: float) -> None:
        self._rules = rules
        self._strategy = strategy
        self._seat = seat
        self._effort = effort
        self._proof_work = int(PROOF_WORK * effort)
        self.judged = 0

    def verdicts(self, decisions: Sequence[Decision], progress: Progress) -> list[Verdict]:
        """The decisions that surely had a better move, the costliest first."""
        sifted = sorted(self._sift(decisions, progress), key=lambda each: -each.cost)
        suspects = progress.through(sifted[:MOST_SUSPECTS], PROVED)
        proved = (self._weigh(s.decision, s.better, self._proof_work, "prove") for s in suspects)
        return sorted((each for each in proved if each.is_sure), key=lambda each: -each.cost)

    def only_delayed(self, verdict: Verdict) -> bool:
        """Whether the better move was still open afterwards, and still as good."""
        moment = verdict.decision.following
        if moment is None or self._rules.moves[verdict.better] not in moment.shown["moves"]:
            return False
        (outcomes,) = self._play_out(moment, [verdict.better], self._proof_work // 2, "delay")
        return verdict.had[self._seat] - _means(outcomes)[self._seat] < LEAST_COST

    def was_hinted(self, decision: Decision) -> bool:
        advice = hint(self._rules.setup, decision.moment.view, effort=self._effort)
        return bool(advice["move"] == self._rules.moves[decision.move])

    def _sift(self, decisions: Sequence[Decision], progress: Progress) -> Iterator[Verdict]:
        work = int(min(SIFTING_WORK // max(len(decisions), 1), PROOF_WORK) * self._effort) // 2
        overhead = 0
        for decision in progress.through(in_any_order(decisions), SIFTED):
            if overhead > OVERHEAD_WORK:
                return
            moment, seat = decision.moment, self._seat
            sampler, rng = self._strategy.sampler(moment.view), seeded(f"sift {moment.made}")
            state = sampler.sample(rng)
            moves = sampler.candidates(state, seat, rng)
            # However little work it is given, a search plays each move out about twice.
            least = 2 * len(moves) * sampler.play_out(state, seat, moves[0], rng)
            overhead += moment.reading_work + max(least - work, 0)
            if least > OVERHEAD_WORK:
                continue
            self.judged += 1
            better = best_move(sampler, seat, work, rng, keep_time=False)
            if len(moves) > 1 and better != decision.move:
                yield self._weigh(decision, better, work, "weigh", sampler)

    def _weigh(
        self, decision: Decision, better: int, work: int, stage: str, sampler: Sampler | None = None
    ) -> Verdict:
        had, left = self._play_out(decision.moment, [better, decision.move], work, stage, sampler)
        cost, error = advantage(*([shares[self._seat] for shares in side] for side in (had, left)))
        is_sure = len(had) >= LEAST_DEALS and cost >= max(LEAST_COST, SURE * error)
        return Verdict(decision, better, _means(had), _means(left), cost, is_sure)

    def _play_out(
        self,
        moment: Moment,
        moves: list[int],
        work: int,
        stage: str,
        sampler: Sampler | None = None,
    ) -> list[list[list[float]]]:
        """For each move, every seat's share of the win in each of the same deals."""
        sampler = sampler or self._strategy.sampler(moment.view)
        rng = seeded(f"{stage} {moment.made}")
        outcomes: list[list[list[float]]] = [[] for _ in moves]
        while work > 0 or not outcomes[0]:
            world, luck = sampler.sample(rng), rng.split()
            work -= sampler.deal_work()
            for move, shares in zip(moves, outcomes, strict=True):
                state = world.copy()
                work -= sampler.play_out(state, self._seat, move, luck.copy())
                shares.append(sampler.shares(state))
        return outcomes


def _means(outcomes: list[list[float]]) -> list[float]:
    return [mean(list(shares)) for shares in zip(*outcomes, strict=True)]
