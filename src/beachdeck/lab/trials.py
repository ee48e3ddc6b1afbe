"""Short runs of many plans or settings, which keep only what a search steers by."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from beachdeck.bots.levels import BOTS, budget_of, make_bot
from beachdeck.bots.outside import BotError
from beachdeck.core.match import Match
from beachdeck.core.records import write_record
from beachdeck.core.state import MOVE_LIMIT, PLAY
from beachdeck.lab.job import Variant, game_seed
from beachdeck.lab.metrics import UNFINISHED, metrics_for
from beachdeck.lab.observe import seat_bots
from beachdeck.lab.outcome import Outcome
from beachdeck.lab.plans.habits import Plan
from beachdeck.lab.plans.player import Planner
from beachdeck.lab.play import play
from beachdeck.lab.runner import batch_size, run_each
from beachdeck.lab.stats import counted
from beachdeck.lab.tally import Sums
from beachdeck.lab.workers import WorkerPool

FIRST_BATCH = 4
# A game with a plan is cut off at so many times the length of the longest without one.
PATIENCE = 10
FEWEST_MOVES_CUT = 500
# Roughly what a move costs, in microseconds of the compiled build, unless its bot searches.
TURN_WORK = 12
RACE_WORK = 100
OUTSIDE_WORK = 300
FORESIGHT_WORK = 150  # on top of that, for a plan that looks ahead


@dataclass(frozen=True)
class Trial:
    """With a `plan`, one seat keeps to it, and that seat moves round the table."""

    variant: Variant
    plan: Plan = ()
    limit: int = MOVE_LIMIT
    baseline: Variant | None = None  # a seat that is alone wins by outscoring this, deal by deal
    surveys: bool = False  # whether to note the choices that come up

    def own_seat(self, number: int) -> int:
        """The seat of the plan, or else of the first bot."""
        players = self.variant.setup.players
        if self.plan and self.variant.rotate:  # or it would always replace the same bot
            return (number + number // players) % players
        return number % players if self.plan or self.variant.rotate else 0


class Kept(NamedTuple):
    number: int
    seat: int
    record: dict[str, Any]


@dataclass
class Totals:
    """Whole numbers, so that no split of the games among workers changes them."""

    games: int = 0
    longest: int = 0
    overruled: int = 0  # the moves in which a plan did not do as its bot would have
    # "moves", "wins" for the trial's own seat, and "wins:0" and so on for each seat.
    sums: dict[str, Sums] = field(default_factory=dict)
    stalls: Counter[str] = field(default_factory=Counter)  # by faulty ending
    examples: dict[str, Kept] = field(default_factory=dict)  # a plan's first "win" and "stall"
    choices: set[tuple[int, ...]] = field(default_factory=set)

    def of(self, key: str) -> Sums:
        if key not in self.sums:
            self.sums[key] = Sums()
        return self.sums[key]

    def stalled(self) -> Sums:
        return counted(self.stalls.total(), self.games)

    def merge(self, later: "Totals") -> None:
        self.games += later.games
        self.overruled += later.overruled
        self.longest = max(self.longest, later.longest)
        for key, sums in later.sums.items():
            self.of(key).merge(sums)
        self.stalls.update(later.stalls)
        self.examples = later.examples | self.examples
        self.choices |= later.choices


class Order(NamedTuple):
    trial: Trial
    deals: range
    into: Totals


class _Batch(NamedTuple):
    order: int  # its place among the orders
    totals: Totals
    seconds: float
    fault: BotError | None = None


class Bench:
    """Plays trials on the workers, and hands out deals that no trial has seen."""

    def __init__(
        self, workers: WorkerPool, seed: int, advance: Callable[[int], None] = lambda games: None
    ) -> None:
        self.seed = seed
        self.games = 0
        self._workers = workers
        self._advance = advance
        self._dealt = 0
        self._sizes: dict[Trial, int] = {}

    def fresh(self, games: int) -> range:
        self._dealt += games
        return range(self._dealt - games, self._dealt)

    def play(self, orders: Sequence[Order]) -> None:
        """Whatever stops it, each order's totals hold its first so many games."""

        def count(batch: _Batch) -> None:
            if batch.fault is not None:
                raise batch.fault
            order, games = orders[batch.order], batch.totals.games
            order.into.merge(batch.totals)
            self.games += games
            self._sizes[order.trial] = batch_size(games, batch.seconds)
            self._advance(games)

        run_each(self._batches(orders), self._workers, count)

    def _batches(self, orders: Sequence[Order]) -> Iterator[Callable[[], _Batch]]:
        """The orders take turns, so that all have some games if Ctrl-C stops them."""
        waiting = deque((at, order.deals) for at, order in enumerate(orders) if order.deals)
        ahead = self._workers.ahead()
        while waiting:
            at, deals = waiting.popleft()
            trial = orders[at].trial
            # Batches shrink toward the end, so that the workers finish together.
            even_part = len(deals) * (len(waiting) + 1) // ahead
            size = max(min(self._sizes.get(trial, FIRST_BATCH), even_part), 1)
            yield partial(_play_batch, at, trial, self.seed, deals[:size])
            if deals[size:]:
                waiting.append((at, deals[size:]))


def fair_share(variant: Variant) -> float:
    """Of the wins. A seat that is alone has a rival all the same, in `Trial.baseline`."""
    return 1 / max(variant.setup.players, 2)


def cut_off(longest: int) -> int:
    return min(max(PATIENCE * longest, FEWEST_MOVES_CUT), MOVE_LIMIT)


def affordable(variant: Variant, pilot: Totals, seconds: float, planned: float) -> int:
    """About how many games fit in so much CPU time, if the share `planned` of them have a plan.

    It reads no clock, so that a seed repeats a run on any machine.
    """
    work = sum(_move_work(variant, name) for name in variant.bots) + planned * FORESIGHT_WORK
    moves_a_seat = max(pilot.of("moves").x / pilot.games, 1) / len(variant.bots)
    return int(seconds * 1e6 / (moves_a_seat * work)) // 100 * 100


def _move_work(variant: Variant, name: str) -> int:
    if name not in BOTS:
        return OUTSIDE_WORK
    if make_bot(name, variant.setup, seed=0).searches:
        return budget_of(name) // 2  # about half of all moves are forced, and need no search
    return RACE_WORK if variant.rules.race else TURN_WORK


def _play_batch(order: int, trial: Trial, seed: int, numbers: range) -> _Batch:
    began, totals = time.perf_counter(), Totals()
    try:
        for number in numbers:
            _add_game(totals, trial, number, game_seed(seed, number))
    except BotError as fault:
        return _Batch(order, totals, 0.0, fault)
    return _Batch(order, totals, time.perf_counter() - began)


def _add_game(totals: Totals, trial: Trial, number: int, seed: int) -> None:
    match = _play(trial, number, seed, totals)
    game = Outcome(number, match.state, len(match.history))
    stalled = game.ending in metrics_for(type(match.rules)).faulty_endings
    won = game.shares[trial.own_seat(number)]
    if trial.baseline and len(game.shares) == 1:
        (rival,) = _play(Trial(trial.baseline), number, seed, Totals()).state.scores()
        won = game.whole * (1 + (game.best > rival) - (game.best < rival)) // 2
    if trial.plan and game.ending == UNFINISHED:
        won = 0

    totals.games += 1
    totals.longest = max(totals.longest, game.moves)
    totals.of("moves").add(game.moves, 1)
    totals.of("wins").add(won, game.whole)
    for seat, share in enumerate(game.shares):
        totals.of(f"wins:{seat}").add(share, game.whole)
    if stalled:
        totals.stalls[game.ending] += 1
    for key, shows in (("win", won > 0 and bool(trial.plan)), ("stall", stalled)):
        if shows and key not in totals.examples:
            totals.examples[key] = Kept(number, trial.own_seat(number), write_record(match))


def _play(trial: Trial, number: int, seed: int, notes: Totals) -> Match:
    match = Match(trial.variant.rules, str(seed))
    state, bots, planner = match.state, seat_bots(trial.variant, number, match), None
    if trial.plan:
        seat = trial.own_seat(number)
        bots[seat] = planner = Planner(trial.plan, bots[seat], match, seat)

    def watch() -> None:
        if trial.surveys and state.stage() == PLAY:
            notes.choices.add(tuple(state.legal(state.to_move()[0])))

    play(match, bots, watch, trial.limit)
    notes.overruled += planner.overruled if planner else 0
    return match
