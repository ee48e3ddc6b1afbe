"""Estimates with intervals. The game is the unit: what happens within one is not independent."""

import math
from fractions import Fraction
from statistics import NormalDist
from typing import NamedTuple

from beachdeck.lab.tally import Sums

ALPHA = 0.05
# The chance of any false claim in a run, which is split among all the claims that it might make.
CLAIM_ALPHA = 0.01
# With fewer games than this a mean gets no interval.
FEWEST_FOR_A_MEAN = 5
FEWEST_FOR_A_CLAIM = 30


class Estimate(NamedTuple):
    value: float
    low: float | None
    high: float | None
    games: int

    def excludes(self, value: float) -> bool:
        return self.low is not None and self.high is not None and not self.low <= value <= self.high

    def as_json(self) -> dict[str, float | None]:
        # Rounding hides the last bit, in which machines differ.
        return {key: None if v is None else round(v, 6) for key, v in self._asdict().items()}


def counted(hits: int, games: int) -> Sums:
    """The sums of something that a game either does or does not."""
    sums = Sums()
    sums.x = sums.xx = sums.xn = hits
    sums.games = sums.n = sums.nn = games
    return sums


def share(sums: Sums, alpha: float = ALPHA) -> Estimate:
    """Wilson's interval, for as many independent trials as would vary as much as the games did."""
    p, variance = sums.x / sums.n, float(_variance(sums))
    trials = p * (1 - p) / variance if variance else sums.games
    # A small variance may be luck, so it narrows neither a short run's interval nor a claim's.
    if sums.games < FEWEST_FOR_A_CLAIM or alpha < ALPHA:
        trials = min(trials, sums.games)
    z = _normal(alpha)
    pull = z * z / trials
    centre = (p + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * p * (1 - p) + pull * pull / 4) / (1 + pull)
    return Estimate(p, max(min(centre - reach, p), 0), min(max(centre + reach, p), 1), sums.games)


def mean(sums: Sums, alpha: float = ALPHA) -> Estimate:
    return _around(sums.x / sums.n, _variance(sums), sums.games, alpha)


def difference(
    own: Sums, base: Sums, products: list[int], is_share: bool, alpha: float = ALPHA
) -> Estimate:
    """`own` less `base`, on the same deals. `products` is as `Pairing` keeps them."""
    p, q = Fraction(own.x, own.n), Fraction(base.x, base.n)
    xx, xn, nx, nn = products
    covariance = (xx - q * xn - p * nx + p * q * nn) / (own.n * base.n)
    variance = _variance(own) + _variance(base) - 2 * covariance
    games = min(own.games, base.games)
    if is_share:
        # As if one more game had gone each way: seeing no difference does not prove there is none.
        variance += Fraction(2, games * games)
    return _around(float(p - q), variance, games, alpha)


def _variance(sums: Sums) -> Fraction:
    """Of the ratio x / n, by the delta method."""
    p = Fraction(sums.x, sums.n)
    return (sums.xx - 2 * p * sums.xn + p * p * sums.nn) / sums.n**2


def _around(value: float, variance: Fraction, games: int, alpha: float) -> Estimate:
    if games < FEWEST_FOR_A_MEAN:
        return Estimate(value, None, None, games)
    reach = _student(alpha, games - 1) * math.sqrt(variance * games / (games - 1))
    return Estimate(value, value - reach, value + reach, games)


def _normal(alpha: float) -> float:
    return NormalDist().inv_cdf(1 - alpha / 2)


def _student(alpha: float, freedom: int) -> float:
    """Student's t by its series in 1 / freedom, which spares every run the import of SciPy."""
    z = _normal(alpha)
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return math.fsum(term / freedom**power for power, term in enumerate(terms))
