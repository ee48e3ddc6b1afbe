"""Spends games on the settings that look best, then sets the best against the start.

After a first look round, each round fits the model to all games so far. It then plays the
settings that are likely to be best, and those that might be.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from beachdeck.core.rng import Rng, seeded
from beachdeck.lab.job import Job
from beachdeck.lab.plans.habits import Plan
from beachdeck.lab.stats import FEWEST_FOR_A_CLAIM
from beachdeck.lab.trials import Bench, Order, Totals, Trial, affordable, cut_off
from beachdeck.lab.tune.goals import Evidence, Goal, Goals
from beachdeck.lab.tune.model import Array, Belief, Model
from beachdeck.lab.tune.space import Setting, Space

PILOT_GAMES = 12
CPU_SECONDS = 100  # for a run with no number of games given
FEWEST_GAMES, MOST_GAMES = 400, 40_000
# The shares of the games. The rounds get the rest.
START, FIRST_LOOK, CONFIRMING = 0.03, 0.15, 0.33
# The shares of a setting's games. The bots alone get the rest.
SKILL, PLAN = 0.15, 0.15
SMALLEST_TRIAL = 10
FIRST_SETTINGS = 30
ROUNDS = 10
CHARTING_ROUND = 6  # plays each knob's range, from the setting that leads
EACH_WAY = 3  # settings in a round that are likely to be best, and that might be
HOPE = 0.15  # "might be" is this quantile of a setting's misses
# In misses, for a unit of `Space.change`. It settles ties, and so a change must earn its place.
CHANGE_COST = 0.08
SURE = 0.975
DRAWS = 200


class Tuning:
    """Whatever stops `run`, this holds all that was found until then."""

    def __init__(self, space: Space, goals: Goals, games: int | None, plan: Plan = ()) -> None:
        self.space, self.goals, self.plan = space, goals, plan
        self.games_asked = games
        self.tried: dict[Setting, Evidence] = {space.start: Evidence()}
        self.confirmed: dict[Setting, Evidence] = {}  # the start, and its challenger
        self.finished = False
        self._seed = 0

    def run(self, bench: Bench) -> None:
        rng, start = seeded(f"{bench.seed} settings"), self.space.start
        self._seed = rng.word()
        first = self._first_settings(rng)
        trial, pilot = Trial(self.space.variant(start)), self.tried[start].bots
        bench.play([Order(trial, bench.fresh(min(PILOT_GAMES, self._games // 10 + 1)), pilot)])
        if self.games_asked is None:
            games = affordable(trial.variant, pilot, CPU_SECONDS, PLAN * bool(self.plan))
            self.games_asked = min(max(games, FEWEST_GAMES), MOST_GAMES)
        # The start is played apart, and mostly for skill, since the goal for that depends on it.
        deals = bench.fresh(int(START * self._games))
        bench.play(self.orders(start, deals, self.tried[start], skill_share=0.5))
        self._play(bench, first, int(FIRST_LOOK * self._games))
        for number in range(ROUNDS):
            games = (int((1 - CONFIRMING) * self._games) - bench.games) // (ROUNDS - number)
            if games >= SMALLEST_TRIAL:
                self._play(bench, self._next_settings(rng, number), games)
        self._confirm(bench, self._games - bench.games)
        self.finished = True

    def models(self) -> dict[str, Model]:
        """By goal, from all games but those that confirm."""
        rows: dict[str, dict[Setting, Belief]] = {}
        for setting, evidence in self.tried.items():
            for key, belief in self.goals.read(evidence).items():
                rows.setdefault(key, {})[setting] = belief
        return {
            key: Model(self.space.knobs, list(read), _stacked(list(read.values())))
            for key, read in rows.items()
        }

    def stated(self, models: Mapping[str, Model]) -> dict[str, Goal]:
        """The goals that there are games for."""
        skill = 0.0
        if "skill" in models:
            skill = self.goals.figure("skill", models["skill"].at([self.space.start]).mean)[0]
        return {key: goal for key, goal in self.goals.stated(float(skill)).items() if key in models}

    def ranked(self, models: Mapping[str, Model]) -> list[Setting]:
        """The settings that have played, best first."""
        played = [setting for setting, evidence in self.tried.items() if evidence.bots.games]
        return _best_first(played, self._costs(models, played).mean(axis=0))

    def best(self, models: Mapping[str, Model]) -> Setting:
        """If the search was cut short, this is only the setting that leads."""
        if not self.finished:
            return self.ranked(models)[0]
        return list(self.confirmed)[1] if self.gains(self.stated(models)) else self.space.start

    def gains(self, goals: Mapping[str, Goal]) -> list[str]:
        """The goals that the challenger clearly comes nearer to, if it is better all in all."""
        sides = list(self.confirmed.values())
        if len(sides) < 2 or sides[0].games < FEWEST_FOR_A_CLAIM:
            return []
        before, after = (
            self.goals.misses(goals, self.goals.read(evidence), 20 * DRAWS, self._seed + at)
            for at, evidence in enumerate(sides)
        )
        if sum((before[key] - after[key]).mean() for key in before) <= 0:
            return []
        return [key for key in before if (after[key] < before[key]).mean() >= SURE]

    @property
    def _games(self) -> int:
        return self.games_asked or MOST_GAMES

    def _first_settings(self, rng: Rng) -> list[Setting]:
        space = self.space
        others = [each for each in space.some(rng) if each != space.start and space.playable(each)]
        order = list(range(len(others)))
        rng.shuffle(order)
        return [others[at] for at in order[:FIRST_SETTINGS]]

    def _next_settings(self, rng: Rng, number: int) -> list[Setting]:
        space, models = self.space, self.models()
        leaders = self.ranked(models)[:EACH_WAY]
        if number == CHARTING_ROUND and (around := space.around(leaders[0])):
            return [leaders[0], *filter(space.playable, around)]
        pool = list(filter(space.playable, space.some(rng, [*leaders, space.start])))
        costs = self._costs(models, pool)
        likely = _best_first(pool, costs.mean(axis=0))[:EACH_WAY]
        hopeful = _best_first(pool, np.quantile(costs, HOPE, axis=0))
        return likely + [setting for setting in hopeful if setting not in likely][:EACH_WAY]

    def _costs(self, models: Mapping[str, Model], settings: Sequence[Setting]) -> Array:
        beliefs = {key: model.at(settings) for key, model in models.items()}
        misses = self.goals.misses(self.stated(models), beliefs, DRAWS, self._seed)
        return sum(misses.values(), CHANGE_COST * np.array([*map(self.space.change, settings)]))

    def _play(self, bench: Bench, settings: Sequence[Setting], games: int) -> None:
        """Each on deals of its own: the luck of shared deals would not average out in the model."""
        settings = settings[: games // SMALLEST_TRIAL]
        orders = []
        for setting in settings:
            evidence = self.tried.setdefault(setting, Evidence())
            orders += self.orders(setting, bench.fresh(games // len(settings)), evidence)
        bench.play(orders)

    def _confirm(self, bench: Bench, games: int) -> None:
        start = self.space.start
        rivals = [setting for setting in self.ranked(self.models()) if setting != start]
        self.confirmed = {setting: Evidence() for setting in [start, *rivals[:1]]}
        deals = bench.fresh(games // len(self.confirmed))
        bench.play(
            [
                order
                for setting, evidence in self.confirmed.items()
                for order in self.orders(setting, deals, evidence)
            ]
        )

    def orders(
        self, setting: Setting, deals: range, evidence: Evidence, skill_share: float = SKILL
    ) -> list[Order]:
        variant = self.space.variant(setting)
        sides: list[tuple[Trial, float, Totals]] = []
        if skill := Job((variant,), 1, 0).skill_job():
            sides.append(
                (Trial(skill.variants[0], baseline=skill.variants[-1]), skill_share, evidence.skill)
            )
        if self.plan:
            longest = max(
                totals.longest
                for totals in (
                    self.tried[self.space.start].bots,
                    self.tried.get(setting, evidence).bots,
                )
            )
            sides.append(
                (Trial(variant, self.plan, cut_off(longest), variant), PLAN, evidence.plan)
            )
        orders = []
        rest = deals
        for trial, share, totals in sides:
            games = int(share * len(deals))
            orders.append(Order(trial, rest[:games], totals))
            rest = rest[games:]
        return [Order(Trial(variant), rest, evidence.bots), *orders]


def _stacked(rows: list[Belief]) -> Belief:
    return Belief(np.vstack([row.mean for row in rows]), np.vstack([row.spread for row in rows]))


def _best_first(settings: Sequence[Setting], costs: Array) -> list[Setting]:
    # Rounding hides the last bits, in which machines differ.
    return [settings[at] for at in np.argsort(costs.round(6), kind="stable")]
