"""A view as the numbers that an agent is trained on."""

import math
import struct
from typing import Any

import numpy as np
from numpy.typing import NDArray

from beachdeck.core.errors import SetupError
from beachdeck.core.events import View
from beachdeck.core.observer import Observer
from beachdeck.core.registry import rules_for
from beachdeck.core.setup import Setup

Observation = dict[str, NDArray[Any]]

_FLOAT, _BYTE = np.dtype(np.float32), np.dtype(np.int8)


class ArrayObserver:
    """`observer` makes one. `extra_actions` are numbered after the game's moves."""

    def __init__(self, setup: Setup, extra_actions: tuple[str, ...] = ()) -> None:
        rules = rules_for(setup)
        self._arguments = setup, extra_actions
        self._observer = Observer(rules)
        self._format = f"{self._observer.size}f"
        self.version = self._observer.version
        self.moves = [*rules.moves, *extra_actions]
        self.fields = {
            field.name: slice(field.start, field.start + math.prod(field.shape))
            for field in self._observer.fields
        }

    def __reduce__(self) -> tuple[Any, ...]:
        """Compiled, its parts cannot be pickled."""
        return ArrayObserver, self._arguments

    def observe(self, view: View) -> Observation:
        try:
            # Packing is several times as fast as letting NumPy read the list.
            packed = bytearray(struct.pack(self._format, *self._observer.observe(view)))
            mask = self._observer.mask(view, len(self.moves))
        except (LookupError, TypeError, ValueError, struct.error) as error:
            raise ValueError(f"This view is damaged, or of another setup ({error!r}).") from error
        return {
            "observation": np.frombuffer(packed, _FLOAT),
            "action_mask": np.frombuffer(mask, _BYTE),
        }

    def bounds(self) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
        """The least and the most that each number of an observation can be."""
        low, high = np.zeros((2, self._observer.size), np.float32)
        for field in self._observer.fields:
            low[self.fields[field.name]] = field.low
            high[self.fields[field.name]] = field.high
        return low, high


def observer(setup: Setup) -> ArrayObserver:
    """Its `observe(view)` gives what the PettingZoo environment would, and `moves` the actions."""
    if not isinstance(setup, Setup):
        raise SetupError(f"An observer needs a game's `setup`, not a {type(setup).__name__}.")
    return ArrayObserver(setup)
