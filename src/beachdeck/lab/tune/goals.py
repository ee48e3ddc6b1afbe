"""What makes a setting good, and how its games are read."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from beachdeck.lab import stats
from beachdeck.lab.job import Variant
from beachdeck.lab.minutes import minutes, minutes_a_move
from beachdeck.lab.probe.findings import MANY_STALLS, too_many_wins
from beachdeck.lab.tally import Sums
from beachdeck.lab.trials import Totals, fair_share
from beachdeck.lab.tune.model import Array, Belief

FAIR_ENOUGH = 0.02  # of the wins, for the seat that is furthest from its share
FEW_STALLS = 0.01
# Of its lead over random play, the best bot must keep this part, and have this much at least.
SKILL_KEPT = 0.8
LEAST_SKILL = 0.1
_RARE = ("stalls", "plan_stalls")


class Goal(NamedTuple):
    """Any figure from `low` to `high` is as good as any other. Each `step` outside is one miss.

    For a mean, the step is a part of the figure itself.
    """

    label: str
    low: float | None
    high: float | None
    step: float
    kind: str = "share"

    def miss(self, values: Array | float) -> Array:
        kept = np.clip(values, self.low or -math.inf, self.high or math.inf)
        return np.asarray(
            np.abs(np.log(values / kept) if self.kind == "mean" else values - kept) / self.step
        )

    def wanted(self) -> str:
        if self.kind == "mean":
            return "any" if self.high is None else f"{self.low:g} to {self.high:g}"
        return f"{self.low:.0%} or more" if self.low else f"{self.high:.0%} or less"


@dataclass
class Evidence:
    """One setting's games: the bots alone, the best bot against random play, and a plan."""

    bots: Totals = field(default_factory=Totals)
    skill: Totals = field(default_factory=Totals)
    plan: Totals = field(default_factory=Totals)

    @property
    def games(self) -> int:
        return self.bots.games + self.skill.games + self.plan.games

    def sums(self, players: int) -> dict[str, list[Sums]]:
        """By goal, for each that has games."""
        found = {
            "seats": [self.bots.of(f"wins:{seat}") for seat in range(players) if players > 1],
            "stalls": [self.bots.stalled()],
            "minutes": [self.bots.of("moves")],
            "skill": [self.skill.of("wins")],
            "plan": [self.plan.of("wins")],
            "plan_stalls": [self.plan.stalled()],
        }
        return {key: sums for key, sums in found.items() if sums and sums[0].games}


class Goals:
    def __init__(self, variant: Variant, length: tuple[float, float] | None, pace: float) -> None:
        self.length, self.pace = length, pace  # the length is in minutes
        self._variant = variant
        self._players = variant.setup.players
        self._fair = fair_share(variant)
        self._minutes_a_move = minutes_a_move(variant, pace)

    def stated(self, skill_at_start: float) -> dict[str, Goal]:
        low, high = self.length or (None, None)
        fair = self._fair
        skill = fair + max(SKILL_KEPT * (skill_at_start - fair), LEAST_SKILL * (1 - fair))
        return {
            "seats": Goal("The worst seat's gap from a fair share", None, FAIR_ENOUGH, 0.05),
            "stalls": Goal("The share of games that stall", None, FEW_STALLS, 0.05),
            "minutes": Goal("A game's length in minutes", low, high, 0.1, "mean"),
            "skill": Goal("The best bot's share of wins against random play", skill, None, 0.1),
            "plan": Goal("The plan's share of wins", None, too_many_wins(fair), 0.1),
            "plan_stalls": Goal("The share of games that the plan stalls", None, MANY_STALLS, 0.05),
        }

    def read(self, evidence: Evidence) -> dict[str, Belief]:
        """On scales where the noise is even: a length's logarithm, a rare share's angle."""
        beliefs = {}
        for key, parts in evidence.sums(self._players).items():
            values, games = np.array([[sums.x / sums.n for sums in parts]]), parts[0].games
            if key == "minutes":
                values = np.maximum(values, 1)
                # As if one more game had been a third longer, since a few games may all be alike.
                variance = np.maximum(parts[0].xx / games / values**2 - 1, 0) + 0.1 / games
                beliefs[key] = Belief(np.log(values), np.sqrt(variance / games))
            else:
                variance = self._fair * (1 - self._fair) if key == "seats" else 1 / 4
                spread = np.full_like(values, math.sqrt(variance / games))
                beliefs[key] = Belief(np.arcsin(values**0.5) if key in _RARE else values, spread)
        return beliefs

    def figure(self, key: str, readings: Array) -> Array:
        """Back from `read`'s scale, with the parts of the last axis made one."""
        plain = self._plain(key, readings)
        figure: Array = (np.abs(plain - self._fair) if key == "seats" else plain).max(axis=-1)
        return figure

    def misses(
        self, goals: Mapping[str, Goal], beliefs: Mapping[str, Belief], draws: int, seed: int
    ) -> dict[str, Array]:
        """By goal: a row for each way that the truth might be, and a column for each setting."""
        rng, misses = np.random.default_rng(seed), {}
        for key in filter(beliefs.__contains__, goals):
            mean, spread = beliefs[key]
            # The same luck for every setting, so that none gets ahead by it.
            luck = rng.standard_normal((draws, 1, mean.shape[1]))
            misses[key] = goals[key].miss(self.figure(key, mean + spread * luck))
        return misses

    def measured(self, evidence: Evidence) -> dict[str, stats.Estimate]:
        """From the setting's own games alone."""
        return {
            key: minutes(self._variant, parts[0], self.pace)
            if key == "minutes"
            else self._worst(key, [stats.share(sums) for sums in parts])
            for key, parts in evidence.sums(self._players).items()
        }

    def modelled(self, key: str, mean: Array, spread: Array, games: int) -> stats.Estimate:
        """From one row of a `Belief`."""
        ends = [self._plain(key, mean + z * spread).tolist() for z in (0, -1.96, 1.96)]
        parts = [stats.Estimate(at, low, high, games) for at, low, high in zip(*ends, strict=True)]
        return self._worst(key, parts)

    def _plain(self, key: str, readings: Array) -> Array:
        if key == "minutes":
            return np.exp(readings) * self._minutes_a_move
        if key in _RARE:
            return np.sin(np.clip(readings, 0, math.pi / 2)) ** 2
        return np.clip(readings, 0, 1)

    def _worst(self, key: str, parts: list[stats.Estimate]) -> stats.Estimate:
        if key != "seats":
            return parts[0]
        gaps = [abs(seat.value - self._fair) for seat in parts]
        ends = [(self._fair - (seat.high or 0), (seat.low or 0) - self._fair) for seat in parts]
        low, high = max(0, *map(max, ends)), -min(map(min, ends))
        return stats.Estimate(max(gaps), low, high, parts[0].games)
