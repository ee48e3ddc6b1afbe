"""Finds the most promising plans, and plays them again on fresh deals.

Single habits are tried first, then pairs, then threes. In each stage all plans play the same
deals, and only the best third go on to play more.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations

from beachdeck.core.state import MOVE_LIMIT
from beachdeck.lab.job import Variant
from beachdeck.lab.plans.habits import Plan
from beachdeck.lab.probe.candidates import Candidates
from beachdeck.lab.trials import Bench, Order, Totals, Trial, affordable, cut_off, fair_share

PILOT_GAMES = 12
CPU_SECONDS = 120  # for a run with no number of games given, if every plan looks ahead
FEWEST_GAMES, MOST_GAMES = 300, 20_000
# The shares of the games for single habits, pairs and threes. The rest confirm.
SHARES = (0.25, 0.3, 0.1)
HEATS = 3
FIRST_HEAT = 8  # the fewest games that say anything about a pair or a three
MOST_FINALISTS = 6
FEWEST_TO_CONFIRM = 50
# A plan is ranked as if it had played this many ordinary games too, so that luck counts for less.
DOUBT = 10


class Probe:
    """Whatever stops `run`, this holds all that was found until then."""

    def __init__(self, variant: Variant, games: int | None, given: Sequence[Plan] = ()) -> None:
        self.variant = variant
        self.games_asked = games
        self.given = list(dict.fromkeys(given))  # to confirm, with no search
        self.fair = fair_share(variant)
        self.control = Totals()  # the bots with no plan
        self.tried: dict[Plan, Totals] = {}
        self.confirmed: dict[Plan, Totals] = {}
        self.choiceless = False  # whether no habit would change a move
        self.finished = False
        self._limit = MOVE_LIMIT

    def run(self, bench: Bench) -> None:
        pilot = min(PILOT_GAMES, (self.games_asked or MOST_GAMES) // 20 + 1)
        bench.play([Order(Trial(self.variant, surveys=True), bench.fresh(pilot), self.control)])
        if self.games_asked is None:
            games = affordable(self.variant, self.control, CPU_SECONDS, planned=1)
            games = min(max(games, FEWEST_GAMES), MOST_GAMES)
            self.games_asked = games // 4 if self.given else games
        self._limit = cut_off(self.control.longest)
        if not self.given:
            self._search(bench, self.games_asked - pilot)
        self._confirm(bench, self.games_asked - bench.games)
        self.finished = True

    def ranked(self, plans: Iterable[Plan] = ()) -> list[Plan]:
        """Of these plans or of all, those that have played, the likeliest winner first."""
        played = [plan for plan in plans or self.tried if self.tried[plan].games]
        return sorted(played, key=lambda plan: -self._promise(plan))

    def _search(self, bench: Bench, games: int) -> None:
        candidates = Candidates(self.variant.rules, self.control.choices)
        self.choiceless = not candidates.first
        singles, pairs, threes = (int(games * share) for share in SHARES)
        players = self.variant.setup.players
        self._race(bench, candidates.first[: singles // players], singles)

        habits = [habit for habit in candidates.habits if (habit,) in self.tried]
        promise = {habit: self._promise((habit,)) for habit in habits}
        likely = sorted(combinations(habits, 2), key=lambda two: -promise[two[0]] - promise[two[1]])
        self._race(bench, candidates.new(likely, pairs // HEATS // FIRST_HEAT), pairs)

        best = [plan for plan in self.ranked() if len(plan) == 2][:2]
        habits.sort(key=lambda habit: -promise[habit])
        longer = [(*plan, habit) for habit in habits for plan in best]
        self._race(bench, candidates.new(longer, threes // HEATS // FIRST_HEAT), threes)

    def _race(self, bench: Bench, plans: list[Plan], games: int) -> None:
        players = self.variant.setup.players
        for heats_left in range(HEATS, 0, -1):
            if not plans or games < players * len(plans):
                return
            deals = bench.fresh(max(games // heats_left // len(plans) // players, 1) * players)
            bench.play([self._order(plan, deals, self.tried) for plan in plans])
            games -= len(deals) * len(plans)
            kept = self.ranked(plans)[: (len(plans) + 2) // 3]
            plans = list(dict.fromkeys(kept + self._staller(plans)))

    def _confirm(self, bench: Bench, games: int) -> None:
        room = min(max(games // FEWEST_TO_CONFIRM - 1, 1), MOST_FINALISTS)
        plans = self.given or self._finalists()[:room]
        players = self.variant.setup.players
        # The bots alone play half as many games as a plan.
        each = 2 * games // (2 * len(plans) + 1) // players * players if plans else 0
        deals = bench.fresh(each)
        orders = [self._order(plan, deals, self.confirmed) for plan in plans]
        rest = bench.fresh(games - each * len(plans))
        bench.play([*orders, Order(Trial(self.variant), rest, self.control)])

    def _finalists(self) -> list[Plan]:
        """The best plan is joined by its parts, to see whether it needs all of its habits."""
        ranked = self.ranked()
        if not ranked:
            return []
        best = ranked[0]
        parts = list(combinations(best, len(best) - 1)) if len(best) > 1 else []
        single = [plan for plan in ranked if len(plan) == 1][:2]
        return list(dict.fromkeys([best, *self._staller(ranked), *parts, *single, *ranked]))

    def _order(self, plan: Plan, deals: range, into: dict[Plan, Totals]) -> Order:
        trial = Trial(self.variant, plan, self._limit, baseline=self.variant)
        return Order(trial, deals, into.setdefault(plan, Totals()))

    def _promise(self, plan: Plan) -> float:
        totals = self.tried[plan]
        if not totals.overruled:  # it is only its bot under another name
            return -1.0
        wins = totals.of("wins")
        return (wins.x / wins.n * totals.games + DOUBT * self.fair) / (totals.games + DOUBT)

    def _staller(self, plans: list[Plan]) -> list[Plan]:
        """The plan that stalls most games, if any stalls one."""
        rates = {p: self.tried[p].stalls.total() / (self.tried[p].games + DOUBT) for p in plans}
        worst = max(rates, key=rates.__getitem__)
        return [worst] if rates[worst] else []
