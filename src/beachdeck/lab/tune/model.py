"""Estimates a measure at every setting from noisy readings at some, with a Gaussian process.

Near settings play alike, so each setting's games also speak for its neighbours. That is what lets
a search get by on far fewer games than would tell the settings apart one by one.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from beachdeck.lab.tune.space import Knob, Setting

Array = NDArray[np.float64]

# How much a knob, or the knobs together, may move a measure. The likeliest size is taken.
SIZES = (0.01, 0.03, 0.1, 0.3, 1.0)
# Over this part of a knob's range, its effect changes smoothly...
REACH = 0.5
# ...but for this part of it, which is one value's own: 0 often means "off".
JUMPS = 0.05


class Belief(NamedTuple):
    """A row a setting, and a column for each of a measure's parts, such as the seats."""

    mean: Array
    spread: Array  # a standard deviation


class Model:
    def __init__(self, knobs: Sequence[Knob], settings: Sequence[Setting], read: Belief) -> None:
        self._knobs, self._settings = knobs, settings
        self._level = read.mean.mean(axis=0)
        rest, noise = read.mean - self._level, np.diag((read.spread**2).mean(axis=1))
        parts = self._likeness(settings)
        self._sizes = _likeliest_sizes(parts, noise, rest)
        self._inverse = np.linalg.inv(_covariance(self._sizes, parts) + noise)
        self._weights = self._inverse @ rest

    def at(self, settings: Sequence[Setting]) -> Belief:
        shared = _covariance(self._sizes, self._likeness(settings))
        variance = 1 + (self._sizes**2).sum() - ((shared @ self._inverse) * shared).sum(axis=1)
        mean = self._level + shared @ self._weights
        return Belief(mean, np.sqrt(np.maximum(variance, 0))[:, None] * np.ones_like(mean))

    def _likeness(self, settings: Sequence[Setting]) -> Array:
        """Of these settings to those that were read: by each knob, and then by all at once."""
        parts = []
        for at, knob in enumerate(self._knobs):
            own = {value: row for row, value in enumerate({s[at]: None for s in settings})}
            gaps = np.array([[knob.distance(v, s[at]) for s in self._settings] for v in own])
            alike = (1 - JUMPS) * np.exp(-((gaps / REACH) ** 2)) + JUMPS * (gaps == 0)
            parts.append(alike[[own[setting[at]] for setting in settings]])
        return np.array([*parts, np.prod(parts, axis=0)])


def _covariance(sizes: Array, parts: Array) -> Array:
    """The 1 stands for not knowing the measure's general level."""
    return 1 + np.tensordot(sizes**2, parts, axes=1)


def _likeliest_sizes(parts: Array, noise: Array, rest: Array) -> Array:
    sizes = np.full(len(parts), SIZES[2])

    def surprise(at: int, size: float) -> float:
        sizes[at] = size
        root = np.linalg.cholesky(_covariance(sizes, parts) + noise)
        misfit = (np.linalg.solve(root, rest) ** 2).sum() / 2
        return float(misfit + rest.shape[1] * np.log(np.diag(root)).sum())

    for at in [*range(len(parts))] * 2:
        sizes[at] = min((surprise(at, size), size) for size in SIZES)[1]
    return sizes
